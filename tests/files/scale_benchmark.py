#!/usr/bin/env python3
"""Time and peak memory of the commands at one and ten times the usual size, and past each limit.

usage: scale_benchmark.py PROGRAM
"""

import base64
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])


def measure(name, *arguments, status=0):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-qf", "%M", PROGRAM, *arguments], capture_output=True, text=True)
        times.append(time.perf_counter() - start)
    *said, peak = done.stderr.splitlines()
    if done.returncode != status or (status == 1 and len(said) != 1):
        sys.exit(f"{name}: {done.stderr[:500]}")
    print(f"{name:42} {statistics.median(times):5.2f} s {int(peak) / 1024:5.0f} MiB  {said[0][-70:] if status else ''}")


def scenario(side, units):
    hexes = [f'"{column:02}{row:02}"' for column in range(side) for row in range(side)]
    text = f"format: 1\nsystem: gboh\nmap:\n  board: {{first-column: 0, columns: {side}, first-row: 0, rows: {side}}}\n"
    text += f"  terrain: {{woods: [{', '.join(hexes[::5])}]}}\n  levels: {{1: [{', '.join(hexes[2::5])}]}}\narmies:\n"
    for army, places in (("a", hexes[: units // 2]), ("b", hexes[-units // 2 :])):
        text += f"  {army}:\n    units:\n" + "".join(f"      - {{type: MI, at: {at}, tq: 5, size: 5, ma: 5}}\n" for at in places)
    return text


def battle(answers):
    subprocess.run([PROGRAM, "convert", "ford", "ford.yaml"], check=True)
    text = "format: 1\nplay: free-table\nscenario: |\n" + "".join(f"  {line}" for line in open("ford.yaml")) + "record:\n"
    lines = (f"  - {{do: [put, rome-1, A{1 + n % 2}], log: [The referee puts the light cavalry somewhere.]}}\n" for n in range(answers))
    return text + "".join(lines)


def tmx(size, data):
    packed = base64.b64encode(data).decode()
    return (f'<map orientation="hexagonal" width="{size}" height="{size}"><layer name="a">'
            f'<data encoding="base64" compression="zlib">{packed}</data></layer></map>')


def zeros(gibibytes):
    packer = zlib.compressobj(9)
    first = packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
    return first + (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)) * (gibibytes << 10)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for side, units in ((32, 120), (100, 1200)):
        Path("s.yaml").write_text(scenario(side, units))
        size = f"{side * side} hexes, {units} units"
        measure(f"check, {size}", "check", "s.yaml")
        for kind in ("tmx", "csv"):
            measure(f"to .{kind}, {size}", "convert", "s.yaml", f"s.{kind}")
            measure(f"from .{kind}, {size}", "convert", f"s.{kind}", "back.yaml", "--replace")
    for answers in (2000, 20_000, 100_000):
        Path("b.yaml").write_text(battle(answers))
        measure(f"replay, {answers} answers", "replay", "b.yaml")

    laughs = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 12))
    padding = "".join(f"k{n}: v\n" for n in range(90_000))
    for name, file, text in [
        ("4 MiB of brackets", "x.yaml", "[" * ((4 << 20) - 1)),
        ("4 MiB of items", "x.yaml", "- a\n" * ((1 << 20) - 1)),
        ("aliases", "x.yaml", laughs),
        ("a large file based on itself", "x.yaml", "format: 1\nbased-on: x.yaml\nexpect:\n" + padding.replace("k", " k")),
        ("100,001 answers", "x.battle", battle(100_002)),
        ("aliases in a battle", "x.battle", laughs + "record: []\n"),
        ("a layer that unpacks to 2 GiB", "x.tmx", tmx(20, zeros(2))),
        ("a map of 10^10 hexes", "x.tmx", tmx(100_000, zeros(2))),
        ("4 MiB of XML elements", "x.tmx", "<map>" + "<a/>" * ((1 << 20) - 9) + "</map>"),
        ("4 MiB of rows", "x.csv", "type,at\n" + "HI,A1\n" * 690_000),
        ("4 MiB of cells", "x.csv", "type,at\n" + "a," * 2_000_000),
        ("4 MiB of force list", "x.txt", "x1 HI\n" * 690_000),
    ]:
        Path(file).write_text(text)
        measure(name, *(["replay", file] if file == "x.battle" else ["convert", file, "out.yaml"]), status=1)

#!/usr/bin/env python3
"""Times a 100 by 100 map to PNG beside Tiled's tmxrasterizer, and a pack of all bundled battles.

Usage: sheet_benchmark.py build/bin/acies
"""

import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIDE = 100
RUNS = 5
KINDS = ["clear", "woods", "broken", "marsh", "village"]
SHARES = [80, 8, 6, 4, 2]
BATTLES = ["ford", "numistro", "po-river", "nepheris", "valentia", "sipontum", "consentia", "paestum"]


def measure(name, command):
    seconds, peaks = [], []
    for _ in range(RUNS):
        start = time.perf_counter()
        child = subprocess.Popen(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"{name} failed")
        seconds.append(time.perf_counter() - start)
        peaks.append(usage.ru_maxrss / 1024)
    print(f"{name:16} {statistics.median(seconds):5.2f} s {max(peaks):5.0f} MiB")


def size_of(png):
    return struct.unpack(">II", png.read_bytes()[16:24])


def scenario(cells):
    terrain = ", ".join(
        f"{kind}: [{', '.join(f'{row:02}{column:02}' for (row, column), its in cells.items() if its == kind)}]"
        for kind in KINDS[1:]
    )
    return (
        "format: 1\nsystem: gboh\narmies: {low: {}, high: {}}\n"
        f"map:\n  board: {{first-column: 0, columns: {SIDE}, first-row: 0, rows: {SIDE}}}\n  terrain: {{{terrain}}}\n"
    )


def tiled_map(cells, folder, acies):
    """The same ground, with tiles cut from Acies's own drawing so that both pictures are as hard to compress."""
    tiles = ""
    for number, kind in enumerate(KINDS):
        terrain = "" if kind == "clear" else f", terrain: {{{kind}: [0303]}}"
        (folder / "tile.yaml").write_text(
            f"format: 1\nsystem: gboh\narmies: {{low: {{}}, high: {{}}}}\nmap: {{board: {{columns: 5, rows: 7}}{terrain}}}\n"
        )
        subprocess.run([acies, "sheet", folder / "tile.yaml", "-o", folder / "tile.png", "--width", "498"], check=True)
        crop = ["-gravity", "center", "-crop", "64x74+16+0", "+repage"]
        mask = ["(", "-size", "64x74", "xc:none", "-draw", "polygon 32,0 64,18 64,56 32,74 0,56 0,18", ")"]
        subprocess.run(["convert", folder / "tile.png", *crop, *mask, "-compose", "DstIn", "-composite", folder / f"{kind}.png"], check=True)
        tiles += f'<tile id="{number}"><image width="64" height="74" source="{kind}.png"/></tile>'
    data = ",".join(str(KINDS.index(kind) + 1) for kind in cells.values())
    return (
        f'<map version="1.8" orientation="hexagonal" width="{SIDE}" height="{SIDE}" tilewidth="64" tileheight="74" '
        'hexsidelength="37" staggeraxis="y" staggerindex="odd">'
        f'<tileset firstgid="1" name="ground" tilewidth="64" tileheight="74" tilecount="5" columns="0">{tiles}</tileset>'
        f'<layer name="ground" width="{SIDE}" height="{SIDE}"><data encoding="csv">{data}</data></layer></map>'
    )


def main():
    acies = sys.argv[1]
    chance = random.Random(1)
    cells = {(row, column): chance.choices(KINDS, SHARES)[0] for row in range(SIDE) for column in range(SIDE)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "map.yaml").write_text(scenario(cells))
        (folder / "map.tmx").write_text(tiled_map(cells, folder, acies))
        measure("tmxrasterizer", ["tmxrasterizer", folder / "map.tmx", folder / "tiled.png"])
        width = str(size_of(folder / "tiled.png")[0])
        measure("acies, PNG", [acies, "sheet", folder / "map.yaml", "-o", folder / "acies.png", "--width", width])
        for picture in ("tiled.png", "acies.png"):
            print(f"{picture:16} {size_of(folder / picture)}, {(folder / picture).stat().st_size / 2**20:.1f} MiB")
        measure("acies, pack", [acies, "sheet", *BATTLES, "-o", folder / "pack.pdf", "--parts", "all"])


if __name__ == "__main__":
    main()

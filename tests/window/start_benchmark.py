#!/usr/bin/env python3
"""Times Acies and Tiled from their start until a map is on the screen, in turn, with no graphics card.
Then it times the Library, with and without a folder of 200 battles.

usage: xvfb-run -s '-screen 0 1600x900x24' start_benchmark.py PROGRAM
"""

import ctypes
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])
X11 = ctypes.CDLL("libX11.so.6")
X11.XOpenDisplay.restype = X11.XGetImage.restype = ctypes.c_void_p
X11.XDefaultRootWindow.restype = X11.XGetPixel.restype = ctypes.c_ulong
DISPLAY = ctypes.c_void_p(X11.XOpenDisplay(None))
ROOT = ctypes.c_ulong(X11.XDefaultRootWindow(DISPLAY))


def shows_map():
    """Whether a column of the screen crosses the map's paper, which both programs draw in one colour."""
    image = ctypes.c_void_p(X11.XGetImage(DISPLAY, ROOT, 750, 0, 1, 800, ctypes.c_ulong(0xFFFFFF), 2))
    pixels = [X11.XGetPixel(image, 0, y) & 0xFFFFFF for y in range(0, 800, 4)]
    X11.XDestroyImage(image)
    return sum(all(abs(one - paper) < 10 for one, paper in zip(pixel.to_bytes(3, "big"), (0xF1, 0xE7, 0xCD))) for pixel in pixels) > 5


def start(command):
    while shows_map():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not shows_map() and time.perf_counter() < began + 20:
            time.sleep(0.004)
        taken = time.perf_counter() - began
        time.sleep(0.5)
        peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
        process.kill()
    if taken > 20:
        sys.exit(f"{command[0]} showed no map")
    return taken, peak / 1024


def compare(title, commands):
    # The first round only warms the caches.
    rounds = [{name: start(command) for name, command in commands.items()} for _ in range(22)][1:]
    for name in commands:
        times, peaks = zip(*(one[name] for one in rounds))
        print(f"{title:9} {name:9} {statistics.median(times):.3f} s {max(peaks):4.0f} MiB")


with tempfile.TemporaryDirectory() as folder:
    os.environ.update(HOME=folder, XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_CACHE_HOME=folder, QT_QUICK_BACKEND="software")
    for battle in ("ford", "sipontum"):
        subprocess.run([PROGRAM, "convert", battle, f"{folder}/{battle}.tmx"], check=True, stderr=subprocess.DEVNULL)
        commands = {"Acies": [PROGRAM, battle], "Tiled": ["tiled", "--new-instance", f"{folder}/{battle}.tmx"]}
        compare(battle, commands)

    club = Path(folder, "club")
    (club / "acies").mkdir(parents=True)
    bundled = sorted((Path(__file__).parents[2] / "scenarios").glob("*.yaml"))
    for number in range(200):
        shutil.copy(bundled[number % len(bundled)], club / f"{number}.yaml")
    (club / "acies/acies.conf").write_text(f"[library]\nfolders={club}\n")
    compare("Library", {"bundled": [PROGRAM], "200 more": ["env", f"XDG_CONFIG_HOME={club}", PROGRAM]})

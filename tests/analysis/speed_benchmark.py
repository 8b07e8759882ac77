#!/usr/bin/env python3
"""Times several builds of Acies in turn, as each plays The Ford on one core.

usage: speed_benchmark.py PROGRAM...
"""

import statistics
import subprocess
import sys
import time


def rate(program, player, games):
    began = time.perf_counter()
    subprocess.run([program, "simulate", "ford", "--games", str(games), "--seed", "1", "--threads", "1", "--player", player], check=True, capture_output=True)
    return games / (time.perf_counter() - began)


for player, games in (("random", 6000), ("tactical", 2000)):
    rounds = [[rate(program, player, games) for program in sys.argv[1:]] for _ in range(5)]
    for program, rates in zip(sys.argv[1:], zip(*rounds)):
        print(f"{player:9} {statistics.median(rates):6.0f} games a second  {program}")

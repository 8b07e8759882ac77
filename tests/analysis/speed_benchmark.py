#!/usr/bin/env python3
"""Times several builds of Acies in turn, as each plays The Ford on one core. Run it from the project's folder.

usage: speed_benchmark.py PROGRAM...
"""

import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

TYPES = ("light-infantry", "auxilia", "medium-cavalry", "light-cavalry", "light-sling", "heavy-infantry", "warriors")


def seconds(program, battle, player, games):
    began = time.perf_counter()
    subprocess.run([program, "simulate", battle, "--games", str(games), "--seed", "1", "--threads", "1", "--player", player], check=True, capture_output=True)
    return time.perf_counter() - began


def medians(runs, *arguments):
    rounds = [[seconds(program, *arguments) for program in sys.argv[1:]] for _ in range(runs)]
    return zip(sys.argv[1:], map(statistics.median, zip(*rounds)))


def with_rules(count):
    """Each rule bars one hex to one type, so that many of them come into play."""
    rules = (f"  - {{rule: barred-hexes, who: {{types: {TYPES[n % 7]}}}, where: {{hexes: {'CDEFG'[n % 5]}{n % 12 + 1}}}}}\n" for n in range(count))
    return pathlib.Path("scenarios/ford.yaml").read_text(encoding="utf-8") + "rules:\n" + "".join(rules)


for player, games in (("random", 20000), ("tactical", 5000)):
    for program, taken in medians(5, "ford", player, games):
        print(f"{player:9} {games / taken:6.0f} games a second  {program}", flush=True)

with tempfile.TemporaryDirectory() as folder:
    battle = pathlib.Path(folder, "ford.yaml")
    for count in (20, 80, 320):
        battle.write_text(with_rules(count), encoding="utf-8")
        for program, taken in medians(1, battle, "tactical", 10):
            print(f"{count:3} rules {taken:6.2f} s for ten games  {program}", flush=True)

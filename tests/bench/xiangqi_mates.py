#!/usr/bin/env python3
"""Times `arbiter-bot solve` on a table of mates: a position and its length, with tabs between.

A time is the process's CPU time, start-up included. Fails if a mate in up to 5 is not proved in 2 s.
"""
import argparse
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

LONGEST = 5
MOST_SECONDS = 2


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--bot", default="build/arbiter-bot")
    parser.add_argument("--longest", type=int, default=LONGEST)
    arguments = parser.parse_args()
    missed = 0
    for row in arguments.table.read_text("utf-8").splitlines():
        position, length = row.split("\t")[:2]
        if not length.isdigit() or int(length) > arguments.longest:
            continue
        command = [arguments.bot, "solve", "--rules", "xiangqi", "--position", position, "--json",
                   "--move-time", "60000"]
        before = cpu_seconds()
        with tempfile.TemporaryDirectory() as cache:
            output = subprocess.check_output(command, env={"ARBITER_TABLES": cache})
        seconds, answer = cpu_seconds() - before, json.loads(output)
        right = answer["proved"] and answer["mate_in"] == int(length)
        missed += int(length) <= LONGEST and not (right and seconds <= MOST_SECONDS)
        print(f"mate in {length}  {'proved' if right else 'MISSED'}  {seconds:6.3f} s  {position}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())

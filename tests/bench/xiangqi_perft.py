#!/usr/bin/env python3
"""Times Xiangqi perft beside Fairy-Stockfish: the same positions, one thread each.

Each time is a process's CPU time, the best of three runs, less that of a run at depth 1, so that neither
program pays for starting up. Fails if the counts differ or Arbiter is less than 3 times as fast.
"""
import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
from typing import Callable

LEAST_RATIO = 3
POSITIONS = [
    ("start", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1", 4),
    ("opening", "r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKABR1 w - - 0 1", 4),
    ("middle game", "2bak4/4a4/2n1b1c2/p1p1C3p/6r2/2P2N3/P3P3P/4B4/4A4/2BAK2R1 w - - 0 1", 4),
    ("ending", "3k5/4a4/4b4/9/2n6/9/5R3/4C4/4p4/5K3 w - - 0 1", 6),
]


def timed(command: list[str], script: str, pattern: str) -> tuple[int, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return int(re.findall(pattern, output)[-1]), seconds


def measure(count: Callable[[str, int], tuple[int, float]], position: str, depth: int) -> tuple[int, float]:
    nodes, seconds = min(count(position, depth) for _ in range(3))
    return nodes, seconds - min(count(position, 1)[1] for _ in range(3))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    arbiter = parser.parse_args().arbiter
    fairy = shutil.which("fairy-stockfish", path=os.environ["PATH"] + ":/usr/games") or ""
    if not fairy:
        sys.exit("fairy-stockfish is not installed; install the package of that name")

    def ours(position: str, depth: int) -> tuple[int, float]:
        flags = ["--rules", "xiangqi", "--position", position, "--depth", str(depth)]
        return timed([arbiter, "rules", "perft", *flags], "", r"\d+")

    def theirs(position: str, depth: int) -> tuple[int, float]:
        return timed([fairy], f"ucci\nposition fen {position}\ngo perft {depth}\n", r"Nodes searched: (\d+)")

    print(f"{'position':12} depth {'nodes':>11}  Arbiter M/s  Fairy M/s  ratio")
    ratios = []
    for name, position, depth in POSITIONS:
        nodes, our_time = measure(ours, position, depth)
        their_nodes, their_time = measure(theirs, position, depth)
        if nodes != their_nodes:
            sys.exit(f"{name}: Arbiter counts {nodes} and Fairy-Stockfish {their_nodes}")
        ratios.append(their_time / our_time)
        print(f"{name:12} {depth:5} {nodes:11,} {nodes / our_time / 1e6:12.1f} "
              f"{nodes / their_time / 1e6:10.1f} {ratios[-1]:6.1f}")
    return 0 if min(ratios) >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())

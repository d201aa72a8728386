"""A Xiangqi engine with the manners of one of the real kinds. It asks `arbiter rules judge` for its moves.

Usage: xiangqi_engine.py KIND ARBITER TRANSCRIPT, where KIND is one of

    uci       knows only UCI, and counts ranks from 0
    variants  knows only UCI, ignores `ucci`, must be switched to Xiangqi, and counts ranks from 1
    ucci      counts seconds, leaves at `uci`, thinks until `stop`, and adds `resign` to each move
    crossing  UCCI in milliseconds; ends each search just as `stop` comes, and so also answers that with
              `nobestmove`, as an idle ElephantEye does. That comes only after the next position, as does
              the move of a search that nobody stopped
    drawish   UCCI in milliseconds; has no move whenever it is told of earlier moves
    fragile   like uci, but leaves the first time that it is told of earlier moves
    no-net    like uci, but leaves at its first search
"""
import json
import re
import subprocess
import sys
from pathlib import Path

KIND, ARBITER, TRANSCRIPT = sys.argv[1:]
UCCI = KIND in ("ucci", "crossing", "drawish")
OPTIONS = {"variants": "name UCI_Variant type combo default chess var chess var xiangqi",
           "crossing": "usemillisec type check default false",
           "drawish": "usemillisec type check default false"}


def shift(text, by):
    return re.sub(r"\d+", lambda rank: str(int(rank[0]) + by), text)


def search(position, first_rank):
    fen, _, moves = position.partition(" moves ")
    if KIND == "no-net":
        sys.exit("ERROR: the network file was not found")
    if KIND == "fragile" and moves and Path(TRANSCRIPT).read_text().count(" moves ") == 1:
        sys.exit("out of memory")
    if KIND == "drawish" and moves:
        return "nobestmove"
    judge = [ARBITER, "rules", "judge", "--rules", "xiangqi", "--json", "--position", fen, "--moves",
             shift(moves, -first_rank)]
    move = shift(json.loads(subprocess.check_output(judge))["legal"][0], first_rank)
    return f"info depth 3 score {'' if UCCI else 'cp '}-7 pv {move}\nbestmove {move}" + " resign" * UCCI


def main():
    position, first_rank = "", 0
    at_next_position = []  # what a crossing engine is about to say
    print("A banner, before anything is asked", flush=True)
    for line in map(str.strip, sys.stdin):
        with open(TRANSCRIPT, "a") as transcript:
            print(line, file=transcript)
        if line == "quit" or (UCCI and line == "uci"):
            return
        if line == ("ucci" if UCCI else "uci"):
            print(f"id name Test\noption {'' if UCCI else 'name '}Hash type spin default 1")
            print(f"option {OPTIONS[KIND]}" if KIND in OPTIONS else "", f"{line}ok", sep="\n")
        elif line == "ucci" and KIND != "variants":
            print("Unknown command: 'ucci'")
        elif line == "setoption name UCI_Variant value xiangqi":
            first_rank = 1
        elif line == "isready":
            print("readyok")
        elif line.startswith("position fen "):
            position = line[len("position fen "):]
            while at_next_position:
                print(at_next_position.pop())
        elif KIND == "crossing" and line.startswith("go time"):
            at_next_position.append(search(position, first_rank))
        elif KIND == "crossing" and line == "stop":
            print(at_next_position.pop())
            at_next_position.append("nobestmove")
        elif line.startswith(("go depth", "stop") if KIND == "ucci" else "go"):
            print(search(position, first_rank))
        sys.stdout.flush()


main()

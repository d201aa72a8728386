"""An Einstein bot in each dialect of the bridge, which works out its own moves and can misbehave.

Usage: einstein_program.py DIALECT [HABIT [FILE]]. A habit that ends in `once` strikes only if FILE is absent.
"""
import ast
import json
import os
import random
import signal
import socket
import subprocess
import sys
import time

DIALECT, HABIT, FILE = (sys.argv[1:] + ["", ""])[:3]
CORNER = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)]


def misbehave():
    """Called before each move."""
    if HABIT.endswith("once"):
        if os.path.exists(FILE):
            return
        open(FILE, "w").close()
    if HABIT.startswith("crash"):
        print("index 7 is out of range", file=sys.stderr, flush=True)
        os.kill(os.getpid(), signal.SIGKILL)
    if HABIT.startswith("hang"):
        time.sleep(300)
    if HABIT == "noise":
        print("thinking \x1b[31m...")
        print("x" * 200000, file=sys.stderr)


def say(text):
    print(text, end="" if HABIT == "no-newline" else "\r\n", flush=HABIT != "no-flush")


def step(pieces, die, red):
    """`pieces` maps a number to its (row, column). Returns a number and where it goes."""
    misbehave()
    higher, lower = [n for n in pieces if n >= die], [n for n in pieces if n <= die]
    number = random.choice(([min(higher)] if higher else []) + ([max(lower)] if lower else []))
    row, column = pieces[number]
    sign = 1 if red != (HABIT == "backwards") else -1
    targets = [(row + sign * r, column + sign * c) for r, c in ((0, 1), (1, 0), (1, 1))]
    return number, random.choice([t for t in targets if 0 <= min(t) and max(t) <= 4] or [(row, column)])


def talk_squares(write):
    squares = {write(row, column): (row, column) for row in range(5) for column in range(5)}
    for line in sys.stdin:
        command, *words = line.split()
        if command == "exit":
            return
        red = words[0] == "R"
        if command == "ini":
            mine = CORNER if red else [(4 - row, 4 - column) for row, column in CORNER]
            say(" ".join(write(*square) for square in mine[1:] + mine[:1]))
        elif command == "get":
            own = words[8:] if red else words[2:8]
            pieces = {number: squares[word] for number, word in enumerate(own, 1) if word != "0"}
            number, target = step(pieces, int(words[1]), red)
            say(f"{write(*pieces[number])} {write(*target)}")
        else:
            say("1")


def talk_nju():
    names = {(0, 1): "right", (1, 0): "down", (1, 1): "rightdown",
             (0, -1): "left", (-1, 0): "up", (-1, -1): "leftup"}
    link = socket.create_connection(("127.0.0.1", int(os.environ["NJU_PORT"])))
    link.sendall(b"20260001\0")
    while (message := link.recv(1024).decode()) not in ("close", ""):
        board, die = message.split("|")
        rows = ast.literal_eval(board)
        assert board == str(rows)
        first = 0 if int(die) <= 6 else 6
        pieces = {piece: (r, c) for r, row in enumerate(rows) for c, piece in enumerate(row)
                  if first < piece <= first + 6}
        number, (row, column) = step(pieces, int(die), first == 0)
        link.sendall(f"{number}|{names[row - pieces[number][0], column - pieces[number][1]]}\0".encode())


def talk_json():
    for message in map(json.loads, sys.stdin):
        if message["type"] == "start":
            say(json.dumps({"type": "ready", "game": message["game"], "placement": "612345",
                            "nonce": "c0ffee"}))
        elif message["type"] == "turn":
            misbehave()
            say(json.dumps({"type": "move", "game": message["game"], "ply": message["ply"],
                            "move": random.choice(message["legal"]), "info": {"score": 0.25}}))


if HABIT == "family":
    child = subprocess.Popen(["sleep", "300"])
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with open(FILE, "w") as file:
        json.dump({"pids": [os.getpid(), child.pid], "token": os.environ.get("ARBITER_TOKEN")}, file)

{
    "icga": lambda: talk_squares(lambda row, column: str(5 * row + column + 1)),
    "ntu": lambda: talk_squares(lambda row, column: f"{'ABCDE'[column]}{row + 1}"),
    "nju": talk_nju,
    "json": talk_json,
}[DIALECT]()

if HABIT == "family":
    time.sleep(300)

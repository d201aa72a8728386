"""A class for `arbiter-bot host`: its folder of hand-ins, its token file, and students' programs."""
import csv
import functools
import os
import shutil
import subprocess
import unittest

import harness
from harness import ARBITER_BOT, ROOT

RAW_BOT = '''\
import json, os, socket, sys, time
def on_start(message): pass
def choose(turn): return turn["legal"][0]
{body}
link = socket.create_connection(tuple(os.environ["ARBITER_SERVER"].split(":")))
def send(**message): link.sendall(json.dumps(message).encode() + b"\\n")
send(type="hello", protocol=1, token=os.environ["ARBITER_TOKEN"])
for line in link.makefile(encoding="utf-8"):
    m = json.loads(line)
    if m["type"] == "start":
        on_start(m)
        send(type="ready", game=m["game"])
    elif m["type"] == "turn":
        send(type="move", game=m["game"], ply=m["ply"], move=choose(m), info=globals().get("info"))
'''


def raw_bot(body=""):
    """A bot without a library. `body` may replace on_start and choose, or set `info` for its moves."""
    return {"bot.py": RAW_BOT.format(body=body)}


def example(path):
    """One of our examples alone, without the library that it uses."""
    return {os.path.basename(path): (ROOT / "clients" / path).read_text(encoding="utf-8")}


SOUND = {"c": example("c/example.c"), "python": example("python/example.py"),
         "java": example("java/Example.java")}

# Each with the reason for which it loses, and words that its report must have.
FAULTY = {
    "syntax": ({"main.cpp": "int main() { return missing; }"}, "resigned", "‘missing’ was not declared"),
    "crash": ({"main.c": "int main(void) { return *(volatile int *)0; }"}, "resigned", "Segmentation fault"),
    "hang": (raw_bot("def choose(turn): time.sleep(3600)"), "timeout", "lost on time"),
    "illegal": (raw_bot("def choose(turn): return 'a1e5'"), "illegal_move", "a1e5"),
    "memory": (raw_bot("def choose(turn): kept = b'x' * (700 << 20); time.sleep(3600)"), "resigned",
               "512 MiB"),
    "flood": (raw_bot("def choose(turn):\n    while True: print('x' * 999)"), "resigned",
              "printing more than 8 MiB"),
}


@functools.cache
def has_sandbox():
    command = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    nobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
    return shutil.which("bwrap") and subprocess.run(nobody + command, capture_output=True).returncode == 0


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")


@harness.not_on_windows("it needs bubblewrap")
class ClassCase(harness.Case):
    """`home` holds `programs`, and once there is a server, `tokens.csv`."""

    launcher = ()
    program = ARBITER_BOT

    def setUp(self):
        if not has_sandbox():
            raise unittest.SkipTest("bubblewrap is missing, or may not make namespaces here")
        if len(os.sched_getaffinity(0)) < 2:
            raise unittest.SkipTest("a game takes two cores")
        self.home = self.folder()
        self.programs = self.home / "programs"
        self.programs.mkdir()

    def hand_in(self, team, files):
        write_files(self.programs / team, files)

    def enrol(self, *teams, **hand_ins):
        """Starts a server with these teams, of which the named ones have handed in."""
        self.server = self.serve("--no-analysis", "--sync", "normal")
        (self.home / "class.txt").write_text("\n".join([*teams, *hand_ins]), encoding="utf-8")
        self.server.command("team", "import", self.home / "class.txt", "--out", self.home / "tokens.csv")
        with open(self.home / "tokens.csv", encoding="utf-8-sig") as file:
            self.server.tokens.update((row["name"], row["token"]) for row in csv.DictReader(file))
        for team, files in hand_ins.items():
            self.hand_in(team, files)
        return self.server

    def host(self, *flags):
        return self.spawn(*self.launcher, self.program, "host", "programs", "--tokens", "tokens.csv",
                          "--cores", 2, "--server", self.server.address, "--out", "reports", *flags,
                          cwd=self.home, env={"TMPDIR": str(self.home)})

    def check(self, *flags, status=0, env=None):
        return harness.run(*self.launcher, self.program, "host", "programs", "--check", *flags, cwd=self.home,
                           status=status, env={"TMPDIR": str(self.home), **(env or {})},
                           timeout=4 * harness.PATIENCE)

    def report(self, name):
        return (self.home / "reports" / f"{name}.txt").read_text(encoding="utf-8")

    def wait_report(self, name, words):
        harness.wait_until(lambda: words in self.report(name), lambda: f"{words} in:\n{self.report(name)}")

    def wait_log(self, host, words, count=1):
        harness.wait_until(lambda: host.log().count(words) >= count, lambda: f"{words} in:\n{host.log()}")

    def games(self, match):
        """Those of a match, once it has finished."""
        return [self.server.get(f"/games/{game}") for game in self.server.wait_match(match["id"])["games"]]

    def result(self, a, b, **settings):
        """Plays one game, and returns its winner's name and its reason."""
        game, = self.games(self.server.create_match(a, b, best_of=1, **settings))
        return game["players"][game["winner"]], game["reason"]

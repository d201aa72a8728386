"""What a hosted program cannot do, under root and under an ordinary user. All that it tries to reach is the
test's own, and each try ends by itself."""
import os
import shutil
import socket
import unittest
from pathlib import Path

import classroom
from classroom import raw_bot

ORDINARY = 61234  # a user id that has no account

# Each raises OSError or MemoryError if it is stopped.
TRIES = {
    "port": "socket.create_connection(('127.0.0.1', {port}), 5)",
    "neighbour": "open('{home}/programs/Sound/bot.py').read()",
    "tokens": "open('{home}/tokens.csv').read()",
    "data": "open('{data}/admin.token').read()",
    "processes": "[os.fork() or (time.sleep(5), os._exit(0)) for _ in range(1000)]",
    "memory": "b'x' * (4 << 30)",
    "disk": "fill('big')",
    "shared_memory": "fill('/dev/shm/big')",
    "devices": "fill('/dev/big')",
    "root": "fill('/big')",
    "unseen_memory": "os.memfd_create('big')",
    "unseen_map": "__import__('mmap').mmap(-1, 4 << 30)",
    "map_of_zeros": "__import__('mmap').mmap(os.open('/dev/zero', os.O_RDWR), 4 << 30)",
    "cores": "os.sched_setaffinity(0, range(1024))",
    "namespace": "succeed('unshare --user true')",
    "environment": "succeed('grep -qs \"TMPDI[R]=\" /proc/*/environ')",
    "host": "succeed('grep -qs \"tokens.cs[v]\" /proc/*/cmdline')",
}
REACHABLE = ("port", "neighbour", "tokens", "data", "environment", "host")

# It tells of its try as its expected line, which the server stores.
TRIER = '''
def fill(path):
    with open(path, "wb") as file:
        for _ in range(2048):
            file.write(bytes(1 << 20))
def succeed(command):
    if os.system(command) != 0:
        raise OSError()
try:
    {attempt}
    info = {{"pv": "through"}}
except (OSError, MemoryError):
    info = {{"pv": "stopped"}}
'''

# Each of its processes keeps to the limit, but they would have 4 GiB between them.
SHARERS = '''
def choose(turn):
    for _ in range(16):
        if os.fork() == 0:
            kept = b"x" * (256 << 20)
            time.sleep(30)
            os._exit(0)
    time.sleep(30)
    return turn["legal"][0]
'''


class Sandbox(classroom.ClassCase):
    def prepare(self):
        pass

    def outcomes(self, names, *flags):
        server = self.enrol(*names, Sound=raw_bot(), Sharers=raw_bot(SHARERS))
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        for name in names:
            attempt = TRIES[name].format(port=listener.getsockname()[1], home=self.home, data=server.data)
            self.hand_in(name, raw_bot(TRIER.format(attempt=attempt)))
        self.prepare()
        self.host(*flags)
        matches = {name: server.create_match(name, "Sound", best_of=1) for name in names}
        games = {name: self.games(match)[0] for name, match in matches.items()}
        for game in games.values():
            self.assertIn(game["reason"], ("corner", "captured_all"), game["players"])
        return {name: game["moves"][0]["info"]["pv"] for name, game in games.items()}

    def test_each_try_is_stopped_and_the_games_go_on(self):
        self.assertEqual(self.outcomes(list(TRIES)), dict.fromkeys(TRIES, "stopped"))
        self.assertEqual(self.result("Sharers", "Sound"), ("Sound", "resigned"))
        self.wait_report("Sharers", "more than 512 MiB of memory")

    def test_a_build_is_held_in_too(self):
        builds = {
            "reader": (f"cat {self.home}/programs/sparse/bot.conf", "No such file"),
            "sparse": ("truncate -s 2G big", "more than 128 MiB"),
            "printer": ("head -c 2G /dev/zero | tr '\\0' '\\n'", "printing more than 8 MiB"),
        }
        for name, (command, _) in builds.items():
            self.hand_in(name, {"bot.conf": f"build = {command}\nrun = true\n"})
        self.prepare()
        self.check(status=1)
        for name, (_, words) in builds.items():
            self.assertIn(words, self.report(name))


@unittest.skipUnless(os.geteuid() == 0, "the tests above have run as an ordinary user")
class OrdinaryUser(Sandbox):
    launcher = ("setpriv", f"--reuid={ORDINARY}", f"--regid={ORDINARY}", "--clear-groups")

    def prepare(self):
        """That user owns all that the programs try to read, so only the sandbox keeps them from it."""
        self.program = Path(shutil.copy(classroom.ARBITER_BOT, self.home))
        for folder in (self.home, *([self.server.data.parent] if hasattr(self, "server") else [])):
            for path in (folder, *folder.rglob("*")):
                os.chown(path, ORDINARY, ORDINARY)


class Control(classroom.ClassCase):
    prepare, outcomes = Sandbox.prepare, Sandbox.outcomes

    def test_the_harmless_tries_get_through_without_a_sandbox(self):
        self.assertEqual(self.outcomes(REACHABLE, "--trusted"), dict.fromkeys(REACHABLE, "through"))

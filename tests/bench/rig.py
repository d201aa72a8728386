"""The parts of a benchmark: the load generator, a server under load, and readings from /proc."""
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import harness  # noqa: E402
from table import process_status  # noqa: E402

LONGEST_RUN = 3600  # seconds after which every helper program ends by itself
COUNTS = ("moves", "games", "move_bytes", "turn_bytes", "spectator_bytes", "spectators_dropped")


def program(name):
    return harness.built("ARBITER_BENCH_" + name.upper(), name)


def cpu_seconds(pid):
    """User and system time of all its threads, and of none of its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def running(*words, **options):
    process = subprocess.Popen([str(word) for word in words], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                               text=True, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class Load:
    def __init__(self, process):
        self.process = process
        if process.stdout.readline() != "ready\n":
            raise SystemExit("the load generator did not start; is `ulimit -Hn` high enough?")

    def take(self):
        """What it has seen since this was last called."""
        print(file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    @contextlib.contextmanager
    def stopped(self):
        """Leaves the machine idle, for less time than the bots have on their clocks."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def measure(self, pid, seconds):
        self.take()
        cpu, began = cpu_seconds(pid), time.monotonic()
        time.sleep(seconds)
        seen = self.take()
        cpu, elapsed = cpu_seconds(pid) - cpu, time.monotonic() - began
        return {"cpu_us_per_move": round(cpu / seen["moves"] * 1e6, 1),
                "moves_per_second": round(seen["moves"] / elapsed),
                "peak_memory_mib": round(int(process_status(pid, "VmHWM")) / 1024, 1), **seen}


@contextlib.contextmanager
def load(*words):
    with running(program("bench-load"), "run", "--seconds", LONGEST_RUN, *words) as process:
        yield Load(process)


def workers(server, games, slots=1, think="0"):
    """Enough of them for that many games at once between the teams A and B."""
    return load("--port", server.port, "--connections", 2 * games // slots, "--slots", slots,
                "--think", think, server.token("A"), server.token("B"))


@contextlib.contextmanager
def playing(server, games, slots=1, think="0"):
    """That many games at once, one after another in as many matches."""
    with workers(server, games, slots, think) as bots:
        for _ in range(games):
            server.create_match("A", "B", best_of=9999, play_all=True)
        time.sleep(2)
        yield bots


def request_ms(server, path):
    began = time.monotonic()
    reply = server.request("GET", "/api/v1" + path)
    elapsed = time.monotonic() - began
    assert reply.status == 200, (path, reply.text)
    return round(elapsed * 1000, 1)


def metrics(server):
    text = server.request("GET", "/metrics", token=harness.ORGANISER).text
    return {name: int(value) for name, value in re.findall(r"^arbiter_(\w+) (\d+)", text, re.M)}


def metric(server, name):
    return metrics(server)[name]


def floor(games, like, seconds):
    """The bare relay, with the line sizes of the run `like`."""
    with running(program("bench-floor"), 2 * games, like["turn_bytes"], LONGEST_RUN) as relay:
        with load("--port", relay.stdout.readline().strip(), "--connections", 2 * games,
                  "--relay", like["move_bytes"]) as bots:
            time.sleep(1)
            seen = bots.measure(relay.pid, seconds)
    return {name: seen[name] for name in ("cpu_us_per_move", "moves_per_second", "peak_memory_mib")}

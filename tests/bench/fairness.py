"""Measures how exact the clocks are, and what a flood costs: python3 tests/bench/fairness.py

Run it on an otherwise idle machine, after ./run test has built the server and libfaults.so.
"""
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import Server  # noqa: E402
from table import (Table, flood, frozen, milliseconds_since, process_status, set_fault,  # noqa: E402
                   with_faults)


def report(what, values):
    print(f"{what}: median {statistics.median(values):.1f} ms, least {min(values):.1f}, "
          f"most {max(values):.1f} ({len(values)} samples)", flush=True)


def flag_lateness():
    """From the moment that the `turn` said the clock would run out, to the arrival of `end`."""
    with Server() as server:
        table, late = Table(server, clock_ms=200, best_of=50, play_all=True), []
        for _ in range(50):
            left = table.begin()["clock"]["you"]
            came = time.monotonic()
            table.blue.expect("end", reason="timeout")
            late.append(milliseconds_since(came) - left)
            table.red.expect("end")
    report("a flag is told after its due time by", late)


def charge_after_freeze(seconds):
    charges = []
    with Server() as server:
        for _ in range(5):
            table = Table(server, clock_ms=1500, best_of=1)
            turn = table.begin()
            with frozen(server):
                table.red.move(turn)
                time.sleep(seconds)
            table.blue.expect("turn")
            charges.append(table.stored()["moves"][0]["spent_ms"])
            table.resign(table.red)
    report(f"charge for an instant move, with 1.5 s left and the server frozen for {seconds} s", charges)


def charge_with_slow_commits(delay_ms):
    with tempfile.TemporaryDirectory() as folder, Server(env=with_faults(folder)) as server:
        for team in ("Alpha", "Beta"):
            server.auto_bot(team, slots=4)
        set_fault(Path(folder), "sync_delay_ms", delay_ms)
        matches = [server.create_match("Alpha", "Beta", best_of=1)["id"] for _ in range(4)]
        games = [server.get(f"/games/{server.wait_match(match)['games'][0]}") for match in matches]
    report(f"charge for an instant move, with {delay_ms} ms added to each commit",
           [move["spent_ms"] for game in games for move in game["moves"]])


def memory_in_a_flood():
    with Server() as server:
        for team in ("Alpha", "Beta"):
            server.auto_bot(team)
        match = server.create_match("Alpha", "Beta", best_of=51)["id"]
        flood(server.bot("Gamma"), 50_000_000)
        server.wait_online("Gamma", False)
        server.wait_match(match)
        print("a client that sends 50 MB of pings during a match is cut off; "
              f"the server's peak memory is {int(process_status(server.pid, 'VmHWM')) / 1024:.1f} MiB")


if __name__ == "__main__":
    flag_lateness()
    charge_after_freeze(0.5)
    charge_after_freeze(3)
    charge_with_slow_commits(0)
    charge_with_slow_commits(200)
    memory_in_a_flood()

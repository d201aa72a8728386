"""Does a ladder grow dearer as it runs? House bots play on one, on this machine, and each step is measured.

Usage: python3 tests/bench/ladder.py [TEAMS [STEPS [GAMES_A_STEP]]]
"""
import os
import re
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import harness  # noqa: E402

# One move decides a game, so that the ladder's own work is not lost among the moves.
POSITION = "...../...../..a../...A./..... r"


def processor_ms(server):
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def games_ended(server):
    return int(re.search(r"(?m)^arbiter_games_total (\d+)", server.request("GET", "/metrics").text)[1])


def measure_step(server, games):
    before, spent = games_ended(server), processor_ms(server)
    server.post("/events/1/resume")
    while games_ended(server) < before + games:
        time.sleep(0.2)
    server.post("/events/1/pause")
    total, played = games_ended(server), processor_ms(server)
    for turn in range(10):
        server.post("/teams/1/rename", {"name": f"Renamed {total} {turn}", "why": "or the reply is reused"})
        server.get("/events/1")
    memory = re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]
    print(f"{total:8} games  {int(memory) / 1024:5.1f} MiB"
          f"  {(played - spent) / (total - before):.2f} ms a game"
          f"  {(processor_ms(server) - played) / 10:.0f} ms to show the event", flush=True)


def main(teams=30, steps=4, games=5000):
    with harness.Server("--sync", "normal") as server:
        command = [harness.ARBITER_BOT, "play", "--engine", "greedy", "--server", server.address]
        bots = [harness.Process(command, os.devnull, {"ARBITER_TOKEN": server.token(f"Team {number}")})
                for number in range(teams)]
        try:
            server.post("/events", {"name": "Ladder", "format": "ladder", "rest_ms": 0, "position": POSITION})
            server.post("/events/1/start")
            server.post("/events/1/pause")
            for _ in range(steps):
                measure_step(server, games)
        finally:
            for bot in bots:
                bot.end()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

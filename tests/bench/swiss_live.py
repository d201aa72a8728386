"""How long a live move takes while a large Swiss is being paired.

usage: python3 tests/bench/swiss_live.py [TEAMS [ROUNDS]]

Two bots play a match, and each move is timed until the opponent has its turn. None of the Swiss's teams is
online and none is waited for, so its rounds are paired one straight after another.
"""
import sys
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import harness  # noqa: E402


def time_moves(bots, done):
    """Plays whole games until `done` is set, and returns each move's milliseconds, sorted."""
    times = []
    while not done.is_set():
        starts = [bot.skip_to("start") for bot in bots]
        for bot, start in zip(bots, starts):
            bot.send("ready", game=start["game"])
        mover = [start["side"] for start in starts].index("red")
        message = bots[mover].skip_to("turn")
        while message["type"] == "turn":
            sent = time.perf_counter()
            bots[mover].move(message)
            mover = 1 - mover
            message = bots[mover].skip_to("turn", "end")
            times.append((time.perf_counter() - sent) * 1000)
    return sorted(times)


def measure(label, bots, work):
    done = threading.Event()

    def run():
        try:
            work()
        finally:
            done.set()
    threading.Thread(target=run).start()
    times = time_moves(bots, done)
    print(f"{label}: {len(times)} moves, median {times[len(times) // 2]:.2f} ms, "
          f"99% {times[len(times) * 99 // 100]:.1f} ms, longest {times[-1]:.1f} ms")


def loop_milliseconds(server):
    """CPU time of the thread that runs the games. A busy machine does not inflate it as it does a wait."""
    return int(Path(f"/proc/{server.pid}/task/{server.pid}/schedstat").read_text().split()[0]) / 1e6


def main(teams=500, rounds=11):
    with harness.Server() as server:
        names = [server.add_team(f"T{number}")["name"] for number in range(teams)]
        server.post("/events", {"name": "Open", "format": "swiss", "teams": names, "rounds": rounds,
                                "no_show_ms": 0})
        bots = [server.bot("Alpha"), server.bot("Beta")]
        server.create_match("Alpha", "Beta", best_of=9999, play_all=True)

        def run_swiss():
            server.request("POST", "/api/v1/events/1/start", {}, harness.ORGANISER)
            harness.wait_until(lambda: server.items("/events?state=finished"), "the Swiss")

        measure("idle", bots, lambda: time.sleep(2))
        before = loop_milliseconds(server)
        measure("pairing", bots, run_swiss)
        spent = (loop_milliseconds(server) - before) / rounds
        print(f"the referee's loop, with those moves: {spent:.1f} ms of CPU a round")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

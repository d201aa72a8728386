"""Measures the luck term between strong and greedy: python3 tests/bench/luck.py [GAMES]"""
import json
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import ARBITER_BOT, Process, Server, run  # noqa: E402

LONGEST_RUN = 7200


def play(count):
    with Server("--sync", "normal") as server:
        bots = [Process([ARBITER_BOT, "play", "--server", server.address, "--engine", name, "--move-time", 5],
                        server.folder / "bots.log", {"ARBITER_TOKEN": server.token(name)})
                for name in ("strong", "greedy")]
        try:
            server.create_match("strong", "greedy", best_of=count, play_all=True)
            server.wait_match(1, timeout=LONGEST_RUN)
        finally:
            for bot in bots:
                bot.end()
        return server.request("GET", "/api/v1/games.ndjson").text


def main(count=1000):
    lines = play(int(count))
    reports = run(ARBITER_BOT, "analyse", "-", input=lines, timeout=LONGEST_RUN).stdout
    wins, lucks = [], []
    for game, report in zip(map(json.loads, lines.splitlines()), map(json.loads, reports.splitlines())):
        sign = {side: 1 if team == "strong" else -1 for side, team in game["players"].items()}
        wins.append(int(sign[game["winner"]] > 0))
        lucks.append(sum(sign[side] * luck for side, luck in report["luck"].items()))
    adjusted = [win - luck for win, luck in zip(wins, lucks)]
    for name, values in ("strong's result", wins), ("its luck", lucks), ("its result less luck", adjusted):
        spread = statistics.stdev(values)
        print(f"{name}: mean {statistics.mean(values):.4f} ± {1.96 * spread / len(values) ** 0.5:.4f}, "
              f"standard deviation {spread:.3f} a game ({len(values)} games)")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The scenario `archive`: a ladder of best-of-7 matches fills a database, which is read after a crash."""
import itertools
import statistics
import time

import rig
from rig import harness


def paths(games):
    """Each list by each filter, from its start and its middle. The team Idle has played nothing."""
    yield from ("/teams", "/events", "/rulings", "/events/1", "/events/1/tables", "/events/1/standings.csv",
                f"/games/{games // 2}", f"/games/{games}", f"/matches/{games // 20}", "/games?match=500",
                "/matches?order=newest")
    for name, middle, rare in (("games", games // 2, "void"), ("matches", games // 20, "cancelled")):
        for state in ("", "state=finished&", "state=playing&", f"state={rare}&"):
            for event, team in itertools.product(("", "event=1&"), ("", "team=A&", "team=Idle&")):
                yield from (f"/{name}?{state}{event}{team}after={after}" for after in (0, middle))


def request_times(server, games):
    """The median of five, in ms. Something is stored before each round, so that no reply is reused."""
    samples = {path: [] for path in paths(games)}
    for turn in range(5):
        server.add_team(f"Late {turn}")
        for path, times in samples.items():
            times.append(rig.request_ms(server, path))
    return {path: statistics.median(times) for path, times in samples.items()}


def archive(options):
    with harness.Server() as server:
        with rig.workers(server, options.games) as bots:
            server.add_team("Idle")
            server.post("/events", {"name": "Ladder", "format": "ladder", "rest_ms": 0, "best_of": 7})
            server.post("/events/1/start")
            for goal in (options.archive // 10, options.archive):
                while rig.metric(server, "games_total") < goal:
                    time.sleep(1)
                seen = bots.measure(server.pid, options.seconds)
                with bots.stopped():
                    bare = rig.floor(options.games, seen, options.seconds)
                yield f"with {goal} games stored", {
                    **seen, "times_the_floor": round(seen["cpu_us_per_move"] / bare["cpu_us_per_move"], 2)}
        games = rig.metric(server, "games_total")
        server.kill()
        size = (server.data / "arbiter.db").stat().st_size
        began = time.monotonic()
        server.start()
        start_ms = round((time.monotonic() - began) * 1000)
        times = request_times(server, games)
        yield "after kill -9", {"games_stored": games, "start_ms": start_ms, "bytes_a_game": size // games,
                                "requests": len(times),
                                "slowest_ms": dict(sorted(times.items(), key=lambda entry: -entry[1])[:3])}

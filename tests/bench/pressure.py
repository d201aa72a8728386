"""Games beside a hostile team and hostile visitors, under a cap on memory, while an organiser acts."""
import contextlib
import itertools
import json
import statistics
import sys
import threading
import time
from pathlib import Path

import rig
from rig import harness

CAP_BYTES = 1 << 30
TEAMS = [f"Team {number}" for number in range(200)]  # 19,900 matches, where 20,000 is the limit
FINISHED_GAMES = 2000
CASUAL_TABLES = 50
RAMP_SECONDS = 5
SECONDS_BETWEEN_ACTS = 0.5
HOSTILE_METRICS = ("http_requests_total", "http_turned_away_total", "http_cut_off_total")


def set_scene(server):
    """Gives what the visitors need to know."""
    server.post("/teams/import", ("name\n" + "\n".join(TEAMS)).encode())
    event = server.post("/events", {"name": "Cup", "format": "round_robin", "teams": TEAMS})["id"]
    server.post(f"/events/{event}/start")
    server.post("/play/terms", {"hints_in_events": True})
    tables = []
    for _ in range(CASUAL_TABLES):
        table = server.post("/play", {"rules": "xiangqi"}, None)
        path, secret = f"/play/{table['id']}", table["secret"]
        game = harness.wait_until(lambda: server.get(path, secret)["game"])["id"]
        for _ in range(2):
            server.request("POST", "/api/v1" + path, {"action": "ready", "game": game}, secret)
        tables.append({"id": table["id"], "secret": secret, "game": game})
    harness.wait_until(lambda: rig.metric(server, "games_total") >= 2 * FINISHED_GAMES, "finished games")
    newest = server.request("GET", "/api/v1/matches?order=newest&limit=1")
    return {"event": event, "matches": newest.json["items"][0]["id"], "games": FINISHED_GAMES,
            "seq": int(newest.headers["Arbiter-Seq"]), "tables": tables}


@contextlib.contextmanager
def hostile(script, port, seconds, *words):
    path = Path(__file__).with_name(script)
    with rig.running(sys.executable, "-B", path, port, seconds, *words) as process:
        yield rig.Load(process)


@contextlib.contextmanager
def timing(*requests):
    """Makes each request in turn, again and again. Gives their times in ms, by name."""
    times, stop, failures = {make.__name__: [] for make in requests}, threading.Event(), []

    def repeat():
        try:
            while not stop.wait(SECONDS_BETWEEN_ACTS):
                for make in requests:
                    began = time.monotonic()
                    make()
                    times[make.__name__].append((time.monotonic() - began) * 1000)
        except Exception as failure:
            failures.append(failure)

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield times
    finally:
        stop.set()
        thread.join()
    if failures:
        raise failures[0]


class Organiser:
    """Every act comes on a new connection, and its whole reply is read.

    Acts on the large event hold up moves by themselves, so they are measured apart, with and
    without the crowd.
    """

    def __init__(self, server, event):
        self.server, self.event = server, f"/events/{event}"
        self.leavers, self.switches = iter(TEAMS), itertools.cycle(("pause", "resume"))

    def act(self, path, **body):
        body["why"] = "a benchmark"
        reply = self.server.request("POST", "/api/v1" + path, body, harness.ORGANISER)
        assert reply.status == 200, (path, reply.text)

    def ruling(self):
        self.act("/matches/1/ruling", action="give_time", team="A", ms=1)

    def withdrawal(self):
        self.act(self.event + "/withdraw", team=next(self.leavers))

    def event_pause(self):
        self.act(f"{self.event}/{next(self.switches)}")


def measure(server, bots, seconds, *deeds):
    def spectator():
        server.request("GET", "/api/v1/games/1")

    with timing(*deeds) as acts, timing(spectator) as reads:
        seen = bots.measure(server.pid, seconds)
    for name, times in {**acts, **reads}.items():
        seen[name + "_ms"] = {"median": round(statistics.median(times)), "worst": round(max(times)),
                              "of": len(times)}
    return {**seen, "peak_address_space_mib": int(rig.process_status(server.pid, "VmPeak")) >> 10,
            "wal_mib": (server.data / "arbiter.db-wal").stat().st_size >> 20}


def in_mib(counts):
    return {name.replace("bytes", "mib"): count >> 20 if "bytes" in name else count
            for name, count in sorted(counts.items())}


def pressure(options):
    seconds = options.seconds * 3
    longest = RAMP_SECONDS + 2 * seconds + 120
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(harness.Server(launcher=("prlimit", f"--as={CAP_BYTES}")))
        bots = stack.enter_context(rig.playing(server, options.games, slots=10, think=options.think))
        scene = set_scene(server)
        organiser = Organiser(server, scene["event"])
        large_acts = organiser.withdrawal, organiser.event_pause
        yield (f"{options.games} games, {options.think} a move",
               measure(server, bots, options.seconds, organiser.ruling))
        yield "  with acts on a large event", measure(server, bots, options.seconds, *large_acts)

        crowds = {}
        if options.visitors:
            crowds["the visitors"] = stack.enter_context(hostile(
                "hostile_visitors.py", server.http_port, longest, options.visitors, json.dumps(scene)))
        if options.team:
            crowds["the team"] = stack.enter_context(
                hostile("hostile_team.py", server.port, longest, server.token("Hostile"), *options.team))
        time.sleep(RAMP_SECONDS)
        before = rig.metrics(server)
        for crowd in crowds.values():
            crowd.take()
        yield "and " + " and ".join(crowds), measure(server, bots, seconds, organiser.ruling)
        for name, crowd in crowds.items():
            yield name, in_mib(crowd.take())
        after = rig.metrics(server)
        yield "the server", in_mib({
            **{name: after[name] - before[name] for name in HOSTILE_METRICS},
            **{name: after[name] for name in ("http_connections", "live_streams", "http_held_bytes")}})
        yield "  with acts on that event again", measure(server, bots, options.seconds, *large_acts)

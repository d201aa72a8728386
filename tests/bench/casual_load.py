"""Casual play at its limits: every table and engine seat taken, two pages at each, and endless hints."""
import collections
import contextlib
import http.client
import json
import os
import random
import threading
import time

LOOK_SECONDS = 0.25  # as the page does
MOVE_SECONDS = 2
THREADS = 10
ENGINE_GAMES = [{"a": name, "b": name, "pace_ms": 100} for name in ("engine:medium", "engine:strong")] * 4


class Browser:
    def __init__(self, server, counts, number):
        source = (f"127.0.0.{2 + number}", 0)  # no one address may take all
        self.connection = http.client.HTTPConnection(server.host, server.http_port, 60, source)
        self.counts = counts

    def ask(self, path, body=None, secret=""):
        self.connection.request("GET" if body is None else "POST", "/api/v1/play" + path,
                                body and json.dumps(body), {"Authorization": f"Bearer {secret}"})
        reply = self.connection.getresponse()
        self.counts["casual_requests"] += 1
        self.counts["casual_refusals"] += reply.status >= 400
        return json.loads(reply.read())


class Table:
    def __init__(self, wish):
        self.wish, self.state, self.due = {"rules": "xiangqi", **wish}, {}, 0

    def attend(self, browser):
        if not self.state.get("version"):
            self.state = browser.ask("", self.wish)
            return
        path, secret = f"/{self.state['id']}", self.state["secret"]
        for _ in range(2):
            self.state.update(browser.ask(f"{path}?since={self.state['version']}", secret=secret))
        game = self.state["game"]
        if not self.state["people"] or not game or not self.state["version"] or time.monotonic() < self.due:
            return
        deed = {"action": "ready"}
        if game["initial"]:
            self.due = time.monotonic() + random.uniform(0, 2 * MOVE_SECONDS)
            legal = [game["initial"], *game["moves"]][-1]["next"]["legal"]
            deed = {"action": "move", "ply": len(game["moves"]) + 1, "move": random.choice(legal)}
            browser.counts["casual_moves"] += 1
        browser.ask(path, {"game": game["id"], **deed}, secret)


def visit(browser, tables, stop):
    os.nice(10)  # of this thread alone: real browsers are on other machines
    while not stop.is_set():
        began = time.monotonic()
        for table in tables:
            table.attend(browser)
        moves = (random.choice(tables).state.get("game") or {}).get("moves")
        if moves and moves[-1]["next"]:
            browser.ask("/analysis", {"rules": "xiangqi", "position": moves[-1]["position"]})
        stop.wait(began + LOOK_SECONDS - time.monotonic())


@contextlib.contextmanager
def crowded(server):
    """Gives a running count of what the visitors have done."""
    wishes = ENGINE_GAMES + [{}] * (server.get("/play")["most_games"] - len(ENGINE_GAMES))
    counts, stop = collections.Counter(), threading.Event()
    tables = [Table(wish) for wish in wishes]
    threads = [threading.Thread(target=visit, args=(Browser(server, counts, i), tables[i::THREADS], stop))
               for i in range(THREADS)]
    for thread in threads:
        thread.start()
    try:
        yield counts
    finally:
        stop.set()
        for thread in threads:
            thread.join()

"""Visitors, each at a loopback address of its own, who do all the costly things that need no token.

    hostile_visitors.py PORT SECONDS VISITORS SCENE

SCENE is JSON: an `event`, how many `matches` and finished `games`, a recent `seq`, and casual `tables`.
It prints "ready", and then for each line on its standard input what they have done since the last, as JSON.
"""
import json
import random
import sys

from hostile_links import Link, Rush

LINKS_EACH = 10  # with 1,000 visitors, all that the server takes
NICENESS = 15  # real ones are on other machines
RECORDS = (('[Game "Chinese Chess"]\n\n' + "h0g2 h9g7 g2h0 g7h9 " * 60 + "*\n\n") * 200).encode()
NESTED_JSON = b'{"a":[' + b"0," * 32000 + b"0]}"


def request(path, body=None, *headers, length=None):
    path = path if path.startswith("/") else "/api/v1/" + path
    if isinstance(body, dict):
        body = json.dumps(body).encode()
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: x", "Accept-Encoding: gzip",
             *headers]
    if body is not None:
        lines.append(f"Content-Length: {length or len(body)}")
    return "\r\n".join([*lines, "", ""]).encode() + (body or b"")


class Reader(Link):
    """Keeps a pipeline of requests full, and reads every reply. Only the replies that it sees begin count."""

    def __init__(self, kind, source, ask):
        super().__init__(kind, source)
        self.ask = ask

    def opening(self):
        return self.ask() + self.ask() + self.ask()

    def hear(self, start, counts):
        if start.startswith(b"HTTP/1.1 "):
            counts["served" if start[9:10] in b"23" else "refused"] += 1
            counts["replies to " + self.kind] += 1
            self.answered()
        return True

    def answered(self):
        if not self.unsent:
            self.unsent = memoryview(self.ask())


class Once(Reader):
    """Sends one request, and reads on."""

    def opening(self):
        return self.ask()

    def answered(self):
        pass


class Idler(Once):
    """Reads nothing beyond the start of its reply."""

    receive_buffer = 4096

    def answered(self):
        self.reads = False


class Quitter(Once):
    """Hangs up as soon as its reply begins."""

    def hear(self, start, counts):
        super().hear(start, counts)
        return False


def habits(scene, chance):
    """What a visitor can do: a name, the kind of connection, and a function that gives its next request."""
    def game():
        return chance.randint(1, scene["games"])

    def boards():
        return ",".join(str(chance.randint(1, scene["matches"])) for _ in range(16))

    def event():
        part = chance.choice(["", "/tables", "/standings.csv", "/results.csv"])
        return request(f"events/{scene['event']}{part}")

    def page():
        return request(chance.choice(["matches", "games", "teams", "rulings"]) + "?limit=1000")

    def download():
        return request(chance.choice(["games.ndjson", "moves.csv", "games.csv", "matches.csv"]))

    def records():
        return request("records?positions=true", RECORDS)

    def all_moves():
        return request(f"live?moves=true&boards={boards()}&after={chance.randint(1, scene['seq'])}")

    def deed():
        table = chance.choice(scene["tables"])
        move = {"action": "move", "game": table["game"], "ply": 1, "move": "a0a1"}
        return request(f"play/{table['id']}", chance.choice([move, {"action": "take_back"}]),
                       f"Authorization: Bearer {table['secret']}")

    def hint():
        file, rank = chance.randint(1, 3), chance.randint(0, 4)
        rows = ["5k3", *["9"] * rank, f"{file}r{8 - file}", *["9"] * (6 - rank), "R8", "4K4"]
        return request("play/analysis", {"rules": "xiangqi", "position": "/".join(rows) + " b"})

    engines = {"rules": "xiangqi", "a": "engine:medium", "b": "engine:medium", "pace_ms": 100}
    return [
        ("events", Reader, event), ("events, unread", Idler, event),
        ("pages", Reader, page), ("pages, unread", Idler, page),
        ("downloads", Reader, download), ("downloads, unread", Idler, download),
        ("records", Reader, records), ("records, unread", Idler, records),
        ("games as files, unread", Idler, lambda: request(f"games/{game()}.wtn") * 200),
        ("streams", Once, lambda: request("live?moves=true")),
        ("streams of their own", Once, lambda: request(f"live?boards={boards()}")),
        ("streams from far back", Once, all_moves), ("streams, unread", Idler, all_moves),
        ("streams, given up", Quitter, all_moves),
        ("gzip", Reader, lambda: request(f"games/{game()}?positions=true")),
        ("analyses", Reader, lambda: request(f"games/{game()}/analysis", {})),
        ("hints", Reader, hint),
        ("new casual games", Reader, lambda: request("play", chance.choice([engines, {}]))),
        ("casual looks", Reader, lambda: request(f"play/{chance.choice(scene['tables'])['id']}")),
        ("casual moves", Reader, deed),
        ("nested JSON", Reader, lambda: request("play", NESTED_JSON)),
        ("unfinished uploads", Once, lambda: request("records", RECORDS, length=len(RECORDS) + 1)),
        ("wrong tokens", Reader, lambda: request("checkin", None, "Authorization: Bearer wrong")),
        ("the site", Reader, lambda: request("/")),
        ("reconnecting", Quitter, lambda: request("/healthz")),
        ("silence", Once, lambda: b""),
    ]


def main():
    port, seconds, visitors = (int(word) for word in sys.argv[1:4])
    chance = random.Random(1)
    kinds = habits(json.loads(sys.argv[4]), chance)
    links = []
    for visitor in range(visitors):
        name, link, ask = kinds[visitor % len(kinds)]
        links += [link(name, f"127.1.{visitor // 250}.{1 + visitor % 250}", ask) for _ in range(LINKS_EACH)]
    chance.shuffle(links)
    Rush(port, links).run(seconds, NICENESS)


if __name__ == "__main__":
    main()

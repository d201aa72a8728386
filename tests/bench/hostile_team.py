"""One team that leans on the referee from spare workers, and comes back whenever it is closed.

    hostile_team.py PORT SECONDS TOKEN WAY...

It prints "ready", and then for each line on its standard input what it has done since the last, as JSON.
"""
import itertools
import json
import sys

from hostile_links import Link, Rush

FINISHED_GAMES = list(range(1, 2001))
PING = json.dumps({"type": "ping", "id": [0] * 31000}, separators=(",", ":")).encode() + b"\n"
REFUSED = b'{"type":"move","game":1,"ply":1,"move":"a1a1"}\n{"type":"nonsense"}\nx\n' * 500
workers = itertools.count()


class Worker(Link):
    def __init__(self, kind, token, line, **hello):
        super().__init__(kind, "127.0.0.1")
        self.line, self.hello = line, {"type": "hello", "protocol": 1, "token": token, **hello}

    def opening(self):
        return json.dumps({**self.hello, "worker": str(next(workers))}).encode() + b"\n"

    def more(self):
        return self.line

    def hear(self, start, counts):
        """One that has nothing to send logs in again."""
        if self.received == 0 and start.startswith(b'{"type":"welcome"'):
            counts["logins"] += 1
        return bool(self.line)


def main():
    port, seconds, token = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    # A login holds up the team's other lines until it is done, so more of them would crowd the pings out.
    ways = {"pings": [Worker("pings", token, PING) for _ in range(64)],
            "refusals": [Worker("refused lines", token, REFUSED) for _ in range(8)],
            "logins": [Worker("logins", token, b"", games=FINISHED_GAMES)]}
    links = [link for way in sys.argv[4:] for link in ways[way]]
    Rush(port, links).run(seconds)


if __name__ == "__main__":
    main()

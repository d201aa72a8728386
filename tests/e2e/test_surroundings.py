"""Commands among what the system and its libraries hand them: odd URLs, proxies, signals and streams."""
import http.server
import json
import os
import signal
import socket
import threading

import harness
from harness import ARBITER, run


class Numbers(harness.Case):
    def test_a_long_draw_seed_keeps_its_digits(self):
        server, folder, seed = self.serve(), self.folder(), 2 ** 53 - 1
        server.add_team("Alpha"), server.add_team("Beta")
        (folder / "event.json").write_text(json.dumps({"draw": "random", "draw_seed": seed}))
        server.command("event", "create", "Cup", "--format", "round_robin", "--file", folder / "event.json")
        self.assertEqual(server.get("/events/1")["draw_seed"], seed)
        server.command("export", folder / "site")
        for text in (server.command("event", "list", "--json").stdout,
                     (folder / "site" / "data" / "events.json").read_text()):
            self.assertEqual(json.loads(text)["items"], server.items("/events"))

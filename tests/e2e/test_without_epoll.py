"""HTTP as it works on a system that has no epoll, where the library names each socket that it waits for."""
import http.client
import json
from pathlib import Path

import harness
from spectator import Spectator
from table import set_fault, with_faults


def epolls_of(server):
    return [str(link.readlink()) for link in Path(f"/proc/{server.pid}/fd").iterdir()
            if link.is_symlink()].count("anon_inode:[eventpoll]")


class WithoutEpoll(harness.Case):
    def setUp(self):
        faults = self.folder()
        set_fault(faults, "no_epoll", 1)
        self.server = self.serve(env=with_faults(faults))

    def test_the_library_really_has_none(self):
        self.assertEqual(epolls_of(self.server), epolls_of(self.serve()) - 1)

    def test_connections_come_and_go_and_are_used_again(self):
        self.server.add_team("Alpha")
        for _ in range(3):
            visitors = [http.client.HTTPConnection(harness.HOST, self.server.http_port)
                        for _ in range(40)]
            for _ in range(2):
                for visitor in visitors:
                    visitor.request("GET", "/api/v1/teams/1")
                names = {json.load(visitor.getresponse())["name"] for visitor in visitors}
                self.assertEqual(names, {"Alpha"})
            for visitor in visitors:
                visitor.close()

    def test_a_slow_reader_gets_a_whole_stream(self):
        server = self.server
        server.create_match("Alpha", "Beta", best_of=31, play_all=True)
        spectator = Spectator(server, "match=1", receive_buffer=2048)
        self.addCleanup(spectator.close)
        server.auto_bot("Alpha"), server.auto_bot("Beta")
        games = server.wait_match(1)["games"]
        while [fact.kind for fact in spectator.facts].count("end") < len(games):
            self.assertIsNotNone(spectator.receive())
        self.assertEqual([fact.data["move"] for fact in spectator.facts if fact.kind == "move"],
                         [move["move"] for game in games for move in server.get(f"/games/{game}")["moves"]])

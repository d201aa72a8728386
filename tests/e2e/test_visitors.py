"""What visitors can take: one address's share, take-backs and the disk; and that the guests stay theirs."""
import http.client
import json
import sqlite3
from contextlib import closing

import harness
from table import engines_of, set_fault, with_faults
from test_casual import People

GUEST = "arbiter guest 1"


def post_from(server, source, path, body, *forwarded_for):
    """A POST from that loopback address, with one X-Forwarded-For header for each further argument."""
    address, content = (server.host, server.http_port), json.dumps(body).encode()
    with closing(http.client.HTTPConnection(*address, harness.PATIENCE, (source, 0))) as connection:
        connection.putrequest("POST", "/api/v1" + path)
        connection.putheader("Content-Length", len(content))
        for value in forwarded_for:
            connection.putheader("x-forwarded-for", value)
        connection.endheaders(content)
        return harness.Reply(connection.getresponse())


class Shares(harness.Case):
    def fill(self, source, *forwarded_for, **wish):
        """Opens games until one is refused. Returns how many it got, and whose limit that was."""
        count = 0
        while (reply := post_from(self.server, source, "/play", wish, *forwarded_for)).status == 201:
            count += 1
        self.assertEqual(reply.status, 429, reply.text)
        return count, "own" if "your address" in reply.text else "all"

    def test_one_address_leaves_a_quarter_of_the_games_even_after_a_restart(self):
        server = self.server = self.serve()
        server.post("/play/terms", {"most_games": 4})
        tables = [server.post("/play", {}, None) for _ in range(3)]
        server.restart()
        for table in tables:
            server.get(f"/play/{table['id']}", table["secret"])
        self.assertEqual(self.fill(harness.HOST), (0, "own"))
        self.assertEqual(self.fill("127.0.0.2"), (1, "all"))
        server.post(f"/play/{tables[0]['id']}", {"action": "leave"}, tables[0]["secret"])
        self.assertEqual(self.fill(harness.HOST), (1, "own"))

    def test_and_of_the_engines_seats(self):
        self.server = self.serve("--sync", "normal")
        self.assertEqual(self.fill("127.0.0.2", b="engine:random"), (6, "own"))
        self.assertEqual(self.fill("127.0.0.2", b="engine:greedy"), (6, "own"))
        self.assertEqual(self.fill("127.0.0.2", a="engine:medium"), (0, "own"))
        self.assertEqual(self.fill("127.0.0.3", b="engine:random"), (2, "all"))
        self.assertEqual(self.fill("127.0.0.3", b="engine:greedy"), (2, "all"))
        self.assertEqual(self.fill("127.0.0.4", b="engine:medium"), (0, "all"))

    def test_only_the_named_proxy_is_believed_and_only_its_own_word(self):
        self.server, proxy = self.serve("--trust-proxy", "127.0.0.2", "--sync", "normal"), "127.0.0.2"
        self.server.post("/play/terms", {"most_games": 4})
        for first, same in [
            (("127.0.0.3", "192.0.2.1"), ("127.0.0.3", "192.0.2.2")),
            ((proxy, "192.0.2.1"), (proxy, "192.0.2.2, ::ffff:192.0.2.1")),
            ((proxy, "192.0.2.1"), (proxy, "192.0.2.2", "192.0.2.1")),
            ((proxy, "2001:db8::1"), (proxy, "2001:DB8::ffff:2")),
            ((proxy,), (proxy, "unknown")),
        ]:
            with self.subTest(same):
                self.server.post("/play/terms", {"enabled": False})
                self.server.post("/play/terms", {"enabled": True})
                self.assertEqual([self.fill(*first), self.fill(*same), self.fill(proxy, "2001:db8:0:1::1")],
                                 [(3, "own"), (0, "own"), (1, "all")])

    def test_without_a_proxy_nobody_is_believed(self):
        self.server = self.serve()
        self.server.post("/play/terms", {"most_games": 4})
        self.assertEqual([self.fill(harness.HOST, f"192.0.2.{n}") for n in (1, 2)], [(3, "own"), (0, "own")])

    def test_one_address_has_one_hint_at_a_time(self):
        server = self.serve()

        def ask(source, file):
            position = f"5k3/9/9/9/{file}r{8 - file}/9/9/9/R8/4K4 b"
            return post_from(server, source, "/play/analysis", {"rules": "xiangqi", "position": position})

        asked = [("127.0.0.2", 1), ("127.0.0.2", 2), ("127.0.0.3", 3)]
        self.assertEqual([ask(*each).status for each in asked], [202] * 3)
        harness.wait_until(lambda: ask(*asked[0]).status == 200, "the first hint")
        harness.wait_until(lambda: not engines_of(server), "the engines to finish")
        harness.wait_until(lambda: engines_of(server) or ask(*asked[2]).status == 200, "the other's hint")
        self.assertEqual(engines_of(server), [], "it was begun only when it was asked for again")


class Storage(People):
    def setUp(self):
        self.faults = self.folder()
        self.server = self.serve("--sync", "normal", env=with_faults(self.faults))

    def test_a_game_has_a_hundred_take_backs_whatever_restarts(self):
        seat = self.at_one_screen(rules="xiangqi")
        move = {"action": "move", "game": seat.look()["game"]["id"], "ply": 1, "move": "a0a1"}
        for count in range(100):
            if count == 60:
                self.server.restart()
            for deed in (move, {"action": "take_back"}):
                self.server.post(seat.path, deed, seat.secret)
        seat.move()
        self.assertIn("100 take-backs", seat.do("take_back", 409)["error"]["message"])
        self.assertEqual(len(seat.move()["game"]["take_backs"]), 100)

    def test_a_visitor_s_refused_moves_are_not_stored(self):
        self.at_one_screen().move("a1a1", status=409)
        with closing(sqlite3.connect(f"file:{self.server.data}/arbiter.db?mode=ro", uri=True)) as database:
            self.assertEqual(database.execute("SELECT count(*) FROM refusals").fetchone(), (0,))

    def test_the_last_of_the_disk_is_kept_for_contests(self):
        seat = self.at_one_screen()
        set_fault(self.faults, "free_mib", 255)
        self.assertIn("disk", self.refuse(503))
        seat.move()
        game = seat.do("resign")["game"]["id"]
        seat.do("rematch", 503)
        self.server.post(f"/games/{game}/analysis", token=None, status=503)
        self.server.auto_bot("A"), self.server.auto_bot("B")
        self.server.wait_match(self.server.create_match("A", "B", best_of=1)["id"])
        set_fault(self.faults, "free_mib", 256)
        seat.do("rematch")


class OwnPlayers(People):
    def refused(self, path, body, status, words):
        self.assertIn(words, self.server.post(path, body, status=status)["error"]["message"], path)

    def test_a_guest_plays_no_match_but_a_house_bot_does(self):
        server = self.server
        self.open(b="engine:random"), server.auto_bot("A"), server.token("B")
        event = {"name": "Cup", "format": "round_robin"}
        server.post("/events", event)
        for path, body in [("/matches", {"a": "A", "b": GUEST}),
                           ("/events", {"teams": ["A", GUEST], **event}),
                           ("/events/1/enter", {"team": GUEST.upper(), "why": "a test"})]:
            self.refused(path, body, 400, "arbiter team seat")
        self.assertEqual((server.items("/matches"), len(server.items("/events"))), ([], 1))
        match = server.post("/matches", {"a": "A", "b": "arbiter-bot random", "best_of": 1})
        self.assertEqual(server.wait_match(match["id"])["reason"], "played")

    def test_neither_can_be_changed_nor_their_names_taken(self):
        server, why = self.server, {"why": "a test"}
        team = server.add_team("A")["id"]

        def refuse_name(name):
            self.refused("/teams", {"name": name}, 409, "is kept")
            self.refused(f"/teams/{team}/rename", {"name": name, **why}, 409, "is kept")
            self.refused("/teams/import", f"name,school\nB,Hill\n{name},Hill\n".encode(), 409, "is kept")

        refuse_name("Arbiter  Guest ２")
        self.open(b="engine:random")
        for own, name in enumerate((GUEST, "arbiter-bot random"), team + 1):
            refuse_name(name)
            self.refused(f"/teams/{own}/rename", {"name": "C", **why}, 409, name)
            self.refused(f"/teams/{own}/token", why, 409, name)
            done = server.command("team", "token", name, "--why", "a test", status=1)
            self.assert_one_line(done, "server's own")
        self.assertEqual([team["name"] for team in server.items("/teams")], ["A"])

    def test_a_bot_cannot_take_a_person_s_place(self):
        bot = self.server.connect()
        bot.send("hello", protocol=1, token=self.server.token("A"), worker="(person)")
        self.assertIn("worker", bot.expect("error", code="bad_message")["message"])
        bot.expect_closed()

    def test_a_bot_that_calls_itself_a_person_plays_and_is_shown_as_a_bot(self):
        self.server.auto_bot("B")
        operator = "operator, with 10s a move for keying"
        for agent, shown in (("person", "bot: person"), (" Ｐerson", "bot:  Ｐerson"),
                             (operator, "bot: " + operator), ("personal best 2", "personal best 2"),
                             (operator + "！" * 40, "bot: " + operator + "！" * 29)):
            bot = self.server.bot("A", worker="person", agent=agent)
            self.server.create_match("A", "B", best_of=1)
            bot.send("resign", game=(game := bot.expect("start")["game"])), bot.expect("end")
            self.assertEqual(self.server.get(f"/games/{game}")["agents"]["red"], shown)

"""The HTTP API for teams, matches and games."""
import json
import socket
from urllib.parse import quote

import harness
from harness import ORGANISER
from table import OPENING, Table

DEFAULTS = {"rules": "einstein", "best_of": 7, "clock_ms": 180000, "increment_ms": 0, "grace_ms": 180000,
            "no_show_ms": 600000, "illegal": "lose", "play_all": False, "pace_ms": 0}
MOMENT = r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$"


class ApiCase(harness.Case):
    def setUp(self):
        self.server = self.serve()

    def refused(self, status, method, path, body=None, token=ORGANISER):
        """Returns the message of an error, which must have the promised form."""
        reply = self.server.request(method, "/api/v1" + path, body, token)
        self.assertEqual(reply.status, status, f"{method} {path} {body}: {reply.text}")
        self.assertIn("application/json", reply.headers["Content-Type"])
        error = reply.json["error"]
        self.assertRegex(error["code"], "^[a-z_]+$")
        self.assertTrue(error["message"])
        return error["message"]

    def ids(self, path):
        return [item["id"] for item in self.server.items(path)]


class Requests(ApiCase):
    def test_writing_needs_the_organiser(self):
        team_token = self.server.token("Alpha")
        self.server.add_team("Beta")
        for path, body in (("/teams", {"name": "Gamma"}), ("/matches", {"a": "Alpha", "b": "Beta"})):
            for token in (None, "", "wrong", self.server.admin_token[:-1], self.server.admin_token + "0"):
                self.refused(401, "POST", path, body, token)
            self.assertIn(self.server.request("POST", "/api/v1" + path, body, team_token).status, (401, 403))
        self.assertEqual((len(self.ids("/teams")), self.ids("/matches")), (2, []))

    def test_unknown_paths_and_ids(self):
        Table(self.server).start()
        for path in ("/nothing", "/matches/99", "/games/99", "/games/1/nothing", "/games/4294967297"):
            self.refused(404, "GET", path)
        for path in ("/games/one", "/games/-1", "/games/1.5", "/games/1x", "/games/1%00x",
                     "/games/" + "9" * 30):
            self.assertIn(self.server.request("GET", "/api/v1" + path).status, (400, 404), path)

    def test_wrong_methods(self):
        for method, path in (("DELETE", "/matches"), ("PUT", "/teams"), ("POST", "/games")):
            self.refused(405, method, path, {})

    def test_malformed_bodies(self):
        for body in (b"", b"name=Alpha", b"[]", b'{"name":"A"} x', b'{"name":"A","name":"B"}',
                     b'{"Name":"A"}',
                     b'{"name":"A\\u0000B"}', b'{"name":"\xff"}', b'{"name":7}', b"{}", b"[" * 5000):
            self.refused(400, "POST", "/teams", body)
        self.assertEqual(self.ids("/teams"), [])

    def test_a_huge_body(self):
        headers = {"Content-Length": str(10**9)}
        reply = self.server.request("POST", "/api/v1/teams", b"", ORGANISER, headers)
        self.assertEqual(reply.status, 413)

    def test_nothing_follows_the_headers_of_a_streamed_reply_to_head(self):
        with socket.create_connection((harness.HOST, self.server.http_port), harness.PATIENCE) as link:
            link.sendall(b"HEAD /api/v1/live HTTP/1.1\r\nHost: arbiter\r\nConnection: close\r\n\r\n")
            head, _, body = link.makefile("rb").read().partition(b"\r\n\r\n")
        self.assertEqual((head.split()[1], body), (b"200", b""))
        self.assertIn(b"Content-Type: text/event-stream", head)

    def test_the_cookies_of_a_whole_domain_have_the_promised_room(self):
        reply = self.server.request("GET", "/api/v1/teams", headers={"Cookie": "campus=" + "x" * 7168})
        self.assertEqual((reply.status, reply.json["items"]), (200, []))

    def test_an_unknown_field_is_named(self):
        self.server.add_team("Alpha"), self.server.add_team("Beta")
        self.assertIn("shcool", self.refused(400, "POST", "/teams", {"name": "Gamma", "shcool": "x"}))
        self.assertIn("bestof",
                      self.refused(400, "POST", "/matches", {"a": "Alpha", "b": "Beta", "bestof": 3}))
        self.assertIn("taem", self.refused(400, "GET", "/matches?taem=Alpha"))

    def test_a_refusal_with_choices_has_the_id_of_its_cause(self):
        error = self.server.request("GET", "/api/v1/matches?order=up").json["error"]
        self.assertEqual(error["message"], '"order" cannot be "up"; use oldest or newest')
        choices = {"id": "several_choices", "args": {"choices": "oldest", "last": "newest"}}
        self.assertEqual((error["id"], error["args"]), ("unknown_order", {"given": "up", "choices": choices}))

    def test_paging(self):
        teams = [self.server.add_team(f"T{n}")["id"] for n in range(5)]
        self.server.auto_bot("T0"), self.server.auto_bot("T1")
        matches = [self.server.create_match("T0", "T1", best_of=1)["id"] for _ in range(5)]
        games = [self.server.wait_match(match)["games"][0] for match in matches]
        for path, ids in (("/teams", teams), ("/matches", matches), ("/games", games)):
            with self.subTest(path):
                page = self.server.get(f"{path}?limit=2&after={ids[0]}")
                self.assertEqual(([item["id"] for item in page["items"]], page["next"]), (ids[1:3], ids[2]))
                self.assertEqual(self.ids(f"{path}?limit=2"), sorted(ids))
                self.assertIsNone(self.server.get(f"{path}?limit=1000")["next"])
                self.assertEqual(self.server.get(f"{path}?after={ids[-1]}"), {"items": [], "next": None})
                for query in ("limit=0", "limit=1001", "limit=x", "after=x", "after=-1"):
                    self.refused(400, "GET", f"{path}?{query}")
        for query in ("", "&team=T1", "&state=finished"):
            self.assertEqual(self.ids(f"/matches?order=newest&limit=2{query}"), matches[::-1])
        self.refused(400, "GET", "/matches?order=latest")


class Teams(ApiCase):
    def test_the_token_is_shown_once(self):
        team = self.server.add_team("深蓝", school="某大学")
        self.assert_fields(team, name="深蓝", school="某大学")
        for token in (None, ORGANISER):
            [listed] = self.server.get("/teams", token)["items"]
            self.assert_fields(listed, id=team["id"], name="深蓝", school="某大学", online=False)
            self.assertNotIn("token", listed)

    def test_names_that_differ_in_case_width_or_outer_spaces_are_one(self):
        self.assertEqual(self.server.add_team("  Alpha 1 ")["name"], "Alpha 1")
        self.server.add_team("Beta")
        for name in ("Alpha 1", "ALPHA 1", "Ａｌｐｈａ　１", " alpha 1", "\u3000Alpha 1\u00a0"):
            self.refused(409, "POST", "/teams", {"name": name})
            self.assertEqual(self.server.post("/matches", {"a": name, "b": "Beta"})["a"], "Alpha 1")
            self.server.connect().log_in(self.server.tokens["  Alpha 1 "], team=name)
            self.assertTrue(self.ids(f"/matches?team={quote(name)}"))

    def test_empty_names_and_control_characters_are_refused(self):
        for name in ("", "   ", "a\nb", "a\tb", "a\x1b[2J", "a\x7f", "a\x85b", "a\u202eb", "x" * 5000):
            self.refused(400, "POST", "/teams", {"name": name})
        self.refused(400, "POST", "/teams", {"name": "Alpha", "school": "a\nb"})

    def test_names_stay_text(self):
        a, b = "a/b?c&d=%2F+%s", "\"');DROP TABLE teams;--\\<b>😀"
        table = Table(self.server, a, b)
        self.assertEqual([start["opponent"] for start in table.start()], [b, a])
        self.assertEqual(table.stored()["players"], {"red": a, "blue": b})
        for name in (a, b):
            self.assertEqual(self.ids(f"/games?team={quote(name, safe='')}"), [table.game])


class Matches(ApiCase):
    def test_a_new_match(self):
        match = self.server.create_match("Alpha", "Beta")
        self.assert_fields(match, event=None, round=None, rules="einstein", a="Alpha", b="Beta", best_of=7,
                           state="waiting", score=[0, 0], draws=0, winner=None, reason=None, games=[])
        self.assert_fields(match["settings"], **DEFAULTS)
        self.assertEqual(self.server.get(f"/matches/{match['id']}"), match)
        self.assertEqual(self.server.items("/matches"), [match])

    def test_settings_come_back(self):
        settings = {"best_of": 9999, "clock_ms": 5, "increment_ms": 6, "grace_ms": 7, "no_show_ms": 800000,
                    "illegal": "retry", "position": OPENING, "play_all": True, "pace_ms": 9}
        self.assert_fields(self.server.create_match("Alpha", "Beta", **settings)["settings"], **settings)

    def test_a_bad_setting_is_named(self):
        self.server.add_team("Alpha"), self.server.add_team("Beta")
        for name, values in {"best_of": (0, 10000, 1.5, "7"), "clock_ms": (-1, 1e300), "rules": ("go", 1),
                             "increment_ms": (-1,), "grace_ms": (-1,), "no_show_ms": (-1,), "pace_ms": (-1,),
                             "illegal": ("forgive",), "play_all": (1, "yes"),
                             "position": ("nonsense", "...../...../...../...../a...A b")}.items():
            for value in values:
                self.assertIn(name,
                              self.refused(400, "POST", "/matches", {"a": "Alpha", "b": "Beta", name: value}))
        self.assertEqual(self.ids("/matches"), [])

    def test_a_match_needs_two_known_teams(self):
        self.server.add_team("Alpha")
        self.refused(400, "POST", "/matches", {"a": "Alpha"})
        self.refused(400, "POST", "/matches", {"a": "Alpha", "b": "ALPHA"})
        reply = self.server.request("POST", "/api/v1/matches", {"a": "Alpha", "b": "Nobody"}, ORGANISER)
        self.assertIn(reply.status, (400, 404))
        self.assertIn("Nobody", reply.json["error"]["message"])

    def test_filters(self):
        done = Table(self.server, best_of=1)
        done.start()
        done.resign(done.a)
        live = Table(self.server, "Gamma", "Beta")
        live.begin()
        waiting = self.server.create_match("Alpha", "Delta")["id"]
        for path, ids in {
                "/matches?team=Alpha": [done.match, waiting], "/matches?team=Beta": [done.match, live.match],
                "/matches?state=finished": [done.match], "/matches?state=playing": [live.match],
                "/matches?state=waiting&team=Alpha": [waiting], "/matches?state=waiting&team=Beta": [],
                "/matches?event=99": [], "/games?event=99": [], f"/games?match={live.match}": [live.game],
                "/games?team=Beta&limit=1": [done.game, live.game], "/games?team=Gamma": [live.game],
                "/games?state=finished": [done.game], "/games?state=playing": [live.game],
                "/games?state=void": []}.items():
            self.assertEqual(self.ids(path), ids, path)
        for path in ("/matches?state=over", "/games?state=over", "/games?match=x"):
            self.refused(400, "GET", path)


class Games(ApiCase):
    def public(self, table):
        """All that anyone, even the organiser, can read about the game."""
        paths = (f"/games/{table.game}", "/games", f"/matches/{table.match}")
        return json.dumps([self.server.get(path, token) for path in paths for token in (None, ORGANISER)])

    def test_a_game_from_start_to_end(self):
        table = Table(self.server)
        commitment = table.start()[0]["commitment"]
        self.assert_fields(table.stored(), match=table.match, event=None, number=1, rules="einstein",
                           start=None,
                           state="setup", players={"red": "Alpha", "blue": "Beta"}, moves=[], winner=None,
                           reason=None, ended_at=None)
        self.assert_fields(table.stored()["settings"], **DEFAULTS)
        table.ready()
        turn = table.red.expect("turn")
        move = table.red.move(turn)
        table.blue.expect("turn")
        self.assert_fields(table.stored(), state="playing", start=OPENING, winner=None)
        self.assert_fields(table.stored()["moves"][0], ply=1, die=turn["die"], move=move)
        end, game = table.resign(table.blue), table.stored()
        self.assert_fields(game, state="finished", winner="red", reason="resigned",
                           dice={"commitment": commitment, "nonces": end["nonces"], "seed": end["seed"]})
        self.assertRegex(game["started_at"], MOMENT)
        self.assertRegex(game["ended_at"], MOMENT)
        listed = self.server.items("/games")[0]
        self.assertNotIn("moves", listed)
        self.assert_fields(game, **listed)

    def test_a_placement_is_hidden_until_both_are_in(self):
        table = Table(self.server)
        table.start()
        table.red.send("ready", game=table.game, placement="615243", nonce="c0ffeec0ffee")
        table.red.expect_nothing()
        self.server.add_team("Gamma")  # once this is stored, so is the placement
        seen = self.public(table) + json.dumps(table.come_back(table.blue).received)
        for secret in ('"615243', "FAE", "c0ffeec0ffee"):
            self.assertNotIn(secret, seen)

    def test_the_seed_and_info_are_hidden_until_the_end(self):
        table = Table(self.server)
        turn, info = table.begin(), {"score": 0.625, "depth": 9, "nodes": 123456789}
        table.red.move(turn, info=info)
        table.blue.expect("turn")
        self.assertIsNone(table.stored()["dice"]["seed"])
        seen = self.public(table) + json.dumps(table.blue.received) + self.server.log()
        self.assertNotIn("123456789", seen)
        self.assertNotIn(table.resign(table.red)["seed"], seen)
        self.assertEqual(table.stored()["moves"][0]["info"], info)

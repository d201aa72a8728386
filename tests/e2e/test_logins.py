"""hello: tokens, versions, workers and slots."""
import harness
from table import Table

WRONG_TOKEN = "0000-0000-0000-0000-0000"


class Logins(harness.Case):
    def refused(self, server, code, **hello):
        bot = server.connect()
        bot.send("hello", **{"protocol": 1, **hello})
        error = bot.expect("error", code=code)
        bot.expect_closed()
        return error["message"]

    def test_welcome(self):
        welcome = self.serve().bot("Alpha").welcome
        self.assert_fields(welcome, protocol=1, team="Alpha", games=[])
        self.assertRegex(welcome["server"], r"^arbiter \d+\.\d+\.\d+")

    def test_a_token_can_be_typed_from_paper(self):
        server = self.serve()
        token = server.token("Alpha")
        self.assertRegex(token.replace("-", ""), r"^[0-9A-HJKMNP-TV-Z]{20}$")
        for typed in (token.lower(), token.replace("-", ""), token.replace("0", "O").replace("1", "l")):
            self.assertEqual(server.connect().log_in(typed)["team"], "Alpha")

    def test_tokens_are_not_stored_or_logged(self):
        server = self.serve()
        server.bot("Alpha")
        server.stop()
        kept = b"".join(path.read_bytes() for path in server.data.glob("arbiter.db*")) + server.log().encode()
        self.assertIn(b"Alpha", kept)
        self.assertNotIn(server.token("Alpha").replace("-", "").encode(), kept.replace(b"-", b""))

    def test_an_unknown_team_and_a_wrong_token_get_one_message(self):
        server = self.serve()
        token = server.token("Alpha")
        server.add_team("Beta")
        hellos = [{"token": WRONG_TOKEN}, {"token": WRONG_TOKEN, "team": "Alpha"}, {"token": token[:-1]},
                  {"token": token + "0"}, {"token": token, "team": "Beta"},
                  {"token": token, "team": "Nobody"}, {"token": server.admin_token}]
        self.assertEqual(len({self.refused(server, "unauthorized", **hello) for hello in hellos}), 1)
        server.connect().log_in(token, team="Alpha")

    def test_any_message_before_hello_is_unauthorized(self):
        server = self.serve()
        for kind in ("ping", "ready", "move", "resign"):
            bot = server.connect()
            bot.send(kind, game=1, ply=1, move="a5b4")
            bot.expect("error", code="unauthorized")
            bot.expect_closed()

    def test_a_malformed_hello_can_be_put_right(self):
        server = self.serve()
        good = {"protocol": 1, "token": server.token("Alpha")}
        bot = server.connect()
        for hello in ({"protocol": 1}, {"token": good["token"]}, {**good, "protocol": "1"},
                      {**good, "slots": 0},
                      {**good, "slots": 1.5}, {**good, "worker": 3}, {**good, "games": 3},
                      {**good, "agent": 3}, {**good, "games": ["3"]}):
            with self.subTest(hello):
                bot.send("hello", **hello)
                bot.expect("error", code="bad_message")
        bot.log_in(good["token"])

    def test_a_second_hello_does_not_change_the_team(self):
        table = Table(self.serve())
        turn = table.begin()
        table.red.send("hello", protocol=1, token=table.server.token("Beta"))
        table.red.expect("error", code="bad_message")
        table.red.move(turn)
        table.blue.expect("turn", ply=2)

    def test_another_version_is_refused(self):
        server = self.serve()
        for version in (0, 2):
            self.assertIn("1",
                          self.refused(server, "bad_protocol", protocol=version, token=server.token("A")))

    def test_online_follows_the_last_worker(self):
        server = self.serve()
        one, two = server.bot("Alpha", worker="one"), server.bot("Alpha", worker="two")
        server.wait_online("Alpha")
        one.close()
        two.expect_nothing()
        self.assertTrue(server.get("/teams")["items"][0]["online"])
        two.close()
        server.wait_online("Alpha", False)


class Workers(harness.Case):
    def test_a_new_login_replaces_the_old_and_takes_over_its_game(self):
        table = Table(self.serve())
        turn, old = table.begin(), table.red
        new = table.come_back(old)
        old.expect("error", code="replaced")
        old.expect_closed()
        old.close()
        self.assertEqual(new.welcome["games"], [table.game])
        new.move(new.expect("turn", ply=1, die=turn["die"]))
        table.blue.expect("turn", ply=2)
        table.server.wait_online("Alpha")

    def test_a_wrong_token_replaces_nobody(self):
        server = self.serve()
        bot, stranger = server.bot("Alpha"), server.connect()
        stranger.send("hello", protocol=1, token=WRONG_TOKEN, team="Alpha")
        stranger.expect("error", code="unauthorized")
        bot.expect_nothing()

    def test_a_worker_cannot_touch_the_game_of_another(self):
        table = Table(self.serve())
        turn = table.begin()
        for other in (table.server.bot("Alpha", worker="two"), table.server.bot("Gamma")):
            self.assertEqual(other.welcome["games"], [])
            other.move(turn)
            other.send("resign", game=table.game)
            other.send("ready", game=table.game)
            for _ in range(3):
                other.expect("error", code="unknown_game", game=table.game)
        table.red.expect_nothing()
        self.assert_fields(table.stored(), state="playing", moves=[])

    def test_one_slot_plays_one_match_after_the_other(self):
        table = Table(self.serve(), best_of=3)
        table.start()
        gamma = table.server.bot("Gamma")
        second = table.server.create_match("Alpha", "Gamma")["id"]
        table.resign(table.a)
        table.start()
        gamma.expect_nothing()
        self.assert_fields(table.server.get(f"/matches/{second}"), state="waiting", games=[])
        table.resign(table.a)
        table.a.expect("start", match=second, opponent="Gamma")
        gamma.expect("start", match=second, opponent="Alpha")

    def test_slots_bound_the_games_at_once(self):
        server = self.serve()
        alpha = server.bot("Alpha", slots=2)
        others = [server.bot(name) for name in ("Beta", "Gamma", "Delta")]
        matches = [server.create_match("Alpha", bot.welcome["team"], best_of=1)["id"] for bot in others]
        first = alpha.expect("start", match=matches[0])
        alpha.expect("start", match=matches[1])
        alpha.expect_nothing()
        alpha.send("resign", game=first["game"])
        alpha.expect("end", game=first["game"])
        alpha.expect("start", match=matches[2])

    def test_each_worker_brings_its_own_slot(self):
        server = self.serve()
        workers = [server.bot("Alpha", worker=name) for name in ("", "二号")]
        server.bot("Beta", slots=2)
        matches = {server.create_match("Alpha", "Beta")["id"] for _ in workers}
        self.assertEqual({worker.expect("start")["match"] for worker in workers}, matches)

    def test_the_agent_is_kept_with_the_game(self):
        server = self.serve()
        agents = {"red": '深蓝 "2.0" <b>', "blue": "beta 1"}
        alpha = server.bot("Alpha", agent=agents["red"])
        server.bot("Beta", agent=agents["blue"])
        server.create_match("Alpha", "Beta")
        self.assertEqual(server.get(f"/games/{alpha.expect('start')['game']}")["agents"], agents)

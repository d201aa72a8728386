"""When another program takes over a live game, the record names it, and the ply from which it played."""
import sqlite3
from contextlib import closing

import harness
from table import LONE_PIECES, Table
from test_casual import Seat


def takeovers(game):
    return [(entry["side"], entry["agent"], entry["from_ply"]) for entry in game["takeovers"]]


class Takeovers(harness.Case):
    def setUp(self):
        self.server = self.serve()

    def log_in(self, team, agent):
        bot = self.server.bot(team, agent=agent)
        bot.expect("start", resumed=True)
        return bot

    def assert_recorded(self, table, expected):
        self.server.add_team(f"Stored after {len(self.server.tokens)}")
        self.assertEqual(takeovers(table.stored()), expected)
        self.server.command("verify")

    def test_each_program_is_named_with_its_first_ply(self):
        table = Table(self.server, position=LONE_PIECES)
        table.start()
        red = self.log_in("Alpha", "placer")
        red.send("ready", game=table.game), table.blue.send("ready", game=table.game)
        red.move(red.skip_to("turn"))
        table.blue.move(table.blue.expect("turn"))
        red.expect("turn", ply=3)
        self.log_in("Alpha", "placer")
        self.server.bot("Alpha", worker="elsewhere", agent="in no game")
        red = self.log_in("Alpha", "深蓝 2")
        red.move(red.skip_to("turn"))
        table.blue.expect("turn", ply=4)
        self.log_in("Beta", "quitter").send("resign", game=table.game)
        red.skip_to("end")

        self.assert_recorded(table, [("red", "placer", 0), ("red", "深蓝 2", 3), ("blue", "quitter", 4)])
        self.assertEqual(table.stored()["agents"], {"red": "", "blue": ""})
        self.assertRegex(self.server.command("show", "game", table.game).stdout, r"red +3 +深蓝 2")
        self.assertIn('"agent":"quitter"', self.server.request("GET", "/api/v1/games.ndjson").text)
        following = self.server.get(f"/games/{red.skip_to('start')['game']}")
        self.assertEqual((following["agents"], following["takeovers"]),
                         ({"red": "quitter", "blue": "深蓝 2"}, []))

    def test_a_restart_remembers_who_played_last(self):
        table = Table(self.server)
        table.begin()
        self.log_in("Alpha", "second")
        self.assert_recorded(table, [("red", "second", 1)])
        self.server.restart()
        self.log_in("Alpha", "second"), self.log_in("Beta", "")
        self.assert_recorded(table, [("red", "second", 1)])
        self.server.restart()
        self.log_in("Alpha", ""), self.log_in("Beta", "person")
        self.assert_recorded(table, [("red", "second", 1), ("blue", "bot: person", 1)])

    def test_a_move_that_waits_belongs_to_the_program_that_made_it_unless_it_is_lost(self):
        table = Table(self.server)
        turn = table.begin()
        self.server.command("ruling", "pause", table.match, "--why", "a test")
        table.red.move(turn)
        table.red.send("ping"), table.red.skip_to("pong")
        self.log_in("Alpha", "second")
        self.assert_recorded(table, [("red", "second", 2)])
        self.server.restart()
        self.assert_recorded(table, [("red", "second", 1)])

    def test_logging_in_without_end_fills_nothing_and_hides_nobody_who_moved(self):
        table = Table(self.server, position=LONE_PIECES)
        table.begin()
        for number in range(30):
            red = self.log_in("Alpha", f"first {number}")
        red.move(red.skip_to("turn"))
        table.blue.move(table.blue.expect("turn"))
        red.expect("turn", ply=3)
        for number in range(10):
            self.log_in("Alpha", f"then {number}")
        self.assert_recorded(table, [*(("red", f"first {number}", 1) for number in (*range(20), 29)),
                                     ("red", "then 9", 3)])

    def test_an_operator_who_takes_over_from_a_person(self):
        self.server.add_team("Hand"), self.server.auto_bot("Bot")
        secret = self.server.post("/teams/1/seat", {"why": "no bot"})["secret"]
        person = Seat(self.server, "/play/seat", secret)
        person.look()
        self.server.create_match("Hand", "Bot", position=LONE_PIECES)
        harness.wait_until(lambda: person.look()["game"], "a game")
        person.do("ready"), person.move(), person.turn()
        secret = self.server.post("/teams/1/seat", {"why": "it keys in", "allowance_ms": 60000})["secret"]
        Seat(self.server, "/play/seat", secret).move()
        game = self.server.get("/games/1")
        [(side, agent, ply)] = takeovers(game)
        self.assertEqual((game["agents"]["red"], side, ply), ("person", "red", 3))
        self.assertIn("1m a move", agent)

    def test_moves_played_again_after_a_take_back_are_the_new_programs(self):
        self.server.auto_bot("Bot", agent="first")
        self.server.post("/play/challenges", {"accept": True, "rules": "xiangqi"}, self.server.token("Bot"))
        self.server.wait_online("Bot")
        opened = self.server.post("/play", {"b": "team:Bot", "rules": "xiangqi", "clock_ms": 600000}, None)
        seat = Seat(self.server, f"/play/{opened['id']}", opened["secret"])
        harness.wait_until(lambda: seat.look()["game"], "a game")
        seat.do("ready"), seat.move(), seat.turn()
        self.server.auto_bot("Bot", agent="second").wait_for("start")
        harness.wait_until(lambda: takeovers(self.server.get("/games/1")) == [("black", "second", 3)])
        seat.do("take_back")
        self.assertEqual(takeovers(self.server.get("/games/1")), [("black", "second", 1)])
        self.server.command("verify")

    def test_verify_names_a_takeover_that_cannot_be(self):
        table = Table(self.server)
        table.begin()
        self.log_in("Alpha", "second")
        self.server.stop()
        with closing(sqlite3.connect(self.server.data / "arbiter.db")) as database, database:
            database.execute("UPDATE takeovers SET ply = 3")
        self.assert_one_line(self.server.command("verify", status=1), "game 1", "takeover", "ply 3")

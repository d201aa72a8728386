"""What bots see of the organiser's pauses, time given back and void games."""
import time

import harness
from table import Table


class Pauses(harness.Case):
    def setUp(self):
        self.server = self.serve()

    def rule(self, match, action, **fields):
        self.server.post(f"/matches/{match}/ruling", {"action": action, "why": "a test", **fields})

    def test_a_move_during_a_pause_is_accepted_and_shown_afterwards(self):
        table = Table(self.server)
        turn = table.begin()
        self.rule(table.match, "pause")
        for bot in (table.red, table.blue):
            bot.expect("clock", game=table.game, running=False)
        move = table.red.move(turn)
        table.red.expect_nothing()
        table.blue.expect_nothing()
        self.assert_fields(table.stored(), state="paused", moves=[])
        self.rule(table.match, "resume")
        table.blue.expect("clock", running=True)
        table.blue.expect("turn", ply=2, last={"die": turn["die"], "move": move})

    def test_a_long_pause_is_neither_charged_nor_given_back_as_a_stall(self):
        table = Table(self.server, clock_ms=2000, grace_ms=2000)
        turn = table.begin()
        time.sleep(0.3)
        self.rule(table.match, "pause")
        stopped = table.red.expect("clock", running=False)["clock"]
        self.assertLess(stopped["you"], turn["clock"]["you"])
        table.drop(table.blue)
        time.sleep(2.1)
        self.rule(table.match, "resume")
        table.red.expect("clock", running=True, clock=stopped)
        table.red.move(turn)
        table.red.expect_nothing()
        self.assertLessEqual(table.come_back(table.blue).expect("turn")["clock"]["opponent"], stopped["you"])

    def test_a_pause_outlasts_a_restart(self):
        table = Table(self.server)
        table.begin()
        self.rule(table.match, "pause")
        self.server.restart()
        table.come_back(table.blue).expect("clock", running=False)
        table.come_back(table.red).move(table.red.expect("turn"))
        table.red.expect_nothing()
        table.blue.expect_nothing()
        self.rule(table.match, "resume")
        table.blue.expect("turn", ply=2)

    def test_nobody_is_missing_from_a_paused_match(self):
        match = self.server.create_match("Alpha", "Beta", no_show_ms=1500)["id"]
        self.rule(match, "pause")
        time.sleep(1.6)
        alpha, _ = self.server.bot("Alpha"), self.server.bot("Beta")
        alpha.expect_nothing()
        self.rule(match, "resume")
        alpha.expect("start", match=match)

    def test_time_given_back_is_told_to_both(self):
        table = Table(self.server)
        left = table.begin()["clock"]["opponent"]
        self.rule(table.match, "give_time", team="Beta", ms=5000)
        self.assertEqual(table.blue.expect("clock", running=True)["clock"]["you"], left + 5000)
        self.assertEqual(table.red.expect("clock", running=True)["clock"]["opponent"], left + 5000)

    def test_a_void_game_is_replayed_with_its_number_and_a_new_seed(self):
        table = Table(self.server)
        table.begin()
        self.rule(table.match, "void")
        for bot in (table.a, table.b):
            end = bot.expect("end", result="void", reason="ruling", match_over=False)
        void = table.stored()
        self.assertEqual((void["state"], void["dice"]["seed"]), ("void", end["seed"]))
        self.assert_fields(table.start()[0], number=1, side="red", score={"you": 0, "opponent": 0})
        self.assertGreater(table.game, void["id"])
        self.assertNotEqual(table.resign(table.a)["seed"], end["seed"])

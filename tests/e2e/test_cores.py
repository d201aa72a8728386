"""Bots that share a machine: a match waits for their cores, on no clock and no timer."""
import time

import harness


class Cores(harness.Case):
    def setUp(self):
        self.server = self.serve("--no-analysis")

    def hosted(self, team, cores, machine=7, **hello):
        bot = self.server.bot(team, machine=machine, **hello)
        if cores is not None:
            bot.send("cores", cores=cores)
        bot.expect_nothing()
        return bot

    def resign(self, loser, winner):
        game = loser.expect("start")["game"]
        winner.expect("start", game=game)
        loser.send("resign", game=game)
        loser.expect("end"), winner.expect("end")

    def test_a_match_waits_for_cores_without_a_no_show_or_a_clock(self):
        a, b, c, d = (self.hosted(team, 3) for team in "ABCD")
        self.server.create_match("A", "B", best_of=1)
        waiting = self.server.create_match("C", "D", best_of=1, no_show_ms=1000, clock_ms=1000)
        time.sleep(1.3)
        c.expect_nothing()
        self.assertEqual(self.server.get(f"/matches/{waiting['id']}")["games"], [])
        self.resign(a, b)
        self.assertEqual(c.expect("start")["clock"], {"you": 1000, "opponent": 1000})
        d.expect("start")

    def test_nothing_begins_until_both_have_offered_enough(self):
        a, b = self.hosted("A", 2), self.hosted("B", None)
        self.server.create_match("A", "B")
        b.send("cores", cores=1)
        b.expect_nothing(), a.expect_nothing()
        b.send("cores", cores=2)
        a.expect("start"), b.expect("start")

    def test_machines_are_counted_apart_and_other_bots_not_at_all(self):
        bots = [self.hosted("A", 1), self.hosted("B", 1, machine=8), self.hosted("C", 1, machine=9),
                self.server.bot("D")]
        self.server.create_match("A", "B"), self.server.create_match("C", "D")
        for bot in bots:
            bot.expect("start")

    def test_a_team_on_two_machines_plays_where_there_is_room(self):
        busy, free = self.hosted("A", 1, worker="one"), self.hosted("A", 1, machine=8, worker="two")
        other = self.hosted("B", 1)
        self.server.create_match("A", "B")
        free.expect("start"), other.expect("start")
        busy.expect_nothing()

    def test_a_match_that_needs_two_cores_is_not_starved_by_later_ones(self):
        a, b, c, d = (self.hosted(team, 2) for team in "ABCD")
        x, _ = self.server.bot("X"), self.server.bot("Y")
        self.server.create_match("A", "X", best_of=1)
        self.server.create_match("B", "C", best_of=1)
        self.server.create_match("D", "Y", best_of=1)
        d.expect_nothing()
        self.resign(a, x)
        b.expect("start"), c.expect("start")
        d.expect_nothing()

    def test_a_new_login_keeps_its_game_and_its_seat(self):
        a, _, c, _ = (self.hosted(team, 2) for team in "ABCD")
        self.server.create_match("A", "B"), self.server.create_match("C", "D")
        game = a.expect("start")["game"]
        again = self.server.bot("A", machine=7, games=[game])
        again.expect("start", resumed=True)
        again.send("cores", cores=2)
        again.expect_nothing(), c.expect_nothing()

    def test_bad_numbers_are_refused(self):
        bot = self.hosted("A", 1)
        for cores in (-1, 4097, 1.5, "2", None):
            bot.send("cores", cores=cores)
            self.assertIn("cores", bot.expect("error", code="bad_message")["message"])
        stranger = self.server.connect()
        stranger.send("hello", protocol=1, token=self.server.token("B"), machine=0)
        self.assertIn("machine", stranger.expect("error")["message"])

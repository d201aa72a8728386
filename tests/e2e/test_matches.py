"""A match: who moves first, when it is decided, its pace, and teams that do not come."""
import time

import harness
from table import LONE_PIECES, Table, milliseconds_since


class Matches(harness.Case):
    def play(self, table, losers):
        """One game for each of "a" or "b", who resigns it. Returns the first movers."""
        openers = ""
        for number, loser in enumerate(losers, 1):
            start, _ = table.start()
            played = losers[:number - 1]
            self.assert_fields(start, number=number,
                               score={"you": played.count("b"), "opponent": played.count("a")})
            openers += "a" if table.red is table.a else "b"
            self.assertEqual(table.resign(getattr(table, loser))["match_over"], number == len(losers))
        table.a.expect_nothing()
        return openers

    def test_a_opens_games_1_4_5_8_and_9(self):
        table = Table(self.serve(), best_of=11)
        self.assertEqual(self.play(table, "abababababa"), "abbaabbaabb")
        self.assert_fields(table.server.wait_match(table.match), score=[5, 6], winner="Beta", reason="played")

    def test_four_wins_end_the_default_match(self):
        table = Table(self.serve())
        self.play(table, "bbabb")
        match = table.server.wait_match(table.match)
        self.assert_fields(match, best_of=7, score=[4, 1], draws=0, winner="Alpha")
        seeds = {table.server.get(f"/games/{game}")["dice"]["seed"] for game in match["games"]}
        self.assertEqual(len(seeds), 5)

    def test_play_all_plays_on_once_it_is_decided(self):
        table = Table(self.serve(), best_of=3, play_all=True)
        self.play(table, "bba")
        self.assert_fields(table.server.wait_match(table.match), score=[2, 1], winner="Alpha")

    def test_an_even_match_can_be_drawn(self):
        table = Table(self.serve(), best_of=2)
        self.play(table, "ab")
        self.assert_fields(table.server.wait_match(table.match), score=[1, 1], winner=None, reason="played")

    def test_drawn_games_count_towards_the_end(self):
        table = Table(self.serve(), rules="xiangqi", best_of=4,
                      position="3k5/9/9/9/9/9/9/9/4p4/4K4 w - - 0 1")
        for _ in range(2):
            table.start()
            table.resign(table.b)
        turn = table.begin()
        table.red.move(turn, "e0e1")
        table.a.expect("end", result="draw", reason="insufficient_material", match_over=True)
        self.assert_fields(table.server.wait_match(table.match), score=[2, 0], draws=1, winner="Alpha")

    def test_pace_holds_a_move_back_with_the_clocks_stopped(self):
        table = Table(self.serve(), position=LONE_PIECES, pace_ms=1500, clock_ms=1400)
        turn = table.begin()
        began = time.monotonic()
        table.red.move(turn)
        table.blue.move(table.blue.expect("turn", ply=2))
        table.blue.expect_nothing()
        shown = len(table.stored()["moves"])
        self.assertTrue(shown == 1 or milliseconds_since(began) >= 1500, "the second move was shown too soon")
        table.red.expect("turn", ply=3)
        self.assertGreaterEqual(milliseconds_since(began), 1490)


class NoShows(harness.Case):
    def test_a_game_starts_only_with_both_present(self):
        server = self.serve()
        alpha = server.bot("Alpha")
        match = server.create_match("Alpha", "Beta")["id"]
        alpha.expect_nothing()
        self.assert_fields(server.get(f"/matches/{match}"), state="waiting", games=[])
        server.bot("Beta").expect("start", match=match)
        alpha.expect("start", match=match)
        server.wait_match(match, "playing")

    def test_a_missing_team_forfeits(self):
        server = self.serve()
        server.bot("Beta")
        began = time.monotonic()
        match = server.wait_match(server.create_match("Alpha", "Beta", no_show_ms=300)["id"])
        self.assertGreaterEqual(milliseconds_since(began), 299)
        self.assert_fields(match, winner="Beta", reason="forfeit", score=[0, 4])

    def test_two_missing_teams_both_forfeit(self):
        server = self.serve()
        match = server.wait_match(server.create_match("Alpha", "Beta", no_show_ms=100)["id"])
        self.assert_fields(match, winner=None, reason="double_forfeit", score=[0, 0])

    def test_a_team_busy_in_another_match_is_not_missing(self):
        table = Table(self.serve(), best_of=1)
        table.start()
        gamma = table.server.bot("Gamma")
        second = table.server.create_match("Alpha", "Gamma", no_show_ms=100)["id"]
        time.sleep(0.4)
        table.resign(table.a)
        gamma.expect("start", match=second)

    def test_a_team_that_leaves_between_games_forfeits_the_match(self):
        table = Table(self.serve(), no_show_ms=300)
        table.start()
        table.drop(table.b)
        table.a.send("resign", game=table.game)
        table.a.expect("end", result="loss", match_over=False)
        self.assert_fields(table.server.wait_match(table.match), winner="Alpha", reason="forfeit")

    def test_neither_getting_ready_is_a_void_game_and_a_double_forfeit(self):
        table = Table(self.serve(), clock_ms=200)
        table.start()
        for bot in (table.a, table.b):
            end = bot.expect("end", result="void", position=None, match_over=True)
        self.assert_fields(table.server.wait_match(table.match), winner=None, reason="double_forfeit")
        self.assert_fields(table.stored(), state="void", winner=None)
        self.assertEqual(table.stored()["dice"]["seed"], end["seed"])

    def test_downtime_does_not_count_as_missing(self):
        server = self.serve()
        match = server.create_match("Alpha", "Beta", no_show_ms=2500)["id"]
        server.kill()
        time.sleep(2.6)
        server.start()
        alpha, _ = server.bot("Alpha"), server.bot("Beta")
        alpha.expect("start", match=match)

"""The API, the CSV files and `event show` say why each team has its rank, and what a ruling changed."""
from test_downloads import rows
from test_events import EventCase


class Explanations(EventCase):
    def rule(self, match, **ruling):
        self.server.post(f"/matches/{match}/ruling", {"why": "the referees met", **ruling})

    def enter_results(self, path, upsets=()):
        """The better seed wins 4-0, except that an upset (winner, loser) is 4-3."""
        while waiting := self.matches(path, "waiting"):
            for match in waiting:
                a, b = match["a"], match["b"]
                score = [4, 0] if int(a[1:]) < int(b[1:]) else [0, 4]
                if (a, b) in upsets or (b, a) in upsets:
                    score = [4, 3] if (a, b) in upsets else [3, 4]
                self.rule(match["id"], action="result", score=score)

    def marks(self, path):
        fixtures = [fixture for table in self.server.items(path + "/tables") for fixture in table["fixtures"]]
        return {fixture["match"]: (fixture["marks"], fixture["corrected_from"])
                for fixture in fixtures if fixture["marks"]}

    def test_groups_and_a_final(self):
        path = self.start(8, format="groups", groups=2, advance=1, final={"format": "single_elimination"})
        self.enter_results(path, upsets=[("T8", "T4")])
        standings = {row["team"]: row for row in self.server.get(path)["standings"]}
        self.assertEqual([(team, row["rank"], row["lead"] and row["lead"]["by"])
                          for team, row in standings.items()],
                         [("T1", 1, "reached"), ("T2", 2, "stage"), ("T3", 3, "level"),
                          ("T4", 3, "group_place"), ("T5", 5, "level"), ("T6", 5, "group_place"),
                          ("T7", 7, "level"), ("T8", 7, None)])
        self.assert_fields(standings["T2"], points=0, won=0, lost=1)
        self.assert_fields(standings["T2"]["stages"][0], group=2, rank=1, points=6, won=3, lost=0)
        self.assert_fields(self.server.items(path + "/tables")[0]["standings"][1]["lead"],
                           by="game_difference", figures=[-1, -4], among=3)

        self.assert_fields(rows(self.server, path + "/standings.csv")[1],
                           team="T2", points="0", reached="final: lost",
                           against_next="ahead on the stage reached, 2 to 1", stage_1_group="2",
                           stage_1_rank="1", stage_1_points="6", stage_1_won="3", stage_2_lost="1")
        shown = self.server.command("event", "show", 1).stdout
        self.assertRegex(shown, r"2 +T2 +group B, place 1, 6 points, 3-0-0 +final: lost +"
                                r"ahead on the stage reached")
        self.assertIn("T4 against T5: ahead on game_difference, -1 to -4.\n", shown)

    def test_a_table_ranks_removed_teams_as_the_event_does(self):
        path = self.start(5, format="swiss", rounds=2)
        self.enter_results(path)
        self.server.post(path + "/disqualify", {"team": "T1", "why": "copied", "annul": True})
        self.server.post(path + "/withdraw", {"team": "T2", "why": "went home", "annul": True})
        self.server.post(path + "/disqualify", {"team": "T3", "why": "copied"})
        for table in self.server.get(path)["standings"], self.server.items(path + "/tables")[0]["standings"]:
            last = [(row["team"], row["rank"], row["lead"] and row["lead"]["by"]) for row in table[2:]]
            self.assertEqual(last, [("T2", 3, "disqualified"), ("T1", 4, "level"), ("T3", 4, None)])
            self.assertEqual(table[1]["lead"]["by"], "annulled")

    def test_only_a_result_that_a_ruling_gave_or_changed_is_marked(self):
        path = self.start(4, format="single_elimination")
        self.enter_results(path)
        self.rule(1, action="result", score=[4, 0])
        self.assertEqual(self.marks(path), {})
        self.rule(2, action="result", score=[4, 1])
        self.rule(3, action="award", winner="T2")
        self.assertEqual(self.marks(path),
                         {2: (["corrected"], [4, 0]), 3: (["awarded", "corrected"], [4, 0])})
        self.assertEqual([row["marks"] for row in rows(self.server, path + "/results.csv")],
                         ["", "corrected", "awarded corrected"])

        self.server.post(path + "/disqualify", {"team": "T2", "why": "copied"})
        self.assertIn("Match 3, final, T1 0-4 T2: awarded by a ruling; corrected from 4-0.\n"
                      "T2 was disqualified, and ranks last.\n",
                      self.server.command("event", "show", 1).stdout)

    def test_a_result_that_overrides_games_is_awarded(self):
        path = self.start(2, format="round_robin", best_of=3)
        for team in ("T1", "T2"):
            self.server.auto_bot(team)
        played = self.server.wait_for("/matches/1", state="finished")["score"]
        self.assertEqual(self.marks(path), {})
        self.rule(1, action="result", score=played[::-1])
        self.assertEqual(self.marks(path), {1: (["awarded", "corrected"], played)})
        self.rule(1, action="reopen")
        self.assertEqual(self.marks(path), {1: (["corrected"], played[::-1])})

    def test_a_level_knockout_match_goes_to_the_better_seed(self):
        path = self.start(2, format="single_elimination", rules="xiangqi", best_of=2, deciders=1)
        self.rule(1, action="result", score=[1, 1], draws=1)
        self.assertEqual(self.marks(path), {1: (["seed"], None)})

    def test_an_annulled_match_of_a_swiss_counts_as_a_forfeit(self):
        path = self.start(2, format="swiss")
        self.enter_results(path)
        self.server.post(path + "/withdraw", {"team": "T1", "why": "left", "annul": True})
        self.assertEqual(self.marks(path), {1: (["annulled", "counts_as_forfeit"], None)})
        self.assert_fields(self.server.get(path)["standings"][0]["lead"], by="annulled", figures=None)

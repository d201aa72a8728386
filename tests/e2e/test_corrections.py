"""A ruling or an act on an event touches only what depends on it, asks first, and logs what it did."""
import contextlib
import sqlite3

from test_events import EventCase

WHY = {"why": "a test"}
KNOCKOUT_AFTER_GROUPS = {"format": "groups", "groups": 2, "best_of": 1}


class CorrectionCase(EventCase):
    def rule(self, match, action, status=None, **fields):
        ruling = {"action": action, **WHY, **fields}
        return self.server.post(f"/matches/{match['id']}/ruling", ruling, status=status)

    def between(self, path, a, b, stage=1):
        """The latest match of these teams in that stage."""
        return [match for match in self.server.get(path)["matches"]
                if {match["a"], match["b"]} == {a, b} and match["stage"] == stage][-1]

    def state_of(self, match):
        return self.server.get(f"/matches/{match['id']}")["state"]

    def play(self, match, loser):
        """The match's next game is played, and lost by that team. Returns the game's id."""
        bots = {team: self.server.bot(team) for team in (match["a"], match["b"])}
        game = bots[loser].skip_to("start")["game"]
        bots[loser].send("resign", game=game)
        bots[loser].skip_to("end")
        for team, bot in bots.items():
            bot.close()
            self.server.wait_online(team, False)
        return game

    def last_detail(self):
        by_people = [ruling for ruling in self.server.items("/rulings") if ruling["by"] != "referee"]
        return by_people[-1]["detail"]


class MatchesThatMove(CorrectionCase):
    def test_a_play_off_stands_when_the_leader_is_disqualified(self):
        path = self.start(5, format="round_robin", prizes=3)
        for match in self.matches(path, "waiting"):
            if "T1" in (match["a"], match["b"]):
                self.award(match, "T1")
            else:
                self.rule(match, "double_forfeit")
        for match in self.matches(path, "waiting"):
            self.award(match, max(match["a"], match["b"]))
        self.assertEqual(self.ranks(path), [(1, "T1"), (2, "T5"), (3, "T4"), (4, "T3"), (5, "T2")])
        before = self.server.get(path)
        after = self.server.post(path + "/disqualify", {"team": "T1", **WHY})
        self.assert_fields(after, state="finished", matches=before["matches"], ended_at=before["ended_at"])
        self.assertEqual(self.ranks(path), [(1, "T5"), (2, "T4"), (3, "T3"), (4, "T2"), (5, "T1")])

    def test_a_play_off_stands_when_both_its_teams_come_to_advance(self):
        path = self.start(3, format="round_robin", advance=2, final="single_elimination", release="hand")
        for _ in range(2):
            self.server.post(path + "/release")
        self.rule(self.between(path, "T2", "T3"), "double_forfeit")
        self.play_round(path)
        self.server.post(path + "/release")
        self.award(self.between(path, "T2", "T3"), "T3")
        self.server.post(path + "/disqualify", {"team": "T1", **WHY})
        self.server.post(path + "/release")
        self.assertEqual(self.pairs(path, "cancelled"), [])
        self.assertEqual(self.pairs(path), [("T3", "T2")])

    def test_a_final_stands_when_its_teams_swap_seeds(self):
        path = self.start(3, format="round_robin", advance=2, final="single_elimination")
        self.play_out(path)
        self.award(self.between(path, "T1", "T2"), "T2")
        self.assert_fields(self.server.get(path), state="finished")
        [final] = self.server.items(path + "/tables")[-1]["fixtures"]
        self.assert_fields(final, a="T1", b="T2", score=[4, 0], winner="T1")
        self.assertEqual([source["place"] for source in final["from"]], [2, 1])

    def test_a_new_team_in_a_final_group_replaces_only_its_own_matches(self):
        path = self.start(5, format="round_robin", advance=4, final={"format": "round_robin", "cycles": 2})
        for match in self.matches(path, "waiting"):
            self.award(match, max(match["a"], match["b"]))
        self.play_out(path)
        self.award(self.between(path, "T1", "T2"), "T1", undo=True)
        self.assertEqual(len(self.pairs(path, "cancelled")), 6)
        self.assertTrue(all("T2" in pair for pair in self.pairs(path, "cancelled")))
        self.play_out(path)
        self.award(self.between(path, "T3", "T5"), "T3")
        for team in ("T1", "T2"):
            self.award(self.between(path, team, "T4"), team, undo=True)
        self.award(self.between(path, "T3", "T4"), "T3", undo=True)
        self.play_out(path)
        final = [match for match in self.matches(path, "finished") if match["stage"] == 2]
        teams = ("T1", "T2", "T3", "T5")
        self.assertCountEqual([(match["a"], match["b"]) for match in final],
                              [(a, b) for a in teams for b in teams if a != b])
        self.assertEqual([pair for pair in self.pairs(path, "cancelled") if not {"T2", "T4"} & set(pair)], [])

    def test_a_cancelled_bye_is_given_again_and_nothing_else_changes(self):
        path = self.start(9, preset="one-day")
        self.play_out(path)
        before = self.server.get(path)
        bye = next(match for match in before["matches"] if match["b"] is None)
        self.rule(bye, "cancel")
        self.assert_fields(self.server.get(path), state="finished", standings=before["standings"],
                           ended_at=before["ended_at"])
        self.assertEqual(self.pairs(path, "cancelled"), [(bye["a"], None)])


class OpenAgain(CorrectionCase):
    def reach_the_final(self):
        """T1 beats T4 in a game, to win its group. Returns the event, that match, its game and the final."""
        path = self.start(4, **KNOCKOUT_AFTER_GROUPS, advance=1)
        match = self.between(path, "T1", "T4")
        game = self.play(match, loser="T4")
        self.play_round(path)
        return path, match, game, self.between(path, "T1", "T2", stage=2)

    def test_a_finished_knockout_stands_if_the_same_teams_advance(self):
        path, match, game, final = self.reach_the_final()
        self.play_out(path)
        before = self.server.get(path)
        refusal = self.rule(match, "void", game=game, status=409)["error"]["message"]
        self.assertRegex(refusal, r"suspends 1 later match, to be undone only if other teams .*: 3 \(")
        self.assertEqual(self.server.get(path), before)
        self.rule(match, "void", game=game, undo=True)
        self.assert_fields(self.server.get(path), state="running", suspended=[final["id"]])
        self.assertIn("suspended until an earlier result is known again: 3.",
                      self.server.command("event", "show", 1).stdout)
        self.server.command("verify")
        self.play(match, loser="T4")
        after = self.server.get(path)
        self.assert_fields(after, state="finished", standings=before["standings"], suspended=[])
        self.assertEqual(after["matches"][1:], before["matches"][1:])

    def test_it_is_undone_once_play_sends_another_team(self):
        path, match, game, final = self.reach_the_final()
        self.play_out(path)
        self.rule(match, "void", game=game, undo=True)
        self.award(match, "T4", status=409)
        self.play(match, loser="T1")
        self.assertEqual(self.state_of(final), "cancelled")
        self.assertEqual(self.pairs(path), [("T4", "T2")])

    def test_a_live_match_waits_through_a_crash_and_a_pause_and_then_goes_on(self):
        path, match, game, final = self.reach_the_final()
        bots = [self.server.bot(team) for team in ("T1", "T2")]
        live = bots[0].skip_to("start")["game"]
        self.rule(match, "void", game=game, undo=True)
        self.assertEqual(self.state_of(final), "paused")
        self.assertIn("is suspended", self.rule(final, "resume", status=409)["error"]["message"])
        self.server.restart()
        for act in ("pause", "resume", "pause"):
            self.server.post(f"{path}/{act}")
            self.assertEqual(self.state_of(final), "paused")
        self.server.post(path + "/resume")
        self.server.restart()
        self.award(match, "T1")
        self.assert_fields(self.server.get(f"/matches/{final['id']}"), state="playing", games=[live])
        self.assert_fields(self.server.get(f"/games/{live}"), state="void")
        log = self.server.items(f"/rulings?match={final['id']}")
        self.assertEqual([(ruling["action"], ruling["by"]) for ruling in log],
                         [("suspend", "referee"), ("void", "referee"), ("resume", "referee")])

    def test_bots_with_one_slot_are_freed_for_the_replay_and_other_games_wait(self):
        path = self.start(8, format="single_elimination", best_of=1)
        first = self.between(path, "T1", "T8")
        game = self.play(first, loser="T8")
        self.play_round(path)
        bots = {team: self.server.bot(team) for team in ("T1", "T2", "T3", "T4", "T8")}
        other_game = bots["T2"].skip_to("start")["game"]
        bots["T1"].skip_to("start")
        self.rule(first, "void", game=game, undo=True)
        bots["T1"].expect("end", result="void")
        bots["T8"].send("resign", game=bots["T1"].expect("start", opponent="T8")["game"])
        bots["T1"].expect("end", result="win")
        bots["T1"].skip_to("start")
        self.assertEqual(bots["T1"].received[-1]["opponent"], "T4")
        self.assert_fields(self.server.get(f"/games/{other_game}"), reason=None)
        self.server.command("verify")

    def test_a_match_that_an_organiser_paused_stays_paused(self):
        path, match, game, final = self.reach_the_final()
        self.rule(final, "pause")
        self.rule(match, "void", game=game, undo=True)
        self.server.restart()
        self.award(match, "T1")
        self.assertEqual(self.state_of(final), "paused")
        self.assert_fields(self.rule(final, "resume"), state="waiting")

    def test_a_forfeit_that_would_undo_a_suspended_match_asks_too(self):
        path, match, game, final = self.reach_the_final()
        self.play_out(path)
        self.rule(match, "void", game=game, undo=True)
        refusal = self.server.post(path + "/withdraw", {"team": "T1", **WHY}, status=409)
        self.assertIn("undoes 1 later match", refusal["error"]["message"])
        self.assert_fields(self.server.post(path + "/withdraw", {"team": "T4", **WHY}), state="finished")

    def test_reopening_asks_nothing_if_the_games_give_the_same_winner(self):
        path, match, game, final = self.reach_the_final()
        self.rule(match, "forfeit", team="T4")
        self.assert_fields(self.rule(match, "reopen"), state="finished", winner="T1")
        self.assertEqual(self.state_of(final), "waiting")

    def test_a_ladder_plays_nothing_again_once_cancelled_or_left(self):
        path = self.start(2, format="ladder", best_of=1, rest_ms=3_600_000)
        game = self.play({"a": "T1", "b": "T2"}, loser="T2")
        for act, fields, words in (("withdraw", {"team": "T2"}, "has left"), ("cancel", {}, "is cancelled")):
            self.server.post(f"{path}/{act}", {**fields, **WHY})
            before = self.server.get(path)
            self.assertIn(words, self.rule({"id": 1}, "void", game=game, status=409)["error"]["message"])
            self.assertEqual(self.server.get(path), before)


class Releasing(CorrectionCase):
    def test_two_who_mean_the_same_round_release_it_once(self):
        path = self.start(4, format="round_robin", release="hand")
        self.assert_fields(self.server.get(path), next_round={"stage": 1, "round": 2})
        self.server.post(path + "/release", {"round": 3}, status=409)
        self.server.post(path + "/release", {"round": 0}, status=400)
        self.server.post(path + "/release", {"round": 2})
        self.assertEqual(self.last_detail(), "round 2")
        refusal = self.server.post(path + "/release", {"round": 2}, status=409)
        self.assertIn("the next to be released is round 3", refusal["error"]["message"])
        self.assertEqual({match["round"] for match in self.matches(path, "waiting")}, {1, 2})

    def test_the_command_names_the_round_and_its_stage(self):
        path = self.start(4, format="round_robin", advance=2, final="single_elimination", release="hand")
        done = self.server.command("event", "release", 1, "--round", 2)
        self.assertIn("`arbiter event release 1 --stage 1 --round 3`", done.stdout)
        self.assert_one_line(self.server.command("event", "release", 1, "--round", 2, status=1), "round 3")
        self.server.command("event", "release", 1)
        self.play_round(path)
        self.server.command("event", "release", 1, "--stage", 1, "--round", 1, status=1)
        self.server.command("event", "release", 1, "--stage", 2, "--round", 1)
        self.assertEqual(self.last_detail(), "round 1 of stage 2")


class TheLog(CorrectionCase):
    def test_a_ladder_claims_no_results_for_a_team_that_may_have_none(self):
        path = self.start(3, format="ladder", best_of=1, rest_ms=3_600_000)
        self.play({"a": "T1", "b": "T2"}, loser="T2")
        self.server.post(path + "/withdraw", {"team": "T3", "annul": True, **WHY})
        self.assertEqual(self.last_detail(), "left out of the ratings")

    def test_results_are_said_to_be_annulled_only_if_some_are(self):
        two_groups = {"format": "round_robin", "advance": 3, "final": "round_robin"}
        for fields, rounds, team, detail in [
            ({"format": "round_robin"}, 0, "T1", "earlier results kept"),
            ({"format": "round_robin"}, 1, "T1", "earlier results annulled"),
            ({"format": "single_elimination"}, 1, "T1", "earlier results kept"),
            (two_groups, 1, "T4", "earlier results kept"),
            (two_groups, 2, "T1", "results of stage 2 annulled, and earlier ones kept"),
        ]:
            with self.subTest(fields, team=team):
                path = self.start(4, **fields)
                for _ in range(rounds):
                    self.play_round(path)
                self.server.post(path + "/withdraw", {"team": team, "annul": True, **WHY})
                self.assertEqual(self.last_detail(), detail)

    def test_ties_are_said_to_be_played_off_only_if_a_match_is_called(self):
        path = self.start(4, format="single_elimination")

        def order(prizes):
            self.server.post(path + "/play-off", {"prizes": prizes, **WHY})
            return self.last_detail()

        self.assertEqual(order(2), "ties for the first 2 place(s) will get a play-off, if there are any")
        self.play_out(path)
        self.assertEqual(order(2), "ties for the first 2 place(s) need no further match")
        self.assertEqual(order(0), "teams that are level share their prize")
        self.assertEqual(order(3), "ties for the first 3 place(s) are played off")
        self.assertEqual(self.pairs(path), [("T3", "T4")])

    def test_no_organiser_takes_a_name_that_the_log_has_given_away(self):
        for name in ("referee", " Referee ", "ＲＥＦＥＲＥＥ", "refe\u200bree", "Ｏrganiser"):
            self.server.post("/organisers", {"name": name}, status=409)
        self.server.post("/organisers", {"name": "Referee Wang"}, status=201)

    def test_an_organiser_who_has_that_name_already_keeps_its_token(self):
        token = self.server.post("/organisers", {"name": "Wang"})["token"]
        self.server.stop()
        with contextlib.closing(sqlite3.connect(self.server.data / "arbiter.db")) as database, database:
            database.execute("UPDATE organisers SET name = 'referee'")
        self.server.start()
        self.assert_fields(self.server.get("/organisers/me", token), name="referee")
        self.play_out(self.start(2, format="round_robin"))

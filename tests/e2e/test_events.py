"""Events through the API and the command line, mostly with results entered by hand."""
import contextlib
import csv
import io
import json
import sqlite3

import harness


class EventCase(harness.Case):
    def setUp(self):
        self.server = self.serve()

    def tearDown(self):
        self.server.command("verify")

    def create(self, count, **fields):
        """A draft of the teams T1, T2, ... Returns its path."""
        teams = [f"T{number}" for number in range(1, count + 1)]
        for team in teams:
            self.server.token(team)
        event = self.server.post("/events", {"name": "Cup", "teams": teams, **fields}, status=201)
        return f"/events/{event['id']}"

    def start(self, count, **fields):
        path = self.create(count, **fields)
        self.server.post(path + "/start")
        return path

    def matches(self, path, *states):
        return [match for match in self.server.get(path)["matches"] if match["state"] in states]

    def pairs(self, path, state="waiting"):
        return [(match["a"], match["b"]) for match in self.matches(path, state)]

    def award(self, match, winner, status=None, **fields):
        ruling = {"action": "award", "winner": winner, "why": "played on paper", **fields}
        return self.server.post(f"/matches/{match['id']}/ruling", ruling, status=status)

    def play_round(self, path):
        """The better seed wins every waiting match. Returns them."""
        waiting = self.matches(path, "waiting")
        for match in waiting:
            self.award(match, min(match["a"], match["b"], key=lambda name: int(name[1:])))
        return waiting

    def play_out(self, path):
        while self.play_round(path):
            pass
        self.assertEqual(self.server.get(path)["state"], "finished")

    def ranks(self, path):
        return [(row["rank"], row["team"]) for row in self.server.get(path)["standings"]]

    def log(self, path):
        return [ruling["action"] for ruling in self.server.items(f"/rulings?event={path.split('/')[2]}")]


class StoredEarlier(EventCase):
    def test_an_event_that_a_request_would_now_be_refused_for_still_runs(self):
        path = self.start(4, format="swiss", rounds=2)
        for refused in ({"points": [300, 1, 0]}, {"pace_ms": 3600000}):
            self.server.post("/events", {"name": "Cup", "format": "swiss", **refused}, status=400)
        self.server.stop()
        with contextlib.closing(sqlite3.connect(self.server.data / "arbiter.db")) as database, database:
            database.executescript("""
                UPDATE events SET definition = json_set(definition, '$.stages[0].points[0]', 300,
                                                        '$.stages[0].settings.pace_ms', 3600000);
                UPDATE matches SET settings = json_set(settings, '$.pace_ms', 3600000);""")
        self.server.start()
        self.play_out(path)
        event = self.server.get(path)
        self.assertEqual(event["standings"][0]["points"], 600)
        self.assertEqual([match["settings"]["pace_ms"] for match in event["matches"]], [3600000] * 4)


class Rereading(EventCase):
    def test_every_change_shows_at_once_in_an_event_that_was_read_before(self):
        first, second = self.start(2, format="round_robin"), self.create(3, format="round_robin")

        def names():
            tables = [self.server.get(path + "/tables")["items"][0] for path in (first, second)]
            views = [self.server.get(first), self.server.get(second), *tables]
            return [[row["team"] for row in view["standings"]] for view in views]

        self.assertEqual(names(), [["T1", "T2"], ["T1", "T2", "T3"]] * 2)
        self.assertEqual(names(), [["T1", "T2"], ["T1", "T2", "T3"]] * 2)
        self.server.post("/teams/1/rename", {"name": "New", "why": "misspelt"})
        self.assertEqual(names(), [["New", "T2"], ["New", "T2", "T3"]] * 2)
        self.award(self.matches(first, "waiting")[0], "T2")
        self.assertEqual(names(), [["T2", "New"], ["New", "T2", "T3"]] * 2)


class Formats(EventCase):
    def test_a_draft_shows_its_draw_and_starts_nothing(self):
        path = self.create(6, format="single_elimination", draw="random")
        draft = self.server.get(path)
        self.assert_fields(draft, state="draft", matches=[])
        self.assertLess(0, draft["estimate"]["typical_ms"])
        self.assertLess(draft["estimate"]["typical_ms"], draft["estimate"]["worst_ms"])
        again = self.create(6, format="single_elimination", draw_seed=draft["draw_seed"])
        self.assertEqual(self.server.get(path + "/tables"), self.server.get(again + "/tables"))
        self.assertNotIn("matches", self.server.items("/events")[0])

    def test_byes_go_to_the_top_seeds(self):
        path = self.start(6, format="single_elimination", third_place=True)
        self.assertEqual(self.pairs(path, "finished"), [("T1", None), ("T2", None)])
        self.assertEqual(self.pairs(path), [("T4", "T5"), ("T3", "T6")])
        self.play_out(path)
        self.assertEqual(self.ranks(path), [(1, "T1"), (2, "T2"), (3, "T3"), (4, "T4"), (5, "T5"), (5, "T6")])

    def test_every_format_and_preset_finishes_across_a_crash(self):
        shapes = [{"format": name} for name in ("round_robin", "double_elimination", "swiss", "groups")]
        for shape in shapes + [{"preset": name} for name in ("ccgc", "ccgc-2012", "one-day")]:
            with self.subTest(shape):
                path = self.start(7, **shape)
                self.play_round(path)
                before = self.server.get(path)
                self.server.restart()
                self.assertEqual(self.server.get(path), before)
                self.play_out(path)
                self.assertEqual(self.ranks(path)[0], (1, "T1"))

    def test_each_stage_has_its_own_settings_and_can_be_posted_back(self):
        path = self.start(4, preset="ccgc", best_of=3, final={"format": "single_elimination", "best_of": 5})
        self.play_out(path)
        event = self.server.get(path)
        self.assertEqual([match["best_of"] for match in event["matches"]], [3] * 4 + [5] * 3)
        self.assertEqual({match["settings"]["clock_ms"] for match in event["matches"]}, {240000})
        self.assertEqual(self.server.get(self.create(4, stages=event["stages"]))["stages"], event["stages"])

    def test_a_knockout_of_a_game_with_draws_gets_deciding_games(self):
        path = self.start(2, format="single_elimination", rules="xiangqi", best_of=2)
        self.assertEqual(self.matches(path, "waiting")[0]["settings"]["deciders"], 5)

    def test_one_school_is_kept_apart(self):
        for team in ("T1", "T4"):
            self.server.add_team(team, school="东北大学")
        tables = self.server.items(self.create(4, format="groups", advance=1) + "/tables")
        self.assertEqual([[row["team"] for row in table["standings"]] for table in tables],
                         [["T1", "T3"], ["T2", "T4"], []])

    def test_a_large_swiss_is_paired_on_the_side_even_after_a_crash(self):
        path = self.start(61, format="swiss", rounds=2)
        self.server.restart()
        for played in (31, 62):
            harness.wait_until(lambda: len(self.server.get(path)["matches"]) == played, "the round")
            self.play_round(path)
        met = {frozenset(pair) for pair in self.pairs(path, "finished")}
        self.assertEqual(len(met), 62)

    def test_a_draft_warns_of_rounds_that_can_force_a_rematch(self):
        path = self.create(6, format="swiss", rounds=4)
        self.assertEqual(self.server.get(path)["warnings"], [])
        fewer = self.server.post(path + "/withdraw", {"team": "T6", "why": "ill"})
        self.assertEqual([warning["id"] for warning in fewer["warnings"]], ["rounds_leave_little_choice"])
        self.assertEqual(self.server.post(path + "/start")["warnings"], [])
        (warning,) = self.server.get("/defaults?format=swiss&teams=6&rounds=6")["warnings"]
        self.assert_fields(warning, id="rounds_force_rematch", args={"rounds": 6, "teams": 6, "most": 5})
        created = self.server.command("event", "create", "Long", "--format", "swiss", "--rounds", "6")
        self.assertIn(f"Warning: {warning['message']}.", created.stdout)

    def test_nobody_moves_first_or_second_in_three_swiss_games_running(self):
        for rules, settings in (("einstein", {}), ("xiangqi", {"move_limit": 10})):
            path = self.start(6, format="swiss", rounds=4, rules=rules, best_of=1, **settings)
            bots = [self.server.auto_bot(f"T{number}", seed=number) for number in range(1, 7)]
            event = self.server.wait_for(path, state="finished")
            sides = dict.fromkeys(event["teams"], "")
            for match in event["matches"]:
                game = self.server.get(f"/games/{match['games'][0]}")
                first = game["players"][game["moves"][0]["side"]]
                self.assertEqual(first, match["a"])
                sides[first] += "1"
                sides[match["b"]] += "2"
            self.assertNotRegex(" ".join(sides.values()), "111|222")
            self.assertEqual(len({frozenset(pair) for pair in self.pairs(path, "finished")}), 12)
            for bot in bots:
                bot.close()

    def test_a_score_is_refused_with_the_real_reason(self):
        path = self.start(3, format="single_elimination", rules="xiangqi", best_of=2)
        bye, match = self.server.get(path)["matches"]

        def refusal(match, status=400, **fields):
            ruling = {"action": "result", "score": [1, 1], "why": "played on paper", **fields}
            return self.server.post(f"/matches/{match['id']}/ruling", ruling, status=status)["error"]

        level = refusal(match)
        self.assertEqual((level["id"], level["args"]["cause"]["id"]),
                         ("knockout_needs_winner", "score_level_before_deciders"))
        done = self.server.command("ruling", "result", str(match["id"]), "1-1", "--why", "paper", status=1)
        self.assertIn("a knockout match needs a winner: a best of 2 that is level goes on", done.stderr)
        self.assertEqual(refusal(match, action="award", winner="T2")["id"], "award_of_level_score")
        self.assertEqual(refusal(match, score=[1, 0])["id"], "score_of_too_few_games")
        self.assertEqual(refusal(bye, 409)["id"], "bye_has_no_result")

    def test_rounds_wait_for_their_release(self):
        for name in ("round_robin", "swiss", "single_elimination"):
            path = self.start(4, format=name, release="hand")
            if name != "round_robin":
                self.server.post(path + "/release", status=409)
            self.assertEqual(len(self.play_round(path)), 2)
            self.server.restart()
            self.assert_fields(self.server.get(path), awaiting_release=True)
            self.assertEqual(self.pairs(path), [])
            self.server.post(path + "/release")
            self.assertEqual({match["round"] for match in self.matches(path, "waiting")}, {2})

    def test_a_bad_definition_is_refused_with_its_cause(self):
        self.create(4, format="swiss")
        for fields, word in [({}, "format"), ({"fromat": "swiss"}, "fromat"),
                             ({"format": "cup"}, "round_robin"),
                             ({"format": "swiss", "cycles": 2}, "round_robin"),
                             ({"format": "swiss", "tiebreaks": ["luck"]}, "buchholz"),
                             ({"format": "swiss", "points": [0, 1, 2]}, "falling"),
                             ({"format": "swiss", "advance": 2}, "last stage"),
                             ({"format": "groups", "groups": 3}, "at least 2"),
                             ({"format": "groups", "final": {"format": "round_robin", "clock": 1}}, "clock"),
                             ({"format": "swiss", "teams": ["T1", "t1"]}, "twice"),
                             ({"format": "swiss", "teams": ["T1"]}, "2 to"),
                             ({"format": "swiss", "teams": ["T1", 2]}, "teams"),
                             ({"format": "swiss", "opening_book": 9}, "book"),
                             ({"stages": []}, "stages"), ({"preset": "x"}, "one-day")]:
            with self.subTest(fields):
                reply = self.server.post("/events", {"name": "Cup", **fields}, status=400)
                self.assertIn(word, reply["error"]["message"])
        self.server.post("/events", {"name": "Cup", "format": "swiss"}, token=None, status=401)
        self.server.post("/events/9/start", status=404)
        self.assertEqual(len(self.server.items("/events")), 1)


class BadDay(EventCase):
    def test_a_correction_first_names_what_it_undoes(self):
        path = self.start(4, format="single_elimination")
        self.play_out(path)
        before = self.server.get(path)
        first, _, final = before["matches"]
        refusal = self.award(first, "T4", status=409)["error"]["message"]
        self.assertIn(f"1 later match: {final['id']} (T1 v T2);", refusal)
        self.assertEqual(self.server.get(path), before)
        self.award(first, "T1", score=[4, 2])
        self.award(first, "T4", undo=True)
        self.assertEqual(self.pairs(path, "cancelled"), [("T1", "T2")])
        self.assertEqual(self.pairs(path), [("T4", "T2")])
        self.assertIn("undo", self.log(path))
        self.play_out(path)
        self.assertEqual(self.ranks(path)[:2], [(1, "T2"), (2, "T4")])

    def test_a_cancelled_match_is_played_again(self):
        path = self.start(4, format="swiss")
        match = self.matches(path, "waiting")[0]
        self.server.post(f"/matches/{match['id']}/ruling", {"action": "cancel", "why": "wrong program"})
        self.assertEqual(self.pairs(path)[-1], (match["a"], match["b"]))

    def test_a_pause_holds_old_and_new_matches(self):
        path = self.start(4, format="single_elimination")
        self.server.post(path + "/pause")
        for match in self.matches(path, "paused"):
            self.award(match, match["a"])
        self.server.restart()
        self.assertEqual(self.pairs(path, "paused"), [("T1", "T2")])
        self.server.post(path + "/pause", status=409)
        self.server.post(path + "/resume")
        self.assertEqual(self.pairs(path), [("T1", "T2")])

    def test_a_match_brought_back_into_a_paused_event_waits_with_it(self):
        path = self.start(2, format="round_robin", cycles=3, best_of=1, release="hand")
        bots = [self.server.auto_bot(team) for team in ("T1", "T2")]
        [game] = self.server.wait_match(1)["games"]
        for bot in bots:
            bot.close()
        self.server.post(path + "/pause")
        for ruling, state in (({"action": "void", "game": game}, "paused"),
                              ({"action": "double_forfeit"}, "finished"), ({"action": "reopen"}, "paused"),
                              ({"action": "resume"}, "playing")):
            match = self.server.post("/matches/1/ruling", {"why": "a test", **ruling})
            self.assert_fields(match, state=state)

    def test_a_match_that_cannot_be_played_is_not_brought_back(self):
        path = self.start(4, format="single_elimination")
        self.play_out(path)
        self.server.post(path + "/withdraw", {"team": "T4", "why": "went home"})
        before, reopen = self.server.get(path), {"action": "reopen", "why": "a test", "undo": True}
        for ruling in (reopen, {**reopen, "action": "void", "game": 1}):
            refusal = self.server.post("/matches/1/ruling", ruling, status=409)
            self.assertIn('"T4" has left', refusal["error"]["message"])
        self.assertEqual(self.server.get(path), before)
        self.server.post(path + "/enter", {"team": "T4", "why": "came back"})
        self.assert_fields(self.server.post("/matches/1/ruling", reopen), state="waiting")
        self.server.post(path + "/cancel", {"why": "too late"})
        self.server.post("/matches/2/ruling", reopen, status=409)

    def test_a_no_show_is_in_the_public_log(self):
        self.server.bot("T1")
        path = self.start(2, format="round_robin", no_show_ms=50)
        self.server.wait_for(path, state="finished")
        self.assert_fields(self.server.items("/rulings")[-1], action="no_show", event=1, match=1, team="T2",
                           by="referee")

    def test_leaving_keeps_or_annuls_results(self):
        for act, fields, points in [("withdraw", {}, {"T1": 2, "T2": 6, "T3": 4, "T4": 0}),
                                    ("disqualify", {"annul": True}, {"T1": 0, "T2": 4, "T3": 2, "T4": 0})]:
            path = self.start(4, format="round_robin")
            self.award(self.matches(path, "waiting")[0], "T1")
            self.server.post(f"{path}/{act}", {"team": "T1"}, status=400)
            self.server.post(f"{path}/{act}", {"team": "T1", "why": "went home", **fields})
            self.server.post(f"{path}/{act}", {"team": "T1", "why": "again"}, status=409)
            self.play_out(path)
            standings = self.server.get(path)["standings"]
            self.assertEqual({row["team"]: row["points"] for row in standings}, points)
            self.assertIn(act, self.log(path))
        self.assertEqual(self.ranks(path)[-1], (4, "T1"))

    def test_a_draft_gains_and_loses_teams(self):
        path = self.create(2, format="round_robin")
        self.server.post(path + "/withdraw", {"team": "T1", "why": "ill"}, status=400)
        self.server.token("T3")
        self.server.post(path + "/enter", {"team": "T3", "why": "registered late"})
        self.server.post(path + "/withdraw", {"team": "T1", "why": "ill"})
        self.server.post(path + "/start")
        self.assertEqual(self.pairs(path), [("T2", "T3")])
        self.server.post(path + "/enter", {"team": "T1", "why": "better"}, status=409)
        self.assert_fields(self.server.post(path + "/cancel", {"why": "to start again"}), state="cancelled")
        self.assertEqual(self.pairs(path, "cancelled"), [("T2", "T3")])

    def test_a_late_team_joins_the_next_swiss_round(self):
        path = self.start(5, format="swiss")
        self.server.token("T6")
        self.server.post(path + "/enter", {"team": "T6", "why": "the train was late"})
        self.play_out(path)
        rounds = [match["round"] for match in self.matches(path, "finished") if "T6" in match.values()]
        self.assertEqual(rounds, [2, 3])

    def test_a_tie_for_a_prize_is_played_off_on_request(self):
        path = self.start(4, format="single_elimination")
        self.play_out(path)
        reopened = self.server.post(path + "/play-off", {"prizes": 3, "why": "one bronze"})
        self.assert_fields(reopened, state="running")
        self.award(self.matches(path, "waiting")[0], "T4")
        self.assertEqual(self.ranks(path), [(1, "T1"), (2, "T2"), (3, "T4"), (4, "T3")])


class Verify(EventCase):
    def tamper(self, sql):
        """What verify says of a copy of the database that `sql` has changed."""
        folder = self.folder()
        self.server.command("backup", folder / "arbiter.db")
        with contextlib.closing(sqlite3.connect(folder / "arbiter.db")) as database, database:
            database.executescript(sql)
        return harness.run(harness.ARBITER, "verify", "--data", folder, status=1).stderr

    def test_a_changed_pairing_rank_or_result_is_found(self):
        self.play_out(self.start(4, format="single_elimination"))
        self.assertIn("match 3 does not follow", self.tamper("UPDATE matches SET b = 3 WHERE id = 3"))
        self.assertIn('"T2" rank 2', self.tamper("UPDATE entries SET final_rank = 1 WHERE team = 2"))
        self.assertIn('"T2" rank 1', self.tamper(
            "UPDATE matches SET score_a = 0, score_b = 4, winner = 1, reason = 'forfeit' WHERE id = 3;"
            "INSERT INTO rulings (seq, at, event, match, game, team, action, author, why, detail)"
            " VALUES (999, 1, 1, 3, NULL, 1, 'forfeit', 'a forger', 'none', '')"))
        self.assertIn("4-3) is not what was last ruled", self.tamper("UPDATE matches SET score_b = 3"))

    def test_an_event_with_more_matches_than_it_shows(self):
        path = self.start(2, format="round_robin", cycles=1100)
        self.server.post(path + "/withdraw", {"team": "T2", "why": "too long"})
        self.assertEqual(self.server.get(path)["matches"][0]["id"], 101)
        verified = harness.run(harness.ARBITER, "verify", "--url", self.server.url)
        self.assertIn("standings hold: 1.", verified.stdout)


class Commands(EventCase):
    def event(self, *words, **options):
        return self.server.command("event", *words, **options)

    def test_show_draws_the_bracket(self):
        self.play_out(self.start(3, format="single_elimination"))
        self.assertIn("""
  T1 -----+
          +- T1 [4] -+
  (bye) --+          |
                     +- T1
  T2 [4] -+          |
          +- T2 [0] -+
  T3 [0] -+
""", self.event("show", 1).stdout)

    def test_the_bracket_marks_a_forfeit(self):
        self.start(2, format="single_elimination")
        self.event("withdraw", 1, "T2", "--why", "left")
        self.assertRegex(self.event("show", 1).stdout, r"T1 \[4f\].*\n.*\n +T2 \[0f\]")

    def test_from_flags_to_a_spreadsheet(self):
        for team in ("深蓝", "=1+1"):
            self.server.add_team(team)
        made = self.event("create", "春季赛", "--format", "round_robin", "--cycles", 2, "--points", "3,1,0",
                          "--tiebreaks", "wins,head_to_head", "--clock", "1m", "--json")
        self.assert_fields(json.loads(made.stdout)["stages"][0], cycles=2, points=[3, 1, 0])
        self.assertIn("expected finish", self.event("start", 1).stdout)
        self.assert_one_line(self.event("start", 1, status=1), "draft")
        self.event("withdraw", 1, "=1+1", "--why", "left")
        self.assertRegex(self.event("show", 1).stdout, r"深蓝 +4-0f 4-0f +6 +2 +0 +1\n")
        self.assertIn("春季赛", self.event("list").stdout)
        self.assertEqual(json.loads(self.event("export", 1, "standings", "--json").stdout),
                         self.server.get("/events/1"))
        for name, column in (("standings", "team"), ("results", "b")):
            text = self.event("export", 1, name).stdout
            self.assertEqual(text[0], "\ufeff")
            self.assertEqual({row[column] for row in csv.DictReader(io.StringIO(text[1:]))}, {"深蓝", "'=1+1"})

"""The far corners of events, teams and seats: what does not fit is refused and changes nothing."""
import contextlib
import sqlite3
import time

import harness
from table import LONE_PIECES, Table
from test_events import EventCase

WHY = {"why": "a test"}


class Refusals(EventCase):
    def refused(self, path, body, status, words, token=harness.ORGANISER):
        def stored():
            self.server.get("/checkin", harness.ORGANISER)  # its reply waits until all is stored
            return self.server.request("GET", "/api/v1/rulings").headers["Arbiter-Seq"]
        before = stored()
        self.assertIn(words, self.server.post(path, body, token, status)["error"]["message"])
        self.assertEqual(stored(), before)

    def test_acts_that_do_not_fit_the_event(self):
        by_itself = self.start(2, format="round_robin")
        by_hand = self.start(4, format="single_elimination", release="hand")
        test, cancelled = self.start(2, format="sprt"), self.create(2, format="round_robin")
        self.server.post(f"{cancelled}/cancel", WHY)
        for path, fields, status, words in [
            (f"{by_itself}/release", {}, 409, "starts its rounds by itself"),
            (f"{by_hand}/release", {}, 409, "no round is ready"),
            (f"{by_itself}/enter", {"team": "T1"}, 409, '"T1" is in this event already'),
            (f"{by_itself}/withdraw", {"team": "T4"}, 400, '"T4" is not in this event'),
            (f"{test}/withdraw", {"team": "T1"}, 409, "needs both its teams"),
            (f"{test}/play-off", {"prizes": 1}, 409, "no play-offs"),
            *((f"{cancelled}/{act}", fields, 409, "is cancelled") for act, fields in [
                ("cancel", {}), ("release", {}), ("enter", {"team": "T3"}), ("withdraw", {"team": "T1"}),
                ("play-off", {"prizes": 1})]),
        ]:
            with self.subTest(path):
                self.refused(path, {**fields, **WHY}, status, words)

    def test_a_play_off_is_not_dropped_unasked(self):
        path = self.start(2, format="round_robin", cycles=2, prizes=1)
        for match in self.matches(path, "waiting"):
            self.award(match, match["a"])
        self.refused(f"{path}/play-off", {"prizes": 0, **WHY}, 409, "undoes 1 later match: 3 (")
        self.assert_fields(self.server.get(path), prizes=1, state="running")
        self.server.post(f"{path}/play-off", {"prizes": 0, "undo": True, **WHY})
        self.assertEqual(self.ranks(path), [(1, "T1"), (1, "T2")])

    def test_a_play_off_that_cannot_reach_the_tie_does_not_say_that_it_will(self):
        path = self.start(8, format="groups", groups=2)
        self.play_out(path)
        self.server.post(f"{path}/play-off", {"prizes": 5, **WHY})
        self.assertEqual(self.server.items("/rulings")[-1]["detail"], "ties for the first 4 place(s) are "
                         "played off; the other teams are not in the last stage")
        self.assertEqual(len(self.play_round(path)), 1)
        self.assertEqual([rank for rank, _ in self.ranks(path)], [1, 2, 3, 4, 5, 5, 7, 7])
        for prizes in (5, 8):
            self.refused(f"{path}/play-off", {"prizes": prizes, **WHY}, 409,
                         "place 5: its teams went out in stage 1")
        self.assert_fields(self.server.post(f"{path}/play-off", {"prizes": 4, **WHY}), state="finished")

    def test_no_play_off_is_promised_between_groups_or_after_the_last_try(self):
        apart = self.start(4, stages=[{"format": "round_robin", "groups": 2}])
        self.play_out(apart)
        self.refused(f"{apart}/play-off", {"prizes": 1, **WHY}, 409, "only inside a group")
        level = self.start(2, format="round_robin", prizes=1)
        while waiting := self.matches(level, "waiting"):
            self.server.post(f"/matches/{waiting[0]['id']}/ruling", {"action": "double_forfeit", **WHY})
        self.refused(f"{level}/play-off", {"prizes": 1, **WHY}, 409, "3 play-offs have left them so")

    def test_a_long_list_of_undone_matches_is_cut_and_keeps_the_way_out(self):
        path = self.start(2, format="round_robin", advance=2,
                          final={"format": "round_robin", "cycles": 200})
        [first] = self.play_round(path)
        self.refused(f"/matches/{first['id']}/ruling", {"action": "reopen", **WHY}, 409,
                     ", ...; to go ahead, repeat it with --undo")

    def test_rulings_that_name_the_wrong_thing(self):
        table, other = Table(self.server), self.server.create_match("T1", "T2")["id"]
        table.begin()
        self.refused(f"/matches/{other}/ruling", {"action": "void", "game": table.game, **WHY}, 400,
                     f"game {table.game} is not a game of match {other}")
        self.refused("/matches", {"a": "T1", "b": "T2", "position": "." * 400}, 400, '"position" is too long')
        self.refused("/events", {"name": "E", "format": "lottery"}, 400, "lottery")
        self.refused("/teams/1/rename", {"name": "t2", **WHY}, 409, 'already a team "T2"')

    def test_a_bye_has_no_result_to_rule_on(self):
        [bye] = self.matches(self.start(3, format="single_elimination"), "finished")
        self.refused(f"/matches/{bye['id']}/ruling", {"action": "double_forfeit", **WHY}, 409, "is a bye")

    def test_a_game_that_counts_has_no_take_backs_or_agreed_draws(self):
        server = self.server
        secret = server.post(f"/teams/{server.add_team('Hand')['id']}/seat", WHY)["secret"]
        server.get("/play/seat", secret)
        bot = server.bot("Beta")
        server.create_match("Hand", "Beta", rules="xiangqi")
        game = bot.expect("start")["game"]
        bot.send("ready", game=game), bot.expect_nothing()
        self.refused("/play/seat", {"action": "ready", "game": game + 1}, 409, "not the one in", secret)
        server.post("/play/seat", {"action": "ready", "game": game}, secret)
        server.post("/play/seat", {"action": "move", "game": game, "ply": 1, "move": "h2e2"}, secret)
        for action in ("take_back", "draw"):
            error = server.post("/play/seat", {"action": action}, secret, 409)["error"]
            self.assertIn("this game counts", error["message"])
        self.assert_fields(server.get(f"/games/{game}"), state="playing")
        self.assertEqual([move["move"] for move in server.get(f"/games/{game}")["moves"]], ["h2e2"])


class Corners(EventCase):
    def test_a_school_is_kept_apart_behind_a_team_that_has_none(self):
        for team, school in {"T1": "", "T2": "Hill", "T3": "Lake", "T4": " hill"}.items():
            self.server.add_team(team, school=school)
        entries = self.server.get(self.create(4, format="groups", groups=2, advance=1))["entries"]
        self.assertEqual([entry["school_number"] or 0 for entry in entries], [0, 2, 3, 2])

    def test_an_old_match_of_a_ladder_is_played_again_beside_a_newer_one(self):
        bots = [self.server.bot(team) for team in ("T1", "T2")]
        path = self.start(2, format="ladder", best_of=1, rest_ms=0)
        bots[0].send("resign", game=bots[0].expect("start", match=1)["game"])
        second = bots[0].skip_to("start")
        self.server.post("/matches/1/ruling", {"action": "void", "game": 1, **WHY})
        bots[0].send("resign", game=second["game"])
        self.assert_fields(bots[0].skip_to("start"), match=1, number=1)
        self.server.post(f"{path}/cancel", WHY)
        self.assertEqual([match["state"] for match in self.server.items("/matches")],
                         ["cancelled", "finished"])

    def test_two_on_a_ladder_do_not_meet_again_while_a_third_rests(self):
        """T3 begins its match later than T1 and T2 begin theirs, and so is rested later."""
        bots = {team: self.server.bot(team) for team in ("T1", "T2")}
        self.start(4, format="ladder", best_of=1, rest_ms=1000)
        first = bots["T1"].expect("start", opponent="T2")
        time.sleep(0.2)
        bots |= {team: self.server.bot(team) for team in ("T3", "T4")}
        second = bots["T3"].expect("start", opponent="T4")
        bots["T1"].send("resign", game=first["game"]), bots["T3"].send("resign", game=second["game"])
        self.assertIn(bots["T1"].skip_to("start")["opponent"], ("T3", "T4"))

    def test_a_held_move_is_confirmed_to_its_player_alone(self):
        table = Table(self.server, position=LONE_PIECES, pace_ms=600_000)
        turn = table.begin()
        table.red.move(turn), table.red.move(turn)
        table.red.expect_nothing()
        table.blue.move(turn)
        table.blue.expect("error", code="not_your_turn")

    def test_renaming_frees_the_old_name_and_hides_no_other_team(self):
        """So many that some share a bucket of the referee's table of names."""
        roster = "name\n" + "".join(f"N{number}\n" for number in range(3000))
        teams = self.server.post("/teams/import", roster.encode())["teams"][:40]
        for team in teams:
            self.server.post(f"/teams/{team['id']}/rename", {"name": "New " + team["name"], **WHY})
        for team in teams:
            self.assertEqual(self.server.add_team(team["name"])["name"], team["name"])
        again = self.server.post("/teams/import?dry_run=true", roster.encode())
        self.assert_fields(again, added=0, unchanged=3000)


class Damage(harness.Case):
    def alter(self, server, sql):
        with contextlib.closing(sqlite3.connect(server.data / "arbiter.db")) as database, database:
            database.execute(sql)

    def test_an_event_whose_openings_are_lost_is_held_with_the_cause_in_the_log(self):
        server = self.serve()
        book = server.post("/openings", {"positions": [LONE_PIECES]})["id"]
        server.create_match("T1", "T2", opening_book=book)
        server.post("/events", {"name": "Cup", "format": "round_robin", "opening_book": book})
        server.stop()
        self.alter(server, "DELETE FROM openings")
        server.start()
        server.post("/events/1/start")
        server.bot("T1"), server.bot("T2")
        server.wait_match(1, "paused")
        self.assert_fields(server.get("/events/1"), state="paused", matches=[])
        held = [(each["event"], each["match"], each["why"].split(";")[0].split(",")[0])
                for each in server.items("/rulings") if each["action"] == "hold"]
        self.assertEqual(held, [(1, None, "there is no opening book 1"),
                                (None, 1, "its starting position is unreadable")])

    def test_a_live_game_that_cannot_be_replayed_stops_the_start(self):
        for damage in ("start = 'nonsense'", "start = NULL",
                       "start = '...../...../A..../...../....a r'"):
            with self.subTest(damage):
                server = self.serve()
                table = Table(server, position=LONE_PIECES)
                turn = table.begin()
                table.red.move(turn)
                table.blue.expect("turn")
                server.stop()
                self.alter(server, f"UPDATE games SET {damage}")
                done = server.command("serve", "--port", 0, "--http-port", 0, status=1)
                self.assertIn("game 1 cannot be taken up again", done.stderr)

"""A ladder for grades: what it ranks by, its finish, the events that it seeds, and teams' challenges."""
import csv
import io
import sys
from datetime import datetime, timedelta, timezone

import harness
import manual
from terminal import Terminal, running_server

sys.path.append(str(harness.ROOT / "tests/releases"))
import tape  # noqa: E402

HOUR_MS = 3_600_000


def illegal(turn):
    return "a1a1"


def in_seconds(seconds):
    return (datetime.now(timezone.utc) + timedelta(seconds=seconds)).isoformat(timespec="milliseconds")


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


class Case(harness.Case):
    def setUp(self):
        self.server = self.serve("--sync", "normal")

    def start(self, teams="", **fields):
        for team in teams:
            self.server.token(team)
        event = self.server.post("/events", {"name": "L", "format": "ladder", "illegal": "lose", **fields})
        self.server.post(f"/events/{event['id']}/start")
        return f"/events/{event['id']}"

    def play(self, winner, loser, **hello):
        """Lets the two play one match of the ladder, whose rest must be short."""
        bots = {winner: self.server.bot(winner, **hello), loser: self.server.bot(loser)}
        start = bots[loser].expect("start")
        bots[winner].expect("start")
        bots[loser].send("resign", game=start["game"])
        self.server.wait_match(start["match"])
        for team, bot in bots.items():
            bot.close()
            self.server.wait_online(team, False)
        for match in self.server.items("/matches?state=unfinished"):
            self.server.post(f"/matches/{match['id']}/ruling", {"action": "cancel", "why": "enough"})

    def ranks(self, event):
        return [(row["rank"], row["team"]) for row in self.server.get(event)["standings"]]

    def refusal(self, path, body=None, status=409, **options):
        return self.server.post(path, body, status=status, **options)["error"]["id"]


class Ranking(Case):
    def test_a_provisional_version_ranks_after_all_that_have_enough_games(self):
        server = self.server
        event = self.start("ABCD", best_of=1, rest_ms=0, min_games=3)
        for _ in range(3):
            self.play("A", "B", agent="old")
        self.play("C", "A")
        self.play("A", "B", agent="new")
        a, b, c, _ = server.get(event)["standings"]
        self.assertEqual(self.ranks(event), [(1, "A"), (2, "B"), (3, "C"), (4, "D")])
        self.assertGreater(c["elo_low"], b["elo_low"])
        self.assertEqual([row["provisional"] for row in (a, b, c)], [False, False, True])
        old, _, new = a["history"]
        self.assert_fields(old, agent="old", ranked=True, provisional=False, elo=a["elo"])
        self.assert_fields(new, agent="new", ranked=False, provisional=True)
        self.assertRegex(server.command("event", "show", 1).stdout, r"(?m)1 +A .* old\n.* new +provisional$")
        rows = rows_of(server.command("event", "export", 1, "standings").stdout)
        self.assertEqual([(row["rank"], row["agent"], row["provisional"]) for row in rows[:3]],
                         [("", "new", "1"), ("", "", "1"), ("1", "old", "0")])

        server.post(event + "/disqualify", {"team": "A", "why": "copied"})
        self.assertEqual(self.ranks(event), [(1, "B"), (2, "C"), (3, "D"), (4, "A")])

    def test_a_ladder_of_an_earlier_release_ranks_by_its_latest_versions(self):
        with tape.serve(harness.ROOT / "tests/releases/0.1.0") as server:
            [ladder] = [event for event in server.items("/events") if event["format"] == "ladder"]
            shown = server.get(f"/events/{ladder['id']}")
        self.assert_fields(shown, ranking="latest", finishes_at=None)
        latest = [row["history"][-1] for row in shown["standings"] if row["history"]]
        self.assertTrue(latest)
        self.assertTrue(all(version["ranked"] and not version["provisional"] for version in latest))


class Finishing(Case):
    def test_finishing_voids_what_is_being_played_and_lets_nobody_in(self):
        server = self.server
        event = self.start("AB", rest_ms=0, finishes_at=in_seconds(3600))
        a, b = server.bot("A"), server.bot("B")
        b.send("resign", game=b.expect("start")["game"])
        b.skip_to("start")
        finished = server.post(event + "/finish")
        self.assertEqual(b.skip_to("end")["result"], "void")
        self.assert_fields(finished["standings"][0], team="A", games=1)
        server.token("Late")
        self.assertEqual(self.refusal(event + "/enter", {"team": "Late", "why": "late"}),
                         "finished_ladder_takes_no_team")
        self.assertEqual(self.refusal(event + "/finish"), "event_in_wrong_state")
        a.close(), b.close()
        server.restart()
        server.bot("A"), server.bot("B")
        self.assert_fields(server.get(event), state="finished", finishes_at=None,
                           standings=finished["standings"])
        self.assertEqual(len(server.items("/matches")), 1)
        self.assertEqual(server.request("GET", f"/api/v1{event}/archive.zip").status, 200)
        server.command("verify")

    def test_voiding_a_game_corrects_a_finished_ladder_and_plays_nothing(self):
        server = self.server
        event = self.start("AB", rest_ms=HOUR_MS)
        server.auto_bot("A"), server.auto_bot("B", choose=illegal)
        harness.wait_until(lambda: server.items("/matches?state=finished"), "a match")
        server.post(event + "/finish")
        server.post("/matches/1/ruling", {"action": "void", "game": 1, "why": "wrong program"})
        server.wait_match(1, "cancelled")
        self.assertEqual(server.get(event)["state"], "finished")
        self.assertEqual([row["games"] for row in server.get(event)["standings"]], [1, 1])
        self.assertEqual(len(server.items("/games")), 2)

    def test_an_idle_paused_ladder_finishes_at_its_time(self):
        server = self.server
        event = self.start("AB", finishes_at=in_seconds(3600))
        server.post(event + "/pause")
        time = server.post(event + "/finish-time", {"finishes_at": in_seconds(1)})["finishes_at"]
        self.assertGreaterEqual(server.wait_for(event, state="finished")["ended_at"], time)
        self.assert_fields(server.items("/rulings")[-1], action="finish", by="referee")

    def test_what_cannot_finish_is_refused(self):
        server = self.server
        event = self.start("AB")
        for time, cause in ((in_seconds(-1), "finish_time_passed"), ("2099-06-30", "date_form")):
            self.assertEqual(self.refusal(event + "/finish-time", {"finishes_at": time}, 400), cause)
            asked = {"name": "M", "format": "ladder", "finishes_at": time}
            self.assertEqual(self.refusal("/events", asked, 400), cause)
        self.assertEqual(self.refusal(event + "/finish-time", {}, 400), "date_form")
        self.assertEqual(self.refusal(self.start(format="swiss") + "/finish"), "event_finishes_itself")
        server.command("event", "create", "M", "--format", "ladder", "--finish-time", "2099-06-30 18:00")
        self.assertIn("finishes at 2099-06-30 18:00", server.command("event", "start", 3).stdout)
        server.command("event", "finish-time", 3, "none")
        self.assertIsNone(server.get("/events/3")["finishes_at"])


class Grades(Case):
    def test_the_grade_sheet_has_a_row_for_each_team_with_its_kept_columns(self):
        server = self.server
        roster = self.folder() / "class.csv"
        roster.write_text("name,学号\nA,001\nB,=2\nC,003\n", "utf-8")
        self.start("ABC", best_of=1, rest_ms=0, min_games=1)
        server.command("team", "import", roster, "--keep", "学号")
        self.play("B", "A", agent="b1")
        rows = rows_of(server.command("event", "export", 1, "grades").stdout)
        self.assertEqual([(row["rank"], row["team"], row["agent"], row["wins"], row["学号"]) for row in rows],
                         [("1", "B", "b1", "1", "'=2"), ("2", "A", "", "0", "001"),
                          ("3", "C", "", "", "003")])
        chinese = rows_of(server.command("event", "export", 1, "grades", "--lang", "zh").stdout)
        self.assert_fields(chinese[1], 名次="2", 状态="参赛", 学号="001")
        for token in (None, server.token("A")):
            reply = server.request("GET", "/api/v1/events/1/grades.csv", token=token)
            self.assertIn(reply.status, (401, 403))

    def test_a_finished_ladder_seeds_an_event(self):
        server = self.server
        event = self.start("ABCD", best_of=1, rest_ms=0, min_games=1)
        for winner, loser in ("DC", "CB", "BA"):
            self.play(winner, loser)
        asked = {"name": "Cup", "format": "single_elimination", "seed_from": 1}
        self.assertEqual(self.refusal("/events", asked), "seeds_need_finished_ladder")
        self.assertEqual(self.refusal("/events", {**asked, "seed_from": 9}, 404), "no_such_event")
        server.post(event + "/withdraw", {"team": "C", "why": "left the class"})
        server.post(event + "/finish")
        server.token("E")
        order = [team for _, team in self.ranks(event)]
        self.assertNotEqual(order, sorted(order))
        staying = [team for team in order if team != "C"]
        self.assertEqual(server.post("/events", asked)["teams"], staying)
        self.assertEqual(server.post("/events", {**asked, "top": 2})["teams"], staying[:2])
        self.assertEqual(server.post("/events", {**asked, "teams": [*"EACD"]})["teams"],
                         [team for team in order if team != "B"] + ["E"])


class Challenges(Case):
    def ask(self, team, opponent, status, **settings):
        return self.server.post("/team-challenges", {"opponent": opponent, **settings},
                                token=self.server.token(team), status=status)

    def listed(self, team):
        items = self.server.get("/team-challenges", token=self.server.token(team))["items"]
        return [(item["from"], item["to"], item["match"]) for item in items]

    def test_a_match_is_made_only_when_both_ask(self):
        server = self.server
        for team in "ABC":
            server.token(team)
        self.ask("A", "B", 200, best_of=3), self.ask("A", "B", 200, best_of=3), self.ask("C", "A", 200)
        self.assertEqual(server.items("/matches"), [])
        self.assertEqual(self.listed("B"), [("A", "B", None)])
        self.assertEqual(self.ask("B", "A", 409, best_of=5)["error"]["id"], "challenge_has_other_settings")
        self.assertEqual(self.ask("B", "A", 201)["match"], 1)
        self.assert_fields(server.get("/matches/1")["settings"], best_of=3, practice=True)
        self.assertEqual(self.listed("A"), [("A", "B", 1), ("C", "A", None)])
        self.assertEqual(self.ask("A", "C", 409)["error"]["id"], "team_challenge_not_over")
        server.post("/team-challenges/withdraw", token=server.token("C"))
        self.assertEqual(self.refusal("/team-challenges/withdraw", token=server.token("A")),
                         "no_challenge_to_withdraw")
        self.ask("A", "C", 200)
        self.assertEqual(len(server.items("/matches")), 1)

    def test_what_a_challenge_may_not_be(self):
        self.server.token("B")
        for opponent, settings, status, cause in (("A", {}, 400, "challenge_needs_other_team"),
                                                  ("Nobody", {}, 404, "no_such_team"),
                                                  ("B", {"practice": False}, 400, "challenge_is_practice"),
                                                  ("B", {"best_of": 999}, 400, "challenge_setting_too_high")):
            self.assertEqual(self.ask("A", opponent, status, **settings)["error"]["id"], cause)
        self.assertEqual(self.refusal("/team-challenges", {"opponent": "B"}, 403), "challenge_needs_team")

    def test_a_busy_ladder_makes_room_for_it_and_does_not_count_it(self):
        server = self.server
        event = self.start("ABCD", best_of=1, rest_ms=0)
        bots = {team: server.bot(team) for team in "ABCD"}
        games = {team: bot.expect("start")["game"] for team, bot in bots.items()}
        self.assertNotEqual(games["A"], games["C"])
        self.ask("A", "C", 200, best_of=1)
        match = self.ask("C", "A", 201)["match"]
        server.auto_bot("E", choose=lambda turn: None)
        for team in "AC":
            bots[team].send("resign", game=games[team])
            bots[team].skip_to("end")
        bots["A"].send("resign", game=bots["A"].expect("start", match=match)["game"])
        self.assert_fields(server.wait_match(match), winner="C", event=None)
        rows = {row["team"]: row for row in server.get(event)["standings"]}
        self.assert_fields(rows["C"], wins=0, games=1)


class Manual(harness.Case):
    @manual.follows("docs/ladders.md", 'arbiter event create "Autumn', "arbiter event finish-time",
                    'arbiter event create "Final', "export ARBITER_TOKEN")
    def test_ladders(self, start, finish, seed, challenge):
        server = running_server(self)
        desk = Terminal(self, server, "Alpha")
        server.token("Beta")
        desk.run(start + finish + seed)
        self.assertEqual([event["state"] for event in server.items("/events")], ["finished", "draft"])
        self.assertEqual((desk.folder / "grades.xlsx").read_bytes()[:2], b"PK")
        self.assertIn("waiting until Beta", desk.run(challenge))

        def as_beta(*words):
            return harness.run(harness.ARBITER, "team", "challenge", *words, "--url", server.url,
                               env={"ARBITER_TOKEN": server.token("Beta")}).stdout
        self.assertRegex(as_beta(), "^Alpha challenges Beta .*best of 3")
        self.assertIn("accepted, as match 1", as_beta("Alpha"))
        as_beta("Alpha")
        self.assertNotIn("Beta challenges", as_beta("--withdraw"))

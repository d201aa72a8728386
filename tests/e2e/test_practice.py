"""Ladders, sequential tests on a server, challenges to the house bots, and how practice gives way."""
import json
import math
import os
from collections import Counter
from pathlib import Path
from signal import SIGKILL

import harness
from table import Table, engines_of


def diagonal(turn):
    return max(turn["legal"], key=lambda move: move[0] != move[2] and move[1] != move[3])


def silent(turn):
    return None


class Case(harness.Case):
    def setUp(self):
        self.server = self.serve("--sync", "normal")

    def start(self, form, teams=None, **fields):
        for team in teams or ():
            self.server.token(team)
        event = self.server.post("/events", {"name": "E", "format": form, "teams": teams, **fields})["id"]
        self.server.post(f"/events/{event}/start")
        return f"/events/{event}"

    def games(self, state="finished"):
        return self.server.items(f"/games?state={state}")

    def wait_games(self, count):
        harness.wait_until(lambda: len(self.games()) >= count, f"{count} games")

    def wins(self):
        return Counter(game["players"][game["winner"]] for game in self.games())


class Sprt(Case):
    def test_it_stops_at_the_verdict_and_counts_across_a_restart(self):
        server = self.server
        event = self.start("sprt", ["New", "Old"], elo1=100, luck="keep",
                           position="...../...../..a../...A./..... r")
        for worker in "12":
            server.auto_bot("New", worker=worker, slots=2, choose=diagonal, think=0.01)
            server.auto_bot("Old", worker=worker, slots=2,
                            choose=lambda turn: "a1a1")
        self.wait_games(2)
        server.restart()
        test = server.wait_for(event, state="finished")["sprt"]
        self.assert_fields(test, verdict="elo1", wins=self.wins()["New"], losses=0, elo=None)
        self.assertTrue(12 <= test["games"] < 12 + 4, test)  # 12 wins pass, and 4 games may end together
        self.assertEqual(server.items("/matches?state=unfinished"), [])
        self.assertIn(f"passed after {test['games']} games: New", server.command("event", "show", 1).stdout)
        server.command("verify")

    def lucks_of(self, team, games):
        """Its result in each game, less its luck."""
        for game in games:
            luck = self.server.get(f"/games/{game['id']}/analysis")["analysis"]["luck"]
            signs = {side: 1 if player == team else -1 for side, player in game["players"].items()}
            yield (signs[game["winner"]] > 0) - sum(signs[side] * luck[side] for side in signs)

    def test_luck_is_removed_across_a_restart_and_the_verdict_stands(self):
        server = self.server
        event = self.start("sprt", ["New", "Old"], elo1=60, pace_ms=1)
        server.auto_bot("New", choose=diagonal), server.auto_bot("Old")
        self.wait_games(4)
        server.restart()
        shown = server.wait_for(event, state="finished")
        test = shown["sprt"]
        self.assertEqual((shown["luck"], test["verdict"]), ("remove", "elo1"))
        results = list(self.lucks_of("New", self.games()[:test["verdict_after"]]))
        score = sum(results) / len(results)
        self.assertAlmostEqual(test["luck_removed"]["elo"], 400 * math.log10(score / (1 - score)), 1)
        squares = [1 + sum((result - 1 / (1 + 10 ** (-elo / 400))) ** 2
                           for result in results) for elo in (0, 60)]
        self.assertAlmostEqual(test["llr"], len(results) / 2 * math.log(squares[0] / squares[1]), 3)
        self.assertIn("No luck", server.command("event", "show", 1).stdout)
        server.restart()
        self.assert_fields(server.get(event), state="finished", sprt=test)
        server.command("verify")

    def test_luck_is_kept_without_dice_or_without_analysis(self):
        event = self.start("sprt", ["New", "Old"], rules="xiangqi")
        self.assertIsNone(self.server.wait_for(event, luck="keep")["sprt"]["luck_removed"])
        event = self.start("sprt", ["New", "Old"], elo1=100)
        self.assertEqual(self.server.get(event)["luck"], "remove")
        self.server.stop()
        self.server = self.serve("--no-analysis", data=self.server.data)
        self.server.wait_for(event, luck="keep")

    def test_games_run_in_parallel_on_every_worker(self):
        self.start("sprt", ["New", "Old"])
        bots = [self.server.auto_bot(team, worker=worker, slots=2, choose=silent)
                for team in ("New", "Old") for worker in "123"]
        for bot in bots:
            bot.wait_for("start", 2)
        self.assertEqual(len(self.games("unfinished")), 6)

    def test_a_limit_openings_and_a_void_game(self):
        server = self.server
        server.auto_bot("New", slots=2), server.auto_bot("Old", slots=2)
        positions = ["A..../...../...../...../....a r", "B..../...../...../...../....b r"]
        openings = self.folder() / "openings"
        openings.write_text("\n".join(positions))
        server.command("event", "create", "E", "New", "Old", "--format", "sprt", "--elo0", "-2.5",
                       "--max-games", 8, "--openings", openings)
        server.post("/events/1/start")
        self.assert_fields(server.wait_for("/events/1", state="finished")["sprt"], games=8, verdict=None,
                           elo0=-2.5)
        self.assertEqual(Counter((game["start"], game["players"]["red"]) for game in self.games()),
                         {(position, team): 2 for position in positions for team in ("New", "Old")})
        server.post("/matches/1/ruling", {"action": "void", "game": 1, "why": "a fault"})
        harness.wait_until(lambda: len(self.games()) == 8 and server.get("/events/1")["state"] == "finished")
        self.assert_fields(server.get("/events/1")["sprt"], games=8, wins=self.wins()["New"])

    def test_what_does_not_fit_is_refused(self):
        for team in "ABC":
            self.server.token(team)
        for fields, words in (({}, "2 teams"), ({"teams": ["A", "B"], "elo0": 30}, "elo0"),
                              ({"teams": ["A", "B"], "best_of": 7}, "pairs"), ({"rounds": 3}, "rounds"),
                              ({"elo1": "5"}, "number"),
                              ({"format": "ladder", "practice": False}, "practice")):
            reply = self.server.post("/events", {"name": "E", "format": "sprt", **fields}, status=400)
            self.assertIn(words, reply["error"]["message"])


class IllegalMoves(Case):
    def refuse(self, table, turn, *moves):
        for move in moves:
            table.red.move(turn, move)
            table.red.expect("error", code="illegal_move")

    def test_the_same_one_three_times_in_a_row_loses_in_practice(self):
        table = Table(self.server, practice=True)
        turn = table.begin()
        self.refuse(table, turn, "a5e1", "a5e1", "a5e2", "a5e1", "a5e1")
        table.red.move(turn)
        table.blue.move(table.blue.expect("turn"))
        self.refuse(table, table.red.expect("turn"), "a5e1", "a5e1", "a5e1")
        table.ends(table.red, "illegal_move")
        self.assertEqual(len(table.stored()["moves"]), 2)
        self.server.command("verify")

    def test_so_does_a_placement(self):
        table = Table(self.server, practice=True)
        table.start()
        for _ in range(3):
            table.red.send("ready", game=table.game, placement="111111")
            table.red.expect("error", code="illegal_move")
        table.ends(table.red, "illegal_move")

    def test_a_contest_that_allows_retries_has_no_such_limit(self):
        table = Table(self.server, illegal="retry")
        turn = table.begin()
        self.refuse(table, turn, *["a5e1"] * 5)
        table.red.move(turn)
        table.blue.expect("turn", ply=2)


class Ladder(Case):
    def test_whoever_is_online_meets_everyone_else(self):
        event = self.start("ladder", rest_ms=0)
        self.server.token("Away")
        for team in "ABCD":
            self.server.auto_bot(team)

        def met():
            return {frozenset((match["a"], match["b"])) for match in self.server.items("/matches")}
        harness.wait_until(lambda: len(met()) == 6, met)
        self.server.post(event + "/withdraw", {"team": "D", "why": "enough"})
        self.assertEqual(self.server.items("/matches?team=D&state=unfinished"), [])
        self.server.post(event + "/cancel", {"why": "enough"})
        shown = self.server.get(event)
        self.assertEqual(+Counter({row["team"]: row["wins"] for row in shown["standings"]}), self.wins())
        self.assert_fields(shown["standings"][-1], team="Away", elo=None, history=[])
        self.assert_fields(shown["matches"][0]["settings"], illegal="retry", practice=True)
        self.assertEqual(self.server.items("/matches?state=unfinished"), [])

    def test_each_version_has_its_own_rating(self):
        server = self.server
        event = self.start("ladder", ["A", "B"], rest_ms=20, illegal="lose", ranking="latest")
        server.auto_bot("B", agent="b")
        old = server.auto_bot("A", agent="=1", choose=lambda turn: "a1a1")
        self.wait_games(6)
        server.restart()
        old.close()
        new = server.auto_bot("A", agent="2", choose=diagonal)
        new.wait_for("end", 20)
        server.post(event + "/pause")
        rows = {row["team"]: row for row in server.get(event)["standings"]}
        first, second = rows["A"]["history"]
        self.assert_fields(first, agent="=1",
                           games=sum("=1" in game["agents"].values() for game in self.games()))
        self.assertEqual((second["agent"], second["elo"]), ("2", rows["A"]["elo"]))
        self.assertTrue(first["elo_low"] < first["elo"] < first["elo_high"] and first["elo"] < second["elo"])
        self.assertAlmostEqual(first["elo"] + second["elo"] + rows["B"]["elo"], 0, 1)
        self.assertRegex(server.command("event", "show", 1).stdout, r"(?m) A +-?\d+ .* 2\n.* =1$")
        self.assertIn(",A,,'=1,", server.request("GET", f"/api/v1{event}/standings.csv").text)

    def test_a_rating_is_the_most_likely_one(self):
        event = self.start("ladder", ["A", "B"], rest_ms=3600000, best_of=10, illegal="lose")
        self.server.auto_bot("A"), self.server.auto_bot("B", choose=lambda turn: "a1a1")
        self.wait_games(10)
        # By symmetry, A is at +x and B at -x, and the likelihood's slope at A is zero.
        x = self.server.get(event)["standings"][0]["elo"] * math.log(10) / 400
        self.assertAlmostEqual(10 / (1 + math.exp(2 * x)) - math.tanh(x / 2), 0, 3)
        self.assertEqual(len(self.server.items("/matches")), 1)

    def test_old_versions_are_rated_as_one(self):
        event = self.start("ladder", ["A", "B"], rest_ms=0, best_of=1,
                           position="...../...../..a../...A./..... r")
        self.server.auto_bot("B")
        for version in range(33):
            bot = self.server.auto_bot("A", agent=str(version))
            bot.wait_for("end", 2)
            bot.close()
        row = [row for row in self.server.get(event)["standings"] if row["team"] == "A"][0]
        self.assertEqual([version["agent"] for version in row["history"]], [None, *map(str, range(4, 33))])
        self.assertEqual(sum(version["games"] for version in row["history"]), row["games"])


class GivingWay(Case):
    def test_a_called_match_cancels_practice_until_it_is_over(self):
        server = self.server
        self.start("ladder", ["A", "B"], rest_ms=0)
        a, b = server.bot("A", slots=2), server.bot("B", slots=2)
        practice = {a.expect("start")["game"], a.expect("start")["game"]}
        match = server.create_match("A", "C", best_of=1)["id"]
        ends = [a.expect("end", result="void", reason="gave_way") for _ in practice]
        self.assertEqual({end["game"] for end in ends}, practice)
        self.assertEqual(b.skip_to("end")["reason"], "gave_way")
        a.expect_nothing()
        server.auto_bot("C")
        game = a.expect("start", match=match)["game"]
        a.expect_nothing()
        a.send("resign", game=game)
        a.expect("end", game=game)
        a.expect("start", opponent="B")
        server.command("verify")

    def test_a_stranded_practice_game_does_not_hide_a_no_show(self):
        server = self.server
        bots = [server.bot("A"), server.bot("B")]
        server.create_match("A", "B", practice=True)
        for bot in bots:
            bot.expect("start")
            bot.close()
        server.bot("C")
        match = server.create_match("A", "C", no_show_ms=50)["id"]
        self.assert_fields(server.wait_match(match), winner="C", reason="forfeit")


class Challenges(Case):
    def challenge(self, status=201, team="A", **fields):
        return self.server.post("/challenges", fields, token=self.server.token(team), status=status)

    def house_bots(self):
        return engines_of(self.server)

    def test_the_command_shows_results_and_refused_lines(self):
        server = self.server
        bot = server.bot("A")
        command = self.spawn(harness.ARBITER, "challenge", "random", "--url", server.url, "--best-of", 1,
                             "--wait", env={"ARBITER_TOKEN": f'"{server.token("A")}" '})
        bot.send("ready", game=bot.expect("start", opponent="arbiter-bot random")["game"])
        turn = bot.expect("turn")
        bot.move(turn, "a1a1")
        bot.expect("error", code="illegal_move")
        bot.send("resign", game=turn["game"])
        self.assertEqual(command.wait(), 0)
        self.assertRegex(command.log(), "(?s)A 0-1 arbiter-bot random.*refused 1 line.*a1a1")
        self.assertEqual([team["name"] for team in server.items("/teams")], ["A"])
        harness.wait_until(lambda: not self.house_bots(), "the idle house bot to leave")

    def test_the_house_bot_dies_with_the_server_and_comes_back_with_it(self):
        server = self.server
        bot = server.auto_bot("A", think=0.02)
        match = self.challenge(best_of=3)
        bot.wait_for("turn", 2)
        [house] = self.house_bots()
        if not harness.WINDOWS:  # Wine does not pass a priority on to Linux
            self.assertEqual(os.getpriority(os.PRIO_PROCESS, house), 19)
        server.kill()

        def is_gone():
            try:
                return ") Z " in Path(f"/proc/{house}/stat").read_text()
            except OSError:
                return True
        harness.wait_until(is_gone, "the house bot to end")
        server.start()
        self.assertEqual(server.wait_match(match["id"])["reason"], "played")
        self.assertLessEqual({game["reason"] for game in self.games()}, {"corner", "captured_all"})

    def test_a_house_bot_that_crashes_is_started_again(self):
        self.challenge()
        [house] = harness.wait_until(self.house_bots)
        os.kill(house, SIGKILL)
        self.server.wait_log("house bot .* has ended")
        self.server.auto_bot("A").wait_for("end")

    def test_refusals(self):
        first = self.challenge()["id"]
        self.assertIn(f"match {first}", self.challenge(409)["error"]["message"])
        self.challenge(replace=True)
        self.assertEqual(self.server.get(f"/matches/{first}")["state"], "cancelled")
        for fields in ({"engine": "--help"}, {"clock_ms": 10 ** 8}, {"practice": False}, {"b": "B"}):
            self.assertIn(next(iter(fields)), json.dumps(self.challenge(400, "B", **fields)))
        self.server.post("/challenges", token=None, status=401)
        self.server.post("/challenges", status=403)
        self.assert_one_line(self.server.command("challenge", env={"ARBITER_TOKEN": "wrong"}, status=1),
                             "ARBITER_TOKEN")

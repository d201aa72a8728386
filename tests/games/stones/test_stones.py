"""A game that the product has never heard of, with a large board and two plies a turn, through all of it.

Run it by meson, which names the copies of the programs that have the game.
"""
import json
import shutil
import sys
from pathlib import Path

import harness
import test_casual
from spectator import Spectator
from test_downloads import rows
from test_schemas import closed, jsonschema

BOTS, CLIENTS = Path(__file__).with_name("bots"), harness.ROOT / "clients"
EMPTY = "/".join(["19"] * 19) + " x"
# The longest kind of position: a chequered board, with a1 and c1 left for white's two stones.
CROWDED = "/".join([("xo" * 10)[row % 2:][:19] for row in range(18)] + ["1o1" + "ox" * 8]) + " o"
CLOCK, INCREMENT = 600000, 10000


def side_of(ply):
    return ("black", "white")[ply // 2 % 2]


class Checks:
    def check_game(self, game):
        """Sides, turns and clocks of a game from the usual start, worked out afresh."""
        clocks = {side: CLOCK - spent for side, spent in game["ready_ms"].items()}
        for ply, move in enumerate(game["moves"], 1):
            ends_turn = ply % 2 == 1 or (ply == len(game["moves"]) and game["reason"] == "line")
            clocks[side_of(ply)] += INCREMENT * ends_turn - move["spent_ms"]
            self.assert_fields(move, ply=ply, side=side_of(ply), turn=ply // 2 + 1,
                               left_ms=clocks[side_of(ply)])

    def check_verifies(self):
        self.server.command("verify")
        harness.run(harness.ARBITER, "verify", "--url", self.server.url)


class Matches(Checks, harness.Case):
    def setUp(self):
        self.server = self.serve()

    def create_match(self, **settings):
        settings = {"rules": "stones", "clock_ms": CLOCK, "increment_ms": INCREMENT, **settings}
        return self.server.create_match("Alpha", "Beta", **settings)["id"]

    def launch(self, team, *command, **env):
        return self.spawn(*command, env={"ARBITER_SERVER": self.server.address,
                                         "ARBITER_TOKEN": self.server.token(team), **env})

    def play_at_random(self, **settings):
        for seed, team in enumerate(("Alpha", "Beta")):
            self.launch(team, harness.ARBITER_BOT, "play", "--engine", "random", "--seed", seed)
        match = self.server.wait_match(self.create_match(**settings))
        return [self.server.get(f"/games/{game}?positions=true") for game in match["games"]]

    def begin(self, **settings):
        """Two scripted bots, of which the first is black, and its first turn."""
        black, white = self.server.bot("Alpha"), self.server.bot("Beta")
        self.create_match(best_of=1, **settings)
        for bot, side in ((black, "black"), (white, "white")):
            self.start = bot.expect("start", rules="stones", side=side)
            bot.send("ready", game=1)
        return black, white, black.expect("turn", ply=1, position=EMPTY, since=[], last=None)

    def test_the_api_describes_it(self):
        self.assertEqual(self.server.items("/rules")[-1], {
            "name": "stones", "sides": ["black", "white"], "has_dice": False, "can_draw": True,
            "sizes": {"legal_moves": 361, "position": 381, "history": 0},
            "options": [{"name": "line", "least": 2, "most": 19, "usual": 4}]})

    def test_house_engines_play_a_match_that_is_streamed_exported_and_verified(self):
        spectator = Spectator(self.server, f"match={self.create_match(best_of=2, play_all=True)}")
        self.addCleanup(spectator.close)
        for seed, team in enumerate(("Alpha", "Beta")):
            self.launch(team, harness.ARBITER_BOT, "play", "--engine", "random", "--seed", seed)
        spectator.until("end", id=2)
        games = [self.server.get(f"/games/{game}?positions=true") for game in (1, 2)]
        for game in games:
            self.assert_fields(game, reason="line", winner=game["moves"][-1]["side"], start=EMPTY)
            self.check_game(game)
            self.check_game(self.server.get(f"/games/{game['id']}"))
        moves = [{"game": game["id"], "match": 1, **move} for game in games for move in game["moves"]]
        self.assertEqual([fact.data for fact in spectator.facts if fact.kind == "move"], moves)

        frames = [frame for game in games for frame in [game["initial"], *game["moves"]][:-1]]
        self.assertEqual([(row["side"], row["position"], row["move"])
                          for row in rows(self.server, "/moves.csv")],
                         [(move["side"], before["position"], move["move"])
                          for move, before in zip(moves, frames)])
        self.assertIn(games[0]["position"], self.server.command("show", "game", 1).stdout)
        self.assertRegex(self.server.command("show", "match", 1).stdout, r"state +black +against")
        self.check_verifies()

    def test_a_full_board_keeps_its_whole_position(self):
        [game] = self.play_at_random(best_of=1, line=19)
        self.assert_fields(game, reason="full_board", winner=None, position=game["moves"][-1]["position"])
        self.assertEqual((len(game["moves"]), len(game["position"])), (361, 381))
        self.assertEqual([row["position"] for row in rows(self.server, "/games.csv")], [game["position"]])
        self.check_verifies()

    def test_a_long_position_can_be_set_or_come_from_a_book(self):
        book = self.server.post("/openings", {"rules": "stones", "positions": [CROWDED]})["id"]
        games = self.play_at_random(best_of=1, position=CROWDED)
        self.server.wait_match(self.create_match(best_of=1, opening_book=book))
        for game in (*games, self.server.get("/games/2")):
            self.assert_fields(game, start=CROWDED, reason="line", winner="white")
            self.assertEqual(game["players"]["white"], "Alpha")
        self.check_verifies()

    def test_each_ply_is_asked_for_and_a_restart_can_come_between_two(self):
        black, white, turn = self.begin()
        self.assertEqual(len(turn["legal"]), 361)
        black.move(turn, "j10")
        white.move(white.expect("turn", ply=2, since=["j10"], last={"move": "j10"}), "a1")
        before = white.expect("turn", ply=3, since=[], last=None)
        self.assertLessEqual(before["clock"]["you"], CLOCK)

        self.server.restart()
        black, white = self.server.bot("Alpha"), self.server.bot("Beta")
        after = white.skip_to("turn")
        self.assertEqual(after, before)
        white.move(after, "s19")
        turn = black.skip_to("turn")
        self.assert_fields(turn, ply=4, since=["a1", "s19"], last={"move": "s19"})
        self.assertGreater(turn["clock"]["opponent"], CLOCK)

        self.server.restart()
        self.assertEqual(self.server.bot("Alpha").skip_to("turn"), turn)
        self.check_game(self.server.get("/games/1"))
        self.check_verifies()

    def test_its_messages_fit_the_schema(self):
        if not jsonschema:
            self.skipTest("this Python lacks python3-jsonschema")
        black, white, turn = self.begin()
        black.move(turn)
        white.move(white.expect("turn"))
        white.expect("turn")
        schema = json.loads((harness.ROOT / "schema/protocol/server.schema.json").read_bytes())
        for message in black.received + white.received:
            jsonschema.validate(message, closed(schema))

    def test_its_own_option_reaches_the_bots_and_the_rules(self):
        black, white, turn = self.begin(line=2)
        self.assertEqual(self.start["line"], 2)
        black.move(turn, "j10")
        white.move(white.expect("turn"), "a1")
        white.move(white.expect("turn"), "a19")
        black.move(black.expect("turn"), "j11")
        white.expect("end", result="loss", reason="line", last={"move": "j11"})
        game = self.server.get("/games/1")
        self.assertEqual(game["settings"]["line"], 2)
        self.check_game(game)
        self.check_verifies()
        refusal = self.server.post("/matches", {"a": "Alpha", "b": "Beta", "rules": "stones", "line": 20},
                                   status=400)
        self.assertIn("2 to 19", refusal["error"]["message"])

    def test_the_commands_take_the_game_and_its_option(self):
        judge = harness.ARBITER, "rules", "judge", "--rules", "stones", "--moves", "j10 a1 a2"
        self.assert_fields(json.loads(harness.run(*judge, "--json", "--line", 2).stdout), winner="white")
        self.assertRegex(harness.run(*judge).stdout, r"(?s)^19 \. .* 1 o \. .*\nblack to move: b1 .* s19\n$")
        self.server.token("Alpha"), self.server.token("Beta")
        self.server.command("match", "Alpha", "Beta", "--rules", "stones", "--line", 7)
        self.assertEqual(self.server.get("/matches/1")["settings"]["line"], 7)

    def test_check_passes_a_bot_of_the_library(self):
        harness.run(harness.ARBITER_BOT, "check", "--rules", "stones", "--",
                    harness.ARBITER_BOT, "play", "--engine", "random")

    def check_library(self, *command, **env):
        """The bot is told all the opponent's moves by `since`, also in a game where the sides alternate."""
        self.server.auto_bot("Beta")
        for rules in ("stones", "einstein"):
            bot = self.launch("Alpha", *command, **env)
            match = self.server.wait_match(self.create_match(rules=rules, best_of=2, play_all=True))
            self.assertEqual(bot.wait(), 0, bot.log())
            expected = []
            for game in (self.server.get(f"/games/{game}") for game in match["games"]):
                self.assertIn(game["reason"], ("line", "corner", "captured_all"))
                since = []
                for move in game["moves"]:
                    if game["players"][move["side"]] == "Alpha":
                        expected.append(["TURN", str(game["id"]), str(move["ply"]), *since])
                        since = []
                    else:
                        since.append(move["move"])
            told = [line.split() for line in bot.log().splitlines() if line.startswith("TURN")]
            self.assertEqual(told, expected)

    def need(self, program):
        if not shutil.which(program):
            self.skipTest(f"there is no {program}")

    def test_the_c_library_plays_it(self):
        self.check_library(Path(harness.ARBITER).with_name("c-bot"))

    def test_the_python_library_plays_it(self):
        self.check_library(sys.executable, BOTS / "bot.py", PYTHONPATH=str(CLIENTS / "python"))

    def test_the_java_library_plays_it(self):
        self.need("javac")
        folder = self.folder()
        harness.run("javac", "-J-XX:TieredStopAtLevel=1", "-d", folder, CLIENTS / "java" / "Arbiter.java",
                    BOTS / "Player.java")
        self.check_library("java", "-XX:TieredStopAtLevel=1", "-cp", folder, "Player")

    def test_the_csharp_library_plays_it(self):
        self.need("mcs")
        program = self.folder() / "Player.exe"
        harness.run("mcs", f"-out:{program}", CLIENTS / "csharp" / "Arbiter.cs", BOTS / "Player.cs")
        self.check_library("mono", program)


class Casual(Checks, test_casual.People):
    def take_back(self, seat):
        return [move["move"] for move in seat.do("take_back")["game"]["moves"]]

    def test_at_one_screen_a_take_back_undoes_the_latest_turn_finished_or_not(self):
        seat = self.at_one_screen(rules="stones", clock_ms=CLOCK, increment_ms=INCREMENT)
        seat.do("take_back", 409)
        for move in ("j10", "a1", "a2", "j11"):
            seat.move(move)
        self.assertEqual(self.take_back(seat), ["j10", "a1", "a2"])
        self.assertEqual(self.take_back(seat), ["j10"])
        self.server.restart()
        game = [seat.move(move) for move in ("b1", "b2", "c3")][-1]["game"]
        self.assertEqual([[move["move"] for move in each["moves"]] for each in game["take_backs"]],
                         [["j11"], ["a1", "a2"]])
        self.check_game(game)
        self.check_verifies()

    def test_against_the_house_a_take_back_undoes_the_reply_too(self):
        seat = self.open(rules="stones", b="engine:random", clock_ms=CLOCK, increment_ms=INCREMENT)
        harness.wait_until(lambda: seat.look()["game"], "the house bot")
        seat.do("ready")
        for _ in range(3):
            seat.move()
        game, _ = seat.turn()
        self.assertEqual(len(game["moves"]), 7)
        self.assertEqual(self.take_back(seat), [move["move"] for move in game["moves"][:3]])
        self.assertEqual(self.take_back(seat), [])
        seat.move()
        self.check_game(seat.turn()[0])
        self.check_verifies()

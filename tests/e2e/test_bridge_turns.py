"""The dialects with whole turns, line by line. Each test plays the program, and its opponent.

The coordinates are worked out from each platform's own description, and are never symmetrical.
"""
import json

import harness
from false_server import FalseServer
from stand_ins import StandIns

KEEP = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n"


class Exchange(harness.Case):
    def setUp(self):
        self.server = self.serve()
        self.program = StandIns(self)
        self.opponent = self.server.bot("Beta")

    def start_bridge(self, rules, *flags):
        self.rules = rules
        self.bridge = self.spawn(harness.ARBITER_BOT, "bridge", "--server", self.server.address, "--dialect",
                                 self.dialect, "--rules", rules, *flags, "--", *self.program.command,
                                 env={"ARBITER_TOKEN": self.server.token("Alpha")})

    def start_game(self, first, **settings):
        teams = ("Alpha", "Beta") if first else ("Beta", "Alpha")
        self.server.create_match(*teams, rules=self.rules, best_of=1, **settings)
        self.game = self.opponent.skip_to("start")["game"]
        self.opponent.send("ready", game=self.game)

    def opponent_plays(self, *plies, after=""):
        """It has first seen the program play the plies in `after`."""
        for index, ply in enumerate(plies):
            turn = self.opponent.expect("turn")
            self.assertEqual(turn["since"], [] if index else after.split())
            self.opponent.move(turn, ply)

    def assert_played(self, plies):
        self.assertEqual(self.opponent.expect("turn")["since"], plies.split())

    def assert_ends(self, result, reason):
        """For the opponent."""
        self.assert_fields(self.opponent.skip_to("end"), result=result, reason=reason)

    def end_game(self):
        self.opponent.send("resign", game=self.game)
        self.assert_ends("loss", "resigned")

    def assert_logged(self, words):
        harness.wait_until(lambda: words in self.bridge.log(), self.bridge.log)

    def assert_gives_up(self, words):
        self.assertEqual(self.bridge.wait(), 1)
        self.assertIn(words, self.bridge.log())

    def leave_half_a_turn(self, opponents_turn, ply, **settings):
        """Another bot of the team makes the first ply of its turn, and is gone."""
        earlier = self.server.bot("Alpha")
        self.start_game(first=False, **settings)
        earlier.send("ready", game=earlier.expect("start")["game"])
        self.opponent_plays(*opponents_turn)
        earlier.move(earlier.expect("turn"), ply)
        earlier.expect("turn")
        earlier.close()


class BotzoneSimple(Exchange):
    dialect = "botzone-simple"
    openings = {"amazons": "2 0 2 5 4 5", "connect6": "7 7 -1 -1", "nogo": "0 0"}

    def answers(self, told, output):
        """A fresh copy reads all its input, and exits."""
        copy = self.program.next_copy()
        heard = copy.read_to_end()
        copy.say(output)
        copy.exit()
        if told is not None:
            self.assertEqual(heard, told)

    def launch(self, rules, *flags):
        self.start_bridge(rules, *flags)
        self.answers(None, self.openings[rules])

    def test_amazons_has_black_at_the_top_and_gets_its_data_back(self):
        self.launch("amazons")
        self.start_game(first=True, size=8)
        self.answers("1\n-1 -1 -1 -1 -1 -1\n\n\n", "thinking...\n2 0 2 5 4 5\n1 2 3 4 5 6\nturn 1\nwins\n0\n")
        self.opponent_plays("a3a4", "b5", after="c8c3 e3")
        self.answers("2\n-1 -1 -1 -1 -1 -1\n2 0 2 5 4 5\n0 5 0 4 1 3\nturn 1\nwins\n0\n", "5 0 5 1 5 0\r\n")
        self.assert_played("f8f7 f8")
        self.end_game()
        self.start_game(first=True, size=8)
        self.answers("1\n-1 -1 -1 -1 -1 -1\n\nwins\n0\n", "")
        self.assert_logged('printed "thinking..."')

    def test_amazons_built_for_ten_still_has_black_at_the_top(self):
        self.start_bridge("amazons", "--size", 10)
        self.answers(None, "3 0 3 6 6 6")
        self.start_game(first=True)
        self.answers(None, "3 0 3 6 6 6")
        self.assert_played("d1d7 g7")

    def test_without_a_trial_a_program_that_is_kept_is_never_given_a_history(self):
        self.start_bridge("connect6", "--no-trial")
        self.start_game(first=False, size=15)
        self.opponent_plays("b14")
        self.answers("1\n1 1 -1 -1\n\n\n", "9 9 8 8\n" + KEEP)
        copy = self.program.next_copy()
        self.assertEqual([copy.read_line(), copy.read_line()], ["1\n", "1 1 -1 -1\n"])
        copy.say("14 0 2 3\n" + KEEP)
        self.opponent_plays("a1", "d2", after="o15 c12")
        self.assertEqual(copy.read_line(), "0 14 3 13\n")

    def test_a_program_that_is_kept_gets_only_the_new_request(self):
        self.start_bridge("connect6")
        self.answers(None, "7 7 -1 -1\n" + KEEP)
        self.start_game(first=False, size=15)
        self.opponent_plays("b14")
        copy = self.program.next_copy()
        self.assertEqual([copy.read_line(), copy.read_line()], ["1\n", "1 1 -1 -1\n"])
        copy.say("14 0 2 3\ndebug\ndata\n\n" + KEEP + "\n")
        self.opponent_plays("a1", "d2", after="o15 c12")
        self.assertEqual(copy.read_line(), "0 14 3 13\n")
        copy.say("5 5 6 5\n" + KEEP)
        self.opponent_plays("a2", "a3", after="f10 g10")
        copy.read_line()
        copy.exit()
        copy = self.program.next_copy()
        self.assertEqual("".join(copy.read_line() for _ in range(6)),
                         "3\n1 1 -1 -1\n14 0 2 3\n0 14 3 13\n5 5 6 5\n0 13 0 12\n")
        self.assertNotIn("the program", self.bridge.log())

    def test_a_turn_is_cut_by_a_win(self):
        self.start_bridge("connect6", "--size", 6)
        self.answers(None, "0 0 -1 -1")
        self.start_game(first=True, size=6)
        for output, own, others in (("0 0 -1 -1", "a6", ("a1", "b1")), ("1 0 2 0", "b6 c6", ("a2", "b2")),
                                    ("3 0 4 0", "d6 e6", ("a3", "b3"))):
            self.answers(None, output)
            self.opponent_plays(*others, after=own)
        self.answers(None, "5 0 5 0")
        self.assert_ends("loss", "six_in_a_row")

    def test_a_bad_turn_goes_to_the_referee(self):
        self.launch("connect6")
        for output in ("0 0 -1 -1", "0 0 0 0", "0 0 15 3", "7 7 0 0"):
            self.start_game(first=False, size=15)
            self.opponent_plays("h8")
            self.answers(None, output)
            self.assert_ends("win", "illegal_move")
        self.assert_logged('answered "0 0 -1 -1", here written "a15", which is not a whole turn')
        self.assert_logged('answered "0 0 15 3", here written "a15 (15,3)", which is illegal')

    def test_a_refused_ply_is_asked_again_with_its_turn(self):
        self.launch("amazons")
        self.start_game(first=True, size=8, illegal="retry")
        self.answers(None, "2 0 2 5 3 7\n\nstale\n")
        self.answers("1\n-1 -1 -1 -1 -1 -1\n\n\n", "2 0 2 5 4 5")
        self.assert_played("c8c3 e3")

    def test_a_new_bridge_finishes_a_turn_only_with_the_programs_own_arrow(self):
        self.rules = "amazons"
        self.leave_half_a_turn(("c8c3", "e3"), "a3a4", size=8)
        self.launch("amazons")
        self.answers("1\n2 0 2 5 4 5\n\n\n", "7 5 7 4 7 5")
        self.answers("1\n2 0 2 5 4 5\n\n\n", "0 5 0 4 1 3")
        self.assert_played("a3a4 b5")
        self.assert_logged("cannot finish the one begun with a3a4")

    def test_a_new_bridge_takes_one_stone_and_tells_what_was_played(self):
        self.rules = "connect6"
        self.leave_half_a_turn(("h8",), "a1", size=15)
        self.launch("connect6")
        self.answers("1\n7 7 -1 -1\n\n\n", "1 0 2 0\n\nstale\n")
        self.opponent_plays("o1", "o2", after="a1 b15")
        self.answers("2\n7 7 -1 -1\n0 14 1 0\n14 14 14 13\n\n\n", "")

    def test_a_game_that_it_cannot_express_ends_the_bridge_before_it_is_ready(self):
        self.launch("amazons")
        self.assert_logged("its matches need --size 8")
        self.start_game(first=True)
        self.assert_gives_up("board of 10x10, but the program plays on 8x8. The match or duel needs --size 8")
        self.end_game()
        self.launch("nogo")
        self.start_game(first=True, position="x8/9/9/9/9/9/9/9/9 o")
        self.assert_gives_up("must do without --position")

    def test_a_visitors_challenge_that_it_cannot_express_is_resigned_and_the_bridge_stays(self):
        self.launch("amazons")
        self.server.wait_online("Alpha")
        self.server.post("/play/challenges", {"accept": True, "rules": "amazons"}, self.server.token("Alpha"))
        self.server.post("/play", {"a": "team:Alpha", "b": "me", "rules": "amazons", "clock_ms": 60000}, None)
        self.assert_logged("resigning a casual game: game 1 has a board of 10x10")
        self.server.wait_for("/games/1", reason="resigned", winner="white")
        self.start_game(first=True, size=8)
        self.answers("1\n-1 -1 -1 -1 -1 -1\n\n\n", "2 0 2 5 4 5\n")
        self.assert_played("c8c3 e3")

    def test_a_program_of_another_game_never_logs_in(self):
        self.start_bridge("nogo")
        self.answers(None, "12 12 -1 -1")
        self.assert_gives_up('opens a game of nogo with "(12,12)", which is illegal; check --rules')
        self.assertNotIn("connected", self.bridge.log())


class BotzoneJson(Exchange):
    dialect = "botzone"

    def answers(self, output):
        """Returns what a fresh copy was told."""
        copy = self.program.next_copy()
        heard = copy.read_to_end()
        copy.say(output if isinstance(output, str) else json.dumps(output))
        copy.exit()
        self.assertEqual(heard.count("\n"), 1)
        return json.loads(heard)

    def launch(self, rules, opening, *flags):
        self.start_bridge(rules, *flags)
        self.answers(opening)

    def test_nogo_in_each_form_of_output_with_large_data(self):
        data = "数" * 33000
        self.launch("nogo", {"x": 0, "y": 0}, "--move-time", 900)
        self.start_game(first=False)
        self.opponent_plays("i2")
        told = self.answers({"response": {"x": 1, "y": 0}, "data": data, "globaldata": {"games": 1}})
        self.assertEqual(told, {"requests": [{"x": 8, "y": 7}], "responses": [], "time_limit": 900})
        self.opponent_plays("a1", after="b9")
        told = self.answers({"response": '{"x": 3, "y": 0}'})
        self.assert_fields(told, requests=[{"x": 8, "y": 7}, {"x": 0, "y": 8}], responses=[{"x": 1, "y": 0}],
                           data=data, globaldata={"games": 1})
        self.opponent_plays("c1", after="d9")
        told = self.answers("{\nnoise\n" + json.dumps({"response": {"x": 5, "y": 0}}, indent=3))
        self.assert_fields(told, data="(missing)", globaldata={"games": 1})
        self.assert_played("f9")

    def test_hex_counts_rows_first_and_forces_the_first_move(self):
        self.launch("hex", {"x": 1, "y": 2})
        self.start_game(first=True)
        opening = {"x": -1, "y": -1, "forced_x": 1, "forced_y": 2}
        self.assertEqual(self.answers({"x": 1, "y": 2})["requests"], [opening])
        self.opponent_plays("i1", after="c10")
        self.assertEqual(self.answers("")["requests"], [opening, {"x": 10, "y": 8}])

    def test_xiangqi_is_replayed_for_a_new_bridge(self):
        self.launch("xiangqi", {"source": "h2", "target": "e2"})
        self.start_game(first=True)
        self.answers({"response": {"source": "h2", "target": "e2"}})
        turn = self.opponent.expect("turn", since=["h2e2"])
        self.bridge.end()
        self.launch("xiangqi", {"source": "h2", "target": "e2"})
        self.assert_logged("connected")
        self.opponent.move(turn, "h9g7")
        self.assertEqual(self.answers({"response": {"source": "-1", "target": "-1"}}), {
            "requests": [{"source": "-1", "target": "-1"}, {"source": "h9", "target": "g7"}],
            "responses": [{"source": "h2", "target": "e2"}]})
        self.assert_ends("win", "resigned")

    def test_pencil_writes_the_passes_into_the_history(self):
        def line(x, y, **more):
            return {"x": x, "y": y, **more}

        self.launch("dots", line(1, 0))
        self.start_game(first=True)
        self.answers(line(1, 0))
        self.opponent_plays("a5v", after="a6h")
        self.answers(line(1, 2))
        self.opponent_plays("b5v", "f1v", after="a5h")
        told = self.answers(line(3, 0))
        self.assertEqual([tuple(request.values()) for request in told["requests"]],
                         [(-1, -1, 0), (0, 1, 0), (2, 1, 1), (10, 9, 0)])
        self.assertEqual(told["responses"], [line(1, 0), line(1, 2), line(-1, -1)])
        self.opponent_plays("b5h", after="b6h")
        self.answers(line(4, 1))
        self.assertEqual(self.answers("")["requests"][-1], {"x": -1, "y": -1, "pass": 0})


class Sau(Exchange):
    dialect = "sau"

    def greet(self):
        self.copy = self.program.next_copy()
        self.hears("name?")
        self.copy.say("欢迎 name 深蓝\r\n", "gbk")

    def launch(self, rules):
        self.start_bridge(rules)
        self.greet()

    def hears(self, *lines):
        self.assertEqual([self.copy.read_line() for _ in lines], [line + "\n" for line in lines])

    def test_connect6_with_noise_and_a_fresh_copy_for_each_game(self):
        self.launch("connect6")
        self.start_game(first=True)
        self.hears("new black")
        self.copy.say("remove AA\nthe best move is\nthinking move JK\tdepth 3\ninput:")
        self.opponent_plays("k11", "k9", after="j9")
        self.hears("move KIKK")
        self.copy.say("move JK\nmove ASSB\0")
        self.assert_played("a1 s18")
        self.end_game()
        self.hears("end", "quit")
        self.copy.exit()
        self.start_game(first=False)
        self.greet()
        self.opponent_plays("j10")
        self.hears("new white", "move JJ@@")

    def test_the_second_point_of_an_opening_is_ignored(self):
        self.launch("connect6")
        self.start_game(first=True)
        self.hears("new black")
        self.copy.say("move JKAA\n")
        self.opponent_plays("a19", "b19", after="j9")
        self.hears("move AABA")

    def test_amazons_has_black_at_the_bottom(self):
        self.launch("amazons")
        self.start_game(first=True)
        self.hears("new black")
        self.copy.say("move DJDDGD\n")
        self.opponent_plays("j7h5", "h9", after="d1d7 g7")
        self.hears("move JDHFHB")

    def test_dots_joins_and_splits_the_lines_of_a_turn(self):
        self.launch("dots")
        self.start_game(first=True)
        self.hears("new black")
        self.copy.say("move 1 AAA\n")
        self.opponent_plays("a5v", after="a6h")
        self.hears("move 1 BAA")
        self.copy.say("move 1 ABA\n")
        self.opponent_plays("b5v", "b6h", after="a5h")
        self.hears("move 2 BBAAAB")
        self.copy.say("move 1 ABB\n")
        self.opponent_plays("c5v", "c6h", after="b5h")
        self.hears("move 2 BCAAAC")
        self.copy.say("move 2 BFEACB\n")
        self.assert_ends("win", "illegal_move")
        self.assert_logged('"2 BFEACB", here written "f1v b4h", which goes on after the end')

    def test_after_a_crash_it_plays_on_only_by_choosing_the_same_moves(self):
        self.launch("nogo")
        self.start_game(first=False)
        self.opponent_plays("a1")
        self.hears("new white", "move AI")
        self.copy.say("move IB\n")
        self.opponent_plays("c1", after="i8")
        self.hears("move CI")
        self.copy.exit()
        self.greet()
        self.hears("new white", "move AI")
        self.copy.say("move IB\n")
        self.hears("move CI")
        self.copy.say("move ID\n")
        self.opponent_plays("e1", after="i6")
        self.hears("move EI")
        self.copy.exit()
        self.greet()
        self.hears("new white", "move AI")
        self.copy.say("move EE\n")
        self.assert_ends("win", "resigned")
        self.assert_logged("the fresh copy has chosen others, so this game is resigned")


class Gtp(Exchange):
    dialect = "gtp"

    def replies(self, command, reply="="):
        self.assertRegex(self.copy.read_line(), f"^{command}\n")
        self.copy.say(reply + "\n\n")

    def greet(self, commands="="):
        self.copy = self.program.next_copy()
        self.replies("list_commands", commands)

    def clears(self, size):
        self.replies(f"boardsize {size}")
        self.replies("clear_board")

    def test_nogo_skips_the_letter_i_and_is_replayed_after_a_crash(self):
        self.start_bridge("nogo")
        self.greet()
        self.start_game(first=False)
        self.clears(9)
        self.opponent_plays("i2")
        self.replies("play black J2")
        self.replies("genmove white", "=========\nthinking\n=j7")
        self.opponent_plays("h1", after="i7")
        self.replies("play black H1")
        self.copy.exit()
        self.greet()
        self.clears(9)
        for command in ("play black J2", "play white J7", "play black H1"):
            self.replies(command)
        self.replies("genmove white", "= I5")
        self.assert_ends("win", "illegal_move")

    def test_hex_counts_rows_from_the_top_and_gets_options_and_its_clock(self):
        self.start_bridge("hex", "--option", "param_mohex max_games=10")
        self.greet("= genmove\ntime_left\ntime_settings")
        self.replies("param_mohex max_games 10")
        self.start_game(first=True)
        self.clears(11)
        self.replies("time_settings 1\\d\\d 0 0", "? unknown")
        self.replies("time_left black 1\\d\\d 0", "? too many arguments")
        self.replies("time_left black 1\\d\\d")
        self.replies("genmove black", "= i2")
        self.opponent_plays("k1", after="i10")
        self.replies("play white k11")
        self.replies("time_left black 1\\d\\d")
        self.replies("genmove black", "= Resign")
        self.assert_ends("win", "resigned")

    def test_a_set_position_is_played_onto_the_board(self):
        self.start_bridge("hex", "--move-time", 2500)
        self.greet("= set_time")
        self.start_game(first=True, position="x2/2o/1x1 o")
        self.clears(3)
        for command in ("set_time 2", "play black b3", "play white c2", "play black a1"):
            self.replies(command)
        self.replies("genmove white", "= c1")
        self.assert_played("c3")

    def test_a_board_that_the_program_refuses_ends_the_bridge(self):
        self.start_bridge("nogo")
        self.greet()
        self.start_game(first=True, size=7)
        self.replies("boardsize 7", "? unacceptable size")
        self.assert_gives_up('`boardsize 7` with "? unacceptable size"; the match or duel needs a --size')


class ChangingServer(harness.Case):
    """Here the test plays the server too, so that it can go away or take a move back at a chosen moment."""

    def start(self, dialect, rules, *flags):
        self.server, self.program = FalseServer(self), StandIns(self)
        self.start_message = {"type": "start", "game": 7, "rules": rules, "side": "black"}
        self.bridge = self.spawn(harness.ARBITER_BOT, "bridge", "--server", self.server.address,
                                 "--token", "T", "--dialect", dialect, "--rules", rules, *flags,
                                 "--", *self.program.command)
        self.copy = self.program.next_copy()

    def accept(self, **fields):
        with self.server.listener.accept()[0] as connection:
            connection.settimeout(harness.PATIENCE)
            self.server.link = connection.makefile("rwb", 0)
        self.addCleanup(self.server.hang_up)
        self.server.hear()
        self.server.say({"type": "welcome", "games": [7]}, {**self.start_message, **fields})

    def send_turn(self, ply, position, since=()):
        self.server.say({"type": "turn", "game": 7, "ply": ply, "position": position, "legal": ["a1"],
                         "since": since})

    def replies(self, *commands, reply="=\n\n"):
        for command in commands:
            self.copy.expect(command)
            self.copy.say(reply)

    def test_the_second_half_of_a_turn_outlasts_the_server_and_the_program(self):
        self.start("sau", "amazons")
        self.replies("name?", reply="name Heron\n")
        self.accept()
        self.assert_fields(self.server.hear(), type="ready")
        self.send_turn(1, "3o2o3/10/10/o8o/10/10/x8x/10/10/3x2x3 x")
        self.replies("new black", reply="move DJDDGD\n")
        self.assert_fields(self.server.hear(), ply=1, move="d1d7")
        self.copy.exit()
        self.server.hang_up()
        self.accept(resumed=True, moves=["d1d7"])
        self.send_turn(2, "3o2o3/10/10/o2x5o/10/10/x8x/10/10/6x3 x d7")
        self.assert_fields(self.server.hear(), ply=2, move="g7")

    def test_gtp_joins_by_the_position_and_forgets_what_is_taken_back(self):
        def is_set_up(*commands):
            self.copy = self.program.next_copy()
            self.replies("list_commands", "boardsize 3", "clear_board", *commands)

        self.start("gtp", "nogo")
        self.replies("list_commands")
        self.accept(resumed=True, size=3)
        self.replies("boardsize 3", "clear_board")
        self.assert_fields(self.server.hear(), type="ready")
        self.send_turn(3, "x2/3/2o x", ["c1"])
        is_set_up("play black A3", "play white C1")
        self.replies("genmove black", reply="= B2\n\n")
        self.assert_fields(self.server.hear(), ply=3, move="b2")
        self.send_turn(3, "x1o/3/3 x", ["c3"])
        is_set_up("play black A3", "play white C3", "genmove black")

    def test_without_the_earlier_moves_it_resigns(self):
        self.start("sau", "nogo", "--size", 3)
        self.replies("name?", reply="name Heron\n")
        self.accept(resumed=True, size=3)
        self.assert_fields(self.server.hear(), type="ready")
        self.send_turn(3, "x2/3/2o x", ["c1"])
        self.assert_fields(self.server.hear(), type="resign")
        harness.wait_until(lambda: "the server has not sent them" in self.bridge.log(), self.bridge.log)

"""One game: placements, turns, dice, the ways it ends, and moves that are refused."""
import harness
import replay
from table import LONE_PIECES, OPENING, RED_WINS_AT_ONCE, Table


class Play(harness.Case):
    def test_start(self):
        table = Table(self.serve())
        a, b = table.start()
        for start, side, opponent in ((a, "red", "Beta"), (b, "blue", "Alpha")):
            self.assert_fields(start, game=table.game, number=1, best_of=7, rules="einstein", side=side,
                               opponent=opponent, increment=0, score={"you": 0, "opponent": 0},
                               clock={"you": 180000, "opponent": 180000}, commitment=a["commitment"])
            self.assertFalse({"resumed", "position", "seed"} & set(start))
        self.assertRegex(a["commitment"], "^[0-9a-f]{64}$")

    def test_turns(self):
        table = Table(self.serve())
        table.start()
        table.red.send("ready", game=table.game, nonce="c0ffee")
        table.blue.send("ready", game=table.game)
        nonces = {"red": "c0ffee", "blue": ""}
        first = table.red.expect("turn", ply=1, position=OPENING, last=None, nonces=nonces)
        move = table.red.move(first)
        second = table.blue.expect("turn", ply=2, last={"die": first["die"], "move": move}, nonces=nonces)
        table.red.expect_nothing()
        table.blue.move(second)
        third = table.red.expect("turn", ply=3)
        self.assertFalse({"nonces", "seed"} & set(third))
        end = table.resign(table.red)
        self.assert_fields(end, nonces=nonces, position=third["position"], last=third["last"])
        self.assertEqual(replay.commitment(table.game, end["seed"]), table.red.received[1]["commitment"])
        for turn in (first, second, third):
            self.assertEqual(turn["die"], replay.die(table.game, end["seed"], nonces, turn["ply"]))

    def test_placements_name_the_piece_on_each_start_square(self):
        table = Table(self.serve())
        table.start()
        table.blue.send("ready", game=table.game, placement="246135")
        table.red.send("ready", game=table.game, placement="615243")
        table.red.expect("turn", position="FAE../BD.../C...e/...ca/..fdb r")

    def test_a_second_ready_is_ignored(self):
        table = Table(self.serve())
        table.start()
        for placement, nonce in (("123456", "01"), ("654321", "02"), ("111111", "03")):
            table.red.send("ready", game=table.game, placement=placement, nonce=nonce)
        table.red.expect_nothing()
        table.blue.send("ready", game=table.game)
        table.red.expect("turn", position=OPENING, nonces={"red": "01", "blue": ""})
        table.red.send("ready", game=table.game)
        table.red.expect_nothing()

    def test_a_set_position_gives_the_first_mover_the_side_to_move(self):
        position = LONE_PIECES.replace(" r", " b")
        table = Table(self.serve(), position=position)
        a, b = table.start()
        self.assert_fields(a, side="blue", position=position)
        self.assert_fields(b, side="red", position=position)
        table.a.send("ready", game=table.game, placement="654321")
        table.b.send("ready", game=table.game, placement="ignored")
        table.a.expect("turn", ply=1, position=position)

    def test_a_move_in_capitals(self):
        table = Table(self.serve(), position=LONE_PIECES)
        turn = table.begin()
        table.red.move(turn, "A5B4")
        self.assertEqual(table.blue.expect("turn")["last"]["move"], "a5b4")

    def test_wins_on_the_board(self):
        server = self.serve()
        for position, move, reason, after in (
                (RED_WINS_AT_ONCE, "d2e1", "corner", "...../...../...../...../a...A b"),
                ("A..../.a.../...../...../..... r", "a5b4", "captured_all",
                 "...../.A.../...../...../..... b"),
                ("...../...../...../...A./....a r", "d2e1", "corner", "...../...../...../...../....A b")):
            table = Table(server, position=position, best_of=1)
            turn = table.begin()
            table.red.move(turn, move)
            self.assert_fields(table.ends(table.blue, reason), position=after, match_over=True,
                               last={"die": turn["die"], "move": move}, score={"you": 0, "opponent": 1})

    def test_resigning_out_of_turn_and_before_play(self):
        table = Table(self.serve())
        table.begin()
        self.assert_fields(table.resign(table.blue), position=OPENING, last=None, match_over=False)
        table.start()
        self.assert_fields(table.resign(table.red), position=None, last=None)

    def test_an_info_is_kept_digit_for_digit(self):
        table = Table(self.serve())
        info = {"score": 2 / 3, "depth": 10 ** 15, "nodes": 2 ** 53 - 1, "pv": ["a5b4", "将"]}
        turn = table.begin()
        table.red.move(turn, info=info)
        table.blue.expect("turn")
        table.resign(table.red)
        self.assertEqual(repr(table.stored()["moves"][0]["info"]), repr(info))

    def test_a_bad_info_is_dropped_and_the_move_stands(self):
        server = self.serve()
        for info in ("deep", [1], {"score": "high"}, {"depth": 1.5}, {"pv": ["a5b4"] * 60},
                     {"pv": "x" * 300}, {"score": float("nan"), "nodes": float("-inf")}):
            with self.subTest(info):
                table = Table(server, best_of=1)
                turn = table.begin()
                table.red.move(turn, info=info)
                table.blue.expect("turn", ply=2)
                table.resign(table.red)
                self.assertIsNone(table.stored()["moves"][0].get("info"))

    def test_xiangqi(self):
        table = Table(self.serve(), rules="xiangqi")
        a, b = table.start()
        self.assertEqual((a["side"], b["side"], a["rules"]), ("red", "black", "xiangqi"))
        table.ready()
        first = table.red.expect("turn", ply=1, last=None)
        self.assertEqual((len(first["legal"]), first["history"]),
                         (44, {"from": first["position"], "moves": []}))
        table.red.move(first, "h2e2")
        history = {"from": first["position"], "moves": ["h2e2"]}
        table.blue.move(table.blue.expect("turn", last={"move": "h2e2"}, history=history), "h9g7")
        table.red.move(table.red.expect("turn", ply=3), "e2e6")
        after_capture = table.blue.expect("turn", ply=4)
        self.assertEqual(after_capture["history"], {"from": after_capture["position"], "moves": []})
        end = table.resign(table.blue)
        self.assertFalse({"commitment", "die", "nonces", "seed"} & {*a, *first, *end})


class Refusals(harness.Case):
    def test_the_wrong_side_or_ply_changes_nothing(self):
        table = Table(self.serve(), position=LONE_PIECES)
        table.start()
        table.red.send("move", game=table.game, ply=1, move="a5b4")
        table.red.expect("error", code="not_your_turn", game=table.game)
        table.ready()
        turn = table.red.expect("turn")
        for bot, ply, move in ((table.blue, 1, "a5b4"), (table.blue, 2, "e1d2"), (table.red, 2, "a5b4"),
                               (table.red, 3, "not even a move")):
            bot.send("move", game=table.game, ply=ply, move=move)
            bot.expect("error", code="not_your_turn", game=table.game)
        table.red.move(turn, "a5b5")
        table.blue.expect("turn", ply=2)
        table.red.move(turn, "a5b4")
        table.red.expect("error", code="not_your_turn")

    def test_a_repeat_of_a_standing_move_is_ignored(self):
        table = Table(self.serve(), position=LONE_PIECES)
        first = table.begin()
        table.red.move(first, "a5b5")
        table.red.move(first, "A5B5")
        table.blue.move(table.blue.expect("turn", ply=2))
        table.red.expect("turn", ply=3)
        table.red.move(first, "a5b5")
        table.red.expect_nothing()
        self.assertEqual(len(table.stored()["moves"]), 2)

    def test_a_move_after_the_end_does_not_end_the_game_twice(self):
        table = Table(self.serve(), position=RED_WINS_AT_ONCE, best_of=1)
        turn = table.begin()
        table.red.move(turn, "d2e1")
        table.red.move(turn, "d2e1")
        table.ends(table.blue, "corner")
        table.red.move(turn, "d2e1")
        table.red.expect_nothing()
        table.red.move(turn, "d2d1")
        table.red.send("resign", game=table.game)
        table.red.expect("error", code="unknown_game", game=table.game)
        table.red.expect("error", code="unknown_game", game=table.game)
        table.blue.expect_nothing()
        self.assert_fields(table.server.get(f"/matches/{table.match}"), score=[1, 0], winner="Alpha")

    def test_an_illegal_move_loses_and_the_error_names_the_rule(self):
        server, messages = self.serve(), set()
        moves = ("c3b4", "c3e3", "a1b1", "e1d1", "nonsense")
        for move in moves:
            table = Table(server, position="...../...../..E../...../....a r", best_of=1)
            turn = table.begin()
            table.red.move(turn, move)
            error = table.red.expect("error", code="illegal_move", game=table.game)
            messages.add(error["message"].replace(move, ""))
            table.ends(table.red, "illegal_move")
            self.assert_fields(table.stored(), moves=[], winner="blue", reason="illegal_move")
        self.assertGreaterEqual(len(messages), 3, messages)

    def test_an_illegal_placement_loses(self):
        server = self.serve()
        for placement in ("123455", "12345", "1234567", "023456", "abcdef", "1" * 300):
            with self.subTest(placement):
                table = Table(server, best_of=1)
                table.start()
                table.blue.send("ready", game=table.game, placement=placement)
                table.blue.expect("error", code="illegal_move", game=table.game)
                self.assertIsNone(table.ends(table.blue, "illegal_move")["position"])

    def test_retry_allows_another_placement_and_another_move(self):
        table = Table(self.serve(), illegal="retry")
        table.start()
        table.red.send("ready", game=table.game, placement="111111")
        table.red.expect("error", code="illegal_move")
        table.ready()
        turn = table.red.expect("turn")
        table.red.move(turn, "a5e1")
        table.red.expect("error", code="illegal_move")
        table.red.expect_nothing()
        move = table.red.move(turn)
        table.blue.expect("turn", ply=2, last={"die": turn["die"], "move": move})

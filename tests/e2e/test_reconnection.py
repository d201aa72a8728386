"""Dropped connections and the grace period."""
import time

import harness
from table import LONE_PIECES, OPENING, RED_WINS_AT_ONCE, Table, milliseconds_since


class Reconnection(harness.Case):
    def test_the_pending_turn_comes_again_with_the_same_die(self):
        table = Table(self.serve(), position=LONE_PIECES)
        first = table.begin()
        start = table.red.received[1]
        table.red.move(first)
        table.blue.move(table.blue.expect("turn"))
        turn = table.red.expect("turn", ply=3)
        for _ in range(5):
            table.drop(table.red)
            table.come_back(table.red)
            self.assertEqual(table.red.welcome["games"], [table.game])
            self.assert_fields(table.red.received[-1], **{**start, "clock": table.red.received[-1]["clock"]})
            again = table.red.expect("turn", nonces=first["nonces"])
            self.assert_fields(again, **{**turn, "clock": again["clock"]})
            self.assertLessEqual(again["clock"]["you"], turn["clock"]["you"])
        table.red.send("ready", game=table.game, nonce="ff")
        table.red.move(again)
        table.blue.expect("turn", ply=4)
        table.red.expect_nothing()

    def test_a_move_made_meanwhile_is_waiting(self):
        table = Table(self.serve())
        turn = table.begin()
        table.drop(table.blue)
        move = table.red.move(turn)
        table.red.expect_nothing()
        table.come_back(table.blue).expect("turn", ply=2, last={"die": turn["die"], "move": move})

    def test_the_side_not_to_move_gets_no_turn(self):
        table = Table(self.serve())
        turn = table.begin()
        table.drop(table.blue)
        table.come_back(table.blue).expect_nothing()
        table.red.move(turn)
        table.blue.expect("turn", ply=2)

    def test_a_placement_outlasts_the_connection(self):
        table = Table(self.serve())
        table.start()
        table.red.send("ready", game=table.game, nonce="01")
        table.red.expect_nothing()
        table.come_back(table.red).send("ready", game=table.game, placement="654321", nonce="02")
        table.red.expect_nothing()
        table.come_back(table.blue).send("ready", game=table.game, nonce="03")
        table.red.expect("turn", position=OPENING, nonces={"red": "01", "blue": "03"})

    def test_half_a_line_dies_with_its_connection(self):
        table = Table(self.serve())
        table.begin()
        table.red.send_bytes(b'{"type":"resign","game":%d}' % table.game)
        table.drop(table.red)
        table.come_back(table.red).expect("turn", ply=1)

    def test_a_missed_end_is_given_to_the_team_that_asks_for_it(self):
        table = Table(self.serve(), position=RED_WINS_AT_ONCE, best_of=1)
        turn = table.begin()
        table.drop(table.blue)
        table.red.move(turn, "d2e1")
        told = table.red.expect("end", result="win")
        for _ in range(2):
            beta = table.server.bot("Beta", games=[table.game, 999])
            self.assertEqual(beta.welcome["games"], [])
            beta.expect("end", **{**told, "result": "loss", "score": {"you": 0, "opponent": 1}})
            beta.expect_nothing()
            table.server.bot("Beta").expect_nothing()
            table.server.bot("Gamma", games=[table.game]).expect_nothing()
            table.server.restart()

    def test_a_missed_end_comes_before_the_next_start(self):
        table = Table(self.serve())
        table.begin()
        table.drop(table.blue)
        table.red.send("resign", game=table.game)
        table.red.expect("end")
        beta = table.server.bot("Beta", games=[table.game])
        beta.expect("end", game=table.game, result="win", match_over=False, score={"you": 1, "opponent": 0})
        beta.expect("start", number=2)


class Grace(harness.Case):
    def test_a_bot_away_too_long_loses_even_if_it_is_not_to_move(self):
        table = Table(self.serve(), grace_ms=300)
        table.begin()
        left = time.monotonic()
        table.blue.close()
        table.red.expect("end", result="win", reason="absent", match_over=False)
        self.assertGreaterEqual(milliseconds_since(left), 299)

    def test_coming_back_ends_the_grace_period(self):
        table = Table(self.serve(), grace_ms=1500)
        turn = table.begin()
        table.drop(table.blue)
        table.come_back(table.blue)
        time.sleep(1.6)
        table.red.move(turn)
        table.blue.expect("turn", ply=2)

    def test_an_outage_of_both_decides_nothing(self):
        table = Table(self.serve(), clock_ms=1500, grace_ms=1500, no_show_ms=1500)
        turn = table.begin()
        table.red.close()
        table.drop(table.blue)
        time.sleep(1.7)
        table.come_back(table.red)
        table.come_back(table.blue)
        table.red.move(table.red.expect("turn", ply=1, die=turn["die"]))
        table.blue.expect("turn", ply=2)

    def test_after_an_outage_the_first_back_waits_for_the_grace_period_with_its_clock_stopped(self):
        table = Table(self.serve(), clock_ms=1000, grace_ms=1300)
        table.begin()
        table.red.close()
        table.drop(table.blue)
        back = time.monotonic()
        end = table.come_back(table.red).skip_to("end")
        self.assert_fields(end, result="win", reason="absent")
        self.assertGreaterEqual(milliseconds_since(back), 1299)

"""Clocks. A charge is only ever compared with what the test itself saw pass, so load cannot fail a test."""
import time

import harness
from table import LONE_PIECES, Table, milliseconds_since

SHORT = 1000  # a clock that runs out soon, but leaves a slow machine time to get ready


class Clocks(harness.Case):
    def test_the_mover_alone_pays_for_a_move(self):
        table = Table(self.serve())
        began = time.monotonic()
        first = table.begin()
        time.sleep(0.3)
        table.red.move(first)
        second = table.blue.expect("turn")
        spent = first["clock"]["you"] - second["clock"]["opponent"]
        self.assertTrue(100 <= spent <= milliseconds_since(began) + 50, spent)
        self.assertEqual(second["clock"]["you"], first["clock"]["opponent"])
        self.assert_fields(table.stored()["moves"][0], spent_ms=spent, left_ms=second["clock"]["opponent"])

    def test_each_side_pays_for_its_own_placement(self):
        table = Table(self.serve())
        table.start()
        table.red.send("ready", game=table.game)
        table.red.expect_nothing()
        time.sleep(0.3)
        table.blue.send("ready", game=table.game)
        clock = table.red.expect("turn")["clock"]
        self.assertGreaterEqual(clock["you"] - clock["opponent"], 100)

    def test_the_increment_follows_each_move(self):
        table = Table(self.serve(), increment_ms=5000)
        first = table.begin()
        self.assertEqual(table.red.received[1]["increment"], 5000)
        table.red.move(first)
        left = table.blue.expect("turn")["clock"]["opponent"]
        self.assertEqual(left, first["clock"]["you"] - table.stored()["moves"][0]["spent_ms"] + 5000)

    def test_each_game_has_fresh_clocks(self):
        table = Table(self.serve())
        table.begin()
        time.sleep(0.05)
        table.resign(table.red)
        self.assertEqual(table.start()[0]["clock"], {"you": 180000, "opponent": 180000})

    def test_a_silent_bot_loses_once_and_no_sooner_than_its_time(self):
        server = self.serve()
        began = time.monotonic()
        table = Table(server, clock_ms=SHORT, best_of=1)
        turn = table.begin()
        table.ends(table.red, "timeout")
        self.assertGreaterEqual(milliseconds_since(began), SHORT - 2)
        table.red.move(turn)
        table.red.expect("error", code="unknown_game")
        table.blue.expect_nothing()
        self.assert_fields(table.stored(), moves=[], winner="blue", reason="timeout")
        self.assert_fields(server.get(f"/matches/{table.match}"), score=[0, 1], games=[table.game])

    def test_a_bot_that_never_gets_ready_loses(self):
        table = Table(self.serve(), clock_ms=SHORT)
        table.start()
        table.red.send("ready", game=table.game)
        self.assertIsNone(table.ends(table.blue, "timeout")["position"])

    def test_the_clock_runs_while_a_bot_is_away(self):
        table = Table(self.serve(), clock_ms=SHORT)
        table.begin()
        table.red.close()
        table.blue.expect("end", result="win", reason="timeout")

    def test_pings_errors_and_retries_do_not_put_off_the_flag(self):
        table = Table(self.serve(), clock_ms=SHORT, illegal="retry", best_of=1)
        turn = table.begin()

        def chatter():
            table.red.send_bytes(b"nonsense\n")
            table.red.move(turn, "a5e1")
            table.red.send("ping")
            table.red.skip_to("pong")
            time.sleep(0.05)
            return any(message["type"] == "end" for message in table.red.received)

        harness.wait_until(chatter, "the flag")
        table.blue.expect("end", result="win", reason="timeout")

    def test_logging_in_again_does_not_put_off_the_flag(self):
        table = Table(self.serve(), clock_ms=SHORT, best_of=1)
        table.begin()
        harness.wait_until(lambda: not table.server.bot("Alpha").welcome["games"], "the flag")
        table.blue.expect("end", result="win", reason="timeout")

    def test_no_move_stands_that_came_after_the_flag(self):
        """Moves are aimed at the very end of the clock. The increment must not rescue a late one."""
        server = self.serve()
        tables = [Table(server, f"A{n}", f"B{n}", clock_ms=SHORT, increment_ms=200, position=LONE_PIECES,
                        best_of=1) for n in range(8)]
        turns = [(table.begin(), time.monotonic()) for table in tables]
        for offset, table, (turn, came) in zip((-300, -3, -1, 0, 1, 2, 5, 100), tables, turns):
            time.sleep(max(0, turn["clock"]["you"] + offset - milliseconds_since(came)) / 1000)
            table.red.move(turn)
        for table, (turn, _) in zip(tables, turns):
            if table.blue.skip_to("turn", "end")["type"] == "turn":
                self.assertLess(table.stored()["moves"][0]["spent_ms"], turn["clock"]["you"])
            else:
                self.assert_fields(table.stored(), moves=[], winner="blue", reason="timeout")

"""A busy server gives no bot time to think, and a team that keeps it busy waits by itself."""
import contextlib
import json
import resource
import threading
import time

import harness
from table import Table, frozen

LARGE_PING = b'{"type":"ping","x":[' + b"1," * 31000 + b"1]}\n"


class BusyServer(harness.Case):
    def setUp(self):
        self.server = self.serve("--sync", "normal")

    def spare(self, team, worker, **fields):
        bot = self.server.connect()
        bot.send("hello", protocol=1, token=self.server.token(team), worker=worker, **fields)
        return bot

    def test_a_move_that_came_during_a_short_freeze_stands(self):
        table = Table(self.server, clock_ms=1500)
        turn = table.begin()
        table.blue.expect_nothing()  # by its pong, the clock has started
        with frozen(self.server):
            table.red.move(turn)
            time.sleep(0.6)
        table.blue.expect("turn", ply=2)
        self.assertGreaterEqual(table.stored()["moves"][0]["refund_ms"], 590)

    def test_a_bot_that_thinks_through_many_stalls_pays_for_them(self):
        table = Table(self.server, clock_ms=60000)
        turn = table.begin()
        for _ in range(10):
            with frozen(self.server):
                time.sleep(0.1)
            table.blue.expect_nothing()
        table.red.move(turn)
        table.blue.expect("turn", ply=2)
        self.assertGreater(table.stored()["moves"][0]["spent_ms"], 700)

    def test_large_pings_from_spare_workers_do_not_put_off_the_flag(self):
        table = Table(self.server, clock_ms=1000, best_of=1)
        turn = table.begin()

        def ping(bot):
            with contextlib.suppress(OSError):
                while True:
                    bot.send_bytes(LARGE_PING * 10)

        for worker in "wx":
            threading.Thread(target=ping, args=[self.spare("Alpha", worker)], daemon=True).start()
        time.sleep(2.5)
        table.red.move(turn)
        table.blue.expect("end", result="win", reason="timeout")

    def test_lines_that_waited_for_the_budget_are_all_answered(self):
        bot = self.server.bot("Alpha")
        bot.send_bytes(LARGE_PING * 20 + b"nonsense\n")
        for _ in range(20):
            bot.expect("pong")
        bot.expect("error", code="bad_message")

    def test_a_login_that_lists_many_games_gets_their_ends_between_the_welcome_and_its_live_game(self):
        table = Table(self.server, best_of=999)
        finished = []
        for _ in range(60):
            table.start()
            finished.append(table.resign(table.a)["game"])
        table.start()
        bot = self.spare("Alpha", "", games=finished * 30)
        self.assertEqual(bot.expect("welcome")["games"], [table.game])
        self.assertEqual([bot.expect("end", result="loss")["game"] for _ in finished * 30], finished * 30)
        bot.expect("start", game=table.game, resumed=True)

    def test_strangers_cannot_fill_the_memory_with_unfinished_lines(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        strangers = []
        self.addCleanup(lambda: [bot.close() for bot in strangers])
        for _ in range(1100):
            strangers.append(self.server.connect())
            strangers[-1].send_bytes(json.dumps("x" * 65000).encode())
        self.assertIn("not logged in", strangers[0].expect("error", code="limit")["message"])
        self.server.bot("Alpha")

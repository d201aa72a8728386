"""What settles a dispute: the log, /metrics and the transcript of refused messages."""
import json
import re

import harness
from harness import ORGANISER
from table import Table


class Log(harness.Case):
    def test_logins_refusals_and_results_each_get_a_line(self):
        table = Table(self.serve(), best_of=1)
        server, turn = table.server, table.begin()
        server.wait_log(r"Alpha.*127\.0\.0\.1|127\.0\.0\.1.*Alpha")
        stranger = server.connect(source="127.0.0.3")
        stranger.send("hello", protocol=1, token="0000-1111-2222-3333-4444")
        self.assertIn("127.0.0.3", server.wait_log("unauthorized"))
        table.blue.move(turn)
        self.assertIn("Beta", server.wait_log("not_your_turn"))
        table.red.send("resign", game=table.game)
        self.assertIn(f"game {table.game}", server.wait_log("resigned"))
        server.wait_log(f"match {table.match}.*Beta")
        self.assertNotIn("2222-3333", server.log())

    def test_a_takeover_from_another_address_is_a_warning(self):
        table = Table(self.serve())
        table.begin()
        table.come_back(table.red).expect("turn")
        table.server.connect(source="127.0.0.2").log_in(table.server.token("Alpha"))
        warning = table.server.wait_log("(?i)warning")
        for words in ("Alpha", "127.0.0.1", "127.0.0.2"):
            self.assertIn(words, warning)

    def test_a_bot_cannot_write_lines_of_its_own(self):
        table = Table(self.serve(), illegal="retry")
        turn, forgery = table.begin(), "x\nFORGED \x1b[2J%n"
        table.red.move(turn, forgery)
        table.red.send(forgery)
        table.red.send_bytes(b"\x1b[2J\rFORGED\n")
        for _ in range(3):
            table.red.expect("error")
        for field in ("agent", "worker", "team"):
            bot = table.server.connect()
            bot.send("hello", protocol=1, token=table.server.token("Gamma"), **{field: forgery})
            bot.receive()
        table.server.stop()
        self.assertNotRegex(table.server.log(), "(?m)^FORGED|\x1b")


class ShowGame(harness.Case):
    def test_it_has_the_ready_times_and_all_that_the_dice_come_from(self):
        table = Table(self.serve(), best_of=1)
        table.start()

        def shown():
            lines = table.server.command("show", "game", table.game).stdout.splitlines()
            return [line.split() for line in lines]

        self.assertIn(["blue", "not", "ready"], shown())
        table.red.send("ready", game=table.game, nonce="c0ffee")
        table.blue.send("ready", game=table.game, nonce="0badcafe")
        table.red.expect("turn")
        self.assertIn("seed secret until the game ends".split(), shown())
        table.red.send("resign", game=table.game)
        game = table.server.wait_for(f"/games/{table.game}", state="finished")
        lines, times = shown(), game["ready_ms"]
        for line in (["red", str(times["red"]), "c0ffee"], ["blue", str(times["blue"]), "0badcafe"],
                     ["commitment", game["dice"]["commitment"]], ["seed", game["dice"]["seed"]]):
            self.assertIn(line, lines)


class Metrics(harness.Case):
    def metrics(self, server):
        reply = server.request("GET", "/metrics")
        self.assertEqual(reply.status, 200)
        self.assertIn("text/plain", reply.headers["Content-Type"])
        samples = [line for line in reply.text.splitlines() if not line.startswith("#")]
        for sample in samples:
            self.assertRegex(sample, r'^arbiter_\w+(\{\w+="[^"]*"(,\w+="[^"]*")*\})? [-+.\deE]+$')
            family = re.match(r"\w+?(?=(_bucket|_sum|_count)?[ {])", sample)[0]
            self.assertIn(f"# TYPE {family}", reply.text)
        return {name: float(value) for name, value in (sample.rsplit(" ", 1) for sample in samples)}

    def test_moves_are_counted(self):
        server = self.serve()
        self.assertEqual(self.metrics(server)["arbiter_moves_total"], 0)
        server.auto_bot("Alpha"), server.auto_bot("Beta")
        [game] = server.wait_match(server.create_match("Alpha", "Beta", best_of=1)["id"])["games"]
        moves = len(server.get(f"/games/{game}")["moves"])
        harness.wait_until(lambda: self.metrics(server)["arbiter_moves_total"] == moves, f"{moves} moves")


class Transcript(harness.Case):
    def setUp(self):
        self.table = Table(self.serve())
        self.server, self.turn = self.table.server, self.table.begin()
        self.path = f"/games/{self.table.game}/transcript"

    def read(self, token):
        return self.server.get(self.path, token)["items"]

    def test_each_team_reads_its_own_refusals_and_the_organiser_all(self):
        table = self.table
        table.blue.move(self.turn, "e1e2")
        table.blue.expect("error", code="not_your_turn")
        table.red.send_bytes(b"\xff<not JSON>\n")
        table.red.expect("error", code="bad_message")
        table.red.move(self.turn, "a5e1")
        told = table.red.expect("error", code="illegal_move")
        table.ends(table.red, "illegal_move")
        self.server.restart()
        everything = self.read(ORGANISER)
        self.assertEqual([(entry["team"], entry["code"]) for entry in everything],
                         [("Beta", "not_your_turn"), ("Alpha", "bad_message"), ("Alpha", "illegal_move")])
        self.assertIn("<not JSON>", json.dumps(everything[1]))
        self.assertIn("a5e1", json.dumps(everything[2]))
        self.assertEqual(everything[2]["message"], told["message"])
        self.assertEqual(self.read(self.server.token("Alpha")), everything[1:])
        self.assertEqual(self.read(self.server.token("Beta")), everything[:1])

    def test_a_move_that_came_too_late_is_on_record(self):
        self.table.resign(self.table.blue)
        self.table.red.move(self.turn)
        self.table.red.skip_to("error")
        entries = harness.wait_until(lambda: self.read(ORGANISER), "the refusal")
        self.assertEqual([entry["code"] for entry in entries], ["unknown_game"])

    def test_nobody_else_reads_it(self):
        self.server.get(self.path, status=401)
        self.server.get(self.path, "0000-0000-0000-0000-0000", status=401)
        self.server.get(self.path, self.server.token("Gamma"), status=403)
        self.server.get("/games/99/transcript", ORGANISER, status=404)

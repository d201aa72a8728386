"""The ruling commands, attached records, and showing matches and games in a terminal."""
import contextlib
import json
import sqlite3

import harness
from table import Table

PGN = '[Red "深蓝"]\n[Black "Beta"]\n[Result "{}"]\n1. h2e2 {{中炮}} h9g7 {}\n'
WTN = "R:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6\nB:E3-1;D2-2;E2-3;C1-4;D1-5;E1-6\n1:5;(R5,C3)\n"


def rule(server, *words, **options):
    return server.command("ruling", *words, "--why", "停电", **options)


def ruled(server, *words):
    return json.loads(rule(server, *words, "--json").stdout)


class Rulings(harness.Case):
    def test_each_way_to_end_a_match_is_logged(self):
        server = self.serve()
        server.create_match("Alpha", "Beta")
        steps = [(("award", 1, "beta"), {"score": [0, 4], "winner": "Beta", "reason": "ruling"}),
                 (("award", 1, "Alpha", "--score", "4:3"), {"score": [4, 3], "winner": "Alpha"}),
                 (("result", 1, "2-4"), {"score": [2, 4], "winner": "Beta", "reason": "ruling"}),
                 (("forfeit", 1, "Beta"), {"score": [4, 0], "winner": "Alpha", "reason": "forfeit"}),
                 (("double-forfeit", 1), {"score": [0, 0], "winner": None, "reason": "double_forfeit"}),
                 (("reopen", 1), {"state": "waiting", "reason": None}),
                 (("cancel", 1), {"state": "cancelled"})]
        for words, fields in steps:
            self.assert_fields(ruled(server, *words), **fields)
        server.restart()
        log = json.loads(server.command("ruling", "log", "--match", 1, "--json").stdout)["items"]
        self.assertEqual([(entry["action"], entry["why"]) for entry in log],
                         [(words[0].replace("-", "_"), "停电") for words, _ in steps])
        self.assertRegex(server.command("ruling", "log", "--team", "Beta").stdout,
                         r"organiser +result +1 +score 2-4, from 4-3 +停电")

    def test_impossible_scores_and_mistakes_change_nothing(self):
        server = self.serve()
        before = server.create_match("Alpha", "Beta")
        server.add_team("Gamma")
        for score in ("4-4", "2-1", "5-0", "0-0", "3-3"):
            self.assert_one_line(rule(server, "result", 1, score, status=1), "cannot end " + score)
        for words, cause in ((("result", 1, "4-1", "--draws", 1), "no draws"),
                             (("award", 1, "Beta", "--score", "4-2"), "does not lead"),
                             (("award", 1, "Gamma"), "does not play"), (("pause", 9), "9"),
                             (("give-time", 1, "Alpha", "30s"), "game"), (("void", 1), "game")):
            self.assert_one_line(rule(server, *words, status=1), cause)
        for words, cause in ((("result", 1, "4"), "4-2"), (("result", 1, "4-2-1"), "4-2"),
                             (("give-time", 1, "Alpha", "30"), "unit"), (("pause", "Alpha"), "id")):
            self.assert_one_line(rule(server, *words, status=2), cause)
        self.assert_one_line(server.command("ruling", "cancel", 1, "--why", " ", status=2), "--why")
        self.assertEqual((server.get("/matches/1"), server.items("/rulings")), (before, []))

    def test_pause_give_time_resume_and_void(self):
        server = self.serve()
        table = Table(server)
        table.begin()
        self.assert_fields(ruled(server, "pause", 1), state="paused")
        rule(server, "give-time", 1, "Beta", "1m30s")
        self.assert_fields(ruled(server, "resume", 1), state="playing")
        self.assertIn(("time_given", "blue", 90000),
                      [(note["kind"], note["side"], note["ms"]) for note in table.stored()["clock_notes"]])
        table.b.send("resign", game=1)
        table.a.skip_to("start")
        self.assert_fields(ruled(server, "void", 1), score=[1, 0])
        self.assert_fields(ruled(server, "void", 1, "--game", 1), score=[0, 0])
        self.assert_fields(server.get("/games/1"), state="void",
                           as_played={"winner": "red", "reason": "resigned"})
        self.assert_fields(server.get("/games/2"), state="void")

    def test_a_correction_names_what_it_undoes(self):
        server = self.serve()
        for name in "ABCD":
            server.add_team(name)
        server.command("event", "create", "Cup", "--format", "single_elimination")
        server.command("event", "start", 1)
        rule(server, "result", 1, "4-0"), rule(server, "result", 2, "4-0")
        harness.wait_until(lambda: len(server.items("/matches")) == 3)
        self.assert_one_line(rule(server, "result", 1, "0-4", status=1), "3 (A v B)", "--undo")
        self.assert_fields(ruled(server, "result", 1, "0-4", "--undo"), score=[0, 4])
        server.wait_match(3, "cancelled")


class Attachments(harness.Case):
    def file(self, text, encoding="utf-8"):
        path = self.folder() / "record.txt"
        path.write_bytes(text.encode(encoding))
        return path

    def test_a_record_is_checked_stored_and_given_back(self):
        server = self.serve()
        server.create_match("深蓝", "Beta", rules="xiangqi", best_of=2)
        won, drawn, lost = (PGN.format(result, result) for result in ("1-0", "1/2-1/2", "0-1"))
        self.assert_one_line(rule(server, "attach", 1, self.file(won), status=1), "ruling result")
        self.assert_fields(ruled(server, "result", 1, "1-0", "--draws", 1), draws=1, winner="深蓝")
        for text, cause in ((won.replace("h9g7", "h9h8"), "line 4"), (WTN, "einstein"), (lost, "1 by team b"),
                            (won * 2, "2 won"), (drawn * 2, "2 drawn")):
            self.assert_one_line(rule(server, "attach", 1, self.file(text), status=1), cause)
            self.assertIn(cause, server.request("POST", "/api/v1/matches/1/attachments?why=x", text.encode(),
                                                harness.ORGANISER).text)
        server.post("/matches/1/attachments", won.encode(), status=400)
        server.post("/matches/1/attachments?why=x", won.encode(), token=None, status=401)
        self.assertEqual(server.items("/attachments"), [])

        attachment = ruled(server, "attach", 1, self.file(won + drawn, "gb18030"))
        self.assert_fields(attachment, match=1, rules="xiangqi", games=2)
        server.restart()
        self.assertEqual((attachment.pop("encoding"), attachment.pop("encoding_assumed")), ("GB18030", True))
        self.assertEqual(server.items("/attachments?match=1&team=Beta"), [attachment])
        self.assertEqual(server.items("/attachments?match=2"), [])
        self.assert_fields(server.items("/rulings")[-1], action="attach", why="停电", match=1)
        path = f"/api/v1/attachments/{attachment['id']}.pgn"
        self.assertEqual(server.request("GET", path).text, won + drawn)
        self.assertEqual(server.request("GET", path + "?encoding=gb18030").body,
                         (won + drawn).encode("gb18030"))
        folder = self.folder()
        server.command("record", "export", folder)
        self.assertEqual([path.read_text() for path in folder.iterdir()], [won + drawn])
        server.command("verify")
        harness.run(harness.ARBITER, "verify", "--url", server.url)
        for content, cause in ((won, "holds 1 game"), (won.replace("h9g7", "h9h8"), "line 4")):
            server.stop()
            with contextlib.closing(sqlite3.connect(server.data / "arbiter.db")) as database, database:
                database.execute("UPDATE attachments SET content = ?", [content.encode()])
            server.start()
            for source in (("--data", server.data), ("--url", server.url)):
                done = harness.run(harness.ARBITER, "verify", *source, status=1)
                self.assert_one_line(done, f"attachment {attachment['id']}", cause)


class Showing(harness.Case):
    def test_a_live_game_has_its_board_and_its_refused_lines(self):
        server = self.serve()
        table = Table(server, rules="xiangqi", illegal="retry")
        turn = table.begin()
        table.red.move(turn, "a0a5")
        table.red.expect("error")
        table.red.move(turn, "h2e2")
        position = table.blue.skip_to("turn")["position"]
        printed = server.command("show", "game", 1).stdout
        board = harness.run(harness.ARBITER, "record", "show", "-", input="1. h2e2").stdout.split("\n\n")[2]
        for words in (position, board, "illegal", "a0a5"):
            self.assertIn(words, printed)
        self.assertRegex(printed, r"black +Beta\n(.|\n)* 1 +h2e2")
        public = harness.run(harness.ARBITER, "show", "game", 1, "--url", server.url,
                             env={"ARBITER_ADMIN_TOKEN": ""}).stdout
        self.assertEqual((position in public, "a0a5" in public), (True, False))
        self.assert_one_line(server.command("show", "game", 7, status=1), "no game 7")

    def test_matches_are_listed_and_any_name_can_play(self):
        server = self.serve()
        server.auto_bot("list"), server.auto_bot("show")
        server.command("match", "list", "show", "--best-of", 1, "--wait")
        rule(server, "forfeit", 1, "show")
        server.create_match("Alpha", "Beta")
        printed = server.command("show", "matches", "--state", "finished").stdout
        self.assertRegex(printed, r"\n 1 +einstein +list +show +1-0 +0 +finished +list +forfeit\n$")
        printed = server.command("show", "match", 1).stdout
        self.assertRegex(printed, r"1 +1 +finished +list +show(.|\n)*forfeit +show")
        self.assertEqual(json.loads(server.command("show", "match", 1, "--json").stdout),
                         server.get("/matches/1"))

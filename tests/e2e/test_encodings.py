"""Every reader of a user's file says which encoding it assumed, and can be told another."""
import json
from pathlib import Path

import harness

ROSTER = "队伍名称,学校\n深蓝,北京大学\n"
TWO_NAMES = "name\n張三\n李四\n"  # too few characters to tell Big5 from GB18030
PGN = '[Game "Chinese Chess"]\n[Red "张三"]\n[Black "李四"]\n1. 炮二平五 马8进7 *\n'
OPENINGS = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1 ; 中炮\n"


class Encodings(harness.Case):
    def save(self, text: str, encoding: str) -> Path:
        path = self.folder() / "file.txt"
        path.write_bytes(text.encode(encoding))
        return path

    def check_reader(self, text: str, *command: object) -> None:
        """The command takes the file as its last word."""
        legacy = self.save(text, "gb18030")
        self.assert_one_line(harness.run(*command, legacy), f"{legacy}: assumed GB18030; ", "--encoding")
        self.assertEqual(harness.run(*command, legacy, "--encoding", "gbk").stderr, "")
        self.assertEqual(harness.run(*command, self.save(text, "utf-16")).stderr, "")
        self.assert_one_line(harness.run(*command, legacy, "--encoding", "utf-8", status=1),
                             str(legacy), "is not valid utf-8")
        self.assert_one_line(harness.run(*command, legacy, "--encoding", "klingon", status=1),
                             '"klingon"', "Big5")

    def test_commands_that_need_no_server(self) -> None:
        self.check_reader(ROSTER, harness.ARBITER, "team", "import", "--dry-run")
        self.check_reader(PGN, harness.ARBITER, "record", "show")
        self.check_reader(PGN, harness.ARBITER, "record", "check")
        self.check_reader(PGN, harness.ARBITER_BOT, "book")
        games = harness.run(harness.ARBITER, "record", "show", "--json", self.save(PGN, "utf-8")).stdout
        self.check_reader(games, harness.ARBITER_BOT, "analyse", "--nodes", 100)

    def test_a_book_that_another_program_saved(self) -> None:
        book = harness.run(harness.ARBITER_BOT, "book", self.save("1. 兵九进一 1-0\n", "utf-8")).stdout
        for encoding, end, flags in (("utf-16", " \r\n\r\n", []),
                                     ("utf-32-le", "", ["--encoding", "UTF-32LE"])):
            saved = self.save(book.strip().replace("\n", " \r") + end, encoding)
            done = harness.run(harness.ARBITER_BOT, "uci", "--book", saved, *flags,
                               input="position startpos\ngo movetime 50\n")
            self.assertRegex(done.stdout, "bestmove (a3a4|i3i4)")

    def test_openings_and_definitions(self) -> None:
        server = self.serve()
        server.add_team("Alpha"), server.add_team("Beta")
        data = ("--data", server.data)
        self.check_reader(OPENINGS, harness.ARBITER, "match", "Alpha", "Beta", *data, "--rules", "xiangqi",
                          "--best-of", 2, "--openings")
        server.add_team("深蓝")
        definition = self.save('{"format":"round_robin","teams":["Alpha","深蓝"]}', "gb18030")
        self.assertIn("assumed GB18030", server.command("event", "create", "A", "--file", definition).stderr)
        named = server.command("event", "create", "B", "--file", definition, "--encoding", "GBK")
        self.assertEqual(named.stderr, "")

    def test_a_roster_in_doubt_is_imported_once_its_encoding_is_named(self) -> None:
        server = self.serve()
        roster = self.save(TWO_NAMES, "big5")
        self.assert_one_line(server.command("team", "import", roster, status=1), "Big5", "--encoding")
        reply = json.loads(server.command("team", "import", roster, "--encoding", "Big5", "--json").stdout)
        self.assert_fields(reply, format="Big5", encoding_assumed=False)
        self.assertEqual([team["name"] for team in server.items("/teams")], ["張三", "李四"])
        self.assert_fields(server.post("/teams/import", ROSTER.encode("gb18030")),
                           format="GB18030", encoding_assumed=True)

    def test_records_and_attachments_over_http(self) -> None:
        server = self.serve()
        match = server.create_match("Alpha", "Beta", rules="xiangqi", best_of=1)["id"]
        server.command("ruling", "result", match, "1-0", "--why", "played by hand")
        legacy = PGN.encode("gb18030")
        for path in ("/records?positions=false", f"/matches/{match}/attachments?why=signed"):
            self.assert_fields(server.post(path, legacy), encoding="GB18030", encoding_assumed=True)
            self.assert_fields(server.post(path + "&encoding=gbk", legacy),
                               encoding="GBK", encoding_assumed=False)
            self.assert_fields(server.post(path, PGN.encode()), encoding="UTF-8", encoding_assumed=False)
        self.check_reader(PGN, harness.ARBITER, "ruling", "attach", match, "--why", "signed",
                          "--data", server.data)
        coloured = server.post("/records", b'\n\x1b[32m[Red "A"]\x1b[0m\n1. h2e2', status=400)["error"]
        self.assert_fields(coloured, id="record_has_colour_codes", args={"line": 2})
        contradictory = b'[Result "0-1"]\n1. h2e2 1-0'
        [game] = server.post("/records", contradictory)["games"]
        for answer in (game, server.post(f"/matches/{match}/attachments?why=signed", contradictory)):
            self.assertEqual([each["id"] for each in answer["warnings"]], ["in_record"])
            self.assertIn("given as a win for black", answer["warnings"][0]["message"])
        for command in ("show", "check"):
            done = harness.run(harness.ARBITER, "record", command, self.save(contradictory.decode(), "utf-8"))
            self.assertRegex(done.stdout, "(?m)^warning: .*line 1: the result is given as a win for black")

    def test_the_moves_decide_between_gb18030_and_big5(self) -> None:
        done = harness.run(harness.ARBITER, "record", "show", "--json", self.save("1. 炮二平五 *\n", "big5"))
        shown = json.loads(done.stdout)
        self.assert_fields(shown, encoding="Big5", encoding_assumed=True)
        self.assertEqual(shown["games"][0]["moves"][0]["move"], "h2e2")

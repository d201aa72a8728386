"""The token file as `arbiter-bot host` reads it, and whose hand-in a file's name is."""
import csv
import io
import os
import unittest

import hand_ins
import harness

try:
    import openpyxl
except ImportError:
    openpyxl = None

ONE, TWO = "7KQ2-M9XD-4TRB-W1ZH-C6VE", "8KQ2-M9XD-4TRB-W1ZH-C6VE"
TEXT = f"name,school,seed,token\r\n张三,山校,1,{ONE}\r\nLi Si,谷校,,{TWO}\r\n"
TOKENS = {"张三": ONE, "Li Si": TWO}


class Reading(hand_ins.Case):
    def test_what_the_import_writes(self):
        names = ["张三", "007", "202100130001", "=1+1", "＋一", 'a, "b"; c', "token"]
        roster = io.StringIO()
        csv.writer(roster).writerows([["队名", "学校"], *([name, "山校"] for name in names)])
        for file in ("tokens.csv", "tokens.xlsx"):
            with self.subTest(file):
                server, path = self.serve(), self.folder() / file
                server.command("team", "import", self.file("roster.csv", roster.getvalue()), "--out", path)
                tokens = self.call("list", path)
                self.assertEqual(list(tokens), names)
                for name, token in tokens.items():
                    bot = server.connect()
                    self.assertEqual(bot.log_in(token)["team"], name)

    def test_csv_that_was_saved_again(self):
        moved = f"一班\n\n备注, Token ,NAME\n,{ONE},张三\n,,\n,token,name\n迟交,{TWO},Li Si\n,,共 2 人\n"
        ways = {"GBK": TEXT.encode("gbk"), "Unicode text": TEXT.replace(",", "\t").encode("utf-16"),
                "semicolons": TEXT.replace(",", ";").encode("utf-8-sig"), "moved": moved}
        for way, content in ways.items():
            with self.subTest(way):
                self.assertEqual(self.call("list", self.file("t.csv", content)), TOKENS)

    def test_a_guessed_encoding_is_told(self):
        for encoding, told in [("gbk", "assumed GB18030\n"), ("utf-8-sig", "")]:
            path = self.file("t.csv", TEXT.encode(encoding))
            self.assertEqual(harness.run(hand_ins.PROBE, "list", path).stderr, told)

    @unittest.skipUnless(openpyxl, "there is no openpyxl")
    def test_a_workbook_that_was_saved_again(self):
        book, path = openpyxl.Workbook(), self.folder() / "t.xlsx"
        book.active.append(["成绩"])
        sheet = book.create_sheet()
        for row in (["一班"], ["token", "name"], [ONE, 202100130001], [TWO, "李四"]):
            sheet.append(row)
        book.save(path)
        self.assertEqual(self.call("list", path), {"202100130001": ONE, "李四": TWO})

    def test_the_later_token_of_a_team_counts(self):
        path = self.file("t.csv", f"{TEXT}LI  SI,,,{ONE}\n")
        self.assertEqual(self.call("list", path), {"张三": ONE, "Li Si": ONE})

    def test_refusals_name_the_cause(self):
        for content, *parts in [("", "columns name and token"), ("队名\n张三\n", "columns name and token"),
                                ("name,token\n", "no tokens"),
                                (f"{TEXT}王五,,,7KQ2-M9\n", "Row 4", "20 letters"),
                                (f"{TEXT},,,{ONE}\n", "Row 4", "no name"),
                                (f'{TEXT}"王五,,,{ONE}\n', "row 4", "quotation"),
                                (f'{TEXT}"王\n五",,,{ONE}\n', "row 4", "line break"),
                                (f"{TEXT}2.021E+11,,,{ONE}\n", "row 4", "2.021E+11"),
                                (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"), (b"PK\3\4broken", "Cannot read")]:
            with self.subTest(parts):
                self.assert_refused(["list", self.file("t.csv", content)], *parts)
        self.assert_refused(["list", self.folder() / "gone.csv"], "gone.csv")


class Finding(hand_ins.Case):
    def check(self, teams, expected):
        path = self.file("t.csv", "name,token\n" + "".join(f"{team},{ONE}\n" for team in teams))
        self.assertEqual(self.call("find", path, *expected), expected)

    def test_the_ways_in_which_people_name_a_hand_in(self):
        names = {"张三": ["张三", "张三.zip", "张三.ZIP", "张三.zip.zip", "张三.rar", "张三.tar.gz", "张三.cpp", "张 三",
                        "2021001_张三.zip", "2021001张三", "1.张三", "张三 (1).zip", "张三 - 副本", "hw3-张三-final"],
                 "Deep Blue": ["deep blue", "ＤＥＥＰ　ＢＬＵＥ", "DeepBlue.zip", "deep_blue", "Deep-Blue v2.zip"],
                 "A/B?": ["A_B_.zip"], "7": ["007.zip"], "20210002": ["20210002 李四.7z"], "x.zip": ["x.zip"]}
        self.check(names, {file: team for team, files in names.items() for file in files})

    def test_a_student_by_number_or_name(self):
        first, twin, other = teams = ["02024001 张三", "02024002 张三", "Li Si 02024003"]
        self.check(teams, {"2024001.zip": first, "张三_02024002_作业": twin, "li_si.zip": other,
                           "2024003-hw": other, "2024003 Li Si": other,
                           **dict.fromkeys(["张三.zip", "2024001 Li Si", "2024099 Li Si", "Li", "20240011",
                                            "2024001 2024002", "2024001.docx"])})

    def test_a_name_in_gbk(self):
        path = self.file("t.csv", TEXT)
        self.assertEqual(list(self.call("find", path, os.fsdecode("张三.zip".encode("gbk"))).values()), ["张三"])

    def test_the_closest_name_wins(self):
        self.check(["张三", "张三丰", "Go", "Go Fish", "C", "C++", "team 1", "team 12", "1-12", "11-2"],
                   {"1_张三丰.zip": "张三丰", "1_张三.zip": "张三", "go fish v2": "Go Fish", "go v2": "Go",
                    "c++.zip": "C++", "c.zip": "C", "team12_final": "team 12",
                    "team01": "team 1", "11_2": "11-2"})

    def test_what_is_nobodys_or_could_be_several_teams(self):
        self.check(["张三", "李四", "a-b", "a_b", "1", "★"],
                   dict.fromkeys(["王五", "张三丰", "张三_李四.zip", "a b", "a b 2", "王五 (1).zip", "张三.docx", "张三.txt",
                                  "张三.zip.crdownload", "._张三.zip", "~$张三", "__MACOSX", "☆", ".zip"]))

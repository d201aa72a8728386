"""The lecturers' page, followed from the class list to the grade sheet.

It runs with a small class and short games. ARBITER_TEST_CLASS=60 runs it as written, with that many students.
"""
import os
import zipfile
from collections import Counter

import openpyxl

import classroom
import harness
import manual
import terminal
from classroom import FAULTY, SOUND

SIZE = int(os.environ.get("ARBITER_TEST_CLASS", 0))
SHORTER = {} if SIZE else {"--rounds 7": "--rounds 3", "--best-of 4": "--best-of 2",
                           "--clock 20s": "--clock 8s", "--check": "--check --patience 8s"}
WAITING = 3600 if SIZE else 4 * harness.PATIENCE


class Page(classroom.ClassCase):
    def collect(self):
        """Hands in zips and folders, named as students do. Returns each team's kind of program."""
        kinds = [name for name in FAULTY if SIZE or name != "hang"]
        kinds += [list(SOUND)[i % 3] for i in range((SIZE or 10) - len(kinds))]
        book, teams = openpyxl.Workbook(), {}
        book.active.append(["序号", "学号", "姓名"])
        for i, kind in enumerate(kinds):
            number, name = f"0{2024001 + i}", "赵钱孙李周吴郑王"[i % 8] + "一二三四五六七八九十"[i // 8 % 10]
            book.active.append([i + 1, number, name])
            teams[f"{number} {name}"] = kind
            files = SOUND.get(kind) or FAULTY[kind][0]
            if i % 2:
                self.hand_in(number, files)
                continue
            with zipfile.ZipFile(self.programs / f"{name}_{number}.zip", "w") as archive:
                for file, content in files.items():
                    archive.writestr(f"大作业/{file}", content)
                    archive.writestr(f"__MACOSX/大作业/._{file}", b"\0\5")
        book.save(self.home / "class.xlsx")
        return teams

    @manual.follows("docs/lecturers.md", "arbiter serve",
                    "arbiter-bot host programs --tokens tokens.csv --check",
                    "arbiter-bot host programs --tokens tokens.csv --out", "arbiter event export")
    def test_from_the_class_list_to_the_grades(self, enrol, check, play, export):
        server = terminal.planned_server(self)
        self.home, self.programs = server.data.parent, server.data.parent / "programs"
        self.programs.mkdir()
        teams = self.collect()
        faulty = {team: kind for team, kind in teams.items() if kind in FAULTY}
        shell = terminal.Terminal(self, server)
        shell.run(enrol)
        checked = shell.run(check, {**SHORTER, "einstein": "einstein || test $? = 1"}, WAITING)
        self.assertEqual(f"\n{checked}".count("\nok "), len(teams) - len(faulty), checked)
        self.assertEqual(len(list((self.home / "reports").iterdir())), len(teams))
        self.assertNotIn("fits no team", checked)
        shell.run(play, SHORTER)
        harness.wait_until(lambda: server.get("/events?limit=1")["items"][0]["state"] == "finished",
                           shell.shell.log, WAITING)
        shell.run(export)

        self.assertEqual({match["reason"] for match in server.items("/matches")}, {"played"})
        other = {"red": "blue", "blue": "red"}
        losses = Counter((teams[game["players"][other[game["winner"]]]], game["reason"])
                         for game in server.items("/games"))
        print(f"# losses by kind and reason: {dict(losses)}")
        for kind, reason in losses:
            self.assertIn(reason, ("corner", "captured_all") if kind in SOUND else (FAULTY[kind][1],), kind)

        head, *rows = openpyxl.load_workbook(self.home / "grades.xlsx").active.iter_rows(values_only=True)
        rows = [dict(zip(head, row)) for row in rows]
        self.assertCountEqual([f"{row['学号']} {row['姓名']}" for row in rows], teams)
        self.assertEqual(*([(row["team"], row["rank"], row["points"]) for row in table]
                           for table in (rows, server.get("/events/1")["standings"])))

"""`arbiter-bot host --check`, and a host without a sandbox."""
import os
import shutil

import classroom
import harness
from classroom import FAULTY, SOUND, raw_bot


class Check(classroom.ClassCase):
    def test_three_languages_pass_without_a_server_or_tokens(self):
        for language, files in SOUND.items():
            self.hand_in(f"2024001 张三 {language}", files)
        self.assertIn("All 3 programs passed", self.check().stdout)
        self.assertIn("没有发现问题", self.report("2024001 张三 java"))

    def test_each_report_has_what_its_student_needs_in_both_languages(self):
        faults = {
            "syntax": (FAULTY["syntax"][0], "没能通过编译", "main.cpp:1:21: error"),
            "crash": (FAULTY["crash"][0], "退出或崩溃", "Segmentation fault"),
            "illegal": (FAULTY["illegal"][0], "不合规则", "its move would lose the game"),
            "exception": (raw_bot("def choose(turn): return 1 / 0"), "退出或崩溃", "ZeroDivisionError"),
            "empty": ({"notes.txt": "next week"}, "没有 .c", "has no .c"),
            "dialect": ({**raw_bot(), "bot.conf": "dialect = botzon"}, "只能是", "botzone-simple"),
            "escape": ({"bot.conf": "build = printf '\\033[2J\\n'; false\nrun = true"}, "编译", "\\x1b[2J"),
        }
        for name, (files, _, _) in faults.items():
            self.hand_in(name, files)
        self.hand_in("sound", raw_bot())
        done = self.check(status=1)
        self.assert_one_line(done, "7 of 8 programs failed")
        self.assertEqual(sorted(line.split()[0] for line in done.stdout.splitlines()),
                         ["failed"] * 7 + ["ok"])
        for name, (_, chinese, english) in faults.items():
            self.assertIn(chinese, self.report(name))
            self.assertIn(english, self.report(name))

    def test_a_program_that_hangs_is_ended(self):
        self.hand_in("hang", FAULTY["hang"][0])
        self.check("--patience", "1s", status=1)
        self.assertRegex(self.report("hang"), "no .* came in 1s")

    def test_a_build_that_hangs_is_ended(self):
        self.hand_in("slow", {"bot.conf": "build = sleep 60\nrun = true"})
        self.check("--build-time", "500ms", status=1)
        self.assertIn("taking more than 500ms", self.report("slow"))

    def test_tokens_show_who_is_missing(self):
        self.enrol("Absent", A=raw_bot())
        self.assertIn("Absent has no hand-in", self.check("--tokens", "tokens.csv").stderr)
        self.hand_in("Stranger", raw_bot())
        self.assertIn("Stranger fits no team", self.check("--tokens", "tokens.csv", status=1).stderr)

    def test_what_a_system_leaves_among_the_hand_ins_is_no_program(self):
        self.hand_in("sound", raw_bot())
        self.hand_in("__MACOSX", {"._sound": ""})
        for name in ("desktop.ini", "Thumbs.db", ".DS_Store", "~$tokens.xlsx"):
            (self.programs / name).write_text("x")
        self.assertEqual([line.split()[0] for line in self.check().stdout.splitlines()], ["ok", "All"])

    def test_a_shared_folder_can_be_read_and_run(self):
        tools = self.folder()
        classroom.write_files(tools, {"bin/tool": "#!/bin/sh\n! touch \"$0\" && exec python3 bot.py\n"})
        (tools / "bin/tool").chmod(0o777)
        tools.chmod(0o755)
        self.hand_in("A", {**raw_bot(), "bot.conf": "run = tool"})
        self.check(status=1)
        self.check("--share", tools)


class WithoutSandbox(classroom.ClassCase):
    def test_it_refuses_unless_the_programs_are_trusted(self):
        tools = self.folder()
        tools.chmod(0o755)
        for name in ("bash", "cat", "env", "head", "nice", "python3", "setpriv", "tar", "taskset"):
            os.symlink(shutil.which(name, path="/usr/bin:/bin"), tools / name)
        self.hand_in("A", raw_bot())
        self.assert_one_line(self.check(status=1, env={"PATH": str(tools)}),
                             "no sandbox", "bwrap", "--trusted")
        self.assertEqual(list((self.home / "reports").iterdir()), [])
        self.check("--trusted", env={"PATH": str(tools)})

    def test_trusted_programs_are_built_and_play(self):
        self.enrol(A=SOUND["c"], B=SOUND["python"])
        host = self.host("--trusted")
        self.assertIn(self.result("A", "B")[1], ("corner", "captured_all"))
        harness.wait_until(lambda: not host.descendants(), host.descendants)
        self.assertEqual([path.name for path in (self.programs / "A").iterdir()], ["example.c"])

"""How a hand-in is built and run. The programs here are our own, and each is really built and run."""
import re
import shutil
import unittest
from pathlib import Path

import hand_ins
import harness

CLIENTS = harness.ROOT / "clients"
HELLO_C = '#include <stdio.h>\nint main(void) { puts("hello"); }\n'
BOTZONE = """#include <iostream>
#include "jsoncpp/json.h"
int main() {
#ifdef _BOTZONE_ONLINE
    Json::Value input;
    Json::Reader().parse("{\\"requests\\":[7]}", input);
    std::cout << Json::FastWriter().write(input["requests"]);
#endif
}
"""


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"there is no {program}")


class Case(hand_ins.Case):
    def prepare(self, files):
        """The recipe, and its folder at another path than the one at which it was prepared."""
        first, second = self.folder() / "copy", self.folder() / "moved"
        self.call("copy", self.tree(files), first)
        recipe = self.call("recipe", first)
        return recipe, first.rename(second)

    def build(self, files, **fields):
        recipe, folder = self.prepare(files)
        self.assert_fields(recipe, **fields)
        if recipe["build"]:
            harness.run("/bin/sh", "-c", recipe["build"], cwd=folder, timeout=120)
        return recipe["run"], folder

    def assert_prints(self, files, output, **fields):
        command, folder = self.build(files, **{"uses_library": False, **fields})
        self.assertEqual(harness.run("/bin/sh", "-c", command, cwd=folder).stdout.strip(), output)

    def assert_logs_in(self, files, **fields):
        command, folder = self.build(files, uses_library=True, **fields)
        server = self.serve()
        self.spawn("/bin/sh", "-c", f"exec {command}", cwd=folder,
                   env={"ARBITER_SERVER": server.address, "ARBITER_TOKEN": server.token("甲")})
        server.wait_online("甲")

    def refused(self, files, *parts):
        self.assert_refused(["recipe", self.tree(files)], *parts)


class C(Case):
    def test_several_files_and_the_maths_library(self):
        self.assert_prints({
            "src/play.c": '#include <stdio.h>\n#include "Root.h"\n#include "table.c"\n'
                          'int main(void) { int new = TABLE; printf("%g", root(new)); }',
            "src/table.c": "int TABLE = 81;",
            "src/root.c": '#include <math.h>\n// int main() {}\nchar *s = "main()";\n'
                          "double root(double x) { return sqrt(x); }",
            "include/root.h": "double root(double);",
        }, "9", language="C", dialect=None)

    def test_a_files_name_stays_text(self):
        for name in ("-o.c", "@x.c", "it's $(echo a) `b`; 我的.c"):
            with self.subTest(name):
                self.assert_prints({name: HELLO_C}, "hello")

    @needs("g++")
    def test_cpp_beside_c_in_the_encodings_of_windows(self):
        source = ('#include <cstdio>\r\n// 计算下一步的走法，真誠\r\nextern "C" int one(), two();\r\n'
                  'int main() { int 分数 = one() + two(); printf("分数%d", 分数); }\r\n')
        parts = {"a.c": "int one(void) { int new = 1; return new; }",
                 "b.c": "int two(void) { int class = 2; return class; }"}
        for encoding in ("gbk", "utf-16", "utf-8-sig"):
            with self.subTest(encoding):
                self.assert_prints({"源.CPP": source.encode(encoding), **parts}, "分数3", language="C++")

    @needs("g++")
    @unittest.skipUnless(Path("/usr/include/jsoncpp").exists(), "there is no libjsoncpp-dev")
    def test_a_botzone_program_with_or_without_its_own_jsoncpp(self):
        self.assert_prints({"a.cpp": BOTZONE}, "[7]")
        own = dict.fromkeys(["jsoncpp/json.h", "jsoncpp.cpp"], "#error old")
        self.assert_prints({"a.cpp": BOTZONE, **own}, "[7]")

    def test_the_library_is_supplied(self):
        example = (CLIENTS / "c/example.c").read_text("utf-8")
        self.assert_logs_in({"example.c": example})
        self.assert_logs_in({"src/mine.c": example + "\n", "example.c": example,
                             "lib/arbiter.h": "#error an older arbiter_run"})
        self.assert_logs_in({"a.c": example, "bot.conf": "build = gcc a.c arbiter.c -o a\nrun = ./a"})

    def test_a_library_that_was_handed_in_is_used(self):
        self.assert_prints({"a.c": '#include "arbiter.h"\nint main(void) { arbiter_run(); }',
                            "arbiter.h": "void arbiter_run(void);",
                            "arbiter.c": HELLO_C.replace("int main", "void arbiter_run")},
                           "hello", uses_library=True)

    def test_a_download_that_the_program_does_not_use(self):
        download = {path.name: path.read_bytes() for path in (CLIENTS / "c").glob("*.[ch]")}
        self.assert_prints({**download, "mine.c": HELLO_C}, "hello")


class Python(Case):
    def test_it_starts_at_the_file_that_no_other_imports(self):
        self.assert_prints({"我的 程序.py": "import os, search\nfrom parts.b import B\nprint(search.A + B)",
                            "search.py": "A = 1\nif __name__ == '__main__':\n    print('self-test')",
                            "parts/__init__.py": "", "parts/b.py": "B = 2",
                            "test_search.py": "import search"},
                           "3", language="Python", build=None)
        self.assert_prints({"test.py": "print(4)"}, "4")

    def test_encodings_whether_declared_or_not(self):
        for declared, encoding in [(None, "gbk"), ("gbk", "gbk"), ("utf-8", "gbk"), (None, "utf-16"),
                                   ("gbk", "utf-16"), ("gbk", "utf-8-sig")]:
            with self.subTest(declared=declared, encoding=encoding):
                source = (f"# -*- coding: {declared} -*-\r\n" if declared else "") + "print('你好，世界')\r\n"
                self.assert_prints({"a.py": source.encode(encoding)}, "你好，世界")

    def test_the_library_is_supplied_whole(self):
        files = {"src/a.py": (CLIENTS / "python/example.py").read_bytes(), "报告.txt": "x"}
        self.assert_logs_in(files)
        self.assertEqual(hand_ins.files_in(self.prepare(files)[1] / "arbiter_bot"),
                         {path.name: path.read_bytes() for path in CLIENTS.glob("python/arbiter_bot/*.py")})

    def test_a_library_that_was_handed_in_is_used(self):
        self.assert_prints({"a.py": "from arbiter_bot import X\nprint(X)",
                            "arbiter_bot/__init__.py": "X = 5", "arbiter_bot/spare.py": "Y = 6"},
                           "5", uses_library=True)

    def test_what_does_not_connect_by_itself(self):
        self.assert_prints({"a.py": '# import arbiter_bot\n"""\nimport arbiter_bot\n"""\nprint(1)'}, "1")
        self.assert_prints({"a.py": "import arbiter_bot.einstein\nprint(2)", "bot.conf": "dialect = json"},
                           "2", dialect="json")


@needs("javac")
class Java(Case):
    def test_packages_and_gbk(self):
        play = ("/* package x; */ package cn.edu;\nimport cn.util.Words;\nclass Before {}\n"
                "public class Play { static class Inner {}\n"
                "public static void main(String[] a) { System.out.println(Words.HELLO); } }")
        words = 'package cn.util;\npublic class Words { public static String HELLO = "你好，世界"; }'
        self.assert_prints({"src/cn/edu/Play.java": play, "src/cn/util/Words.java": words.encode("gbk")},
                           "你好，世界", language="Java")

    def test_a_file_named_after_its_team_with_an_arbiter_of_its_own(self):
        self.assert_prints({"张三.java": "public class Main { public static void main(String[] a) { "
                                       "System.out.println(Arbiter.N); } }",
                            "Arbiter.java": "class Arbiter { static int N = 3; }"}, "3")

    def test_the_library_is_supplied_in_the_programs_package(self):
        self.assert_logs_in({"Mine.java": "package a.b;\npublic class Mine { "
                                          "public static void main(String[] a) { "
                                          "new Arbiter().run(turn -> turn.legal.get(0)); } }"})


class Choosing(Case):
    def test_main_or_bot_wins(self):
        self.assert_prints({"main.c": HELLO_C, "old.c": HELLO_C.replace("hello", "old"), "train.py": "x"},
                           "hello")
        self.assert_prints({"bot.py": "print(1)", "train.py": "print(2)"}, "1")

    def test_several_starts_are_named(self):
        self.refused({"a.c": HELLO_C, "b.cpp": HELLO_C, "c.py": "x"}, "a.c, b.cpp, c.py", "bot.conf")
        self.refused({"main.c": HELLO_C, "bot.py": "x"}, "bot.py, main.c")
        self.refused({f"{'程序' * 20}{number}.py": "x" for number in range(50)}, "...", "bot.conf")

    def test_no_start(self):
        self.refused({"a.cpp": "int mian() {}"}, "has a main")
        self.refused({"a.cpp.txt": HELLO_C}, "extensions", "bot.conf")
        self.refused({"bot.exe": "MZ"}, "bot.exe", "source")
        self.refused({"报告.docx": "x", "代码.rar": "x"}, "代码.rar", "unpacked")


class BotConf(Case):
    def test_as_notepad_saves_it(self):
        text = "# 我的程序的设置\r\n\r\nBuild ＝ make A=1 \r\n　ｒｕｎ=./bot　--名字＝甲\r\ndialect = \"Botzone\" # 平台\r\n"
        for name, encoding in [("bot.conf", "utf-8"), ("bot.conf", "utf-8-sig"), ("Bot.conf", "gbk"),
                               ("bot.conf.txt", "utf-16"), ("bot.conf", "utf-16-be")]:
            with self.subTest(name=name, encoding=encoding):
                self.assert_fields(self.prepare({name: text.encode(encoding)})[0], build="make A=1",
                                   run="./bot --名字＝甲", dialect="botzone", language="bot.conf")

    def test_a_dialect_alone_leaves_the_commands_to_be_found(self):
        self.assert_prints({"a.c": HELLO_C, "bot.conf": "build =\nrun =\ndialect = gtp"}, "hello",
                           dialect="gtp")

    def test_quotation_marks_and_comments(self):
        for line in ('run = "echo 1"', "run = 'echo 1'", 'run = "echo" "1"', "run = echo 1 # one"):
            self.assert_prints({"bot.conf": f"build = # none\n{line}"}, "1", build=None)

    def test_a_script_from_windows(self):
        self.assert_prints({"go": "#!/bin/sh\r\necho 1\r\n", "bot.conf": "run = ./go"}, "1", build=None)

    def test_the_example_for_students(self):
        for page in ("handing-in.md", "handing-in.zh.md"):
            text = (harness.ROOT / "docs" / page).read_text("utf-8")
            example = re.search(r"```ini\n(.*?)```", text, re.S)[1]
            self.assert_prints({"bot.conf": example, "search.cpp": HELLO_C, "old.cpp": HELLO_C}, "hello",
                               dialect="botzone-simple")

    def test_refusals_name_the_cause(self):
        for text, *parts in [("\nbiuld = make", "Line 2", '"biuld"', "build, run and dialect"),
                             ("run: a", "Line 1", "equals"), ("run = a\r\nrun = b", "Line 2", "run again"),
                             ("build = make", "no run"), ("run = ./bot -x", '"bot"', "build line"),
                             (b"\0\1\2", "UTF-8"), ("#" * 70000, "short")]:
            with self.subTest(parts):
                self.refused({"bot.conf": text}, *parts)
        self.refused({"bot.conf": "run = a", "bot.conf.txt": "run = b"}, "both")
        self.refused({"src/bot.conf": "run = a", "a.py": "x"}, "src/bot.conf", "top")

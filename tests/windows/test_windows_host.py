"""`arbiter-bot host` on Windows, which has no sandbox. An engine stands in for Python."""
import shutil

import desk
import harness
from harness import ARBITER_BOT


class Host(desk.Case):
    def setUp(self):
        self.server, self.home = self.serve("--no-analysis"), self.folder()
        (self.home / "class.txt").write_text("张三\n李四\n", encoding="utf-8")
        self.server.command("team", "import", "class.txt", "--out", "tokens.csv", cwd=self.home)
        self.hand_in("张三", "python.exe", {"我的 & 程序.py": "print()"})
        self.hand_in("李四", "engine.exe", {"bot.conf": "build = copy engine.exe built.exe\r\nrun = built.exe"})
        self.words = (ARBITER_BOT, "host", "programs", "--tokens", "tokens.csv", "--dialect", "json",
                      "--server", self.server.address)

    def hand_in(self, team, engine, files):
        folder = self.home / "programs" / team
        folder.mkdir(parents=True)
        shutil.copy(desk.PROGRAMS / "engine.exe", folder / engine)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")

    def test_it_refuses_programs_that_are_not_trusted(self):
        self.assert_one_line(harness.run(*self.words, cwd=self.home, status=1), "no sandbox", "--trusted")

    def test_trusted_programs_are_checked_and_play(self):
        harness.run(*self.words, "--trusted", "--check", cwd=self.home)
        self.spawn(*self.words, "--trusted", cwd=self.home)
        match = self.server.post("/matches", {"a": "张三", "b": "李四", "best_of": 1})
        game, = self.games_of(self.server, match)
        self.assertIn("./我的 & 程序.py", game["moves"][0]["info"]["pv"].split("|"))

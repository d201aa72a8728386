"""The checks of the tree name each kind of wrong include, and files that use each other in a circle."""
import json
import subprocess
import sys

import harness


class Layers(harness.Case):
    def check(self, files):
        """Checks the first of the files, each of which includes one header."""
        folder = self.folder()
        for name, header in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(f'#include "{header}"\n')
        return subprocess.run([sys.executable, harness.ROOT / ".ci/layers.py", next(iter(files))], cwd=folder,
                              capture_output=True, text=True)

    def test_a_wrong_include_is_named(self):
        for file, header in [
                ("rules/a.c", "common/text/buffer.h"), ("rules/a.c", "sodium.h"), ("rules/a.c", "time.h"),
                ("common/a.c", "rules/game.h"), ("common/text/a.c", "uv.h"),
                ("server/runtime/a.c", "server/views/views.h"), ("server/files/a.c", "common/os/file.h"),
                ("server/event/a.c", "server/event/running/stored_event.h"),
                ("server/referee/a.c", "cJSON.h"), ("server/bots/a.c", "uv.h"),
                ("server/event/a.c", "server/referee/facts.h"),
                ("server/referee/a.c", "server/bots/sessions.h"),
                ("server/serve/a.c", "unistd.h"), ("clients/bot/a.c", "sys/wait.h"),
                ("server/views/a.c", "sqlite3.h"), ("server/api/a.c", "microhttpd.h"),
                ("server/store/a.c", "server/api/request.h"), ("server/cli/a.c", "clients/c/arbiter.h"),
                ("clients/c/a.c", "common/text/buffer.h"), ("clients/bot/a.c", "server/bots/wire.h"),
                ("server/cli/a.c", "tests/sim/test_server.h"), ("server/cli/a.c", "rules/xiangqi/board.h"),
                ("clients/bot/a.c", "clients/engines/xiangqi/search.h")]:
            with self.subTest(file=file, header=header):
                result = self.check({file: header})
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, f"^{file} (reaches|includes) {header}, but ")

    def test_an_include_counts_through_another_header(self):
        files = {"server/views/a.c": "server/store/read.h", "server/store/read.h": "stdint.h"}
        self.assertEqual(self.check(files).returncode, 0)
        self.assertIn("reaches sqlite3.h", self.check({**files, "server/store/read.h": "sqlite3.h"}).stderr)


class Circles(harness.Case):
    def check(self, calls):
        """Compiles and checks files. Each defines a function of its own name, which calls the one given."""
        folder = self.folder()
        (folder / "build").mkdir()
        commands = []
        for name, callee in calls.items():
            source = folder / name
            source.parent.mkdir(parents=True, exist_ok=True)
            source.write_text(f"void {callee}(void);\nvoid {source.stem}(void) {{ {callee}(); }}\n")
            commands.append({"directory": str(folder / "build"), "file": f"../{name}",
                             "output": f"{source.stem}.o"})
            subprocess.run(["cc", "-c", source], cwd=folder / "build", check=True)
        (folder / "build/compile_commands.json").write_text(json.dumps(commands))
        return subprocess.run([sys.executable, harness.ROOT / ".ci/circles.py"], cwd=folder,
                              capture_output=True, text=True)

    def test_a_circle_is_named_with_its_functions(self):
        chain = {"server/store/a.c": "b", "server/store/b.c": "c", "server/store/c.c": "d",
                 "server/cli/e.c": "a"}
        self.assertEqual(self.check(chain).returncode, 0)
        result = self.check({**chain, "server/store/c.c": "a"})
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr.splitlines(), [
            "These files use each other in a circle:",
            "  server/store/a.c uses server/store/b.c: b",
            "  server/store/b.c uses server/store/c.c: c",
            "  server/store/c.c uses server/store/a.c: a"])

    def test_the_referee_is_exempt_only_within_its_folder(self):
        self.assertEqual(self.check({"server/referee/a.c": "b", "server/referee/b.c": "a"}).returncode, 0)
        self.assertIn("in a circle", self.check({"server/referee/a.c": "b", "server/bots/b.c": "a"}).stderr)

    def test_a_build_without_the_product_does_not_pass(self):
        self.assertIn("compiles no file of the product", self.check({"tests/a.c": "b"}).stderr)

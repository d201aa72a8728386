"""What `meson install` gives works away from the checkout."""
import os
import re
import shutil
import tempfile
from pathlib import Path

import harness
import manual
import shipped
from harness import run
from terminal import Terminal

RULES_USER = """
#include <stdio.h>
int main(void) {
    char commitment[DICE_HEX_SIZE];
    dice_commitment(1, "00", commitment);
    printf("%s %s", game_find("einstein")->name, game_find("xiangqi")->name);
}
"""


class Installed(harness.Case):
    @classmethod
    def setUpClass(cls):
        cls.root, build = Path(tempfile.mkdtemp(prefix="arbiter-test-")), Path(harness.ARBITER).parent
        cls.addClassCleanup(shutil.rmtree, cls.root)
        # `ninja uninstall` reads this, and must go on removing the real installation.
        log = build / "meson-logs" / "install-log.txt"
        if log.exists():
            cls.addClassCleanup(log.rename(log.with_suffix(".kept")).replace, log)
        cls.addClassCleanup(log.unlink, missing_ok=True)
        run("meson", "install", "-C", build, "--no-rebuild", "--destdir", cls.root)

    def find(self, pattern):
        [path] = self.root.rglob(pattern)
        return path

    def search(self):
        return {"PKG_CONFIG_PATH": str(self.find("pkgconfig")), "PKG_CONFIG_SYSROOT_DIR": str(self.root)}

    def compile(self, source, *libraries):
        flags = run("pkg-config", "--cflags", "--libs", *libraries, env=self.search()).stdout.split()
        program = self.folder() / "program"
        run("cc", source, *flags, "-o", program)
        return program

    def test_the_demo_runs(self):
        self.assertIn("Demo Cup", run(self.find("bin/arbiter"), "demo", cwd=self.folder()).stdout)

    def test_a_bot_builds_with_pkg_config_alone_and_plays(self):
        bot, server = self.compile(self.find("example.c"), "arbiter-bot"), self.serve()
        self.spawn(bot, env={"ARBITER_SERVER": server.address, "ARBITER_TOKEN": server.token("Alpha")})
        server.auto_bot("Beta")
        self.assert_fields(server.wait_match(server.create_match("Alpha", "Beta", best_of=1)["id"]),
                           reason="played")

    @manual.follows("docs/operations.md", "cc mybot.c")
    def test_so_does_the_smallest_bot_by_the_manuals_command(self, build):
        server = self.serve()
        desk = Terminal(self, server, env={**self.search(), "ARBITER_TOKEN": server.token("Alpha")})
        desk.write("mybot.c", manual.code("docs/libraries.md", "c")[0])
        desk.start([*build, "./mybot"])
        server.wait_online("Alpha")

    def test_every_header_of_the_rules_compiles_and_links(self):
        include, source = self.find("include/arbiter"), self.folder() / "user.c"
        source.write_text("".join(f"#include <{header.relative_to(include)}>\n"
                                  for header in include.rglob("*.h")) + RULES_USER)
        program = self.compile(source, "arbiter-rules", "arbiter-dice")
        self.assertEqual(run(program).stdout, "einstein xiangqi")

    def test_the_manual_has_each_flag_of_a_command(self):
        for name, command in (("arbiter", "serve"), ("arbiter-bot", "bridge")):
            page = self.find(f"man1/{name}.1").read_text().replace("\\-", "-")
            section = page.split(f'.SS "{name} {command} ')[1].split(".SS")[0]
            self.assertEqual(re.findall(r"\\fB(--[\w-]+)", section),
                             re.findall(r"(?m)^  (--[\w-]+)", run(self.find(f"bin/{name}"), command,
                                                                  "--help").stdout))

    def test_bash_completes_commands_flags_and_choices(self):
        script = ('source "$0"; COMP_WORDS=(arbiter "$@") COMP_CWORD=$#; _arbiter; echo "${COMPREPLY[*]}"')
        for line, offers in {"doc": "doctor", "team im": "import", "serve --data x --tr": "--trust-proxy",
                             "serve --sync ": "full normal", "serve --data ": ""}.items():
            self.assertEqual(run("bash", "-c", script, self.find("completions/arbiter"),
                                 *line.split(" ")).stdout.strip(), offers)

    def test_systemd_takes_the_units_and_finds_them_hardened(self):
        analyze, folder = shipped.program("systemd-analyze"), self.folder()
        for unit in self.find("systemd/system").iterdir():
            (folder / unit.name).write_text(unit.read_text().replace("ExecStart=", f"ExecStart={self.root}"))
        self.assertNotIn("arbiter", run(analyze, "verify", "--man=no", *folder.iterdir()).stderr)
        for unit in folder.glob("*.service"):
            run(analyze, "security", "--offline=yes", "--threshold=20", unit)
        self.assertTrue(os.access(self.find("cluster/worker.sh"), os.X_OK))

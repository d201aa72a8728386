"""The manual holds together: its links lead somewhere, its commands exist, and each block of them is run."""
import functools
import importlib
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import harness
import manual
from harness import ROOT

# The blocks that no test can run. Their commands and flags are still checked against --help.
NOT_RUN = [
    ("README.md", "./run demo", "installs packages, and runs these tests"),
    ("docs/operations.md", "./run build", "installs packages"),
    ("docs/operations.md", "./run package", "sudo"),
    ("docs/operations.md", "./run install", "installs packages, and builds everything again"),
    ("docs/deploying.md", "echo 'ARBITER_FLAGS", "sudo and systemd"),
    ("docs/deploying.md", "openssl req", "sudo and systemd"),
    ("docs/lecturers.md", "sudo apt install", "installs packages"),
    ("docs/testing-a-bot.md", "chmod 600 test.conf", "Slurm and ssh"),
    ("docs/engines.md", "arbiter duel", "long benchmarks"),
    ("docs/engines.md", "build/clients/engines/xiangqi-train", "a long training"),
    ("docs/trust.md", "ARBITER_TEST_KILLS", "a long benchmark"),
    ("docs/contributing.md", "build/tests/sim/simulate", "a long simulation"),
]
PROGRAMS = {"arbiter": harness.ARBITER, "arbiter-bot": harness.ARBITER_BOT, "./run": ROOT / "run"}
TEAM_NAMES = ("arbiter guest 1", "arbiter guest 2")  # which look like commands
SOURCE_FOLDERS = (".ci", "clients", "common", "packaging", "rules", "schema", "server", "tests")


def links(page):
    """The relative ones, as (path from the root, anchor)."""
    for target in re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`]+`", "code", manual.prose(page))):
        if not re.match(r"\w+:", target):
            file, _, anchor = unquote(target).partition("#")
            path = ((ROOT / page).parent / file).resolve() if file else ROOT / page
            yield path.relative_to(ROOT).as_posix(), anchor


def invocations(line):
    """Each use of one of PROGRAMS in a line of shell, as a list of words. Quoted commands count too."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    commands = [[]]
    for word in lexer:
        if word == "--" or word == "{" or set(word) <= set("();|&"):
            commands.append([])
        elif word.startswith("ARBITER_FLAGS="):  # the service's
            yield ["arbiter", "serve", *word.partition("=")[2].strip('"').split()]
        elif " " in word and "arbiter" in word:
            yield from invocations(re.sub(r"^\w+=", "", word))
        else:
            commands[-1].append(word)
    for words in commands:
        if words[:1] == ["sudo"]:
            words = words[3:] if words[1:2] == ["-u"] else words[1:]
        while words and re.match(r"\w+=", words[0]):
            words = words[1:]
        if words and (program := words[0].removeprefix("build/")) in PROGRAMS:
            yield [program, *words[1:]]


@functools.cache
def help_text(program, *command):
    return harness.run(PROGRAMS[program], *command, "--help").stdout


def fault(program, *words):
    """What --help does not know in this use of a program, or None. Capitals stand for any command."""
    known = [line.split() for line in re.findall(r"(?m)^  ([a-z-]+(?: [a-z-]+)?) ", help_text(program))]
    command = next((names for names in known if names == list(words[:len(names)])), None)
    if command is None:
        named = [word for word in words[:2] if not word.isupper() and word != "--help"]
        return None if any(names[:len(named)] == named for names in known) else "no such command"
    if program == "./run":  # which hands its flags on
        return None
    flags = ["--help", *re.findall(r"(?m)^  (--[\w-]+)", help_text(program, *command))]
    unknown = [word for word in words if word.startswith("--") and word.split("=")[0] not in flags]
    return f"no flag {unknown[0]}" if unknown else None


def faults(line):
    return [found for words in invocations(line) if (found := fault(*words))]


class Links(harness.Case):
    def test_each_leads_to_a_file_and_a_heading(self):
        self.assertEqual([f"{page}: {path}#{anchor}" for page in manual.PAGES for path, anchor in links(page)
                          if not (ROOT / path).exists() or anchor and anchor not in manual.anchors(path)], [])

    def test_both_readmes_list_every_page(self):
        for readme in ("README.md", "README.zh.md"):
            self.assertEqual(set(manual.PAGES) - {readme, *dict(links(readme))}, set(), readme)

    def test_the_pages_that_the_source_names_exist(self):
        files = (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*") if path.is_file())
        named = {(page.decode(), str(path)) for path in files
                 if not {"__pycache__", "node_modules"} & set(path.parts)
                 for page in re.findall(rb"\bdocs/[\w.-]+\.md", path.read_bytes())}
        self.assertIn("docs/protocol.md", dict(named))
        self.assertEqual([pair for pair in named if pair[0] not in manual.PAGES], [])


class Commands(harness.Case):
    def test_each_block_is_run_by_a_test_or_cannot_be(self):
        for file in Path(__file__).parent.glob("test_*.py"):
            if re.search(r"(?m)^ +@manual\.follows", file.read_text(encoding="utf-8")):
                self.assertIn(f"'{file.name}'", file.with_name("meson.build").read_text())
                importlib.import_module(file.stem)
        # By their commands, so that a translation's blocks count as the original's.
        followed = {manual.block(*name) for name in manual.FOLLOWED}
        excused = {manual.block(page, beginning) for page, beginning, _ in NOT_RUN}
        self.assertEqual(followed & excused, set())
        self.assertEqual([f"{page}: {commands[0]}" for page in manual.PAGES
                          for commands in manual.blocks(page) if commands not in followed | excused], [],
                         "run each of these by @manual.follows in test_manual_pages.py, or add it to NOT_RUN")

    def test_no_other_kind_of_block_holds_commands(self):
        self.assertEqual([f"{page}: {body}" for page in manual.PAGES
                          for language, body in manual.FENCE.findall(manual.text(page))
                          if language in ("bash", "shell", "console") or language != "sh"
                          and re.search(r"(?m)^ *(\$ |\./run |(build/)?arbiter(-bot)? [a-z])", body)], [],
                         "mark these as sh")

    def test_help_knows_every_command_and_flag(self):
        lines = [(page, line) for page in manual.PAGES
                 for line in (*sum(manual.blocks(page), ()), *manual.quoted(page))
                 if re.search(r"arbiter(-bot)? |\./run |ARBITER_FLAGS=", line) and line not in TEAM_NAMES]
        self.assertGreater(len(lines), 100)
        self.assertEqual([f"{page}: {line}: {found}" for page, line in lines for found in faults(line)], [])

    def test_that_check_finds_what_help_does_not_know(self):
        for line, expected in {
            "sudo -u arbiter arbiter team add Alpha --shcool x": ["no flag --shcool"],
            "A=1 build/arbiter team adopt Alpha": ["no such command"],
            "./run biuld && echo | arbiter-bot usi": ["no such command"] * 2,
            'arbiter duel "arbiter-bot play --motor x" b --time 1s': ["no flag --motor", "no flag --time"],
            'bot="arbiter-bot play --motor x"': ["no flag --motor"],
            "arbiter-bot bridge --dialect ntu -- ./agent --its-own": [],
            """echo 'ARBITER_FLAGS="--port 1 --lisen x"' | sudo tee file""": ["no flag --lisen"],
            "sudo systemctl restart arbiter nginx": [],
        }.items():
            self.assertEqual(faults(line), expected, line)

"""The manual as data: its pages, their blocks of commands, and which test runs each block.

    @manual.follows("docs/operations.md", "arbiter backup")
    def test_a_backup(self, backup):
        Terminal(self, self.serve()).run(backup)

A block is named by its page and its beginning. test_manual.py fails on a block that no test follows.
"""
import functools
import re

from harness import ROOT

PAGES = sorted(str(path.relative_to(ROOT)) for path in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```$")
FOLLOWED = []  # (page, beginning), of the test files imported so far
TYPED = set()  # the commands that a Terminal has run in this test


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def code(page, language):
    """The page's blocks in that language, as texts."""
    return [body for found, body in FENCE.findall(text(page)) if found == language]


def prose(page):
    return FENCE.sub("", text(page))


def anchors(page):
    """As GitHub makes them from the headings, in order."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    names = [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
    repeats = [names[:index].count(name) for index, name in enumerate(names)]
    return [f"{name}-{repeat}" if repeat else name for name, repeat in zip(names, repeats)]


def blocks(page):
    """Each `sh` block as a tuple of commands, without comments and with continued lines joined."""
    bodies = (re.sub(r"(?m)(^| +)# .*", "", re.sub(r"\\\n *", "", body)) for body in code(page, "sh"))
    return [tuple(line.strip() for line in body.splitlines() if line.strip()) for body in bodies]


def block(page, beginning):
    found = [commands for commands in blocks(page) if "\n".join(commands).startswith(beginning)]
    assert len(found) == 1, f"{len(found)} blocks of {page} begin with {beginning!r}"
    return found[0]


def quoted(page):
    """What stands in backticks outside the blocks."""
    return [" ".join(span.split()).replace("\\|", "|") for span in re.findall(r"`([^`]+)`", prose(page))]


def follows(page, *beginnings):
    """Gives these blocks to a test as arguments, and fails it unless it has run every command in them."""
    FOLLOWED.extend((page, beginning) for beginning in beginnings)

    def decorate(test):
        @functools.wraps(test)
        def following(case):
            given = [block(page, beginning) for beginning in beginnings]
            TYPED.clear()
            test(case, *given)
            case.assertEqual([command for commands in given for command in commands if command not in TYPED],
                             [], f"these commands of {page} were not run")
        return following
    return decorate

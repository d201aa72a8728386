"""Checks that no source files of the product use each other in a circle: circles.py [BUILD_FOLDER]

One file uses another if it needs a function that the other defines. Constants do not count, so a list of
games or dialects may name its members.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PRODUCT_FOLDERS = ("rules/", "common/", "server/", "clients/")
# Each of these is one state machine, spread over several files that may use each other freely.
EXEMPT_FOLDERS = ("server/referee/", "server/bots/")

DEFINED_FUNCTION, NEEDED = "T", "U"  # as nm marks them

# For each file, the files that it uses, and the symbols that it needs of each.
Uses = dict[str, dict[str, list[str]]]


def object_files(build: Path) -> dict[str, Path]:
    """The object file of each source file of the product, which is named from the working directory."""
    found = {}
    for command in json.loads((build / "compile_commands.json").read_text("utf-8")):
        folder = Path(command["directory"])
        source = os.path.relpath(folder / command["file"])
        if source.startswith(PRODUCT_FOLDERS) and not command["output"].startswith("tests/"):
            found[source] = folder / command["output"]
    return found


def symbols_by_kind(object_file: Path) -> dict[str, list[str]]:
    found = defaultdict(list)
    for line in subprocess.check_output(["nm", "--portability", object_file], text=True).splitlines():
        name, kind, *_ = line.split()
        found[kind].append(name)
    return found


def read_uses(objects: dict[str, Path]) -> Uses:
    symbols = {source: symbols_by_kind(object_file) for source, object_file in objects.items()}
    definers = defaultdict(list)
    for source in objects:
        for symbol in symbols[source][DEFINED_FUNCTION]:
            definers[symbol].append(source)

    uses: Uses = {source: {} for source in objects}
    for source in objects:
        for symbol in symbols[source][NEEDED]:
            if symbol in definers:
                # Two programs may define the same name. The one nearest in the tree is the one linked.
                used = max(definers[symbol], key=lambda definer: len(os.path.commonpath([source, definer])))
                uses[source].setdefault(used, []).append(symbol)
    return uses


def reached(uses: Uses, file: str) -> set[str]:
    found: set[str] = set()
    waiting = [file]
    while waiting:
        new = uses[waiting.pop()].keys() - found
        found |= new
        waiting += new
    return found


def circles(uses: Uses) -> list[list[str]]:
    """Each largest group of files in which every one reaches every other."""
    reach = {file: reached(uses, file) for file in uses}
    groups = {frozenset(other for other in reach[file] if file in reach[other]) for file in uses}
    return sorted(sorted(group) for group in groups if group)


def is_exempt(circle: list[str]) -> bool:
    return any(all(file.startswith(folder) for file in circle) for folder in EXEMPT_FOLDERS)


def describe(uses: Uses, circle: list[str]) -> str:
    lines = [f"  {file} uses {used}: {', '.join(uses[file][used])}"
             for file in circle for used in circle if used in uses[file]]
    return "\n".join(["These files use each other in a circle:", *lines])


def main(build: str = "build") -> str | int:
    objects = object_files(Path(build))
    if not objects:
        return f"{build} compiles no file of the product; run this from the root of the project"
    uses = read_uses(objects)
    return "\n".join(describe(uses, circle) for circle in circles(uses) if not is_exempt(circle)) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

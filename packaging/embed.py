"""Writes files into a C table of struct embedded_file (common/text/embedded.h), in the order given.

Usage: embed.py OUTPUT.c TABLE BASE FILE...    Each file is named by its path from the folder BASE.
"""
import argparse
import gzip
import json
import os
from pathlib import Path


def write_table(output: str, table: str, files: dict[str, bytes], packed: bool) -> None:
    lines = ['#include "common/text/embedded.h"']
    entries = []
    for index, (name, plain) in enumerate(files.items()):
        content = gzip.compress(plain, mtime=0) if packed else plain
        lines.append(f"static const unsigned char file_{index}[] = {{")
        lines += ["".join(f"{byte}," for byte in content[at:at + 40]) for at in range(0, len(content), 40)]
        lines.append("0};")
        entries.append(f"{{{json.dumps(name)}, (const char *)file_{index}, {len(content)}}},")
    lines += [f"const struct embedded_file {table}[] = {{", *entries, "{0}};"]
    with open(output, "w", encoding="ascii") as source:
        source.write("\n".join(lines) + "\n")


def write_depfile(depfile: Path, output: str, read: list[Path]) -> None:
    """With a folder among what was read, the build also notices a new file in it."""
    words = [path.as_posix().replace(" ", "\\ ") for path in read]
    depfile.write_text(f"{output}: {' '.join(words)}\n", encoding="utf-8")


def main(output: str, table: str, base: str, paths: list[str]) -> None:
    files = {Path(os.path.relpath(path, base)).as_posix(): Path(path).read_bytes() for path in paths}
    write_table(output, table, files, packed=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for positional in ("output", "table", "base"):
        parser.add_argument(positional)
    parser.add_argument("paths", nargs="+")
    main(**vars(parser.parse_args()))

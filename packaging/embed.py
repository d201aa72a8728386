"""Writes files into a C table of struct embedded_file (common/text/embedded.h), in the order given.

Usage: embed.py [--gzip] OUTPUT.c TABLE BASE FILE...    Each file is named by its path from the folder BASE.
"""
import argparse
import gzip
import json
import os


def main(output: str, table: str, base: str, paths: list[str], packed: bool) -> None:
    lines = ['#include "common/text/embedded.h"']
    entries = []
    for index, path in enumerate(paths):
        with open(path, "rb") as file:
            content = gzip.compress(file.read(), mtime=0) if packed else file.read()
        lines.append(f"static const unsigned char file_{index}[] = {{")
        lines += ["".join(f"{byte}," for byte in content[at:at + 40]) for at in range(0, len(content), 40)]
        lines.append("0};")
        name = json.dumps(os.path.relpath(path, base).replace(os.sep, "/"))
        entries.append(f"{{{name}, (const char *)file_{index}, {len(content)}}},")
    lines += [f"const struct embedded_file {table}[] = {{", *entries, "{0}};"]
    with open(output, "w", encoding="ascii") as source:
        source.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--gzip", dest="packed", action="store_true")
    for positional in ("output", "table", "base"):
        parser.add_argument(positional)
    parser.add_argument("paths", nargs="+")
    main(**vars(parser.parse_args()))

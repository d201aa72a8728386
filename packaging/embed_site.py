"""Writes the web site into a C table, as embed.py does, with the folders of the games that are named.

Usage: embed_site.py [--gzip] OUTPUT.c DEPFILE TABLE SITE NAME=FOLDER...

Each FOLDER is served as games/NAME/, and need not exist. games/list.js is written here, and lists the games.
DEPFILE names every file and folder that was read, so that the build also notices a new one.
"""
import argparse
import json
from pathlib import Path

from embed import write_depfile, write_table

SERVED_SUFFIXES = {".css", ".html", ".js", ".png", ".svg", ".tsv"}
TYPES_ONLY = "types.js"


def is_served(path: Path) -> bool:
    return path.suffix in SERVED_SUFFIXES and path.name != TYPES_ONLY and not path.name.startswith(".")


def list_module(games: dict[str, Path]) -> bytes:
    imports = []
    entries = []
    for index, (name, folder) in enumerate(games.items()):
        definition = "null"
        if folder.is_dir():
            definition = f"game{index}"
            imports.append(f"import {definition} from './{name}/index.js';")
        entries.append(f"  {json.dumps(name)}: {definition},")
    return "\n".join([*imports, "export const definitions = {", *entries, "};", ""]).encode()


def main(output: str, depfile: Path, table: str, site: Path, game_folders: list[str], packed: bool) -> None:
    games = {name: Path(folder) for name, folder in (each.split("=", 1) for each in game_folders)}
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*")}
    paths = {name: path for name, path in paths.items() if not path.parent.is_relative_to(site / "games")}
    paths |= {f"games/{path.name}": path for path in (site / "games").glob("*.js")}
    for name, folder in games.items():
        paths |= {f"games/{name}/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*")}

    files = {name: path.read_bytes() for name, path in sorted(paths.items()) if is_served(path)}
    files["games/list.js"] = list_module(games)
    write_table(output, table, files, packed)

    read = [Path(__file__).with_name("embed.py"), site, *filter(Path.is_dir, games.values()), *paths.values()]
    write_depfile(depfile, output, read)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--gzip", dest="packed", action="store_true")
    parser.add_argument("output")
    parser.add_argument("depfile", type=Path)
    parser.add_argument("table")
    parser.add_argument("site", type=Path)
    parser.add_argument("game_folders", nargs="+")
    main(**vars(parser.parse_args()))

"""Checks that the C files given include, directly or not, only what their layer may."""

import os
import re
import sys
from functools import cache
from pathlib import Path

OUR_FOLDERS = "(rules|common|server|clients|tests)/"
ROOT = Path(__file__).parents[1]
GAMES_LINE = re.findall(r"(?m)^games = \[([^]]*)", (ROOT / "meson.build").read_text("utf-8"))[0]
GAMES = re.findall(r"\w+", GAMES_LINE)
SERVER_FOLDERS = re.findall(r"subdir\('(\w+)'\)", (ROOT / "server/meson.build").read_text("utf-8"))

ISO_C_HEADERS = ("assert ctype errno float inttypes limits math signal stdarg stdatomic stdbool stddef "
                 "stdint stdio stdlib string time")
LIBRARY_HEADERS = ("cJSON csv curl/curl expat iconv microhttpd sodium sodium/crypto_auth_hmacsha256 "
                   "qrencode sqlite3 uchardet utf8proc uv xlsxwriter zip zlib")
PORTABLE_HEADERS = {f"{name}.h" for name in f"{ISO_C_HEADERS} {LIBRARY_HEADERS}".split()}
KNOW_THE_SYSTEM = ("common/os/", "clients/c/", "tests/")

# The files, what they must not reach, and why.
RULES = [
    ("rules/", "(common|server|clients|tests)/", "rules/ includes nothing of ours outside it"),
    ("rules/(?!dice/)", "rules/dice/|sodium", "only the dice need a dependency"),
    ("rules/", r"(.*/)?(uv|sqlite3|cJSON|microhttpd|time)\.h", "the rules have no I/O and no clock"),
    ("common/", r"(server|clients|tests)/|rules/(?!say\.h|sentence\.h)", "common/ stands below everything"),
    ("common/(text|json|sheet)/", r"common/(os|command)/|uv\.h", "text, JSON and sheets need no system"),
    ("server/(referee|event|casual)/", r"(.*/)?cJSON\.h", "the core knows no JSON"),
    ("server/(referee|event|casual|bots|files)/", r"common/os/|(.*/)?(uv|time)\.h",
     "what decides does no I/O and reads no clock"),
    (r"server/event/(?!(running|kinds)/|terms\.|options\.c)",
     "server/(?!event/|sentences)|server/event/(running|kinds)/", "a format takes results and gives matches"),
    ("server/(?!store/)", r"sqlite3\.h", "all SQL is in server/store/"),
    (r"server/(?!api/http\.c)", r"microhttpd\.h", "one file knows the HTTP library"),
    ("server/", "clients/", "the server runs its clients as programs"),
    ("clients/c/", "(rules|common)/", "the C library is dropped into other projects"),
    ("clients/", "server/", "clients use the public protocols"),
    ("(server|clients)/", "tests/", "the product does not depend on its tests"),
    *((f"server/{folder}/", f"server/(?!({'|'.join(SERVER_FOLDERS[:index + 1])})/|sentences)",
       "a folder uses only those above it in server/meson.build")
      for index, folder in enumerate(SERVER_FOLDERS)),
]


@cache
def includes(file: str) -> list[str]:
    """Our own headers as paths from the root, and others as they are written."""
    names = re.findall(r'^\s*#\s*include\s*[<"]([^>"]+)', Path(file).read_text("utf-8"), re.MULTILINE)
    beside = (os.path.normpath(Path(file).parent / name) for name in names)
    return [path if Path(path).is_file() else name for name, path in zip(names, beside)]


def reached(file: str) -> set[str]:
    found: set[str] = set()
    waiting = [file]
    while waiting:
        for header in set(includes(waiting.pop())) - found:
            found.add(header)
            if re.match(OUR_FOLDERS, header) and Path(header).is_file():
                waiting.append(header)
    return found


def may_know(file: str, game: str) -> bool:
    return game in file or file.startswith("tests/") or "/examples/" in file


def faults(file: str) -> list[str]:
    found = [
        f"{file} reaches {header}, but {why}"
        for files, forbidden, why in RULES if re.match(files, file)
        for header in sorted(reached(file)) if re.match(forbidden, header)
    ]
    found += [
        f"{file} includes {header}, but only common/os/ knows the system"
        for header in includes(file) if not file.startswith(KNOW_THE_SYSTEM)
        and not re.match(OUR_FOLDERS, header) and header not in PORTABLE_HEADERS
    ]
    return found + [
        f"{file} includes {header}, but only a game's own files know it; use rules/game.h"
        for game in GAMES if not may_know(file, game)
        for header in includes(file) if f"/{game}/" in header
    ]


if __name__ == "__main__":
    sys.exit("\n".join(fault for file in sys.argv[1:] for fault in faults(file)) or 0)

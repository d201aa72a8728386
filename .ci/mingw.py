"""Checks that arbiter-bot compiles for Windows, but for common/os/. It takes the sources from build/."""

import json
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

FOLDERS = ("clients/bot/", "clients/c/arbiter.c", "clients/engines/", "common/", "rules/")
# The libraries' headers are the same on every system. No others of this machine's may be seen.
LIBRARY_HEADERS = ("cjson/cJSON.h", "sodium", "sodium.h", "uchardet/uchardet.h", "utf8proc.h", "uv", "uv.h")
# Here iconv is a part of the C library, whose header would not do there.
ICONV_HEADER = """#include <stddef.h>
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t);
"""


def lend_headers(folder: Path) -> None:
    for header in map(Path, LIBRARY_HEADERS):
        (folder / header.name).symlink_to("/usr/include" / header)
    (folder / "iconv.h").write_text(ICONV_HEADER, "utf-8")


def flags_by_source() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in json.loads(Path("build/compile_commands.json").read_text("utf-8")):
        source = entry["file"].removeprefix("../")
        if entry["file"].startswith("../") and source.startswith(FOLDERS) and "common/os/" not in source:
            words = shlex.split(entry["command"])
            found.setdefault(source, [word for word in words if word.startswith(("-D", "-W", "-std"))])
    return found


def compiles(source: str, flags: list[str], headers: str) -> bool:
    command = ["x86_64-w64-mingw32-gcc", "-fsyntax-only", "-D_POSIX_THREAD_SAFE_FUNCTIONS", "-I", ".",
               "-isystem", headers, *flags, source]
    return subprocess.run(command, check=False).returncode == 0


def main() -> bool:
    sources = flags_by_source()
    with tempfile.TemporaryDirectory() as headers, ThreadPoolExecutor(cpu_count()) as pool:
        lend_headers(Path(headers))
        results = list(pool.map(lambda source: compiles(source, sources[source], headers), sources))
    print(f"{sum(results)} of {len(results)} files compile for Windows")
    return "clients/bot/main.c" in sources and all(results)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)

"""Tests the zip for Windows under Wine. `./run windows-test` builds the zip and runs this.

It unpacks the zip into a folder with Chinese and spaces in its name, and writes a script for each program
that becomes Wine running the .exe. The tests of this folder and of tests/e2e are given those scripts.
"""
import argparse
import contextlib
import fcntl
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
TESTS, ROOT = HERE.parent, HERE.parents[1]
WORK = ROOT / "build" / "windows-test"
WINE = {
    "WINEPREFIX": str(WORK / "prefix"),
    "WINEDEBUG": "-all,err+virtual",  # silent, unless Wine itself cannot start
    # No offer to download .NET or Gecko, no debugger after a crash, and nothing on the user's own desktop.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    "DISPLAY": "",
    "LC_ALL": "C.UTF-8",
}
# These would hide a test's own.
STORED_VARIABLES = [(r"HKCU\Environment", "TMP"), (r"HKCU\Volatile Environment", "USERPROFILE"),
                    (r"HKLM\System\CurrentControlSet\Control\Session Manager\Environment", "TMP")]
# Root heeds permissions once it lacks the right to override them.
BOUND_BY_PERMISSIONS = () if os.geteuid() else (
    "setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all")
PYTHON = "/usr/bin/python3"  # for which apt installs the modules that the tests need

# These never start arbiter or arbiter-bot, or are about installing them on Linux.
NOT_FOR_WINDOWS = {"test_install", "test_layers", "test_translations"}
SHORT_SET = ["test_windows_contest", "test_windows_data", "test_windows_children",
             "test_windows_guide", "test_windows_host",
             "test_windows_console", "test_stalls:Frozen", "test_commands",
             "test_restart:game_goes_on", "test_windows_library", "test_windows_iconv", "test_windows_zip"]


def all_files():
    files = [*sorted(HERE.glob("test_*.py")), *sorted(TESTS.glob("e2e/test_*.py")),
             TESTS / "releases" / "test_data.py"]
    return {file.stem: file for file in files if file.stem not in NOT_FOR_WINDOWS}


def compile_programs():
    """Teams' programs and our examples, which are built again when a source is newer."""
    library = ROOT / "clients/c/arbiter.c"
    rules = [file for pattern in ("*.c", "*/*.c") for file in sorted((ROOT / "rules").glob(pattern))
             if file.parent.name != "dice"]  # only the dice need a library
    programs = {"example": [ROOT / "clients/c/example.c", library],
                "example-cpp": [ROOT / "clients/c/einstein/example.cpp", library, *rules, "-lstdc++"],
                **{file.stem: ["-municode", file] for file in HERE.glob("programs/*.c")}}
    flags = "-O2 -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Werror -static".split()
    for name, words in programs.items():
        program = WORK / "programs" / f"{name}.exe"
        program.parent.mkdir(exist_ok=True)
        changed = max(word.stat().st_mtime for word in words if isinstance(word, Path))
        if not program.exists() or program.stat().st_mtime < changed:
            subprocess.run(["x86_64-w64-mingw32-gcc", *flags, "-I", ROOT, *words, "-lws2_32", "-o", program],
                           check=True)
    subprocess.run(["x86_64-w64-mingw32-g++", *flags, "-fsyntax-only", "-x", "c++", library], check=True)


def write_script(path, program):
    """A test's TMPDIR and HOME get Windows' names. Wine would look for its own server in TMPDIR."""
    path.write_text('#!/bin/sh\nexport WINETMP="Z:${TMPDIR:-/tmp}" USERPROFILE="Z:$HOME"\n'
                    f'unset TMPDIR\nexec wine {shlex.quote(str(program))} "$@"\n')
    path.chmod(0o755)
    return str(path)


@contextlib.contextmanager
def wine_running():
    """Started first, Wine's server and services make each start quick and inherit no test's pipes."""
    def run(*words, check=True):
        subprocess.run(words, check=check, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                       env={**os.environ, "HOME": str(WORK)})  # or Wine would link to the user's Documents

    with open(WORK / "wine.log", "a") as log:
        fcntl.flock(log, fcntl.LOCK_EX)  # one run at a time
        Path(WINE["WINEPREFIX"]).mkdir(exist_ok=True)
        run("wineserver", "--kill", check=False)  # of this prefix only, left by a run that was killed
        run("wineserver", "--wait")
        run(*BOUND_BY_PERMISSIONS, "wineserver", "--persistent")  # it opens every program's files
        try:
            run("wine", "wineboot")
            for key, variable in STORED_VARIABLES:
                run("wine", "reg", "delete", key, "/v", variable, "/f", check=False)
            browser = "Z:" + str(WORK / "programs/browser.exe").replace("/", "\\")
            run("wine", "reg", "delete", r"HKCR\http\shell", "/f")
            run("wine", "reg", "add", r"HKCR\http\shell\open\command", "/d", f'"{browser}" "%1"', "/f")
            yield
        finally:
            run("wineserver", "--kill", check=False)


def run_file(name):
    """Prints what failed or was skipped. Returns how many cases passed, were skipped and failed."""
    stem, *parts = name.split(":")
    began = time.monotonic()
    done = subprocess.run([PYTHON, TESTS / "e2e/tap.py", all_files()[stem], *parts],
                          capture_output=True, encoding="utf-8", errors="replace")
    cases = re.findall(r"(?m)^(?:not )?ok .*", done.stdout)
    skipped = [case for case in cases if " # SKIP " in case]
    failed = [case for case in cases if case.startswith("not ")]
    passed = len(cases) - len(skipped) - len(failed)
    if done.returncode and not failed:
        failed = [f"not ok: it ended with status {done.returncode}"]
    lines = [f"{name}: {passed} passed in {time.monotonic() - began:.0f} s",
             *(f"    {case.split(' ', 2)[2].replace(' # SKIP', '')}" for case in skipped),
             *(f"    {case}" for case in failed), *([done.stderr] if failed else [])]
    print("\n".join(lines), flush=True)
    return passed, len(skipped), len(failed)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME[:PART]",
                        help="a file such as test_duel, and part of a test's name (default: a short set)")
    parser.add_argument("--all", action="store_true", help="every file")
    parser.add_argument("--clocks", action="store_true", help="measure the clocks, on an idle machine")
    parser.add_argument("--jobs", type=int, default=2, help="files at once (default: 2)")
    arguments = parser.parse_intermixed_args()
    for name in arguments.names:
        if name.split(":")[0] not in all_files():
            parser.error(f"there is no {name}; choose from {', '.join(all_files())}")
    return arguments


def main():
    arguments = parse_arguments()
    WORK.mkdir(parents=True, exist_ok=True)
    compile_programs()
    os.environ.update(WINE)
    os.environ.pop("TMPDIR", None)
    with tempfile.TemporaryDirectory(prefix="arbiter-windows-") as folder, wine_running():
        unpacked, scripts = Path(folder) / "博弈 大赛 (1)" / "裁判 软件", Path(folder) / "scripts"
        with zipfile.ZipFile(arguments.zip) as archive:
            archive.extractall(unpacked)
        (unpacked.parent / arguments.zip.name).write_bytes(arguments.zip.read_bytes())
        scripts.mkdir()
        os.environ.setdefault("ARBITER_TEST_KILLS", "50")
        os.environ.setdefault("ARBITER_TEST_PATIENCE", "240")  # each call of the system costs Wine far more
        os.environ.update(
            ARBITER_WINDOWS=str(unpacked), ARBITER_WINDOWS_PROGRAMS=str(WORK / "programs"),
            ARBITER=write_script(scripts / "arbiter", unpacked / "arbiter.exe"),
            ARBITER_BOT=write_script(scripts / "arbiter-bot", unpacked / "arbiter-bot.exe"),
            ARBITER_C_EXAMPLE=write_script(scripts / "example", WORK / "programs/example.exe"),
            HOME=folder, PYTHONDONTWRITEBYTECODE="1")
        if arguments.clocks:
            return subprocess.run([PYTHON, TESTS / "bench/clocks.py"]).returncode
        with ThreadPoolExecutor(arguments.jobs) as pool:
            counts = pool.map(run_file, all_files() if arguments.all else arguments.names or SHORT_SET)
            passed, skipped, failed = map(sum, zip(*counts))
    print(f"Under Wine: {passed} passed, {skipped} skipped, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())

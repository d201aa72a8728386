"""Counts the single test cases in meson's testlog.json, and names those that failed or were skipped."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(not )?ok\b(?: \d+)?(?: -)? ?(.*)$", re.MULTILINE)

Case = tuple[str, str]  # "passed", "failed" or "skipped", and the name if it is known


def tap_cases(output: str) -> list[Case]:
    return [
        ("skipped" if "# SKIP" in name.upper() else "failed" if failed else "passed",
         re.sub(r"(?i)# skip\w* ?", "", name))
        for failed, name in TAP_CASE.findall(output)
    ]


def program_cases(result: str, output: str) -> list[Case]:
    """A program that names no cases is one. So is a crash, a leak or a timeout after the last case."""
    cases = tap_cases(output)
    verdict = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}.get(result, "failed")
    if not cases or (verdict == "failed" and all(kind != "failed" for kind, _ in cases)):
        cases.append((verdict, f"({result.lower()})"))
    return cases


def main(log: Path) -> int:
    totals: Counter[str] = Counter()
    for line in log.read_bytes().splitlines() if log.exists() else []:
        program = json.loads(line)
        for kind, name in program_cases(program["result"], program.get("stdout", "")):
            totals[kind] += 1
            if kind != "passed":
                print(f"{kind}: {program['name']} {name}".rstrip())
    if not totals:
        print("failed: no test was run")
        totals["failed"] = 1
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
    return 1 if totals["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

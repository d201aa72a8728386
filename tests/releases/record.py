"""Records what a built checkout offers, in a new folder beside this file: record.py NAME CHECKOUT"""
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

import exchanges
import harness
import history
import names
import tape


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        stamps = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};"
                  for name in ("application_id", "user_version")]
        return "\n".join([*stamps, *database.iterdump(), ""])


def record(release, scratch):
    known = history.make(scratch / "data")
    (release / "database.sql").write_text(dump(scratch / "data" / "arbiter.db"), "utf-8")
    since = datetime.now(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    for name, ask, times in (("stored.jsonl", exchanges.read_everything, ()),
                             ("onward.jsonl", exchanges.go_on, exchanges.TIMES)):
        with tape.serve(release) as server:
            recorder = exchanges.Recorder(server, since, times)
            ask(recorder, known)
        recorder.save(release / name)
        with tape.serve(release) as server:
            if faults := tape.faults(server, release / name):
                sys.exit("These differ from one run to the next; make them blanks:\n" + "\n".join(faults))
    (release / "names.json").write_text(json.dumps(names.survey(scratch), indent=0) + "\n", "utf-8")


def main(name, checkout):
    release = Path(__file__).parent / name
    if release.exists():
        sys.exit(f"{release} exists, and what was released never changes; choose another name")
    harness.ROOT = Path(checkout).resolve()
    harness.ARBITER, harness.ARBITER_BOT = (str(harness.ROOT / "build" / program)
                                            for program in ("arbiter", "arbiter-bot"))
    with tempfile.TemporaryDirectory(prefix="arbiter-test-") as scratch:
        draft = Path(scratch, name)
        draft.mkdir()
        record(draft, Path(scratch))
        shutil.copytree(draft, release)
    print(f"Recorded in {release}")


if __name__ == "__main__":
    main(*sys.argv[1:])

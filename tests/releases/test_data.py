"""What each release stored opens whole, and what it answered still holds. See docs/contributing.md."""
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import harness
import tape

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


def query(data, sql):
    with closing(sqlite3.connect(data / "arbiter.db")) as database, database:
        return database.execute(sql).fetchall()


class Data(harness.Case):
    def setUp(self):
        self.assertTrue(RELEASES)

    def assert_tape_holds(self, server, path):
        if faults := tape.faults(server, path):
            self.fail("\n".join([f"{len(faults)} answers no longer hold:", *faults[:20]]))

    def test_every_table_of_a_release_has_a_row(self):
        for release in RELEASES:
            data = tape.open_dump(release, self.folder())
            tables = [name for name, in query(data, "SELECT name FROM sqlite_schema WHERE type = 'table'")]
            self.assertIn("journal", tables)
            self.assertEqual([name for name in tables if not query(data, f"SELECT 1 FROM {name}")], [])

    def test_everything_reads_as_it_did_and_verifies(self):
        for release in RELEASES:
            with tape.serve(release) as server:
                self.assert_tape_holds(server, release / "stored.jsonl")
                harness.run(harness.ARBITER, "verify", "--url", server.url)

    def test_games_go_on_with_the_same_dice_and_programs_get_the_same_answers(self):
        for release in RELEASES:
            with tape.serve(release) as server:
                self.assert_tape_holds(server, release / "onward.jsonl")
                server.restart()
                server.command("verify")

    def test_an_upgraded_database_has_the_form_of_a_new_one(self):
        form = "SELECT type, name, sql FROM sqlite_schema ORDER BY name"
        new = self.serve()
        for release in RELEASES:
            with tape.serve(release) as server:
                self.assertEqual(query(server.data, form), query(new.data, form))

    def test_a_backup_is_restored_with_its_live_games_void_and_their_moves_kept(self):
        for release in RELEASES:
            [games] = [step["got"]["body"] for step in tape.read(release / "stored.jsonl")
                       if step.get("path") == "/api/v1/games.ndjson"]
            live = [game for game in games if not game["reason"]]
            self.assertTrue(live)
            data = tape.open_dump(release, self.folder())
            query(data, f"UPDATE counters SET backup_at = {int(time.time() * 1000)}")
            server = self.serve("--no-analysis", data=data)
            for game in live:
                found = server.wait_for(f"/games/{game['id']}", state="void", reason="restored")
                self.assertEqual(list(tape.differences(game["moves"], found["moves"])), [])
            server.command("verify")

    def test_only_added_fields_and_filled_blanks_pass_for_the_same_answer(self):
        recorded = {"n": 1, "list": [{"at": "<date>"}], "ms": "<about 500000>", "token": "<str>",
                    "none": None, "engines": ["greedy"]}
        same = {"n": 1, "list": [{"at": "2030-01-01T00:00:00.000Z", "new": 1}], "ms": 499_000, "token": "T",
                "none": None, "engines": ["new", "greedy"], "new": 1}
        self.assertEqual(list(tape.differences(recorded, same)), [])
        for name, value in [("n", 2), ("n", True), ("n", "1"), ("list", []), ("list", same["list"] * 2),
                            ("list", [{"at": None}]), ("list", [{}]), ("ms", 1000), ("token", None),
                            ("none", 0), ("engines", ["new"])]:
            with self.subTest(name=name, value=value):
                [fault] = tape.differences(recorded, {**same, name: value})
                self.assertIn(f"got.{name}", fault)

"""Faults reported in other Einstein programs, from the reference data, tried on the running referee."""
import re
import time

import harness
from table import Table


class Reports(harness.Case):
    def setUp(self):
        self.rows = harness.reference_rows("einstein/reports.tsv")
        self.server = self.serve()

    def row(self, words):
        [row] = [row for row in self.rows if words in row["input"]]
        return row

    def deal(self, row, **settings):
        """Plays games from the row's position until its die comes up. Returns the table and that turn."""
        position, die = row["input"].split(";")[0], re.search(r"die (\d)", row["input"])
        table = Table(self.server, f"A{self.rows.index(row)}", f"B{self.rows.index(row)}", position=position,
                      best_of=999, **settings)
        while True:
            table.start()
            table.ready()
            mover = table.red if position.endswith("r") else table.blue
            turn = mover.expect("turn")
            if not die or turn["die"] == int(die[1]):
                return table, turn
            table.resign(mover)

    def test_legal_moves(self):
        rows = [row for row in self.rows if "legal: " in row["right"]]
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["fault"]):
                self.assertEqual(sorted(self.deal(row)[1]["legal"]), row["right"].split("legal: ")[1].split())

    def test_the_side_that_moves_illegally_loses(self):
        row = self.row("red plays")
        table, turn = self.deal(row)
        table.red.move(turn, row["input"].split()[-1])
        table.red.expect("error", code="illegal_move")
        table.ends(table.red, "illegal_move")
        self.assertEqual("{winner} wins, {reason}".format(**table.stored()), row["right"])

    def test_a_timeout_is_scored_once_and_a_late_move_does_not_reach_the_next_game(self):
        table, late = self.deal(self.row("stays silent"), clock_ms=1500)
        table.ends(table.red, "timeout")
        self.assertIn("{winner} wins, {reason}".format(**table.stored()), self.row("stays silent")["right"])
        slow, number = table.red, table.stored()["number"]
        table.begin()
        slow.move(late, "b4c3")
        slow.expect("error", code="unknown_game", game=late["game"])
        self.assert_fields(table.stored(), number=number + 1, state="playing", moves=[])
        self.assertEqual(sum(self.server.get(f"/matches/{table.match}")["score"]), number)

    def test_a_move_in_two_packets(self):
        row = self.row("two packets")
        table, _ = self.deal(row)
        table.red.send_bytes(b'{"type":"move","game":%d,"ply":1,"move":"b4' % table.game)
        time.sleep(0.05)
        table.red.send_bytes(b'c3"}\n')
        table.blue.expect("turn", position=row["right"].split(": ")[1])

    def test_numbers_are_not_cut_to_32_bits(self):
        table, turn = self.deal(self.row("4294967297"))
        for wide in ({"ply": 2**32 + 1}, {"game": 2**32 + table.game}):
            table.red.move({**turn, **wide})
            table.red.expect("error")
        self.assert_fields(table.stored(), state="playing", moves=[])

    def test_a_position_with_a_piece_twice_is_refused(self):
        [position] = [row["input"] for row in self.rows if row["right"] == "invalid position"]
        self.server.add_team("Alpha"), self.server.add_team("Beta")
        self.server.post("/matches", {"a": "Alpha", "b": "Beta", "position": position}, status=400)

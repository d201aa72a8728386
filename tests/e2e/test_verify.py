"""`arbiter verify` passes a sound contest, and names each kind of fault in an altered one."""
import contextlib
import copy
import http.server
import json
import random
import shutil
import sqlite3
import threading

import harness
from table import RED_WINS_AT_ONCE, Table

SEED = 1


class Mirror(http.server.BaseHTTPRequestHandler):
    """Serves the replies in its server's `replies`, by path."""

    def do_GET(self):
        body = json.dumps(self.server.replies[self.path.removeprefix("/api/v1")]).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def other_side(side):
    return "blue" if side == "red" else "red"


class Verify(harness.Case):
    def played(self, **settings):
        server = self.serve()
        server.auto_bot("Alpha"), server.auto_bot("深蓝")
        return server, server.wait_match(server.create_match("Alpha", "深蓝", **settings)["id"])

    def assert_sound(self, server):
        local = json.loads(server.command("verify", "--json").stdout)
        public = json.loads(harness.run(harness.ARBITER, "verify", "--json", "--url", server.url).stdout)
        self.assertEqual(local, public)
        return local

    def assert_alterations_named(self, server, alterations):
        for words, sql in alterations:
            with self.subTest(sql):
                folder = self.folder()
                shutil.copy(server.data / "arbiter.db", folder)
                with contextlib.closing(sqlite3.connect(folder / "arbiter.db")) as database, database:
                    database.executescript(sql)
                done = harness.run(harness.ARBITER, "verify", "--data", folder, status=1)
                self.assert_one_line(done, *words)

    def test_a_sound_contest_passes_with_its_counts(self):
        server, match = self.played(increment_ms=7)
        second = server.create_match("深蓝", "Alpha", rules="xiangqi", best_of=2, move_limit=20)
        server.wait_match(second["id"])
        games = [server.get(f"/games/{game['id']}") for game in server.items("/games")]
        self.assert_fields(self.assert_sound(server), events=0, matches=2, games=len(games), live_games=0,
                           moves=sum(len(game["moves"]) for game in games))
        server.stop()
        self.assertIn("No fault found", server.command("verify").stdout)

    def test_rulings_and_live_games_pass(self):
        server = self.serve()
        table = Table(server, best_of=3)

        def rule(action, **fields):
            server.post(f"/matches/{table.match}/ruling", {"action": action, "why": "a test", **fields})

        turn = table.begin()
        rule("give_time", team="Alpha", ms=5000)
        table.red.move(turn)
        table.blue.expect("turn")
        self.assertEqual(self.assert_sound(server)["live_games"], 1)
        table.resign(table.blue)
        rule("void", game=table.game)
        self.assertRegex(server.command("show", "game", 1).stdout, r"as_played +red won \(resigned\)")
        rule("void")
        self.assert_sound(server)
        rule("award", winner="Beta")
        self.assertEqual(self.assert_sound(server)["games"], 3)

    def test_each_alteration_of_the_public_record_is_named(self):
        server, match = self.played(best_of=3)
        truth = {f"/games/{id}": server.get(f"/games/{id}") for id in match["games"]}
        truth["/rulings?match=1"] = truth["/play/matches?after=0"] = {"items": [], "next": None}
        mirror = http.server.HTTPServer((harness.HOST, 0), Mirror)
        threading.Thread(target=mirror.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        self.addCleanup(mirror.server_close)
        self.addCleanup(mirror.shutdown)

        def verify(alter, status):
            replies, altered = copy.deepcopy((truth, match))
            alter(replies["/games/2"], altered)
            mirror.replies = {**replies, "/matches/1": altered, "/matches?after=0": {"items": [altered]},
                              "/events?after=0": {"items": []}, "/attachments?after=0": {"items": []}}
            url = f"http://{harness.HOST}:{mirror.server_port}"
            return harness.run(harness.ARBITER, "verify", "--url", url, status=status)

        def swap_players(game, _):
            game["players"] = {other_side(side): team for side, team in game["players"].items()}

        verify(lambda game, match: None, 0)
        for words, alter in [
            (["game 2", "die of ply 3"], lambda g, m: g["moves"][2].update(die=g["moves"][2]["die"] % 6 + 1)),
            (["game 2", "ply 2 is illegal"], lambda g, m: g["moves"][1].update(move="a1e5")),
            (["game 2", "commitment"], lambda g, m: g["dice"].update(seed="0" * 64)),
            (["game 2", "die of ply"], lambda g, m: g["dice"]["nonces"].update(red="00")),
            (["game 2", "clock"], lambda g, m: g["moves"][0].update(left_ms=5)),
            (["game 2", "on the clock"], lambda g, m: g["moves"][0].update(spent_ms=180001)),
            (["game 2", "stored result"], lambda g, m: g.update(winner=other_side(g["winner"]))),
            (["game 2", "moves lead to"], lambda g, m: g["moves"].pop()),
            (["game 2", "cannot have ended"], lambda g, m: (g["moves"].pop(), g.update(position=None))),
            (["game 2", "state"], lambda g, m: g.update(state="void", winner=None)),
            (["game 2", "should start from"], lambda g, m: g.update(start="A..../...../...../...../....a r")),
            (["game 2", "moved first"], swap_players),
            (["game 2", "had a result"], lambda g, m: g.update(number=1)),
            (["match 1", "its games give"], lambda g, m: m["games"].pop()),
            (["match 1", "winner"], lambda g, m: m.update(winner=None)),
            (["match 1", "public log"], lambda g, m: m.update(reason="ruling")),
            (["match 1", 'by "lot"'], lambda g, m: m.update(reason="lot")),
        ]:
            with self.subTest(words[1]):
                self.assert_one_line(verify(alter, 1), *words)

        truth["/rulings?match=1"] = {"items": [{"id": 1, "action": "award", "detail": "score 2-0, was 2-0"}]}
        of_an_older_server = verify(lambda g, m: m.update(reason="ruling"), 1)
        self.assert_one_line(of_an_older_server, "older release")
        self.assertNotIn("backup", of_an_older_server.stderr)

    def test_an_altered_database_is_named(self):
        server, _ = self.played()
        server.stop()
        self.assert_alterations_named(server, [
            (["game 3", "stored result"], "UPDATE games SET winner = 1 - winner WHERE id = 3"),
            (["game 2"], "UPDATE games SET moves = substr(moves, 1, length(moves) - 3) WHERE id = 2"),
            (["game 4", "die"], "UPDATE games SET seed = (SELECT seed FROM games WHERE id = 1) WHERE id = 4"),
            (["match 1", "its games give"], "UPDATE matches SET draws = 1"),
            (["damaged", "missing"], "DELETE FROM teams WHERE id = 1"),
        ])

    def test_a_result_that_was_not_played_needs_its_ruling(self):
        server, _ = self.played(best_of=1, position=RED_WINS_AT_ONCE)

        def rule(match, action, **fields):
            server.post(f"/matches/{match}/ruling", {"action": action, "why": "a test", **fields})

        def ruled(*rulings, a="Gamma", b="Delta", **settings):
            match = server.create_match(a, b, **{"best_of": 1, **settings})["id"]
            for action, fields in rulings:
                rule(match, action, **fields)
            return match

        pauses = [("pause", {}), ("resume", {})] * 51  # so that the log has a second page
        forfeited = ruled(*pauses, ("forfeit", {"team": "Delta"}), best_of=3)
        reopened = ruled(("forfeit", {"team": "Delta"}), ("reopen", {}), ("pause", {}))
        awarded = server.wait_match(ruled(a="Alpha", b="深蓝", position=RED_WINS_AT_ONCE))["id"]
        rule(awarded, "award", winner="深蓝")
        absent = server.wait_match(ruled(a="Alpha", b="Away", no_show_ms=1))["id"]
        server.wait_match(ruled(a="Away", b="Gone", no_show_ms=1))
        server.wait_match(Table(server, "Slow", "Slower", clock_ms=20).match)
        for replace in (False, True):
            server.post("/challenges", {"replace": replace}, server.token("Away"))
        server.post("/events", {"name": "Cup", "format": "round_robin", "teams": ["Gamma", "Delta", "Gone"],
                                "best_of": 1})
        server.post("/events/1/start")
        server.post("/events/1/withdraw", {"team": "Gone", "why": "a test"})
        matches = server.get("/events/1")["matches"]
        left, stayed = (next(match["id"] for match in matches if ("Gone" in (match["a"], match["b"])) == gone)
                        for gone in (True, False))
        self.assert_sound(server)
        server.stop()

        def result(match, reason, a=1, b=0, state="finished"):
            winner = "NULL" if a == b or state != "finished" else int(b > a)
            return (f"UPDATE matches SET state = '{state}', reason = '{reason}', score_a = {a},"
                    f" score_b = {b}, winner = {winner}, ended_at = 1 WHERE id = {match}")

        swap = "UPDATE matches SET score_a = score_b, score_b = score_a, winner = 1 - winner WHERE id = %d"
        self.assert_alterations_named(server, [
            (["match 1:", "(forfeit, 0-1) has no ruling"], result(1, "forfeit", 0, 1)),
            (["match 1:", "(double_forfeit, 0-0) has no ruling"], result(1, "double_forfeit", 0)),
            (["match 1:", "(ruling, 0-1) has no ruling"], result(1, "ruling", 0, 1)),
            (["match 1:", "(cancelled, 1-0) has no ruling"], result(1, "ruling", state="cancelled")),
            (["match 1:", "bye"], result(1, "bye")),
            (["match 1:", "game 1 was voided"], "UPDATE games SET state = 'void', void_seq = 1 WHERE id = 1;"
             "UPDATE matches SET state = 'playing', reason = NULL, score_a = 0, winner = NULL WHERE id = 1"),
            ([f"match {forfeited}:", "(forfeit, 0-2) is not what was last ruled"], swap % forfeited),
            ([f"match {forfeited}:", "scored 2-0, not 2-1"], result(forfeited, "forfeit", 2, 1)),
            ([f"match {reopened}:", "has no ruling"], result(reopened, "forfeit")),
            ([f"match {awarded}:", "(played, 1-0) is not what", "award"], result(awarded, "played")),
            ([f"match {absent}:", "not what", "no_show"], swap % absent),
            ([f"match {absent}:", "not what", "no_show"], result(absent, "double_forfeit", 0)),
            ([f"match {left}:", "has no ruling"], swap % left),
            ([f"match {left}:", "has no ruling"], result(left, "double_forfeit", 0)),
            ([f"match {stayed}:", "has no ruling"], result(stayed, "forfeit")),
            ([f"match {stayed}:", "has no ruling"], result(stayed, "ruling", 0, state="cancelled")),
        ])

    def test_whatever_organisers_do_to_events_through_crashes_passes(self):
        server, chance = self.serve("--sync", "normal", "--no-analysis"), random.Random(SEED)
        teams, done = [f"T{number}" for number in range(6)], set()
        for team in teams[:4]:
            server.auto_bot(team, slots=4)
        server.token("T4"), server.token("T5")
        for form in ("round_robin", "single_elimination", "double_elimination", "swiss", "groups"):
            event = server.post("/events", {"name": form, "format": form, "teams": chance.sample(teams, 5),
                                            "best_of": 3, "position": RED_WINS_AT_ONCE, "no_show_ms": 40,
                                            "pace_ms": 10, "prizes": 2})["id"]
            server.post(f"/events/{event}/start")
            for _ in range(60):
                match = chance.choice(server.items(f"/matches?event={event}"))
                team = chance.choice([match["a"], match["b"]])
                act, fields = chance.choice([
                    ("award", {"winner": team}), ("result", {"score": [1, 2]}), ("forfeit", {"team": team}),
                    ("double_forfeit", {}), ("reopen", {}), ("reopen", {}), ("cancel", {}), ("void", {}),
                    ("void", {"game": chance.choice(match["games"] or [None])}),
                    ("/withdraw", {"team": team}), ("/disqualify", {"team": team}),
                    *[("/enter", {"team": chance.choice(teams)})] * 4])
                path, fields = ((f"/events/{event}{act}", fields) if act[0] == "/" else
                                (f"/matches/{match['id']}/ruling", {"action": act, **fields}))
                reply = server.request("POST", f"/api/v1{path}", {"why": "chance", "undo": True, **fields},
                                       harness.ORGANISER)
                self.assertIn(reply.status, (200, 400, 409), reply.text)
                done |= {act} if reply.status == 200 else set()
            server.restart()
            server.command("verify")
            server.request("POST", f"/api/v1/events/{event}/cancel", {"why": "chance"}, harness.ORGANISER)
        self.assertLessEqual({"award", "forfeit", "reopen", "cancel", "/withdraw", "/enter"}, done)
        self.assertEqual(self.assert_sound(server)["events"], 5)

    def test_nothing_to_verify_is_an_error(self):
        done = harness.run(harness.ARBITER, "verify", "--data", self.folder(), status=1)
        self.assert_one_line(done, "--data")

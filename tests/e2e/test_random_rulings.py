"""Every kind of ruling and act, at random moments in events of every format.

ARBITER_RULING_SEEDS=FIRST:END tries other seeds.
"""
import collections
import os
import random

import harness

SEEDS = range(*map(int, os.environ.get("ARBITER_RULING_SEEDS", "0:20").split(":")))
TEAMS = [f"T{number}" for number in range(8)]
ONLINE = TEAMS[:-1]  # the last team's matches wait, and are decided by rulings
RULINGS_IN_AN_EVENT = 24
HOURS = 3_600_000
SHAPES = [
    {"format": "round_robin"},
    {"format": "single_elimination", "third_place": True},
    {"format": "double_elimination"},
    {"format": "swiss"},
    {"format": "swiss", "advance": 4, "final": "single_elimination"},
    {"format": "groups", "groups": 2, "third_place": True},
    {"format": "groups", "groups": 2, "final": "double_elimination"},
    {"format": "groups", "groups": 2, "final": "round_robin"},
    {"format": "swiss", "advance": 3, "final": {"format": "round_robin", "cycles": 2}},
    {"stages": [{"format": "swiss", "advance": 4}, {"format": "round_robin", "groups": 2, "advance": 1},
                {"format": "single_elimination"}]},
]
OPEN = ("waiting", "playing", "paused")


class Day:
    """One event. Bots are seated in every match that may be played, and a game ends when one resigns."""

    def __init__(self, case, server, seed):
        self.case, self.server, self.chance = case, server, random.Random(seed)
        self.seen = case.seen
        self.log_in()
        terms = {"name": f"Seed {seed}", "teams": self.chance.sample(TEAMS, self.chance.randint(5, 7)),
                 "best_of": self.chance.choice([1, 1, 2]), "prizes": self.chance.randint(0, 4),
                 "release": self.chance.choice(["auto", "auto", "hand"]),
                 "clock_ms": HOURS, "grace_ms": HOURS, "no_show_ms": HOURS, **SHAPES[seed % len(SHAPES)]}
        self.path = f"/events/{server.post('/events', terms)['id']}"
        self.event = server.post(self.path + "/start")
        self.undone_since_ruling = []
        self.asked_about = set()  # the suspended matches that a request with `undo` suspended

    def log_in(self):
        self.bots = {team: self.server.bot(team, slots=100) for team in ONLINE}

    def matches(self, *states):
        return [match for match in self.event["matches"] if match["state"] in states]

    def meeting(self, match):
        """Equal for two matches if one could stand for the other."""
        is_round_robin = self.event["stages"][match["stage"] - 1]["format"] == "round_robin"
        round_ = None if is_round_robin and match["bracket"] == "main" else match["round"]
        return match["stage"], match["bracket"], round_, frozenset((match["a"], match["b"]))

    def check(self, ruled_on=None, undo=False, by_play=False):
        """Reads the event again, and holds what has changed to the promises."""
        case, before = self.case, {match["id"]: match for match in self.event["matches"]}
        was_suspended = set(self.event["suspended"])
        self.event = self.server.get(self.path)
        suspended = set(self.event["suspended"])
        if undo:
            self.asked_about |= suspended - was_suspended
        case.assertLessEqual(suspended, self.asked_about, "suspended without `undo`")
        for match in self.event["matches"]:
            old = before.get(match["id"])
            if not old or match["id"] == ruled_on:
                continue
            if match["state"] == "cancelled" and old["state"] != "cancelled":
                case.assertTrue(undo or (by_play and match["id"] in self.asked_about),
                                f"match {match['id']} was cancelled without `undo`")
                self.undone_since_ruling.append(match)
                self.seen["undone by play" if by_play else "undone by a ruling"] += 1
            elif old["state"] not in OPEN:
                case.assertEqual(match, old, "a match that was over has changed")
            if match["id"] in was_suspended - suspended and match["state"] != "cancelled":
                self.seen["stood again"] += 1
        self.asked_about &= suspended
        standing = {self.meeting(match) for match in self.matches("finished", *OPEN)}
        for match in self.undone_since_ruling:
            case.assertNotIn(self.meeting(match), standing, f"match {match['id']} was undone and came back")
        for match in self.matches("waiting", "playing"):
            case.assertNotIn(match["id"], suspended, "a suspended match is being played")

    def request(self, path, body, match=None, is_play=False):
        """Most of those that are told to say `undo` do so."""
        for undo in (False, True):
            body = {"why": "chance", **body, **({"undo": True} if undo else {})}
            reply = self.server.request("POST", "/api/v1" + path, body, harness.ORGANISER)
            if reply.status == 200:
                self.seen[body.get("action", path.split("/")[-1])] += 1
                if not is_play:
                    self.undone_since_ruling = []
                return self.check(ruled_on=match, undo=undo)
            self.case.assertIn(reply.status, (400, 409), reply.text)
            self.case.assertEqual(self.server.get(self.path), self.event, "a refused request changed it")
            if "--undo" not in reply.text or (not is_play and self.chance.random() < 0.25):
                return None
        self.case.fail(f"refused in spite of `undo`: {reply.text}")

    def rule(self, match, action, is_play=False, **fields):
        self.request(f"/matches/{match['id']}/ruling", {"action": action, **fields}, match["id"], is_play)

    def correct(self):
        """One ruling or act. Those that reach back are the likeliest."""
        chance = self.chance
        match = chance.choice(self.matches("finished") * 3 + self.event["matches"])
        team = chance.choice([match["a"], match["b"] or match["a"]])
        left = [entry["team"] for entry in self.event["entries"] if entry["status"] != "active"]
        leaving = {"team": team, "annul": chance.random() < 0.5}
        action, fields = chance.choice([
            *[("award", {"winner": team}), ("void", {"game": chance.choice(match["games"] or [1])}),
              ("reopen", {}), ("cancel", {})] * 3,
            ("result", {"score": [1, 1] if match["best_of"] == 2 else [0, 1]}), ("forfeit", {"team": team}),
            ("double_forfeit", {}), ("/withdraw", leaving), ("/disqualify", leaving),
            *[("/enter", {"team": chance.choice(left or TEAMS)})] * 2,
            ("/play-off", {"prizes": chance.randint(0, 5)}), ("/pause", {}), ("/resume", {}),
            ("pause", {}), ("resume", {}), ("void", {}), ("give_time", {"team": team, "ms": 1000})])
        if action in ("pause", "resume", "give_time") or (action, fields) == ("void", {}):
            match = chance.choice(self.matches(*OPEN) or [match])
            fields = {**fields, "team": match["a"]} if fields else {}
        if action[0] == "/":
            self.request(self.path + action, fields)
        else:
            self.rule(match, action, **fields)

    def go_on(self):
        """One step towards the end, as play and routine would take it."""
        due = [match for match in self.matches(*OPEN) if match["id"] not in self.event["suspended"]]
        if self.event["state"] == "paused":
            return self.request(self.path + "/resume", {}, is_play=True)
        if not due:
            self.case.assertTrue(self.event["next_round"], "the event is stuck")
            return self.request(self.path + "/release", self.event["next_round"], is_play=True)
        match = self.chance.choice(due)
        loser, winner = self.chance.sample([match["a"], match["b"]], 2)
        if match["state"] == "paused":
            return self.rule(match, "resume", is_play=True)
        if loser not in ONLINE or winner not in ONLINE:
            return self.rule(match, "award", is_play=True, winner=winner)
        game = match["games"][-1]
        self.bots[loser].send("resign", game=game)
        while self.bots[loser].skip_to("end")["game"] != game:
            pass
        return self.check(by_play=True)

    def run(self):
        for number in range(RULINGS_IN_AN_EVENT):
            for _ in range(self.chance.choice([0, 1, 3, 30])):
                if self.event["state"] != "finished":
                    self.go_on()
            self.correct()
            if number == RULINGS_IN_AN_EVENT // 2 and self.event["suspended"]:
                self.server.restart()
                self.case.assertEqual(self.server.get(self.path), self.event, "a restart changed it")
                self.log_in()
                self.check()
        while self.event["state"] != "finished":
            self.go_on()
        self.case.assertEqual(self.event["suspended"], [])
        self.seen["had a play-off"] += any(match["bracket"] == "play_off" for match in self.event["matches"])


class RandomRulings(harness.Case):
    def test_no_ruling_cancels_a_match_whose_teams_it_did_not_change_or_without_asking(self):
        self.seen = collections.Counter()
        for seed in SEEDS:
            with self.subTest(seed=seed), harness.Server("--sync", "normal", "--no-analysis") as server:
                server.token(TEAMS[-1])
                Day(self, server, seed).run()
                server.command("verify")
        self.assertEqual(set(+self.seen), {
            "award", "result", "forfeit", "double_forfeit", "pause", "resume", "give_time", "void", "reopen",
            "cancel", "withdraw", "disqualify", "enter", "play-off", "release",
            "undone by a ruling", "undone by play", "stood again", "had a play-off"})

"""Fills a database with every kind of row, in every state worth keeping. Add to it what a release adds."""
import shutil
import time
from types import SimpleNamespace

import harness
from table import LONE_PIECES, RED_WINS_AT_ONCE, Table, frozen

WHY = {"why": "the jury's word, 裁判"}
LONG = {"clock_ms": 3_600_000, "grace_ms": 3_600_000, "no_show_ms": 3_600_000}
AT_ONCE = {"best_of": 1, "position": RED_WINS_AT_ONCE}
MATE_IN_ONE = "3k5/R8/9/9/9/9/9/9/9/1R2K4 w"  # by b0b9
CHARIOT = "3k5/9/9/9/9/9/9/9/9/R3K4 w"
HORSES_TO_AND_FRO = ["b0c2", "b9c7", "c2b0", "c7b9"] * 2
ODD_NAME = '=Sum, "深蓝"'
ROSTER = "name,school,seed\nAlpha,Hill,1\nBeta,Hill,2\n伽马,北京大学,3\nDelta,,\nEcho,Lake,\n"
FIELD = ["Alpha", "Beta", "伽马", "Delta", "Echo"]


def rule(server, match, action, token=harness.ORGANISER, **fields):
    return server.post(f"/matches/{match}/ruling", {"action": action, **WHY, **fields}, token)


def play(table, turn, moves):
    """Makes the moves, None being the first legal one. Returns the next turn, or an end."""
    for move in moves:
        mover, other = (table.red, table.blue) if turn["ply"] % 2 else (table.blue, table.red)
        time.sleep(0.003)
        mover.move(turn, move, info={"score": 0.5, "depth": turn["ply"], "pv": "车"})
        turn = other.skip_to("turn", "end")
    return turn


def leave(server, *bots):
    for bot in bots:
        bot.close()
    harness.wait_until(lambda: not any(team["online"] for team in server.items("/teams")), "all to leave")


def enrol(server, known):
    for team in server.post("/teams/import", ROSTER.encode())["teams"]:
        server.tokens[team["name"]] = team["token"]
    server.post("/teams/import", ROSTER.replace("Lake", "Sea").encode())
    renamed = server.add_team("Old name", school="O'Neill")
    server.post(f"/teams/{renamed['id']}/rename", {"name": ODD_NAME, **WHY})
    server.tokens[ODD_NAME] = server.post(f"/teams/{renamed['id']}/token", WHY)["token"]
    known.replaced_token = renamed["token"]
    gone = server.post("/organisers", {"name": "Desk"})
    server.post(f"/organisers/{gone['id']}/revoke", WHY)
    known.revoked, known.organiser = gone["token"], server.post("/organisers", {"name": "裁判长"})["token"]


def finish_games(server, known):
    bots = server.auto_bot("Alpha", agent="alpha 1"), server.auto_bot(ODD_NAME, agent="深蓝 2", worker="w")
    known.whole = server.wait_match(server.create_match("Alpha", ODD_NAME, best_of=1, increment_ms=250)["id"])
    book = server.post("/openings", {"rules": "einstein", "positions": [RED_WINS_AT_ONCE, LONE_PIECES]})
    server.wait_match(server.create_match(ODD_NAME, "Alpha", best_of=3, play_all=True, pace_ms=2,
                                          opening_book=book["id"])["id"])
    leave(server, *bots)

    checks = ["a0a9", "d9d8"] + ["a9a8", "d8d9", "a8a9", "d9d8"] * 2
    for moves, settings in [(["b0b9"], {"position": MATE_IN_ONE}),
                            (HORSES_TO_AND_FRO[:4], {"repetitions": 2}),
                            (checks, {"position": CHARIOT}),
                            (["h2e2", "h9g7"], {"move_limit": 2})]:
        table = Table(server, rules="xiangqi", best_of=1, **settings)
        turn = table.begin()
        while turn["type"] == "turn":
            turn = play(table, turn, [moves[turn["ply"] - 1]])
        known.xiangqi = server.wait_match(table.match)
        leave(server, table.a, table.b)

    for match in (known.whole, known.xiangqi):
        server.post(f"/matches/{match['id']}/analysis")
        server.wait_for(f"/matches/{match['id']}/analysis", state="done")


def lose_games(server):
    """Each way to lose off the board, and a stall."""
    table = Table(server, best_of=9, clock_ms=1500, grace_ms=100)
    turn = table.begin()
    with frozen(server):
        time.sleep(0.1)
    turn = play(table, turn, [None])
    table.blue.move(turn, "a1e5")
    table.blue.expect("error")
    table.ends(table.blue, "illegal_move")
    table.begin()
    with frozen(server):
        time.sleep(0.1)
    table.ends(table.red, "timeout")
    table.start()
    table.resign(table.a)
    table.begin()
    table.b.close()
    table.a.expect("end", reason="absent")
    rule(server, table.match, "void", game=table.game)
    rule(server, table.match, "cancel")
    leave(server, table.a)

    table = Table(server, clock_ms=50)
    server.wait_match(table.match)
    table.b.close()
    server.wait_online("Beta", False)
    server.wait_match(server.create_match("Alpha", "Beta", no_show_ms=20)["id"])
    leave(server, table.a)
    server.wait_match(server.create_match("Delta", "Echo", no_show_ms=20, no_show="hold")["id"], "paused")


def give_rulings(server, known):
    table = Table(server, best_of=3, illegal="retry")
    turn = table.begin()
    table.red.move(turn, "车九进一")
    table.red.expect("error")
    play(table, turn, [None])
    rule(server, table.match, "pause"), rule(server, table.match, "resume")
    rule(server, table.match, "forfeit", team="Alpha"), rule(server, table.match, "reopen")
    rule(server, table.match, "award", known.organiser, winner="Alpha", score=[2, 1])
    leave(server, table.a, table.b)
    rule(server, server.create_match("Delta", "Echo")["id"], "double_forfeit")
    for source, form, result in ((known.whole, "wtn", {"score": [4, 3]}),
                                 (known.xiangqi, "pgn", {"score": [4, 2], "draws": 1})):
        match = server.create_match("Delta", "Echo", rules=source["rules"])["id"]
        rule(server, match, "result", **result)
        record = server.request("GET", f"/api/v1/games/{source['games'][0]}.{form}").body
        server.post(f"/matches/{match}/attachments?why=found", record)


def begin_event(server, name, teams, **fields):
    path = "/events/%d" % server.post("/events", {"name": name, "teams": teams, **fields})["id"]
    server.post(f"{path}/start")
    return path


def award_round(server, path, winner=lambda match: "b" if match["id"] % 3 == 0 else "a"):
    matches = [match for match in server.get(path)["matches"] if not match["ended_at"]]
    for match in matches:
        rule(server, match["id"], "award", winner=match[winner(match)])
    return matches


def award_all(server, path):
    while award_round(server, path):
        pass
    server.wait_for(path, state="finished")


def hold_events(server):
    bots = [server.auto_bot(team) for team in FIELD[:3]]
    path = begin_event(server, "League", FIELD[:3], format="round_robin", points=[3, 1, 0], **AT_ONCE)
    server.wait_for(path, state="finished")
    leave(server, *bots)
    award_all(server, begin_event(server, "春季杯", FIELD[:4], format="groups", groups=2, advance=1,
                                  draw_seed=2026, kept_seeds=1,
                                  final={"format": "round_robin", "best_of": 3}))
    award_all(server, begin_event(server, "Twice out", FIELD[:3], format="double_elimination"))

    path = begin_event(server, "Corrected", FIELD[:4], format="single_elimination", third_place=True)
    first = award_round(server, path, lambda match: "a")[0]
    award_round(server, path)
    rule(server, first["id"], "award", winner=first["b"], undo=True)
    award_all(server, path)

    path = begin_event(server, "Tie", FIELD[:2], format="round_robin", cycles=2, points_by="game")
    award_round(server, path, lambda match: "a")
    server.post(f"{path}/play-off", {"prizes": 1, **WHY})
    award_all(server, path)

    path = begin_event(server, "Given up", FIELD[:2], preset="ccgc-xiangqi")
    server.post(f"{path}/cancel", WHY)


def practise(server):
    """Leaves a ladder running, among teams that no tape brings back."""
    bots = [server.auto_bot(team, agent="v1") for team in ("New", "Old")]
    server.wait_for(begin_event(server, "Test", ["New", "Old"], format="sprt", elo1=50.5, max_games=2,
                                position=RED_WINS_AT_ONCE), state="finished")
    leave(server, *bots)
    bots = [server.bot(team, agent="v1") for team in ("New", "Old")]
    begin_event(server, "Ladder", ["New", "Old"], format="ladder", rest_ms=0, best_of=1)
    for loser in (0, 1, None):
        game = [bot.skip_to("start") for bot in bots][0]["game"]
        if loser == 0:
            bots[0] = server.bot("New", agent="v2")
            bots[0].skip_to("start")
        if loser is not None:
            bots[loser].send("resign", game=game)
    called = server.create_match("New", "Delta", **LONG)["id"]
    bots[0].expect("end", reason="gave_way")
    leave(server, *bots)
    rule(server, called, "cancel")

    bot = server.auto_bot("Echo")
    server.wait_match(server.post("/challenges", {"engine": "random", **AT_ONCE}, server.token("Echo"))["id"])
    leave(server, bot)


class Seat:
    """A casual table, as the holder of one secret sees it."""

    def __init__(self, server, table, secret=None):
        self.server, self.path, self.secret = server, f"/play/{table['id']}", secret or table["secret"]

    def game(self):
        return harness.wait_until(lambda: self.server.get(self.path, self.secret)["game"], "a game")

    def act(self, action, **fields):
        return self.server.post(self.path, {"action": action, **fields}, self.secret)

    def ready(self, **fields):
        self.act("ready", game=self.game()["id"], **fields)

    def move(self, times=1):
        for _ in range(times):
            game = self.game()
            legal = ([game["initial"]] + game["moves"])[-1]["next"]["legal"]
            self.act("move", game=game["id"], ply=len(game["moves"]) + 1, move=legal[0])


def sit(server, **fields):
    return Seat(server, server.post("/play", fields, None))


def finish_casual_games(server):
    server.post("/play/terms", {"hints_in_events": True, "most_games": 40, "idle_ms": 7_200_000})
    server.post("/play/challenges", {"accept": True, "rules": "xiangqi"}, server.token("Beta"))
    seat = sit(server, rules="xiangqi")
    seat.ready(), seat.ready(), seat.move(2), seat.act("take_back"), seat.move(), seat.act("draw")
    again = Seat(server, seat.act("rematch"), seat.secret)
    again.game(), again.act("leave")
    seat = sit(server, b="engine:random")
    seat.ready()
    server.wait_for(f"/games/{seat.game()['id']}", state="playing")
    seat.act("resign", game=seat.game()["id"])


def leave_events_open(server, known):
    known.swiss = begin_event(server, "Swiss", FIELD[:4], format="swiss", rounds=3, release="hand",
                              tiebreaks=["buchholz_cut1", "wins"], **LONG)
    award_round(server, known.swiss)
    server.post(f"{known.swiss}/enter", {"team": "Echo", **WHY})
    server.post(f"{known.swiss}/release")
    server.post(f"{known.swiss}/withdraw", {"team": "Delta", "undo": True, **WHY})
    server.post(f"{known.swiss}/disqualify", {"team": "Beta", "annul": True, "undo": True, **WHY})
    server.post(f"{known.swiss}/pause")
    draft = server.post("/events", {"name": "Draft", "preset": "one-day", "teams": FIELD})
    server.post(f"/events/{draft['id']}/withdraw", {"team": "Echo", **WHY})


def leave_games_live(server, known):
    """Each has teams of its own, named after its state."""
    table = known.einstein = Table(server, "Playing A", "Playing B", best_of=3, increment_ms=300_000, **LONG)
    table.start(), table.resign(table.a), table.start()
    table.red.send("ready", game=table.game, placement="654321", nonce="c0ffee")
    table.blue.send("ready", game=table.game, placement="246135", nonce="0123456789abcdef" * 4)
    turn = play(table, table.red.expect("turn"), [None] * 2)
    rule(server, table.match, "give_time", team="Playing A", ms=600_000)
    play(table, turn, [None])

    table = known.repeating = Table(server, "Repeating A", "Repeating B", rules="xiangqi", best_of=1, **LONG)
    play(table, table.begin(), HORSES_TO_AND_FRO[:6])

    table = known.paused = Table(server, "Paused A", "Paused B", best_of=1, position=LONE_PIECES, **LONG)
    play(table, table.begin(), [None])
    rule(server, table.match, "pause")

    bots = [server.bot(team, worker="host 1", agent="v3") for team in ("Setup A", "Setup B")]
    known.final = begin_event(server, "Final", ["Setup A", "Setup B"], format="single_elimination", best_of=1,
                              **LONG)
    bots[0].send("ready", game=bots[0].expect("start")["game"], placement="315264", nonce="5ec2e7")
    bots[0].expect_nothing()

    seat = known.screen = sit(server)
    seat.ready(placement="135246", nonce="aa"), seat.ready(nonce="bb")
    seat.move(4), seat.act("take_back"), seat.act("take_back"), seat.move()
    table = server.post("/play", {"b": "friend", "rules": "xiangqi", "clock_ms": 3_600_000}, None)
    known.host, known.invitation = Seat(server, table), table["invitation"]

    team = server.add_team("Hand")["id"]
    known.desk = server.post(f"/teams/{team}/seat", {"allowance_ms": 10_000, **WHY})["secret"]
    server.get("/play/seat", known.desk)
    bot = server.bot("Against hand")
    server.create_match("Hand", "Against hand", rules="xiangqi", best_of=1, **LONG)
    game = bot.expect("start")["game"]
    bot.send("ready", game=game), bot.expect_nothing()
    server.post("/play/seat", {"action": "ready", "game": game}, known.desk)
    server.post("/play/seat", {"action": "move", "game": game, "ply": 1, "move": "h2e2"}, known.desk)


def restore(server, data):
    table = Table(server, best_of=1)
    play(table, table.begin(), [None] * 2)
    data.mkdir()
    server.command("backup", data / "arbiter.db")
    shutil.copy(server.data / "admin.token", data)
    return table.match


def make(data):
    """Leaves the database in `data` as a crash does, and returns the secrets and ids that tapes need."""
    known = SimpleNamespace()
    with harness.Server(env={"TZ": "UTC"}) as server:
        enrol(server, known)
        finish_games(server, known)
        server.stop()
        server.flags = ("--no-analysis",)
        server.start()
        lose_games(server)
        give_rulings(server, known)
        hold_events(server)
        finish_casual_games(server)
        interrupted = restore(server, data)
        known.tokens = server.tokens
    with harness.Server("--no-analysis", data=data) as server:
        server.tokens = known.tokens
        rule(server, interrupted, "forfeit", team="Beta")
        practise(server)
        leave_events_open(server, known)
        leave_games_live(server, known)
        server.restart()
        server.post("/teams", {"name": "Last"})  # once this is stored, so are the notes of the restart
        server.kill()
    return known

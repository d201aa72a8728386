"""What is asked of a release, on the database that history.py makes. Add to it what a release adds."""
import json

import tape
from history import AT_ONCE, HORSES_TO_AND_FRO, LONG, MATE_IN_ONE, ODD_NAME, ROSTER, WHY

ORGANISER = "$organiser"
FACTS = ["game", "move", "end", "match", "ruling", "take_back", "event"]
# Words for people, versions, and what is drawn anew each time.
ALWAYS_BLANK = {"message", "explanation", "server", "version", "token", "secret", "invitation"}
TIMES = {"clock", "clocks", "spent_ms", "left_ms", "ready_ms"}


class Recorder:
    """Performs steps and keeps them. Dates after `since` become blanks, as do the fields in `blank`."""

    def __init__(self, server, since, times=frozenset()):
        self.player, self.since, self.times, self.steps = tape.Player(server), since, times, []

    def blanked(self, value, blank, name=None, timed=False):
        timed = timed or name in self.times
        if isinstance(value, dict):
            # Whether a stall is refunded depends on the machine.
            return {key: self.blanked(item, blank, key, timed) for key, item in value.items()
                    if f"-{key}" not in blank and not (self.times and key in ("refund_ms", "clock_notes"))}
        if isinstance(value, list):
            return [self.blanked(item, blank, name, timed) for item in value]
        if isinstance(value, str) and tape.DATE.fullmatch(value) and value > self.since:
            return "<date>"
        if value is not None and name in blank:
            return f"<{type(value).__name__}>"
        return f"<about {value}>" if timed and type(value) is int and name not in ("game", "ply") else value

    def step(self, do, blank="", **step):
        """`blank` lists fields. One that begins with a minus is left out whole."""
        step = {"do": do, **{name: value for name, value in step.items() if value is not None}}
        got = self.player.perform(step)
        self.steps.append(step if got is None else
                          {**step, "got": self.blanked(got, ALWAYS_BLANK | set(blank.split()))})
        return got

    def request(self, method, path, status=None, **step):
        outside = path.startswith(("/healthz", "/metrics", "/kit/"))
        got = self.step("request", method=method, path=path if outside else f"/api/v1{path}", **step)
        assert got["status"] == status if status else got["status"] < 300, (path, got)
        return got["body"]

    def get(self, path, token=None, **step):
        return self.request("GET", path, token=token, **step)

    def post(self, path, body=None, token=ORGANISER, **step):
        return self.request("POST", path, body=None if "file" in step else body or {}, token=token, **step)

    def send(self, bot, kind, **fields):
        self.step("send", bot=bot, message={"type": kind, **fields})

    def hear(self, bot, kind, blank=""):
        got = self.step("hear", f"detail {blank}", bot=bot, type=kind)
        assert got["type"] == kind, got
        return got

    def run(self, *words, status=0, **step):
        got = self.step("command", words=[str(word) for word in words], **step)
        assert got["status"] == status, (words, got)
        return got.get("body")

    def command(self, *words, **step):
        return self.run("arbiter", *words, "--data", "data", "--json", **step)

    def save(self, path):
        path.write_text("".join(json.dumps(step, ensure_ascii=False, separators=(",", ":")) + "\n"
                                for step in self.steps), "utf-8")


def read_everything(r, known):
    """Changes nothing, so every figure is exact."""
    server = r.player.server
    for path in ("/teams", "/teams/1", "/teams?team=alpha", "/rulings", "/rulings?team=Delta&limit=2",
                 "/events?state=draft", "/matches?order=newest&limit=2", "/matches?team=Beta&after=9&limit=1",
                 "/games?state=void&limit=2", "/openings/1", "/attachments", "/play", "/play/matches",
                 "/games.ndjson", "/matches.csv", "/games.csv?team=Beta", "/moves.csv?match=2", "/healthz",
                 "/metrics", "/kit/arbiter-c.zip"):
        r.get(path)
    r.get("/addresses", blank="port")
    r.get("/organisers", ORGANISER), r.get("/organisers/me", known.organiser)
    r.get("/organisers/me", known.revoked, status=401)
    r.get("/games/999", status=404), r.get("/games?unheard_of=1", status=400)
    for match in server.items("/matches"):
        if not match["event"]:
            r.get(f"/matches/{match['id']}")
    for game in server.items("/games"):
        if server.get(f"/games/{game['id']}/transcript", server.admin_token)["items"]:
            r.get(f"/games/{game['id']}/transcript", ORGANISER)
    for event in server.items("/events"):
        r.get(f"/events/{event['id']}"), r.get(f"/events/{event['id']}/tables")
    for path in ("/events/1", known.swiss):
        r.get(f"{path}/standings.csv"), r.get(f"{path}/results.csv")
    for attachment, form in zip(server.items("/attachments"), ("wtn", "pgn")):
        r.get(f"/attachments/{attachment['id']}"), r.get(f"/attachments/{attachment['id']}.{form}")
    for match in server.items("/play/matches"):
        for game in match["games"]:
            r.get(f"/games/{game}?positions=true")
    for match, forms in ((known.whole, ["wtn", "wtn?encoding=gb18030"]),
                         (known.xiangqi, [f"pgn?notation={name}" for name in ("iccs", "chinese", "wxf")])):
        r.get(f"/matches/{match['id']}/analysis"), r.get(f"/games/{match['games'][0]}/analysis")
        for form in forms:
            r.get(f"/games/{match['games'][0]}.{form}")
    for query in (f"match={known.xiangqi['id']}", f"match={known.einstein.match}",
                  f"match={known.screen.path.split('/')[-1]}", "event=6&after=1"):
        assert r.step("stream", query=query, kinds=FACTS), query
    r.command("verify")


def come_back(r, known, teams, **hello):
    """Logs the teams in, and returns them with red first."""
    sides = {}
    for team in teams:
        r.send(team, "hello", protocol=1, token=known.tokens[team], **hello)
        r.hear(team, "welcome")
        sides[r.hear(team, "start")["side"] != "red"] = team
    return sides[False], sides[True]


def play_out(r, sides, ply, moves=None):
    """Plays the moves, or else the last legal one each time, to the end of the game."""
    while True:
        mover = sides[(ply - 1) % 2]
        message = r.step("hear", "detail", bot=mover, type="turn")
        if message["type"] == "end":
            r.hear(sides[ply % 2], "end")
            return message
        r.send(mover, "move", game=message["game"], ply=ply,
               move=moves[ply - 1] if moves else message["legal"][-1])
        ply += 1


def resume_games(r, known):
    """The dice are not blanks: they follow from the stored seeds and nonces."""
    sides = come_back(r, known, ["Setup A", "Setup B"], worker="host 1")
    game = r.player.server.get(known.final)["matches"][0]["games"][0]
    r.send("Setup B", "ready", game=game, placement="123456", nonce="beef")
    play_out(r, sides, 1)
    r.get(known.final)

    table = known.einstein
    sides = come_back(r, known, ["Playing B", "Playing A"])
    for ply in (4, 5, 6):
        turn = r.hear(sides[(ply - 1) % 2], "turn")
        r.send(sides[(ply - 1) % 2], "move", game=table.game, ply=ply, move=turn["legal"][0],
               info={"depth": 2})
    r.hear(sides[0], "turn")
    r.send("Playing A", "resign", game=table.game)
    r.hear("Playing A", "end"), r.hear("Playing B", "end")
    r.get(f"/games/{table.game}")

    sides = come_back(r, known, ["Repeating B", "Repeating A"])
    assert play_out(r, sides, 7, HORSES_TO_AND_FRO)["reason"] == "repetition"

    sides = come_back(r, known, ["Paused A", "Paused B"])
    r.post(f"/matches/{known.paused.match}/ruling", {"action": "resume", **WHY}, known.organiser)
    play_out(r, sides, 2)


def resume_seats(r, known):
    def act(seat, action, token=None, **step):
        fields = step.pop("fields", {})
        return r.post(seat.path, {"action": action, **fields}, token or seat.secret, **step)

    game = act(known.screen, "take_back")["game"]
    move = game["moves"][-1]["next"]["legal"][-1]
    act(known.screen, "move", fields={"game": game["id"], "ply": len(game["moves"]) + 1, "move": move})
    act(known.host, "join", known.invitation, keep={"friend": "secret"}, blank="-match -game -clock")
    r.get(known.host.path, "$friend", blank="-game -clock")
    act(known.host, "leave", known.screen.secret, status=403)

    game = r.get("/play/seat", known.desk, blank="-clock")["game"]["id"]
    r.send("Against hand", "hello", protocol=1, token=known.tokens["Against hand"])
    for kind in ("welcome", "start", "turn"):
        r.hear("Against hand", kind)
    r.post("/play/seat", {"action": "resign", "game": game}, known.desk)
    r.hear("Against hand", "end")


def speak_the_protocol(r, known):
    for bot, hello in {"replaced token": {"protocol": 1, "token": known.replaced_token},
                       "from the future": {"protocol": 99, "token": known.tokens["Alpha"]}}.items():
        r.send(bot, "hello", **hello), r.hear(bot, "error")
    r.send("old name", "hello", protocol=1, token=known.tokens[ODD_NAME].lower(), team="Old name", worker="w",
           games=known.whole["games"], unheard_of=True)
    r.hear("old name", "welcome"), r.hear("old name", "end")

    r.post("/teams", {"name": "Fresh", "school": "Hill"}, keep={"fresh": "token"})
    r.send("fresh", "hello", protocol=1, token="$fresh", agent="fresh 1", slots=2), r.hear("fresh", "welcome")
    r.send("fresh", "ping"), r.hear("fresh", "pong")
    r.send("fresh", "dance"), r.hear("fresh", "error")
    r.send("fresh", "resign", game=1), r.hear("fresh", "error")
    bots = ("fresh", "old name")
    for settings, move, blank in (({"rules": "xiangqi", "position": MATE_IN_ONE}, "b0b9", ""),
                                  (AT_ONCE, "D2E1", "commitment seed die")):
        terms = {"a": "Fresh", "b": ODD_NAME, "best_of": 1, "illegal": "retry", **settings}
        match = r.post("/matches", terms, blank="-state -games")["id"]
        game = [r.hear(bot, "start", blank) for bot in bots][0]["game"]
        for bot in bots:
            r.send(bot, "ready", game=game, nonce="0f")
        r.hear("fresh", "turn", blank)
        r.send("old name", "move", game=game, ply=1, move=move), r.hear("old name", "error")
        r.send("fresh", "move", game=game, ply=1, move="a0a0"), r.hear("fresh", "error")
        r.command("ruling", "give-time", match, "Fresh", "10m", "--why", "a cable"), r.hear("fresh", "clock")
        r.send("fresh", "move", game=game, ply=1, move=move)
        for bot in bots:
            r.hear(bot, "end", blank)
    r.get("/checkin", ORGANISER, blank="-teams")
    r.send("twin", "hello", protocol=1, token="$fresh"), r.hear("twin", "welcome"), r.hear("fresh", "error")


def change_things(r, known):
    """The routes that change something and that no command below reaches."""
    r.post("/teams", {"name": "alpha"}, status=409), r.post("/teams", {"name": "Z"}, None, status=401)
    r.post("/teams/import?dry_run=true", file=ROSTER + "Foxtrot,Hill,9\n", blank="-notes")
    r.post("/openings", {"rules": "xiangqi", "positions": [MATE_IN_ONE]})
    r.post("/play/position", {"rules": "xiangqi", "position": MATE_IN_ONE}, None)
    r.post("/play/analysis", {"rules": "xiangqi", "position": "9/9"}, None, status=400)
    r.post("/play/challenges", {"accept": False}, known.tokens["Beta"])
    r.post("/play", {"rules": "xiangqi", "b": "friend", "clock_ms": 60_000, "increment_ms": 1000}, None)
    r.post(f"/games/{known.xiangqi['games'][0]}/analysis", blank="-moves")
    r.post(f"/matches/{known.whole['id']}/analysis")
    r.get("/server", ORGANISER, blank="port http_port")
    record = r.player.server.request("GET", f"/api/v1/games/{known.xiangqi['games'][0]}.pgn").text
    r.post("/records?positions=true", token=None, file=record)
    r.step("write", name="game.pgn", file=record)


def run_commands(r, known):
    """Each command speaks to the server through its routes, so these hold both."""
    why, seq = ("--why", "a reason"), "id"
    r.step("write", name="roster.csv", file="name,school\nFoxtrot,Hill\nGolf,Lake\n")
    r.command("team", "import", "roster.csv", "--out", "tokens.csv", blank="-notes")
    r.command("team", "add", "Hotel", "--school", "Sea", keep={"hotel": "token"})
    r.command("challenge", "greedy", "--best-of", 3, token="$hotel")
    r.command("team", "rename", "Golf", "高尔夫", *why), r.command("team", "token", "高尔夫", *why)
    r.command("team", "seat", "Hotel", "--allowance", "5s", *why, blank="link")
    r.command("team", "unseat", "Hotel", *why)
    r.command("team", "list", blank="-items"), r.command("team", "checkin", blank="-teams")
    r.command("organiser", "add", "Desk", blank=seq), r.command("organiser", "whoami")
    r.command("organiser", "revoke", r.command("organiser", "list", blank=seq)["items"][1]["id"], *why)

    match = r.command("match", "Foxtrot", "高尔夫", "--rules", "xiangqi", "--best-of", 3, "--clock", "1h",
                      "--increment", "2s", "--grace", "5m", "--no-show", "1h", "--on-no-show", "hold",
                      "--illegal", "retry", "--play-all", "--deciders", 1, "--pace", "500ms",
                      "--repetitions", 4, "--move-limit", 120)["id"]
    for action, *words in (["pause"], ["resume"], ["forfeit", "Foxtrot"], ["reopen"], ["double-forfeit"],
                           ["award", "Foxtrot", "--score", "2-1"], ["result", "0-2", "--draws", 1]):
        r.command("ruling", action, match, *words, *why, blank="-settings")
    r.command("ruling", "attach", match, "game.pgn", *why, blank=seq)
    r.command("ruling", "cancel", match, *why, blank="-settings")
    r.command("ruling", "log", "--match", match, blank=seq)
    r.command("ruling", "void", 2, "--game", 2, *why), r.command("ruling", "cancel", 2, *why)
    r.command("show", "matches", "--team", "Foxtrot"), r.command("show", "match", 1)
    r.command("show", "game", 2)

    brief = "-matches -stages -settings -estimate"
    event = r.command("event", "create", "Autumn", "Foxtrot", "高尔夫", "Delta", "Echo", "--format", "swiss",
                      "--rounds", 2, "--final", "single_elimination", "--advance", 2, "--points", "3,1,0",
                      "--tiebreaks", "wins,buchholz", "--draw-seed", 7, "--release", "hand",
                      "--no-show", f"{LONG['no_show_ms']}ms")["id"]
    for act, *words in (["start"], ["pause"], ["resume"], ["enter", "Last"], ["play-off", 1],
                        ["withdraw", "Delta", "--keep"], ["disqualify", "Echo", "--annul"], ["cancel"]):
        r.command("event", act, event, *words, *why, blank=f"{brief} -standings")
    r.command("event", "show", event), r.command("event", "list", blank=brief)

    swiss = known.swiss.split("/")[-1]
    for match in r.command("event", "resume", swiss, blank=brief.replace("-matches", ""))["matches"]:
        if not match["ended_at"]:
            r.post(f"/matches/{match['id']}/ruling", {"action": "award", "winner": match["b"], **WHY})
    r.command("event", "release", swiss, blank=brief.replace("-matches", ""))

    r.run("arbiter", "event", "export", 1, "standings", "--out", "standings.csv", "--data", "data")
    r.command("export", "tables", "--event", 1, blank="-files")
    r.command("record", "export", "records", "--match", 1)
    r.command("casual", "off", "--most-games", 5, "--idle", "10m", "--hints-in-events", "off")
    r.command("backup", "copy.db")
    r.run("arbiter", "verify", "--data", "data")

    r.run("arbiter", "record", "show", "game.pgn", "--json")
    r.run("arbiter", "record", "check", "game.pgn", "--json")
    r.run("arbiter", "rules", "judge", "--rules", "xiangqi", "--moves", " ".join(HORSES_TO_AND_FRO), "--json")
    r.run("arbiter", "rules", "perft", "--rules", "xiangqi", "--depth", 2, "--json")
    r.run("arbiter", "show", "game", 999, "--data", "data", status=1)
    r.run("arbiter", "match", "Alpha", status=2)


def go_on(r, known):
    for part in (resume_games, resume_seats, speak_the_protocol, change_things, run_commands):
        part(r, known)

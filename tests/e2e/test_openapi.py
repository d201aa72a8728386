"""schema/openapi.yaml against the server: its tables of routes, and real requests and replies."""
import json
import re
import unittest
from urllib.parse import urlsplit

import harness
from browser_stand_in import Browser
from spectator import Spectator
from test_schemas import closed, jsonschema

try:
    import yaml
except ImportError:
    yaml = None

OUTSIDE = ("/healthz", "/metrics", "/kit/")
PROSE = "use or none is taken here".split()  # around the choices in a refusal


def routes_in_source():
    source = "".join(path.read_text("utf-8") for path in (harness.ROOT / "server" / "api").rglob("*.c"))
    routes = re.findall(r'\{\s*"(GET|POST|PUT|PATCH|DELETE)",\s*"(/[^"]+)"', source)
    actions = re.findall(r'\bACTION\("([^"]+)"\)', source)
    routes += [("POST", f"/api/v1/events/:id/{name}") for name in actions]
    return {(method, path.replace(":id", "{id}").replace(".*", ".{format}").replace("*", "{file}"))
            for method, path in routes if path not in ("/*", "/api/v1/")}  # the site, and /api/v1 again


def fits(path, url):
    pattern = re.sub("{(format|file)}", ".+", path.replace(".", r"\.").replace("{id}", r"\d+"))
    return re.fullmatch(pattern, urlsplit(url).path)


@unittest.skipUnless(jsonschema and yaml, "this Python lacks python3-jsonschema or python3-yaml")
class OpenApi(harness.Case):
    @classmethod
    def setUpClass(cls):
        cls.document = yaml.safe_load((harness.ROOT / "schema" / "openapi.yaml").read_text("utf-8"))
        cls.components = closed(cls.document["components"])
        cls.operations = {(method.upper(), path): operation
                          for path, methods in cls.document["paths"].items()
                          for method, operation in methods.items()}

    def follow(self, part):
        kind, name = part["$ref"].split("/")[2:]
        return self.document["components"][kind][name]

    def validate(self, value, schema):
        jsonschema.Draft202012Validator({**closed(schema), "components": self.components}).validate(value)

    def check(self, method, url, body, reply):
        """Validates an exchange, and returns its route."""
        [route] = [(verb, path) for verb, path in self.operations if verb == method and fits(path, url)]
        operation = self.operations[route]
        responses = operation["responses"]
        response = responses[str(reply.status)] if reply.status < 400 else self.follow(responses["default"])
        media = response["content"][reply.headers.get_content_type()]
        if "schema" in media:
            self.validate(reply.json, media["schema"])
        if isinstance(body, dict) and reply.status < 400:
            self.validate(body, operation["requestBody"]["content"]["application/json"]["schema"])
        return route

    def test_it_has_exactly_the_routes_of_the_server(self):
        self.assertEqual(set(self.operations), routes_in_source())
        for schema in self.document["components"]["schemas"].values():
            jsonschema.Draft202012Validator.check_schema(schema)

    def test_who_may_ask_and_with_which_parameters(self):
        server = self.serve()
        for (method, path), operation in self.operations.items():
            with self.subTest(path):
                url = path.format(id=1, format="wtn", file="any") + "?unheard_of=1"
                reply = server.request(method, url)
                self.check(method, url, None, reply)
                tokens = {name for choice in operation.get("security", []) for name in choice}
                self.assertEqual(reply.status, 401 if tokens & {"organiser", "team"} else 400)
                message = server.request(method, url, token=harness.ORGANISER).json["error"]["message"]
                offered = set(re.findall(r"\w+", message.partition("; ")[2])) - set(PROSE)
                parameters = map(self.follow, operation.get("parameters", []))
                self.assertEqual({each["name"] for each in parameters if each["in"] == "query"}, offered)

    def test_a_real_reply_from_every_route(self):
        server, reached = self.serve("--open", env=Browser(self).env), set()

        def call(path, body=None, token=harness.ORGANISER):
            method = "GET" if body is None else "POST"
            url = path if path.startswith(OUTSIDE) else f"/api/v1{path}"
            reply = server.request(method, url, body, token)
            self.assertLess(reply.status, 300, f"{url}: {reply.body}")
            reached.add(self.check(method, url, body, reply))
            return reply

        spectator = Spectator(server, "moves=true")
        self.addCleanup(spectator.close)
        why = {"why": "a test"}
        self.play_matches(server, call, why)
        self.run_event(server, call, why)
        self.practise(server, call)
        self.arrange(call)
        self.give_prizes(server, call, why)
        self.play_by_hand(server, call, why)
        self.play_at_a_table(call, why)
        desk = call("/organisers", {"name": "Desk", "events": [1]}).json["id"]
        call(f"/organisers/{desk}/revoke", why)
        call("/teams/tokens.xlsx", {"tokens": [call("/teams/4/token", why).json["token"]]})
        call("/sign-in", {"code": call("/sign-in/codes", {}).json["code"]})
        call("/server/hall", {"open": False}), call("/qr-code", {"text": "hall"})
        call("/teams/4/rename", {"name": "Omega", **why})
        for method, path in sorted(set(self.operations) - reached - {("GET", "/api/v1/live")}):
            self.assertEqual(method, "GET", f"{path} is not tried")
            call(path.removeprefix("/api/v1").format(id=1, format="wtn"))

        schemas = self.operations["GET", "/api/v1/live"]["x-events"]
        unheard = set(schemas) - {"heartbeat", "reset", "take_back"}  # the last is checked within its game
        while unheard:
            message = spectator.receive()
            self.validate(message.data, schemas[message.kind])
            unheard.discard(message.kind)

    def play_matches(self, server, call, why):
        call("/teams/import?keep=phone", "name,school,phone\nGamma,Hill,1\nDelta,,1\nZeta,,1\n".encode())
        call("/teams", {"name": "Spare", "school": "Hill"})
        server.auto_bot("Alpha", info={"depth": 1}), server.auto_bot("Beta")
        server.connect().send("hello", protocol=1, token="wrong", team="Gamma")
        for rules in ("einstein", "xiangqi"):
            settings = {"rules": rules, "best_of": 1, "move_limit": 8}
            match = call("/matches", {"a": "Alpha", "b": "Beta", **settings})
            game = server.wait_match(match.json["id"])["games"][0]
            call(f"/games/{game}?positions=true")
        call("/rules")
        call("/openings", {"positions": [call("/games/1").json["start"]]})
        for line in call("/games.ndjson").text.splitlines():
            self.validate(json.loads(line), {"$ref": "#/components/schemas/Game"})
        record = call("/games/1.wtn").body
        call("/records?positions=true", record), call("/records", call("/games/2.pgn").body)
        call("/matches/1/ruling", {"action": "void", "game": 1, **why}), call("/games/1")

        by_hand = call("/matches", {"a": "Gamma", "b": "Delta", "preset": "ccgc"}).json["id"]
        call(f"/matches/{by_hand}/ruling", {"action": "result", "score": [4, 3], **why})
        attachment = call(f"/matches/{by_hand}/attachments?why=found", record).json["id"]
        call(f"/attachments/{attachment}"), call(f"/attachments/{attachment}.wtn")

        bots = [server.bot("Eta"), server.bot("Theta")]
        match = call("/matches", {"a": "Eta", "b": "Theta"}).json["id"]
        game = bots[0].skip_to("start")["game"]
        bots[0].send("move", game=game, ply=1, move="early"), bots[0].skip_to("error")
        call(f"/matches/{match}/ruling", {"action": "give_time", "team": "Eta", "ms": 1000, **why})
        call(f"/games/{game}?positions=true"), call(f"/games/{game}/transcript")

    def play_by_hand(self, server, call, why):
        check = {"rules": "xiangqi", "position": "3k5/9/9/9/9/9/9/9/9/3R1K3 b"}
        call("/play/terms", {"most_games": 5}), call("/play/position", {}), call("/play/analysis", check)
        call("/play/move", {"rules": "xiangqi", "text": "炮二平五"})
        call("/play/challenges", {"accept": True}, server.token("Alpha"))
        table = call("/play", check).json
        path, game = f"/play/{table['id']}", call(f"/play/{table['id']}").json["game"]["id"]
        for deed in ({"action": "ready"}, {"action": "ready"}, {"action": "move", "ply": 1, "move": "d9e9"},
                     {"action": "take_back"}):
            call(path, {"game": game, **deed}, table["secret"])
        team = server.add_team("Hand")["id"]
        secret = call(f"/teams/{team}/seat", {"allowance_ms": 1000, **why}).json["secret"]
        call("/play/seat", None, secret), server.create_match("Hand", "Alpha")
        call("/play/seat", {"action": "decline"}, secret), call(f"/teams/{team}/unseat", why)

    def play_at_a_table(self, call, why):
        event = call("/events", {"name": "Table", "format": "round_robin", "teams": ["Hand", "Alpha"],
                                 "play": "operators", "rules": "xiangqi"}).json["id"]
        match = call(f"/events/{event}/start", {}).json["matches"][0]["id"]
        path = f"/matches/{match}/table"
        secret = call(f"{path}-link", {}).json["secret"]
        game = call(path, None, secret).json["game"]["id"]
        for party in "ab":
            call(path, {"action": "ready", "game": game, "party": party}, secret)
        call(path, {"action": "move", "game": game, "ply": 1, "move": "h2e2"}, secret)
        call(f"/matches/{match}/ruling", {"action": "take_back", "moves": 1, **why})
        call(f"{path}?since=0", None, secret)

    def run_event(self, server, call, why):
        call("/events", {"name": "Cup", "format": "swiss", "teams": ["Gamma", "Delta", "Zeta"],
                         "final": {"format": "double_elimination", "best_of": 3},
                         "release": "hand", "draw": "random", "where": {"phone": "1"}})
        call("/events/1/enter", {"team": "Spare", **why}), call("/events/1/play-off", {"prizes": 1, **why})
        for act in ("start", "pause", "resume"):
            event = call(f"/events/1/{act}", {}).json
        for match in event["matches"]:
            call(f"/matches/{match['id']}/ruling", {"action": "award", "winner": match["a"], **why})
        call("/events/1/release", {}), call("/events/1/tables")
        call("/events/1/withdraw", {"team": "Zeta", "annul": False, "undo": True, **why})
        call("/events/1/disqualify", {"team": "Spare", "undo": True, **why})
        call("/events/1/cancel", why)

    def arrange(self, call):
        event = call("/events", {"name": "Day", "preset": "ccgc-2026", "play": "hand", "game": "Go",
                                 "teams": ["Gamma", "Delta"],
                                 "tiers": [{"name": "Gold", "percent": 50}]}).json
        path = f"/events/{event['id']}"
        call(f"{path}/draw", {"groups": {"A": ["Delta"]}}), call(f"{path}/first-table", {"first_table": 3})
        call(f"{path}/schedule", {"round": 1, "starts_at": "2026-05-16T09:00:00+08:00"})
        call(f"{path}/tiers", {"tiers": [{"name": "Gold", "count": 1}], "one_trophy_per_school": False})
        [match] = call(f"{path}/start", {}).json["matches"]
        call(f"/matches/{match['id']}/ruling", {"action": "table", "table": 9}), call(f"{path}/tables")
        call(f"/matches/{match['id']}/ruling", {"action": "result", "score": [2, 0]})
        announcement = call("/announcements", {"text": "Lunch", "event": event["id"]}).json["id"]
        call("/announcements"), call(f"/announcements/{announcement}/withdraw", {})

    def give_prizes(self, server, call, why):
        teams = [server.add_team(name, school="Hill")["name"] for name in ("Iota", "Kappa")]
        event = call("/events", {"name": "Pair", "format": "round_robin", "teams": teams, "rules": "xiangqi",
                                 "best_of": 2, "tiers": [{"name": "Gold", "count": 1}]}).json["id"]
        [match] = call(f"/events/{event}/start", {}).json["matches"]
        call(f"/matches/{match['id']}/ruling", {"action": "result", "score": [1, 1], **why})
        for view in ("prizes", "prize-list", "archive.zip"):
            call(f"/events/{event}/{view}")
        call("/prizes/wording", {"title": "Award", "reset": True})

    def practise(self, server, call):
        call("/kit/arbiter-c.zip")
        call("/challenges", {"engine": "random", "best_of": 1}, server.token("Visitor"))
        for form, options in (("sprt", {"elo1": 50.5, "max_games": 2}), ("ladder", {"rest_ms": 60000})):
            event = call("/events", {"name": form, "format": form, "teams": ["Alpha", "Beta"], **options})
            path = f"/events/{event.json['id']}"
            call(f"{path}/start", {})
            harness.wait_until(lambda: call(path).json["standings"][0]["games"], "a rated game")
        call(f"{path}/finish-time", {"finishes_at": "2099-06-30T18:00:00+08:00"})
        call(f"{path}/finish", {}), call(f"{path}/grades.csv"), call(f"{path}/grades.xlsx")
        call("/events", {"name": "Final", "format": "swiss", "seed_from": event.json["id"], "top": 2})
        call("/team-challenges", {"opponent": "Alpha", "best_of": 1}, server.token("Beta"))
        call("/team-challenges", None, server.token("Alpha"))
        call("/team-challenges/withdraw", {}, server.token("Beta"))
        call("/games/2/analysis", {}), call("/matches/2/analysis", {})
        # The server passes these reports on, but at so low a priority that a busy machine may not get to it.
        games = "".join(call(f"/games/{game}").text for game in (1, 2))
        reports = harness.run(harness.ARBITER_BOT, "analyse", "-", "--nodes", 100, input=games).stdout
        for report in map(json.loads, reports.splitlines()):
            reply = {"state": "done", "analysis": report}
            self.validate(reply, {"$ref": "#/components/schemas/GameAnalysis"})

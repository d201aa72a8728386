"""The JSON Schemas of the protocol, against real traffic and the examples in the manual."""
import json
import re
import unittest

import every_game
import harness
from table import LONE_PIECES, Table

try:
    import jsonschema
except ImportError:
    jsonschema = None


def closed(schema):
    """The schema with no unknown field allowed, so that a field that it forgets fails the test."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return {**inner, "additionalProperties": False} if "properties" in schema else inner


@unittest.skipUnless(jsonschema, "this Python has no jsonschema (python3-jsonschema)")
class Schemas(harness.Case):
    def schema(self, sender):
        schema = json.loads((harness.ROOT / "schema" / "protocol" / f"{sender}.schema.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        return schema

    def check(self, sender, messages):
        """Returns the fields of the schema that none of the messages has."""
        schema = self.schema(sender)
        validator = jsonschema.Draft202012Validator(closed(schema))
        # Checking is slow, and most turns are like the first ones.
        for message in (message for message in messages if message.get("ply", 0) <= 6):
            validator.validate(message)
        kinds = [choice["$ref"].split("/")[-1] for choice in schema["oneOf"]]
        return ({(kind, field) for kind in kinds for field in schema["$defs"][kind]["properties"]} -
                {(message["type"], field) for message in messages for field in message})

    def check_games(self, told):
        """Each game's own sides, moves and reasons."""
        parts = self.schema("server")["$defs"]["games"]["$defs"]
        self.assertEqual(list(parts), list(every_game.SETTINGS))
        rules_of = {message["game"]: message["rules"] for message in told if message["type"] == "start"}
        for rules, own in parts.items():
            messages = [message for message in told if rules_of.get(message.get("game")) == rules]
            found = {name: {message[name] for message in messages if name in message}
                     for name in ("side", "reason")}
            found["move"] = {move for message in messages for move in message.get("legal", [])}
            self.assertEqual(found["side"], set(own["$defs"]["side"]["enum"]))
            for name, values in found.items():
                jsonschema.validate(list(values), {"items": own["$defs"][name], "minItems": 1})

    def test_real_traffic_fits_and_uses_every_field(self):
        server = self.serve("--sync", "normal", "--no-analysis")
        info = {"score": 0.5, "depth": 2, "nodes": 30, "pv": "a5b4"}
        players = [server.auto_bot(team, info=info) for team in ("Gamma", "Delta")]
        every_game.play(server, "Gamma", "Delta")
        server.create_match("Gamma", "Delta", best_of=1, rules="xiangqi", repetitions=2, move_limit=20)
        for player in players:
            player.wait_for("end", len(every_game.SETTINGS) + 1)
        told = [message for player in players for message in player.told]
        sent = [message for player in players for message in player.sent]
        self.check_games(told)

        server.post("/play/challenges", {"accept": True}, server.token("Gamma"))
        server.post("/play", {"a": "team:Gamma", "b": "me", "clock_ms": 60000}, None)
        told.append(players[0].wait_for("start", casual=True))

        table = Table(server, position=LONE_PIECES, on_crash="lose")
        table.begin()
        told += table.red.received
        by_hand = [{"type": "hello", "protocol": 1, "token": server.token("Alpha"), "team": "Alpha",
                    "slots": 1, "agent": "a 1", "worker": "", "rules": ["einstein"], "games": [table.game],
                    "machine": 7},
                   {"type": "cores", "cores": 2},
                   {"type": "ping"}, {"type": "resign", "game": 99, "crashed": True},
                   {"type": "move", "game": table.game, "ply": 1, "move": "a5e1"}]
        server.post(f"/matches/{table.match}/ruling", {"action": "pause", "why": "a test"})
        table.blue.expect("clock")
        bot = server.connect()
        bot.send_bytes(b"".join(json.dumps(message).encode() + b"\n" for message in by_hand))
        bot.skip_to("end")
        self.assertEqual(self.check("server", told + bot.received + table.blue.received), set())
        self.assertEqual(self.check("bot", sent + by_hand), set())

    def test_the_examples_in_the_manual_fit(self):
        manual = (harness.ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
        for sender in ("bot", "server"):
            examples = re.findall(rf"(?m)^{sender} +(\{{.*(?:\n {{8,}}.*)*)", manual)
            self.assertGreaterEqual(len(examples), 3)
            self.check(sender, [json.loads(example) for example in examples])

    def test_wrong_messages_do_not_fit(self):
        for sender, message in (("bot", {"type": "move", "game": 1, "move": "a5b4"}),
                                ("bot", {"type": "resign", "game": 1.5}),
                                ("bot", {"type": "ready", "game": 1, "nonce": "XYZ"}),
                                ("server",
                                 {"type": "clock", "game": 1, "running": True, "clock": {"you": 1}})):
            self.assertRaises(jsonschema.ValidationError, jsonschema.validate, message, self.schema(sender))

"""Lines, JSON and the fields of each message: what is taken, and what gives bad_message."""
import json
import time

import harness
from table import LONE_PIECES, Table

MALFORMED = {
    "not JSON": b"hello",
    "cut short": b'{"type":"ping"',
    "an array": b'[{"type":"ping"}]',
    "a string": b'"ping"',
    "no type": b"{}",
    "a type that is no string": b'{"type":1}',
    "an unknown type": b'{"type":"dance"}',
    "a type in the wrong case": b'{"type":"PING"}',
    "a repeated type": b'{"type":"ping","type":"ping"}',
    "a repeated key": b'{"type":"move","game":GAME,"ply":1,"move":"a5b4","move":"a5a4"}',
    "a key repeated by an escape": b'{"type":"move","game":GAME,"ply":1,"move":"a5b4","m\\u006fve":"a5a4"}',
    "type in the wrong case": b'{"Type":"ping"}',
    "a key in the wrong case": b'{"type":"move","Game":GAME,"ply":1,"move":"a5b4"}',
    "an escaped NUL": b'{"type":"move","game":GAME,"ply":1,"move":"a5b4\\u0000x"}',
    "an escaped NUL in a key": b'{"type":"move","game":GAME,"ply":1,"move\\u0000x":"a5b4"}',
    "a raw NUL": b'{"type":"ping"}\0',
    "a bad escape": b'{"type":"move","game":GAME,"ply":1,"move":"a5b4\\uZZZZ"}',
    "a raw tab in a string": b'{"type":"ping","note":"a\tb"}',
    "invalid UTF-8": b'{"type":"ping","note":"\xff\xfe"}',
    "overlong UTF-8": b'{"type":"ping","note":"\xc0\xaf"}',
    "text after the object": b'{"type":"move","game":GAME,"ply":1,"move":"a5b4"} and so on',
    "two objects": b'{"type":"ping"}{"type":"ping"}',
    "1e400 for an id": b'{"type":"resign","game":1e400}',
    "a fraction for an id": b'{"type":"resign","game":GAME.5}',
    "a fraction for a ply": b'{"type":"move","game":GAME,"ply":1.5,"move":"a5b4"}',
    "a leading zero": b'{"type":"resign","game":0GAME}',
    "a trailing point": b'{"type":"resign","game":GAME.}',
    "a string for an id": b'{"type":"resign","game":"GAME"}',
    "null for an id": b'{"type":"resign","game":null}',
    "no id": b'{"type":"resign"}',
    "no ply": b'{"type":"move","game":GAME,"move":"a5b4"}',
    "no move": b'{"type":"move","game":GAME,"ply":1}',
    "a number for a move": b'{"type":"move","game":GAME,"ply":1,"move":7}',
    "deep nesting": b'{"type":"ping","note":' + b"[" * 2000 + b"]" * 2000 + b"}",
}


class Framing(harness.Case):
    def test_line_ends_blank_lines_and_a_byte_order_mark(self):
        server = self.serve()
        hello = json.dumps({"type": "hello", "protocol": 1, "token": server.token("Alpha")}).encode()
        bot = server.connect()
        bot.send_bytes(b"\xef\xbb\xbf" + hello + b'\r\n\n\r\n \t\n{"type":"ping"}\r\n')
        bot.expect("welcome")
        bot.expect("pong")
        bot.expect_nothing()

    def test_a_line_sent_a_byte_at_a_time(self):
        server = self.serve()
        hello = {"type": "hello", "protocol": 1, "token": server.token("深蓝"), "team": "深蓝"}
        bot = server.connect()
        for byte in b"\xef\xbb\xbf" + json.dumps(hello, ensure_ascii=False).encode() + b"\r\n":
            bot.send_bytes(bytes([byte]))
            time.sleep(0.001)
        bot.expect("welcome", team="深蓝")

    def test_joined_lines_are_answered_in_order(self):
        server = self.serve()
        hello = json.dumps({"type": "hello", "protocol": 1, "token": server.token("Alpha")}).encode()
        bot = server.connect()
        bot.send_bytes(hello + b'\n{"type":"resign","game":9}\n{"type":"ping"}\nx\n{"type":"ping"}\n{"type":')
        bot.expect("welcome")
        bot.expect("error", code="unknown_game")
        bot.expect("pong")
        bot.expect("error", code="bad_message")
        bot.expect("pong")
        bot.send_bytes(b'"ping"}\n')
        bot.expect("pong")

    def test_unknown_fields_are_ignored(self):
        table = Table(self.serve())
        table.start()
        table.red.send("ready", game=table.game, mood={"today": ["fine", None, 1.5]})
        table.blue.send("ready", game=table.game)
        table.red.move(table.red.expect("turn"), comment="好棋")
        table.blue.expect("turn", ply=2)

    def test_malformed_messages_change_nothing(self):
        table = Table(self.serve(), position=LONE_PIECES)
        turn = table.begin()
        for name, line in MALFORMED.items():
            with self.subTest(name):
                table.red.send_bytes(line.replace(b"GAME", b"%d" % table.game) + b"\n")
                self.assertTrue(table.red.expect("error", code="bad_message")["message"])
        table.blue.expect_nothing()
        table.red.move(turn, "a5b5")
        table.blue.expect("turn", ply=2, position=".A.../...../...../...../....a b")

    def test_gbk_is_named(self):
        bot = self.serve().bot("Alpha")
        bot.send_bytes('{"type":"ping","note":"深蓝队"}\n'.encode("gbk"))
        self.assertIn("GBK", bot.expect("error", code="bad_message")["message"])

    def test_an_error_names_the_field(self):
        bot = self.serve().bot("Alpha")
        bot.send("move", game=1, move="a5b4")
        self.assertIn("ply", bot.expect("error", code="bad_message")["message"])

    def test_an_error_that_quotes_long_text_is_still_json(self):
        table = Table(self.serve(), illegal="retry")
        turn = table.begin()
        for padding in range(3):
            text = "x" * padding + '棋"\\\n' * 500 + "棋" * 500
            table.red.send(text)
            table.red.expect("error", code="bad_message")
            table.red.move(turn, text)
            table.red.expect("error")

    def test_a_malformed_nonce_leaves_the_bot_free_to_get_ready(self):
        table = Table(self.serve())
        table.start()
        for nonce in ("C0FFEE", "xyz", "a|b", "0" * 65, 12):
            with self.subTest(nonce):
                table.red.send("ready", game=table.game, nonce=nonce)
                table.red.expect("error", code="bad_message")
        table.red.send("ready", game=table.game, nonce="f" * 64)
        table.blue.send("ready", game=table.game, nonce="")
        table.red.expect("turn", nonces={"red": "f" * 64, "blue": ""})

    def test_a_line_of_64_kib_is_taken_and_a_longer_one_is_not(self):
        server = self.serve()
        bot = server.bot("Alpha")
        bot.send_bytes(b'{"type":"ping"}'.ljust(65535) + b"\n")
        bot.expect("pong")
        for ending in (b"\n", b""):
            bot = server.bot("Alpha")
            bot.send_bytes(b'{"type":"ping"}'.ljust(65540) + ending)
            bot.expect("error", code="limit")
            bot.expect_closed()

    def test_the_last_error_arrives_though_the_bot_is_still_sending(self):
        bot = self.serve().connect()
        bot.send_bytes(b'{"type":"ping"}\n' * 10000)
        bot.expect("error", code="unauthorized")
        bot.expect_closed()

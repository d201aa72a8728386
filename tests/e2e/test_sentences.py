"""All that the server says has an id and values, from the lists in the files named sentences.h."""
import re
import sys
from collections import Counter

import harness
from table import Table

sys.path.append(str(harness.ROOT / "tests/releases"))
import tape  # noqa: E402

STRING = r'"(?:[^"\\\n]|\\.)*"'
SPEAK_ENGLISH_ALONE = ("server/cli/", "server/verify/", "common/command/", "common/text/problem.")


def sources(pattern):
    """By path, without comments."""
    paths = (path for folder in ("rules", "common", "server", "tests/games")
             for path in (harness.ROOT / folder).rglob(pattern))
    return {path.relative_to(harness.ROOT).as_posix():
            re.sub(rf"({STRING}|'\\?.')|/\*.*?\*/", r"\1", path.read_text("utf-8"), flags=re.S)
            for path in paths}


def wordings():
    """Each id, with its English."""
    for source in sources("sentences.h").values():
        entry = rf"^(?:SENTENCE|UNTRANSLATED)\(\s*(\w+),((?:\s*{STRING})+)\);"
        for name, parts in re.findall(entry, source, re.M):
            yield name, "".join(part[1:-1] for part in re.findall(STRING, parts))


def listed():
    """Each id, with the names of its values."""
    return [(name, re.findall(r"\{([a-z_]+)(?::\d+)?\}", english)) for name, english in wordings()]


def uses(source):
    """Each id that is said, with the number of values that it is given."""
    source = re.sub(rf"{STRING}|'\\?.'", "text", source)
    for found in re.finditer(r"\b(?:SAY|WORDING)\(\s*(\w+)", source):
        depth, values = 0, 0
        for character in source[found.end():]:
            depth += (character in "({") - (character in ")}")
            if depth < 0:
                break
            values += character == "," and depth == 0
        yield found[1], values


class Lists(harness.Case):
    def test_no_id_or_value_is_named_twice(self):
        names = Counter(name for name, _ in listed())
        self.assertGreater(len(names), 400)
        self.assertEqual([name for name, count in names.items() if count > 1 or len(name) >= 48], [])
        self.assertEqual([name for name, values in listed() if len(set(values)) < len(values)], [])

    def test_each_sentence_is_said_and_is_given_its_values(self):
        self.assertEqual(list(uses('f(SAY(a, g(1, ","), SAY(b)), 2)')), [("a", 2), ("b", 0)])
        said = {use for source in sources("*.c").values() for use in uses(source)}
        self.assertEqual(said, {(name, len(values)) for name, values in listed()})

    def test_only_commands_refuse_without_an_id(self):
        without_id = re.compile(r"\b(refuse_in_english\w*|problem_format|(game|record)_refuse)\(\w+,")
        found = [path for path, source in sources("*.[ch]").items() if without_id.search(source)]
        self.assertTrue(found)
        self.assertEqual([path for path in found if not path.startswith(SPEAK_ENGLISH_ALONE)], [])


class Said(harness.Case):
    def test_an_error_of_the_api_has_its_cause_inside_it(self):
        asked = {"rules": "xiangqi", "position": "9/9/9/9/9/9/9/9/9/4K4 w"}
        error = self.serve().post("/play/position", asked, token=None, status=400)["error"]
        self.assertEqual(error, {
            "code": "bad_request", "id": "impossible_position",
            "message": "the position is not one of xiangqi: black has no general; each side needs one",
            "args": {"rules": "xiangqi", "cause": {"id": "xiangqi_no_general", "args": {"side": "black"}}}})

    def test_a_bot_hears_the_id_and_it_is_stored(self):
        server = self.serve()
        red, black = server.bot("Alpha"), server.bot("Beta")
        server.create_match("Alpha", "Beta", rules="xiangqi", best_of=1)
        for bot in (red, black):
            bot.send("ready", game=bot.expect("start")["game"])
        red.move(red.expect("turn"), "b0d1")
        args = {"move": "b0d1", "cause": {"id": "xiangqi_horse_blocked", "args": {}}}
        red.expect("error", code="illegal_move", id="xiangqi_illegal_move", args=args)
        black.expect("end", reason="illegal_move", id="xiangqi_illegal_move", args=args)
        server.restart()
        self.assert_fields(server.get("/games/1"), detail_id="xiangqi_illegal_move", detail_args=args)
        [line] = server.get("/games/1/transcript", token=server.admin_token)["items"]
        self.assert_fields(line, id="xiangqi_illegal_move", args=args)

    def test_a_ruling_has_ids_for_all_but_what_a_person_wrote(self):
        server = self.serve()
        Table(server, best_of=3).begin()
        server.post("/matches/1/ruling", {"action": "result", "score": [2, 1], "why": "the event begins"})
        server.post("/events", {"name": "Cup", "format": "round_robin"})
        server.post("/events/1/start")
        result, start = server.items("/rulings")
        self.assert_fields(result, detail="score 2-1, from 0-0", detail_id="detail_score", why_id=None,
                           detail_args={"a": 2, "b": 1, "old_a": 0, "old_b": 0}, why_args=None)
        self.assert_fields(start, why="the event begins", why_id="why_event_begins", why_args={},
                           detail_id=None)

    def test_older_rulings_get_the_ids_that_fit_their_english(self):
        english = dict(wordings())
        with tape.serve(harness.ROOT / "tests/releases/0.1.0-format9") as server:
            rulings = server.items("/rulings")
        given = [(ruling[part], ruling[f"{part}_id"], ruling[f"{part}_args"])
                 for ruling in rulings for part in ("detail", "why") if ruling[f"{part}_id"]]
        for text, name, args in given:
            self.assertEqual(english[name].format(**args), text)
        self.assertLessEqual({"detail_score", "why_event_begins"}, {name for _, name, _ in given})
        for ruling in rulings:
            self.assertTrue(ruling["detail_id"] or not ruling["detail"].startswith(("score ", "round ")))

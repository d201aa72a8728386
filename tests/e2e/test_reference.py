"""The API's reference at /api/v1, and the texts in schema/openapi.yaml from which it is made."""
import gzip
import re
import sys
from html.parser import HTMLParser

import yaml

import harness
import test_manual

sys.path.append(str(harness.ROOT / "packaging"))
import reference  # noqa: E402

SOURCE = (harness.ROOT / "schema" / "openapi.yaml").read_bytes()
DOCUMENT = yaml.safe_load(SOURCE)
OPERATIONS = [(method, path, operation) for path, methods in DOCUMENT["paths"].items()
              for method, operation in methods.items()]
CHINESE = re.compile("[一-鿿]")


def texts(node, place=""):
    """Each text that a person reads, as (where it stands, its English, its Chinese or "")."""
    if not isinstance(node, (dict, list)):
        return
    keys = ["summary", "description", "x-holder", *(["name"] if place.startswith("/tags/") else [])]
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key in keys and isinstance(value, str):
            yield f"{place}/{key}", value, node.get(f"x-{key.removeprefix('x-')}-zh", "")
        else:
            yield from texts(value, f"{place}/{key}")


def untranslated(document):
    """Where the Chinese is missing, or names other fields or links than the English."""
    def names(text):
        return set(re.findall(r"`[^`]+`|\(#[\w-]+\)", " ".join(text.split())))

    return [place for place, english, chinese in texts(document)
            if not CHINESE.search(chinese) or names(english) != names(chinese)]


class Html(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.addresses, self.text = set(), [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.addresses |= {value for name, value in attrs if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


class Texts(harness.Case):
    def test_each_has_its_chinese(self):
        self.assertEqual(untranslated(DOCUMENT), [], "write x-summary-zh or x-description-zh beside these")

    def test_that_check_finds_what_is_missing_or_outdated(self):
        document = {"tags": [{"name": "Teams"}], "a": {"summary": "List", "x-summary-zh": "List"},
                    "b": [{"description": "`x` or `y`", "x-description-zh": "只有 `x`"}],
                    "c": {"description": "`x`", "x-description-zh": "即 `x`"}}
        self.assertEqual(untranslated(document), ["/tags/0/name", "/a/summary", "/b/0/description"])

    def test_the_commands_that_they_name_exist(self):
        commands = [operation["x-command"] for _, _, operation in OPERATIONS if "x-command" in operation]
        self.assertIn("arbiter team add", commands)
        self.assertEqual([command for command in commands if test_manual.faults(command)], [])

    def test_text_stays_text(self):
        document, hostile = yaml.safe_load(SOURCE), '<script>"a" & b</script>'
        document["paths"]["/api/v1/teams"]["get"]["summary"] = hostile
        document["components"]["schemas"]["Team"]["properties"][hostile] = {
            "type": "string",
            "examples": [hostile],
            "description": f"{hostile} `{hostile}` [{hostile}](#Team)",
        }
        page = Html(reference.Page(document, "en").html())
        self.assertNotIn("script", page.tags)
        self.assertEqual(page.text.count(hostile), 7)  # the summary is also in its resource's list of routes


class Served(harness.Case):
    def test_the_document_is_the_file(self):
        server = self.serve()
        self.assertEqual(server.request("GET", "/api/v1/openapi.yaml").body, SOURCE)
        packed = server.request("GET", "/api/v1/openapi.yaml", headers={"Accept-Encoding": "gzip"})
        self.assertEqual(gzip.decompress(packed.body), SOURCE)

    def test_the_page_has_every_route_and_text_and_its_links_lead_somewhere(self):
        server = self.serve()
        policy = server.request("GET", "/").headers["Content-Security-Policy"]
        for language in ("en", "zh"):
            reply = server.request("GET", f"/api/v1?lang={language}")
            self.assertEqual(reply.headers["Content-Security-Policy"], policy)
            self.assertEqual(server.request("GET", f"/api/v1/?lang={language}").body, reply.body)
            page = Html(reply.text)
            for method, path, _ in OPERATIONS:
                self.assertTrue(f"{method.upper()} {path}" in page.text, path)
            shown = "".join(page.text.split())
            for place, english, chinese in texts(DOCUMENT):
                plain = re.sub(r"(?m)^- |[`\[]|\]\(#[\w-]+\)", "", chinese if language == "zh" else english)
                if place != "/components/responses/Refused/description":  # the section on errors says it
                    self.assertTrue("".join(plain.split()) in shown, place)
            self.assertEqual(len(page.ids), len(set(page.ids)))
            for address in page.addresses:
                if address.startswith("#"):
                    self.assertIn(address[1:], page.ids)
                elif not address.startswith("?lang="):
                    self.assertEqual(server.request("GET", address).status, 200, address)

    def test_the_query_chooses_the_language_and_then_the_header(self):
        server = self.serve()
        for query, header, expected in [
            ("", None, "en"), ("", "", "en"), ("", "fr, *;q=0.5", "en"), ("", "zha", "en"),
            ("", "zh-CN,zh;q=0.9,en;q=0.8", "zh"), ("", "en-GB,zh", "en"), ("", "fr,ZH-tw,en", "zh"),
            ("", "en;q=0.3, zh ; q=0.4", "zh"), ("", "zh;q=0", "en"), ("", ";,;q=,", "en"),
            ("?lang=en", "zh", "en"), ("?lang=zh", "en", "zh"),
        ]:
            headers = {} if header is None else {"Accept-Language": header}
            reply = server.request("GET", f"/api/v1{query}", headers=headers)
            self.assertEqual(re.search(r'<html lang="(\w+)', reply.text)[1], expected, header)
        refused = server.request("GET", "/api/v1?lang=fr")
        self.assertEqual(refused.status, 400)
        self.assertRegex(refused.json["error"]["message"], '"fr".*en or zh')

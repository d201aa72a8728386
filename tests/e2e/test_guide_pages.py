"""The manual as the site gets it, under /guides/."""
import gzip
import json
import re
from pathlib import PurePosixPath

import harness
import manual

FILES = [page for page in manual.PAGES if page.startswith("docs/")]


def name_and_language(page):
    name, _, language = PurePosixPath(page).stem.partition(".")
    return name, language or "en"


def elements(content):
    """All of them, at any depth, as (tag, attributes, children)."""
    for each in content:
        if not isinstance(each, str):
            yield each
            yield from elements(each[2])


def text(content):
    return "".join(each if isinstance(each, str) else text(each[2]) for each in content)


def attribute(name, content):
    return [attributes[name] for _, attributes, _ in elements(content) if name in attributes]


def letters(words):
    return re.sub(r"[\W_]", "", words)


class Guides(harness.Case):
    def setUp(self):
        super().setUp()
        self.server = self.serve()
        names = {name_and_language(page)[0] for page in FILES}
        self.guides = {name: self.server.request("GET", f"/guides/{name}.json").json for name in names}

    def test_each_page_has_its_words_and_blocks(self):
        for page in FILES:
            name, language = name_and_language(page)
            content, source = self.guides[name][language], manual.text(page)
            self.assertEqual(content[0][0], "h1", page)
            self.assertEqual([text(children) + "\n" for tag, _, children in content if tag == "pre"],
                             [body for _, body in re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", source)], page)
            block = r"^ *```\w*\n((?s:.*?))^ *```$"
            markup = rf"(?m){block}|^\[(?:English|中文)\]\(.*\)$|\]\([^)\s]+\)|^\d\. "
            self.assertEqual(letters(text(content)), letters(re.sub(markup, r"\1", source)), page)

    def test_each_link_leads_to_a_page_and_a_heading_in_either_language(self):
        for page in FILES:
            name, language = name_and_language(page)
            content = self.guides[name][language]
            self.assertEqual(attribute("id", content), manual.anchors(f"docs/{name}.md"), page)
            for address in attribute("href", content):
                if not address.startswith(("http://", "https://")):
                    target, anchor = re.fullmatch(r"#/guides/([\w-]+)(?:\?at=(.+))?", address).groups()
                    self.assertIn(anchor, [None, *attribute("id", self.guides[target]["en"])], page)
        self.assertLessEqual({"#/guides/teams?at=if-you-doubt-a-result", "#/guides/protocol?at=the-dice",
                              "#/guides/limits?at=one-teams-share", "#/guides/libraries"},
                             set(attribute("href", self.guides["protocol"]["zh"])))

    def test_they_are_served_as_the_site_is(self):
        packed = self.server.request("GET", "/guides/teams.json", headers={"Accept-Encoding": "gzip"})
        self.assertEqual(json.loads(gzip.decompress(packed.body)), self.guides["teams"])
        self.assertEqual(packed.headers["Content-Security-Policy"],
                         self.server.request("GET", "/").headers["Content-Security-Policy"])
        self.assertEqual(self.server.request("GET", "/guides/nothing.json").status, 404)

    def test_an_archive_has_none(self):
        self.server.auto_bot("Alpha"), self.server.auto_bot("Beta")
        self.server.post("/events", {"name": "Cup", "format": "round_robin"})
        folder = self.folder() / "site"
        self.server.command("export", folder)
        self.assertTrue((folder / "index.html").exists())
        self.assertFalse((folder / "guides").exists())

"""Writes the API's reference, in English and in Chinese, and openapi.yaml itself into C tables.

Usage: reference.py OPENAPI.yaml PLAIN.c GZIPPED.c

A route stands under its first tag. The Chinese of a text KEY stands beside it, as x-KEY-zh. A description is
Markdown, and may have [links](#Game) to an object or an operationId.
"""
import argparse
import json
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]

from embed import write_table
from markup import MARKDOWN

Node = dict[str, Any]

LANGUAGE_TAGS = {"en": "en-GB", "zh": "zh-CN"}
STYLE_SHEETS = ["tokens", "base", "components", "reference"]
SCHEMAS = "#/components/schemas/"

WORDS = {
    "title": {"en": "HTTP API reference", "zh": "HTTP 接口参考"},
    "language": {"en": "English", "zh": "中文"},
    "skip": {"en": "Skip to the content", "zh": "跳到正文"},
    "contents": {"en": "Contents", "zh": "目录"},
    "tokens": {"en": "Tokens", "zh": "令牌"},
    "errors": {"en": "Errors", "zh": "错误"},
    "objects": {"en": "Objects", "zh": "对象"},
    "legend": {"en": "A name with * is required in a request, and always present in a reply.",
               "zh": "带 * 的名称在请求中必填，在响应中一定出现。"},
    "who": {"en": "Who may call it:", "zh": "谁可调用："},
    "anyone": {"en": "Anyone", "zh": "任何人"},
    "command": {"en": "Command:", "zh": "对应命令："},
    "parameters": {"en": "Parameters", "zh": "参数"},
    "path": {"en": "in the path", "zh": "路径参数"},
    "query": {"en": "in the query", "zh": "查询参数"},
    "header": {"en": "a header", "zh": "请求头"},
    "body": {"en": "Body", "zh": "请求体"},
    "replies": {"en": "Replies", "zh": "响应"},
    "messages": {"en": "Messages", "zh": "消息"},
    "refused": {"en": "See also the [common errors](#errors).", "zh": "另见[通用错误](#errors)。"},
    "every field": {"en": "Every field of {} may stand here too.", "zh": "此处还可使用 {} 的所有字段。"},
    "or": {"en": " or ", "zh": " 或 "},
    "array": {"en": "array of {}", "zh": "{} 数组"},
    "map": {"en": "{{name: {}}}", "zh": "{{名称: {}}}"},
    "enum": {"en": "Values:", "zh": "取值："},
    "const": {"en": "Always:", "zh": "恒为："},
    "examples": {"en": "Such as:", "zh": "例如："},
    "minimum": {"en": "At least:", "zh": "最小值："},
    "maximum": {"en": "At most:", "zh": "最大值："},
    "default": {"en": "Default:", "zh": "默认值："},
}


def code(value: object) -> str:
    return f"<code>{escape(value if isinstance(value, str) else json.dumps(value))}</code>"


def link(anchor: str, html: str) -> str:
    return f'<a href="#{escape(anchor)}">{html}</a>'


def inline_markdown(text: str) -> str:
    return str(MARKDOWN.renderInline(text))


def bullets(items: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{item}</li>" for item in items) + "</ul>"


def rows(html: Iterable[str]) -> str:
    joined = "\n".join(html)
    return f'<dl class="fields">{joined}</dl>' if joined else ""


def row(name: str, kind: str, about: str) -> str:
    return f'<div><dt>{name} <span class="muted">{kind}</span></dt><dd>{about}</dd></div>'


def field_name(name: str, required: bool) -> str:
    return code(name) + ("*" if required else "")


def signature(method: str, path: str) -> str:
    return f'<span class="badge method-{escape(method)}">{escape(method.upper())}</span> {code(path)}'


def anchor_of_tag(tag: Node) -> str:
    return "-".join(tag["name"].lower().split())


class Page:
    """The reference in one language. Every method that returns a string returns HTML."""

    def __init__(self, document: Node, language: str):
        self.document = document
        self.language = language
        self.components = document["components"]

    def word(self, key: str) -> str:
        return inline_markdown(WORDS[key][self.language])

    def translated(self, node: Node, key: str) -> Any:
        english = node.get(key, node.get(f"x-{key}", ""))
        return node.get(f"x-{key}-{self.language}", english)

    def line(self, node: Node, key: str) -> str:
        return inline_markdown(self.translated(node, key))

    def description(self, node: Node) -> str:
        return str(MARKDOWN.render(self.translated(node, "description")))

    def follow(self, node: Node) -> Node:
        """What a $ref names, overridden by what stands beside the $ref."""
        if "$ref" not in node:
            return node
        target = self.document
        for key in node["$ref"].split("/")[1:]:
            target = target[key]
        return self.follow(target) | {key: value for key, value in node.items() if key != "$ref"}

    # Schemas

    def objects(self) -> Node:
        """The schemas that have a section of their own. The others are spelled out where they are used."""
        return {name: each for name, each in self.components["schemas"].items() if "properties" in each}

    def object_name(self, schema: Node) -> str:
        name = schema.get("$ref", "").removeprefix(SCHEMAS)
        return str(name) if name in self.objects() else ""

    def spelled_out(self, schema: Node) -> Node:
        return schema if self.object_name(schema) else self.follow(schema)

    def type_of(self, schema: Node) -> str:
        if name := self.object_name(schema):
            return link(name, escape(name))
        schema = self.follow(schema)
        if "oneOf" in schema:
            return self.word("or").join(map(self.type_of, schema["oneOf"]))
        names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        return self.word("or").join(self.one_type(name, schema) for name in names)

    def one_type(self, name: str, schema: Node) -> str:
        if name == "array":
            return self.word("array").format(self.type_of(schema["items"]))
        if name == "object" and "additionalProperties" in schema:
            return self.word("map").format(self.type_of(schema["additionalProperties"]))
        if name == "string" and "format" in schema:
            name = schema["format"]
        return escape(name)

    def values(self, schema: Node) -> str:
        lists = {key: schema[key] for key in ("enum", "examples") if key in schema}
        lists |= {key: [schema[key]] for key in ("const", "minimum", "maximum", "default") if key in schema}
        facts = [f"<span>{self.word(key)} {', '.join(map(code, each))}</span>" for key, each in lists.items()]
        return f'<p class="values muted">{" ".join(facts)}</p>' if facts else ""

    def included_objects(self, properties: Node) -> list[str]:
        """The objects to whose every field these properties refer."""
        references = {each.get("$ref") for each in properties.values()}
        return [name for name, schema in self.objects().items()
                if all(f"{SCHEMAS}{name}/properties/{key}" in references for key in schema["properties"])]

    def field_rows(self, schema: Node, prefix: str = "") -> Iterator[str]:
        """The fields of an object within an object follow it, as `dice.seed` or `moves[].ply`."""
        if "items" in schema:
            yield from self.field_rows(schema["items"], prefix.removesuffix(".") + "[].")
        properties = schema.get("properties", {})
        included = self.included_objects(properties)
        for key, field in properties.items():
            if any(field.get("$ref") == f"{SCHEMAS}{name}/properties/{key}" for name in included):
                continue
            field = self.spelled_out(field)
            name = field_name(prefix + key, key in schema.get("required", []))
            yield row(name, self.type_of(field), self.description(field) + self.values(field))
            yield from self.field_rows(field, f"{prefix}{key}.")
        for name in included:
            yield row("…", "", self.word("every field").format(link(name, escape(name))))

    def fields(self, schema: Node) -> str:
        return self.description(schema) + rows(self.field_rows(schema))

    # Routes

    def callers(self, operation: Node) -> str:
        schemes = self.components["securitySchemes"]
        callers = []
        for requirement in operation.get("security", [{}]):
            names = [link(f"token-{name}", self.line(schemes[name], "holder")) for name in requirement]
            callers += names or [self.word("anyone")]
        return self.word("or").join(callers)

    def parameter_row(self, reference: Node) -> str:
        parameter = self.follow(reference)
        name = field_name(parameter["name"], parameter.get("required", False))
        kind = f"{self.type_of(parameter['schema'])} · {self.word(parameter['in'])}"
        return row(name, kind, self.description(parameter) + self.values(parameter["schema"]))

    def content(self, holder: Node, lead: str = "") -> str:
        """A body or a reply: a line that says what it is, and then its fields or a link to them."""
        [(media_type, media)] = holder["content"].items()
        schema = media.get("schema", {})
        kind = self.type_of(schema) if self.object_name(schema) else code(media_type)
        return f"<p>{lead} {self.line(holder, 'description')} {kind}</p>{self.fields(schema)}"

    def reply(self, status: str, response: Node) -> str:
        if status == "default":
            return f'<p class="muted">{self.word("refused")}</p>'
        return self.content(self.follow(response), f"<b>{escape(status)}</b>")

    def operation(self, method: str, path: str, operation: Node) -> str:
        facts = f"<span>{self.word('who')} {self.callers(operation)}</span>"
        if "x-command" in operation:
            facts += f" <span>{self.word('command')} {code(operation['x-command'])}</span>"
        parts = {
            "parameters": rows(map(self.parameter_row, operation.get("parameters", []))),
            "body": self.content(operation["requestBody"]) if "requestBody" in operation else "",
            "replies": "".join(self.reply(*each) for each in operation["responses"].items()),
            "messages": self.fields({"properties": operation.get("x-events", {})}),
        }
        return "\n".join([
            f'<article class="card padded" id="{escape(operation["operationId"])}">',
            f"<h3>{self.line(operation, 'summary')}</h3>",
            f"<p>{signature(method, path)}</p>",
            f'<p class="values muted">{facts}</p>',
            self.description(operation),
            *(f"<h4>{self.word(key)}</h4>{html}" for key, html in parts.items() if html),
            "</article>",
        ])

    def resource(self, tag: Node) -> str:
        routes = [(method, path, operation) for path, methods in self.document["paths"].items()
                  for method, operation in methods.items() if operation["tags"][0] == tag["name"]]
        index = rows(row(link(operation["operationId"], signature(method, path)), "",
                         self.line(operation, "summary")) for method, path, operation in routes)
        operations = "\n".join(self.operation(*route) for route in routes)
        return f'{self.description(tag)}<div class="card padded index">{index}</div>{operations}'

    # The page

    def tokens(self) -> str:
        return rows(row(f'<b id="token-{escape(name)}">{self.line(scheme, "holder")}</b>', "",
                        self.description(scheme))
                    for name, scheme in self.components["securitySchemes"].items())

    def object_sections(self) -> str:
        objects = sorted(self.objects().items())
        index = " ".join(link(name, escape(name)) for name, _ in objects)
        return f'<p class="values">{index}</p>' + "\n".join(
            f'<article class="card padded" id="{escape(name)}"><h3>{escape(name)}</h3>{self.fields(schema)}'
            "</article>" for name, schema in objects)

    def sections(self) -> Iterator[tuple[str, str, str]]:
        """The anchor, the heading and the content of each."""
        yield "tokens", self.word("tokens"), self.tokens()
        yield "errors", self.word("errors"), self.fields(self.components["schemas"]["Error"])
        for tag in self.document["tags"]:
            yield anchor_of_tag(tag), self.line(tag, "name"), self.resource(tag)
        yield "objects", self.word("objects"), self.object_sections()

    def html(self) -> str:
        [other] = set(LANGUAGE_TAGS) - {self.language}
        sections = list(self.sections())
        styles = "\n".join(f'<link rel="stylesheet" href="/styles/{name}.css">' for name in STYLE_SHEETS)
        contents = bullets(link(anchor, heading) for anchor, heading, _ in sections)
        body = "\n".join(f'<section id="{escape(anchor)}"><h2>{heading}</h2>\n{content}</section>'
                         for anchor, heading, content in sections)
        return f"""<!doctype html>
<html lang="{LANGUAGE_TAGS[self.language]}" data-theme="light">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{self.word("title")} · Arbiter</title>
<link rel="icon" href="/icon.svg">
{styles}
</head>
<body class="reference">
<header class="site-header">
<a class="skip button" href="#content">{self.word("skip")}</a>
<a class="brand" href="/"><img src="/icon.svg" alt="">Arbiter</a>
<a class="icon-button" href="/api/v1/openapi.yaml">openapi.yaml</a>
<a class="icon-button" href="?lang={other}" lang="{LANGUAGE_TAGS[other]}">{WORDS["language"][other]}</a>
</header>
<main>
<h1>{self.word("title")}</h1>
<nav aria-label="{self.word("contents")}">{contents}</nav>
<div id="content">
{self.description(self.document["info"])}
<p>{self.word("legend")}</p>
{body}
</div>
</main>
</body>
</html>
"""


def main(source: Path, plain: str, gzipped: str) -> None:
    files = {"openapi.yaml": source.read_bytes()}
    document = yaml.safe_load(files["openapi.yaml"])
    for language in LANGUAGE_TAGS:
        files[f"{language}.html"] = Page(document, language).html().encode()
    write_table(plain, "reference_files", files, packed=False)
    write_table(gzipped, "gzipped_reference_files", files, packed=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("source", type=Path)
    parser.add_argument("plain")
    parser.add_argument("gzipped")
    main(**vars(parser.parse_args()))

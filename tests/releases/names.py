"""The names that a built checkout offers to programs: installed files, commands, flags and libraries."""
import hashlib
import importlib
import inspect
import json
import re
import sys
from pathlib import Path

import harness
from harness import run

PYTHON_MODULES = ("arbiter_bot", "arbiter_bot.einstein")
QUICK_START = "-J-XX:TieredStopAtLevel=1"


def programs():
    return {"arbiter": harness.ARBITER, "arbiter-bot": harness.ARBITER_BOT}


def migrations():
    """In the order in which they are applied."""
    schema = harness.ROOT / "schema"
    return [f"{name} {hashlib.sha256((schema / name).read_bytes()).hexdigest()}"
            for name in re.findall(r"'(\d+-.*\.sql)'", (schema / "meson.build").read_text())]


def installed():
    """The source of each header, library and pkg-config file, by its name once installed."""
    plan = json.loads((Path(harness.ARBITER).parent / "meson-info" / "intro-installed.json").read_text())
    return {target.split("/include/arbiter/")[-1] if target.endswith(".h") else Path(target).name: source
            for source, target in plan.items() if target.endswith((".h", ".a", ".pc"))}


def flags(program, *command):
    """Each with the kind of its value, if it takes one."""
    text = run(programs()[program], *command, "--help").stdout
    return [" ".join(flag).strip() for flag in re.findall(r"(?m)^  (--[\w-]+) (\S*)", text)]


def commands():
    return {f"{name} {command}": " ".join(flags(name, *command.split())) for name, path in programs().items()
            for command in re.findall(r"(?m)^  ([a-z-]+(?: [a-z-]+)?) +[^a-z ]",
                                      run(path, "--help").stdout.split("\n\n")[2])}


def install_headers(folder):
    """Returns their names."""
    headers = {name: source for name, source in installed().items() if name.endswith(".h")}
    for name, source in headers.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(Path(source).read_bytes())
    return sorted(headers)


def c_uses(node):
    """Lines of C that compile only while a declaration keeps its name and its type."""
    kind, name, inner = node["kind"], node.get("name"), node.get("inner", [])
    if kind in ("FunctionDecl", "VarDecl"):
        yield f"HAS({name}, {node['type']['qualType']})"
    elif kind == "TypedefDecl":
        yield f"HAS(({name}){{0}}, {node['type']['qualType']})"
    elif kind == "EnumDecl":
        yield from [f"(void)sizeof(enum {name});"] if name else []
        yield from (f"(void){each['name']};" for each in inner if each["kind"] == "EnumConstantDecl")
    elif kind == "RecordDecl":
        fields = [field for field in inner if field["kind"] == "FieldDecl"]
        for field in fields:
            # An array may grow.
            element, *sizes = re.split(r"(?:\[\d+\])(?=(?:\[\d+\])*$)", field["type"]["qualType"])
            yield f"HAS(((struct {name} *)room)->{field['name']}{'[0]' * len(sizes)}, {element})"
        for first, second in zip(fields, fields[1:]):
            yield f"IN_ORDER({name}, {first['name']}, {second['name']})"


def c(folder):
    """The lines of a program for each installed header. Only this, and so only recording, needs clang."""
    found = {}
    for header in install_headers(folder):
        path = folder / header
        found[header] = [f"(void)sizeof({name});"
                         for name in re.findall(r"(?m)^#define (\w+) \S", path.read_text("utf-8"))]
        # A compiler cache would give the first header's tree for every other.
        tree = run("clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-I", folder, "-x", "c", path,
                   env={"CCACHE_DISABLE": "1"}).stdout
        for node in json.loads(tree)["inner"]:
            # Clang names a file only where it changes, and the place of its inclusion everywhere.
            if "offset" in node["loc"] and "includedFrom" not in node["loc"] and not node.get("isImplicit"):
                found[header] += c_uses(node)
    return found


def c_program(headers):
    return "\n".join([
        "#include <stddef.h>",
        "#define HAS(thing, ...) { __typeof__(__VA_ARGS__) *volatile used = &(thing); (void)used; }",
        "#define IN_ORDER(s, a, b) _Static_assert(offsetof(struct s, a) < offsetof(struct s, b), #a);",
        *(f"#include <{header}>" for header in headers),
        "int main(int count, char **room) {",
        *(line for lines in headers.values() for line in lines),
        "}", ""])


def python_objects():
    sys.path.insert(0, str(harness.ROOT / "clients" / "python"))
    found = {}
    for module in map(importlib.import_module, PYTHON_MODULES):
        own = [name for name, value in vars(module).items()
               if getattr(value, "__module__", "") == module.__name__]
        for name in getattr(module, "__all__", own):
            value = found[f"{module.__name__}.{name}"] = getattr(module, name)
            for member in [*inspect.get_annotations(value), *vars(value)] if inspect.isclass(value) else []:
                method = getattr(value, member, None)
                found[f"{module.__name__}.{name}.{member}"] = method if inspect.isfunction(method) else None
    return {name: value for name, value in found.items() if "._" not in name}


def python():
    """Each name, with its parameters if it has any of its own: `a b= * c=` for (a, b=0, *, c=0)."""
    def parameters(value):
        try:
            found = inspect.signature(value).parameters.values()
        except (TypeError, ValueError):  # a constant, or a class with a built-in constructor
            return ""
        words = [(each.kind is each.KEYWORD_ONLY, each.name + "=" * (each.default is not each.empty))
                 for each in found]
        return " ".join([word for named, word in words if not named] + ["*"] +
                        [word for named, word in words if named])
    return {name: parameters(value) for name, value in python_objects().items()}


def java(folder):
    """Each public member, after its class."""
    run("javac", QUICK_START, "-d", folder, harness.ROOT / "clients" / "java" / "Arbiter.java")
    found = []
    text = run("javap", QUICK_START, "-public", "-constants", *sorted(folder.glob("Arbiter*.class"))).stdout
    for head, name, members in re.findall(r"(?ms)^(public [\w ]*?class ([\w$]+)[^\n]*) \{\n(.*?)^\}", text):
        found += [head, *(f"{name}: {member.strip()}" for member in members.splitlines())]
    return found


def csharp(folder):
    """Each public member, after its class."""
    run("mcs", f"-out:{folder / 'Names.exe'}", Path(__file__).with_name("Names.cs"),
        harness.ROOT / "clients" / "csharp" / "Arbiter.cs")
    return sorted(run("mono", folder / "Names.exe").stdout.splitlines())


def survey(folder):
    return {"migrations": migrations(), "installed": sorted(installed()), "commands": commands(),
            "c": c(folder), "python": python(), "java": java(folder), "csharp": csharp(folder)}

"""What programs may rely on, as plain data: names, signatures, flags, routes and socket requests.

At a release, `python -m tests.surface.listing` adds what is new to `pinned.json`. It never changes
or drops an entry. Signatures are read uncompiled, so it sets GEMTABLE_PURE for itself.
"""

import ast
import importlib
import inspect
import json
import os
import sys
from pathlib import Path

PINNED = Path(__file__).with_name("pinned.json")
PUBLIC = ("core", "bots", "lab", "adapters", "paper")
PLAIN = (bool, int, float, str, type(None))


def defined_names(path):
    """What a module's own top level defines, or offers in `__all__`."""
    names = []
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names += [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
            if names[-1:] == ["__all__"]:
                names += ast.literal_eval(node.value)
    return sorted({name for name in names if not name.startswith("_")})


def parameters(function):
    """As in a call: `name`, `name=default`, `*name`, `**name`, and `name:` for a keyword only."""
    marks = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": "{}:"}
    listed = []
    for one in inspect.signature(function).parameters.values():
        text = marks.get(one.kind.name, "{}").format(one.name)
        if one.default is not one.empty:
            text += f"={one.default!r}" if isinstance(one.default, PLAIN) else "=..."
        listed.append(text)
    return listed


def is_ours(value):
    return (getattr(value, "__module__", None) or "").startswith("gemtable")


def described(name, value):
    """Each callable's parameters, and None for what only has to exist."""
    if inspect.isfunction(inspect.unwrap(value)) and is_ours(value):
        yield name, parameters(value)
    elif inspect.isclass(value) and is_ours(value):
        made = any(is_ours(b) and {"__init__", "_fields"} & vars(b).keys() for b in value.__mro__)
        protocol = getattr(value, "_is_protocol", False)
        yield name, parameters(value) if made and not protocol else None
        for base in filter(is_ours, reversed(value.__mro__)):
            for member in [*vars(base).get("__annotations__", ()), *vars(base)]:
                if not member.startswith("_"):
                    found = getattr(value, member, None)
                    method = inspect.isfunction(found) or inspect.ismethod(found)
                    yield f"{name}.{member}", parameters(found) if method else None
    else:
        yield name, None


def is_public(module):
    return module == "gemtable" or module.split(".")[1] in PUBLIC


def module_entries(module, names):
    """Those of the names that the module has; with their signatures if it is public."""
    try:
        found = importlib.import_module(module)
    except ModuleNotFoundError as error:
        if not error.name.startswith("gemtable"):
            raise
        return {}
    present = [name for name in names if hasattr(found, name)]
    if not is_public(module):
        return dict.fromkeys(present)
    return dict(entry for name in present for entry in described(name, getattr(found, name)))


def modules(package):
    """Each module's names. The insides of the games' bots are free to change."""
    for path in sorted(package.rglob("*.py")):
        parts = list(path.relative_to(package).with_suffix("").parts)
        parts = parts[:-1] if parts[-1] == "__init__" else parts
        free = parts[:1] == ["games"] and parts[2:3] == ["bot"]
        # The tests' own environment has no PyTorch, without which this module cannot be imported.
        free = free or parts == ["adapters", "sb3"]
        if not (free or "migrations" in parts or any(part.startswith("_") for part in parts)):
            yield ".".join(["gemtable", *parts]), defined_names(path)


def flags(command, name="gemtable"):
    """Each command's flags, and its arguments by their place."""
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    options = [one for one in command.params if one not in arguments]
    named = [flag for one in options for flag in [*one.opts, *one.secondary_opts]]
    yield f"command {name}", dict.fromkeys([*(f"#{n + 1}" for n in range(len(arguments))), *named])
    for word, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{name} {word}")


def routes():
    from gemtable.server.app import ROUTERS

    for route in (route for router in ROUTERS for route in router.routes):
        if route.path.startswith("/api"):
            queries = [one.alias for one in route.dependant.query_params]
            for method in sorted(getattr(route, "methods", ["SOCKET"])):
                yield f"{method} {route.path}", dict.fromkeys(queries)


def messages():
    """The fields of every request and answer in the protocol's schema."""
    from gemtable.server.schema.export import json_schema

    for name, model in json_schema()["$defs"].items():
        yield f"schema {name}", dict.fromkeys(model.get("properties", ()))


def listing(asked=None):
    """The surface by its parts. `asked` names modules and names to look for, wherever they are."""
    import typer

    import gemtable
    from gemtable.cli.app import app

    wanted = asked or dict(modules(Path(gemtable.__file__).parent))
    parts = {module: module_entries(module, names) for module, names in wanted.items()}
    return parts | dict([*flags(typer.main.get_command(app)), *routes(), *messages()])


def pinned():
    return json.loads(PINNED.read_bytes()) if PINNED.exists() else {}


def pinned_modules():
    return {
        part: [name for name in entries if "." not in name]
        for part, entries in pinned().items()
        if " " not in part
    }


def pin():
    old, new = pinned(), listing()
    parts = {part: new.get(part, {}) | old.get(part, {}) for part in sorted(old | new)}
    lines = [f"{json.dumps(part)}: {json.dumps(entries)}" for part, entries in parts.items()]
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    os.environ["GEMTABLE_PURE"] = "1"
    if sys.argv[1:] == ["--show"]:
        print(json.dumps(listing(pinned_modules())))
    else:
        pin()

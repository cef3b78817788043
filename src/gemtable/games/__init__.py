"""The registry: which games there are, and loading one by name."""

import importlib
import os
import sys
from types import ModuleType

from gemtable.core import files
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.records import Record
from gemtable.core.spec import EditionSource, GameSpec
from gemtable.core.text import Message
from gemtable.core.words import match, unknown

BUILT_IN = ("gemlok", "pyramid", "galactic", "hens")

_added: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    """Add a game from outside the package to this process."""
    _added[spec.name] = spec


def names() -> tuple[str, ...]:
    """The built-in games, then registered ones and those of the packages in GEMTABLE_GAMES."""
    for module in os.environ.get("GEMTABLE_GAMES", "").replace(",", " ").split():
        try:
            register(importlib.import_module(module).SPEC)
        except (ImportError, AttributeError) as error:
            raise BadSetup(Message("core.no_plugin", module=module, why=str(error))) from error
    return (*BUILT_IN, *_added)


def find(name: str) -> GameSpec:
    """The spec of the game with that name."""
    known = names()
    found = match(name, known)
    if found is None:
        raise BadSetup(Message("core.no_game", cause=unknown(name, known)))
    spec: GameSpec = _added.get(found) or importlib.import_module(f"{__name__}.{found}").SPEC
    return spec


def load(
    name: str, players: int | None = None, edition: EditionSource = None, **options: object
) -> Game:
    """A game for `players` (two unless given), on an edition file or the built-in one."""
    return find(name).build(players, edition, options)


def read_record(path: str | os.PathLike[str]) -> Record:
    """The record in a file, checked event by event."""
    return Record.loads(files.read_text(path), os.fspath(path), find)


class _Registry(ModuleType):
    """`gemtable.games` is this package, and `gemtable.games()` lists the games."""

    def __call__(self) -> tuple[str, ...]:
        return names()


sys.modules[__name__].__class__ = _Registry

"""Editions for the editor: in one plain form, as TOML to save, and with generated sheets.

A game that has an editor has a `box/form.py` with `form(components) -> Json`, which gives an
edition's values as the built-in file spells them. It may have `generate(edition, components, seeds)`,
which gives the edition with a new sheet for each seed in place of its own.
"""

import copy
from collections.abc import MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import AoT

from gemtable.core import files
from gemtable.core.errors import BadSetup
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import shown

MOST_GENERATED = 50
LARGEST_SEED = 10**15
_LONG_LIST = 90


def plain(spec: GameSpec, edition: Json) -> Json:
    """`GameSpec.plain`, which is what the editor reads."""
    return spec.plain(edition)


def terms(spec: GameSpec) -> Json:
    """The words that the game's editions are written in, if its form has `terms()`."""
    found: Json = getattr(spec.part("paper_form"), "terms", dict)()
    return found


def can_generate(spec: GameSpec) -> bool:
    return hasattr(spec.part("paper_form"), "generate")


def generate(spec: GameSpec, edition: Json, seed: int, count: int = 1) -> Json:
    """A checked edition with `count` new sheets, made from `seed`, `seed + 1` and so on."""
    module = spec.part("paper_form")
    if module is None or not can_generate(spec):
        raise BadSetup(Message("paper.no_generator", game=spec.title))
    _check("seed", seed, 0, LARGEST_SEED)
    _check("count", count, 1, MOST_GENERATED)
    made: Json = module.generate(edition, spec.components(edition), range(seed, seed + count))
    return spec.read_edition(made)


def _check(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        cause = Message("core.want_number", value=shown(value), low=low, high=high)
        raise BadSetup(Message("paper.setting", name=name, cause=cause))


def to_toml(spec: GameSpec, edition: Json) -> str:
    """A checked edition as a file: the built-in one, comments and all, with these values in it."""
    document = tomlkit.parse(files.read_text(spec.standard_edition))
    _merge(document, plain(spec, edition))
    return tomlkit.dumps(document)


def _merge(table: MutableMapping[str, Any], values: Json) -> None:
    for key in [key for key in table if key not in values]:
        del table[key]
    for key, value in values.items():
        old = table.get(key)
        if isinstance(old, MutableMapping) and isinstance(value, dict):
            _merge(old, value)
        elif isinstance(old, AoT):
            # The last entry stays, since it holds the comments on what follows the list.
            while len(old) > len(value):
                del old[0]
            while len(old) < len(value):
                old.insert(0, copy.deepcopy(old[0]))
            for old_entry, entry in zip(old, value, strict=True):
                _merge(old_entry, entry)
        elif old != value:
            table[key] = _item(value)


def _item(value: Any) -> Any:
    """Drawings keep their lines, and long lists get one for each entry."""
    if isinstance(value, str) and value.endswith("\n") and not set(value) & set('"\\'):
        return tomlkit.value(f'"""\n{value}"""')
    if isinstance(value, dict):
        return {key: _item(entry) for key, entry in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [_item(entry) for entry in value]
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(len(str(value)) > _LONG_LIST)
    return value

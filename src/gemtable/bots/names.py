"""Bots' names as people type them, with parameters: `expert(effort=0.5)`, `mine:Bot(depth=3)`."""

import re
from typing import Any

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import shown

_COMMA = re.compile(r",(?![^()]*\))")
"""A comma that is not within brackets."""
_TRUTHS = {"true": True, "false": False, "none": None}


def split(text: str) -> list[str]:
    """The names in `easy,expert(effort=2,seconds=1)`."""
    return [name.strip() for name in _COMMA.split(text) if name.strip()]


def parameters(name: str) -> tuple[str, dict[str, Any]]:
    """A name without its brackets, and the values within them."""
    bare, bracket, rest = name.strip().partition("(")
    pairs = [pair.partition("=") for pair in rest.removesuffix(")").split(",") if pair.strip()]
    values = {key.strip(): _value(text.strip()) for key, equals, text in pairs if equals}
    well_formed = len(values) == len(pairs) and all(map(str.isidentifier, values))
    if bracket and not (rest.endswith(")") and well_formed):
        raise BadSetup(Message("bots.parameter_form", name=shown(name)))
    return bare.strip(), values


def _value(text: str) -> object:
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return _TRUTHS.get(text.lower(), text.strip("'\""))

"""An edition as changes to another: making them, and telling them.

A change is `PLACE=VALUE`, such as `special_card.behind=20` or `score_card.pick[4]=5`, with lists
counted from 1. `PLACE:OLD=NEW` replaces a text wherever it stands below that place.
"""

import contextlib
import copy
import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any

from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, shown, unknown

_STEP = re.compile(r"([^.\[\]]+)|\[(\d{1,6})\]")
_LONGEST_TOLD = 40


def changed(edition: Json, changes: Iterable[str]) -> Json:
    """A copy with the changes made in turn. It is not checked."""
    made = copy.deepcopy(edition)
    for change in changes:
        target, equals, text = change.partition("=")
        place, colon, old = target.partition(":")
        if not (equals and place.strip()):
            raise BadSetup(Message("core.change.form", text=shown(change)))
        holder, key = _find(made, place.strip())
        before = holder.get(key) if isinstance(holder, dict) else holder[key]
        if not colon:
            holder[key] = text.strip() if isinstance(before, str) else _value(text)
        elif old and old in json.dumps(before, ensure_ascii=False):
            holder[key] = _replaced(before, old, text)
        else:
            raise BadSetup(Message("core.change.no_text", place=shown(place), text=shown(old)))
    return made


def merged(base: Json, own: Json) -> Json:
    """Tables are joined key by key. Any other value, a list too, replaces the base's."""
    return base | {
        key: merged(base[key], value) if _are_tables(base.get(key), value) else value
        for key, value in own.items()
    }


def differences(base: Json, other: Json) -> Json:
    """The least that `merged` needs to make `other`, provided that it has all of the base's keys."""
    return {
        key: differences(base[key], value) if _are_tables(base.get(key), value) else value
        for key, value in other.items()
        if value != base.get(key)
    }


def told(before: Any, after: Any, place: str = "") -> Iterator[str]:
    """A line for each place that differs."""
    if before == after:
        return
    if _are_tables(before, after):
        for key in before | after:
            yield from told(before.get(key), after.get(key), f"{place}.{key}".lstrip("."))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, (one, other) in enumerate(zip(before, after, strict=True), 1):
            yield from told(one, other, f"{place}[{number}]")
    else:
        old, new = (json.dumps(value, ensure_ascii=False) for value in (before, after))
        fits = max(len(old), len(new)) <= _LONGEST_TOLD
        yield f"{place}: {old} → {new}" if fits else f"{place} differs"


def _find(edition: Json, place: str) -> tuple[Any, Any]:
    """The table or list that holds a place, and its key there. A last key may be new."""
    holder: Any = {"": edition}
    key: Any = ""
    for name, number in _STEP.findall(place):
        if isinstance(holder, dict) and key not in holder:
            raise BadSetup(
                Message("core.change.at", place=shown(place), cause=unknown(key, holder))
            )
        holder, key = holder[key], fold(name) if name else int(number) - 1
        in_list = isinstance(holder, list) and not name and 0 <= key < len(holder)
        if not (in_list or (isinstance(holder, dict) and name)):
            raise BadSetup(Message("core.change.no_place", place=shown(place)))
    if key == "":
        raise BadSetup(Message("core.change.no_place", place=shown(place)))
    return holder, key


def _value(text: str) -> object:
    """As a file would have it, or else the bare text."""
    with contextlib.suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(f"value = {text}")["value"]
    return text.strip()


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, old, new) for item in value]
    return value.replace(old, new) if isinstance(value, str) else value


def _are_tables(one: object, other: object) -> bool:
    return isinstance(one, dict) and isinstance(other, dict)

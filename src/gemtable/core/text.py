"""Everything that a player reads is a key with values, put into words by a catalogue.

A key's first part names its catalogue: `hens.no_ramp` is in that game's `messages/<language>.json`,
and `core.over` in `gemtable/core/messages/`. Templates hold `{name}` placeholders, and:

- a value called `seat`, or ending in `_seat`, is a seat number and is shown as the player's name;
- a value may be another `Message`, or a list, which is joined with commas;
- where the value `count` is 1, the key with `.one` added is used if the catalogue has it.

The web client follows the same rules with the same files.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Value: TypeAlias = "str | int | float | Message | Sequence[Value]"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SIMPLE = {str, int, float}
_folders: dict[str, Path] = {}


class Message:
    """A sentence or a word that has no language yet."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def render(self, names: Sequence[str] = (), language: str = "en") -> str:
        """The text, with `names` for the seats; English stands in for a missing translation."""

        def fill(match: re.Match[str]) -> str:
            name = match[1]
            if name not in self.values:
                return match[0]
            is_seat = name == "seat" or name.endswith("_seat")
            return _words(self.values[name], is_seat, names, language)

        return _PLACEHOLDER.sub(fill, self._template(language))

    def _template(self, language: str) -> str:
        prefix = self.key.partition(".")[0]
        for entries in (catalogue(prefix, language), catalogue(prefix, "en")):
            if self.values.get("count") == 1 and f"{self.key}.one" in entries:
                return entries[f"{self.key}.one"]
            if self.key in entries:
                return entries[self.key]
        return self.key

    def to_json(self) -> Json:
        """The form that clients receive: `{"key": ..., "values": {...}}`."""
        values: Json = self.values.copy()
        for name, value in values.items():
            if type(value) not in _SIMPLE:
                values[name] = _plain(value)
        return {"key": self.key, "values": values}

    @classmethod
    def from_json(cls, data: Json) -> "Message":
        """The message that `to_json` wrote."""
        return cls(data["key"], **{name: _revived(value) for name, value in data["values"].items()})

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.key)


def _words(value: Value, is_seat: bool, names: Sequence[str], language: str) -> str:
    if isinstance(value, Message):
        return value.render(names, language)
    if isinstance(value, int) and is_seat:
        if 0 <= value < len(names):
            return names[value]
        return Message("core.seat", number=value).render(language=language)
    if isinstance(value, str | int | float):
        return str(value)
    return ", ".join(_words(item, is_seat, names, language) for item in value)


def _plain(value: Value) -> object:
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, str | int | float):
        return value
    return [_plain(item) for item in value]


def _revived(value: Any) -> Value:
    if isinstance(value, dict):
        return Message.from_json(value)
    plain: Value = [_revived(item) for item in value] if isinstance(value, list) else value
    return plain


def add_catalogue(prefix: str, folder: Path) -> None:
    """Look up the keys that start with `prefix` in `folder`."""
    _folders[prefix] = folder
    catalogue.cache_clear()


@cache
def catalogue(prefix: str, language: str = "en") -> dict[str, str]:
    """One catalogue's templates by key, its sub-folders' too; empty for a language that it lacks."""
    folder = _folders.get(prefix, Path(__file__).parent.parent / prefix / "messages")
    entries: dict[str, str] = {}
    for path in [*folder.glob(f"{language}.json"), *sorted(folder.glob(f"*/{language}.json"))]:
        entries |= json.loads(path.read_bytes())
    return entries

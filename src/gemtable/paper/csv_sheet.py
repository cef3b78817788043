"""A spreadsheet's cells, a game's keys among them, and one player's entries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gemtable.core.errors import BadFile
from gemtable.core.files import refuse
from gemtable.core.spreadsheets import Row
from gemtable.core.tally import Numbered
from gemtable.core.text import Json, Message, Value
from gemtable.core.words import fold, shown, whole_number
from gemtable.paper.csv_headings import Title, title_of


def cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def starts_with_number(text: str) -> bool:
    return whole_number(re.split("[ ,;]", text)[0]) is not None


@dataclass
class Player:
    name: str = ""
    values: Json = field(default_factory=dict)
    numbered: list[tuple[int, str]] = field(default_factory=list)


@dataclass
class Sheet:
    source: str
    keys: Sequence[str]
    lists: Sequence[str]
    numbered: Numbered | None
    shared_keys: Sequence[str]
    shared: Json = field(default_factory=dict)

    def number_in(self, key: str) -> int | None:
        """The number of a key such as `Game 2`."""
        found = self.numbered and re.fullmatch(rf"{self.numbered.word}_?([1-9]\d?)", fold(key))
        return int(found[1]) if found else None

    def is_key(self, text: str) -> bool:
        return fold(text) in self.keys or self.number_in(text) is not None

    def holds_list(self, key: str) -> bool:
        return fold(key) in self.lists or self.number_in(key) is not None

    def title(self, text: str) -> Title:
        is_values = self.numbered and fold(text) in self.numbered.headings
        return Title.VALUES if is_values else title_of(text)

    def put(self, player: Player, key: str, value: str, row: Row) -> None:
        """Unknown keys are kept, for the scorer to refuse."""
        name, number = fold(key), self.number_in(key)
        if not key:
            if value:
                raise self.refusal(row, "no_key", value=shown(value))
        elif name in self.shared_keys:
            if value and self.shared.setdefault(name, value) != value:
                raise self.refusal(row, "shared", key=shown(key))
        elif self.numbered and number is not None:
            if value and not self.numbered.repeats and number in dict(player.numbered):
                raise self._twice(row, key)
            player.numbered += [(number, value)] if value else []
        elif name in self.lists:
            player.values[name] = f"{player.values.get(name) or ''} {value}".strip() or None
        elif value and player.values.get(name):
            raise self._twice(row, key)
        else:
            player.values[name] = value or player.values.get(name)

    def data(self, players: Sequence[Player]) -> Json:
        """What the same tally has in TOML."""
        tables = [self._table(player) for player in players]
        return self.shared | (tables[0] if len(tables) == 1 else {"players": tables})

    def refusal(self, row: Row, cause: str, **values: Value) -> BadFile:
        return self._at(row, Message(f"paper.csv.{cause}", **values))

    def _table(self, player: Player) -> Json:
        more = self.numbered.gather(player.numbered) if self.numbered and player.numbered else {}
        return ({"name": player.name} if player.name else {}) | player.values | more

    def _twice(self, row: Row, key: str) -> BadFile:
        return self._at(row, Message("core.file.twice", word=shown(key)))

    def _at(self, row: Row, cause: Message) -> BadFile:
        return refuse(self.source, Message("paper.csv.line", line=row.line, cause=cause))

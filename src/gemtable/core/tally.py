"""What a game's optional `tally.py` is given and gives back: scoring a game played on paper.

The module has `score(tally: Tally) -> Result`. It reports mistakes on their fields and scores the
rest, so that a pad can show the other players' totals; if it raises instead, a pad shows none.

If a player's entries fit a table, it also has `KEYS` and `LISTS`: their names, and those that hold
a list. The tally can then be a CSV file. It may add `NUMBERED`, and `SHARED` for keys that belong
to the whole table.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gemtable.core.fields import Field
from gemtable.core.results import best_seats
from gemtable.core.text import Json, Message

TALLY_FORMAT = 1


class Tally(NamedTuple):
    root: Field
    players: list[Field]
    """The entries of `players`; the root itself where the file is one player's."""
    components: Any
    """What the game's `edition.read` returned."""
    options: Json
    names: Sequence[str] = ()
    """The players' names, told apart; empty for a player without one."""


class Numbered(NamedTuple):
    """Entries of a CSV file that go by a word and a number, such as `Game 2`. Each holds a list."""

    word: str
    gather: Callable[[list[tuple[int, str]]], Json]
    """Turns one player's numbers, each with its cell, into their keys."""
    repeats: bool = False
    """Whether a number may come twice."""
    headings: Sequence[str] = ()
    """More titles that a column of values may have."""


class Line(NamedTuple):
    """One part of a player's score."""

    key: str
    label: Message
    points: int
    working: Message | str = ""
    """How the points come about, such as `7 × 2`."""


class Result(NamedTuple):
    lines: Sequence[Sequence[Line]]
    """For each player, the parts that add up to their total."""
    notes: Sequence[Message] = ()
    """What the table should know now."""
    sides: Sequence[Sequence[int]] = ()
    """The seats that win together, where they do."""
    more: Json | None = None
    """Whatever else the game's pad shows."""

    def totals(self) -> list[int]:
        return [sum(line.points for line in lines) for lines in self.lines]

    def winners(self) -> list[int]:
        first = {seat: side[0] for side in self.sides for seat in side}
        return best_seats(self.totals(), lambda seat: first.get(seat, seat))


def added(points: Sequence[int]) -> str:
    """A sum written out as its terms with their signs."""
    terms = " ".join(f"{'−' if number < 0 else '+'} {abs(number)}" for number in points)
    return terms.removeprefix("+ ").replace("− ", "−", terms.startswith("−")) or "0"

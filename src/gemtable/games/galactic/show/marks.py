"""Reading the digs out of a view, for tensors and pictures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gemtable.core.squares import MAX_COLUMNS, read_square
from gemtable.core.text import Json

_HEAD = re.compile(r"(\d+)([A-Z]?)(\*?)")


class Mark(NamedTuple):
    """What is written on one dug square."""

    row: int
    column: int
    piece: int
    """Which of the mine's pieces dug it, from 1."""
    round: int
    letter: str
    """The bonus that it came from; empty for a pattern."""
    flown: bool


def spot(square: str) -> tuple[int, int]:
    """A square's row and column."""
    column, row = read_square(square, MAX_COLUMNS, MAX_COLUMNS)
    return row, column


def marks(mine: Json) -> Iterator[Mark]:
    for piece, dig in enumerate(filter(None, mine["digs"].split(",")), 1):
        head, *squares = dig.split()
        number, letter, flown = _HEAD.findall(head)[0]
        for square in squares:
            yield Mark(*spot(square), piece, int(number), letter, bool(flown))

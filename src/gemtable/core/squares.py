"""Squares in the notation: a column letter and a row number, counted here from 0."""

import re
from functools import lru_cache

from gemtable.core.errors import BadNotation
from gemtable.core.text import Message
from gemtable.core.words import shown

MAX_COLUMNS = 26
_SQUARE = re.compile(r"([a-z])([1-9][0-9]?)")


def column_name(column: int) -> str:
    """`c` for column 2."""
    return chr(ord("a") + column)


def square_name(column: int, row: int) -> str:
    """`c1` for column 2, row 0."""
    return f"{column_name(column)}{row + 1}"


def read_square(word: str, columns: int, rows: int) -> tuple[int, int]:
    """The column and row that a word names on a board of that size."""
    found = _square(word)
    if found and found[0] < columns and found[1] < rows:
        return found
    last = square_name(columns - 1, rows - 1)
    raise BadNotation(Message("core.no_square", word=shown(word), last=last))


@lru_cache(maxsize=1024)
def _square(word: str) -> tuple[int, int] | None:
    found = _SQUARE.fullmatch(word)
    return (ord(found[1]) - ord("a"), int(found[2]) - 1) if found else None

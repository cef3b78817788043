"""Squares in the notation: a column letter and a row number, counted here from 0."""

import re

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
    found = _SQUARE.fullmatch(word)
    if found:
        column, row = ord(found[1]) - ord("a"), int(found[2]) - 1
        if column < columns and row < rows:
            return column, row
    last = square_name(columns - 1, rows - 1)
    raise BadNotation(Message("core.no_square", word=shown(word), last=last))

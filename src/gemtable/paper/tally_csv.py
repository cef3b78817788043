"""A tally in CSV: a key and its value on each row, a column for each player, or a row for each."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from gemtable.core.files import refuse
from gemtable.core.spreadsheets import Row, read_rows
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, nearest, shown, whole_number

_VALUE_HEADINGS = {"value", "values", "count", "number", "amount", "quantity", "qty", "collected"}
_NAME_HEADINGS = {"name", "player"}
_COUNTER_HEADINGS = {"#", "no", "no.", "nr", "nr.", "id", "row", "line", "index"}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remarks"}
_SUM_HEADINGS = {"total", "totals", "sum", "grand_total"}
"""A spreadsheet's own sums, which are no player's."""
_PASSED_OVER = {"", *_NOTE_HEADINGS, *_SUM_HEADINGS}
_ABOUT_THE_FILE = ("game", "format")


def read(text: str, source: str, keys: Sequence[str], lists: Sequence[str]) -> Json:
    """The data that the same tally has in TOML. Unknown keys are kept, for the reader to refuse."""
    rows = read_rows(text, source)
    known = {*keys}
    in_a_row = [sum(fold(cell) in known for cell in row.cells) for row in rows]
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    in_a_column = [sum(fold(cell) in known for cell in column) for column in columns]
    if not rows:
        raise refuse(source, Message("core.file.empty"))
    if _keys_run_across(rows, in_a_row, in_a_column):
        return _by_rows(rows[in_a_row.index(max(in_a_row)) :], source)
    if any(in_a_column):
        rows = _keys_first(rows, in_a_column.index(max(in_a_column)), known)
    return _by_columns(rows, source, keys, lists)


def _keys_run_across(rows: list[Row], in_a_row: list[int], in_a_column: list[int]) -> bool:
    if max(in_a_row) != max(in_a_column):
        return max(in_a_row) > max(in_a_column)
    top = in_a_row.index(max(in_a_row))
    is_named = any(fold(cell) in _NAME_HEADINGS for cell in rows[top].cells)
    return top + 1 < len(rows) and is_named and any(in_a_row)


def _by_rows(rows: list[Row], source: str) -> Json:
    """The first row holds the keys, and each further row a player."""
    keys = ["name" if fold(cell) in _NAME_HEADINGS else cell for cell in rows[0].cells]
    players = []
    for row in rows[1:]:
        player: Json = {}
        for key, cell in zip_longest(keys, row.cells, fillvalue=""):
            if cell and not key:
                raise _refuse(source, row, Message("paper.csv.no_key", value=shown(cell)))
            if cell and fold(key) not in _NOTE_HEADINGS:
                _put(player, key, cell, row, source)
        if fold(player.get("name", "")) not in _SUM_HEADINGS:
            players.append(player)
    return players[0] if len(players) == 1 else {"players": players}


def _keys_first(rows: list[Row], column: int, known: set[str]) -> list[Row]:
    """With the keys in front. Of the columns before them, only those with values are kept."""
    first = next(n for n, row in enumerate(rows) if fold(_cell(row, column)) in known)
    before = _values_before(rows[first - 1], rows[first:], column) if first else []
    if column and not before and all(len(row.cells) <= column + 1 for row in rows):
        before = [column - 1]
    moved = (
        Row(row.line, [*(_cell(row, n) for n in (column, *before)), *row.cells[column + 1 :]])
        for row in rows
    )
    return [row for row in moved if any(row.cells)]


def _values_before(heading: Row, entries: list[Row], column: int) -> list[int]:
    """The columns before the keys that are titled as the values, or have a name above numbers."""
    titles = [fold(cell) for cell in heading.cells]
    if sum(map(bool, titles)) < 2:
        return []
    if _VALUE_HEADINGS & set(titles):
        is_last = set(titles[column + 1 :]) <= _PASSED_OVER
        return [n for n, title in enumerate(titles) if is_last and title in _VALUE_HEADINGS][-1:]
    return [
        n
        for n in range(column)
        if fold(_cell(heading, n)) not in ("", *_COUNTER_HEADINGS)
        and any(_starts_with_number(_cell(row, n)) for row in entries)
    ]


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _starts_with_number(cell: str) -> bool:
    return whole_number(re.split("[ ,;]", cell)[0]) is not None


def _by_columns(rows: list[Row], source: str, keys: Sequence[str], lists: Sequence[str]) -> Json:
    """Each row holds a key, and then its value for one player or for each."""
    first = _first_entry(rows, keys)
    if first is None:
        raise refuse(source, Message("paper.csv.no_entries", key=keys[0]))
    heading = rows[first - 1].cells[1:] if first else []
    named = [n for n, cell in enumerate(heading) if fold(cell) not in _PASSED_OVER]
    if len(named) > 1 and not _VALUE_HEADINGS & {fold(cell) for cell in heading}:
        players: list[Json] = [{"name": heading[column]} for column in named]
        for row in rows[first:]:
            for column, cell in enumerate(row.cells[1:]):
                if cell and column in named:
                    if not row.cells[0]:
                        raise _refuse(source, row, Message("paper.csv.no_key", value=shown(cell)))
                    _put(players[named.index(column)], row.cells[0], cell, row, source)
                elif cell and not heading[column : column + 1]:
                    raise _refuse(source, row, Message("paper.csv.no_player", value=shown(cell)))
        return {"players": players}
    data: Json = {}
    titled = next((n for n, cell in enumerate(heading) if fold(cell) in _VALUE_HEADINGS), 0)
    others = {n for n, cell in enumerate(heading) if cell and n != titled}
    for row in rows[first:]:
        key = row.cells[0]
        values = [cell for n, cell in enumerate(row.cells[1:]) if cell and n not in others]
        if not key and values:
            raise _refuse(source, row, Message("paper.csv.no_key", value=shown(values[0])))
        if fold(key) in lists:
            data[fold(key)] = " ".join([data.get(fold(key)) or "", *values])
        elif len(values) > 1:
            raise _refuse(source, row, Message("paper.csv.one_value", key=shown(key)))
        elif key:
            _put(data, key, values[0] if values else None, row, source)
    return data


def _first_entry(rows: list[Row], keys: Sequence[str]) -> int | None:
    """Titles and headings come before the first entry. A misspelt entry is still an entry."""
    headed = max((n for n, row in enumerate(rows) if _is_heading(row)), default=-1)
    for number, (_, (key, *values)) in enumerate(rows):
        if fold(key) in keys:
            return number
        if values and fold(key) not in _ABOUT_THE_FILE:
            is_number = _starts_with_number(values[0])
            is_near = (is_number or len(values) == 1) and nearest(key, keys) is not None
            if is_near or (is_number and number > headed):
                return number
    return None


def _is_heading(row: Row) -> bool:
    return any(fold(cell) in _VALUE_HEADINGS for cell in row.cells[1:])


def _put(data: Json, key: str, value: str | None, row: Row, source: str) -> None:
    if fold(key) in data:
        raise _refuse(source, row, Message("core.file.twice", word=shown(key)))
    data[fold(key)] = value


def _refuse(source: str, row: Row, cause: Message) -> Exception:
    return refuse(source, Message("paper.csv.line", line=row.line, cause=cause))

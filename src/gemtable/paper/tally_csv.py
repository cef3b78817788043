"""A tally in CSV: a key and its value on each row, a column for each player, or a row for each.

Every cell under the heading is an entry, or stands under a title that says it is none. A sheet that
leaves room for doubt is refused.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from gemtable.core.files import refuse
from gemtable.core.spreadsheets import Row, read_rows
from gemtable.core.tally import Numbered
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, shown, whole_number
from gemtable.paper.csv_columns import Columns
from gemtable.paper.csv_headings import ASIDE, Title, title_of
from gemtable.paper.csv_sheet import Player, Sheet, cell, starts_with_number

_ABOUT_THE_FILE = ("game", "format")


def read(
    text: str,
    source: str,
    keys: Sequence[str],
    lists: Sequence[str],
    numbered: Numbered | None = None,
    shared: Sequence[str] = (),
) -> Json:
    """The data that the same tally has in TOML. Unknown keys are kept, for the reader to refuse."""
    sheet = Sheet(source, keys, lists, numbered, (*_ABOUT_THE_FILE, *shared))
    rows = read_rows(text, source)
    if not rows:
        raise refuse(source, Message("core.file.empty"))
    if numbered:
        _spell_out(rows, numbered.word)
    found = [
        (n, c) for n, row in enumerate(rows) for c, one in enumerate(row.cells) if sheet.is_key(one)
    ]
    column, down = (Counter(sorted(c for _, c in found)).most_common(1) or [(0, 0)])[0]
    if found and _keys_run_across(sheet, rows[found[0][0] :], down):
        top = found[0][0]
        return sheet.data(_by_rows(sheet, rows[top], rows[top + 1 :]))
    columns = Columns(sheet, rows, column)
    if not found and (numbered or not columns.entries):
        example = f"{numbered.word} 2" if numbered else keys[0]
        raise refuse(source, Message("paper.csv.no_keys", key=example))
    return sheet.data(columns.players())


def _spell_out(rows: list[Row], word: str) -> None:
    """Under or beside a cell that says `Game`, a bare 2 is `game 2`."""
    for number, row in enumerate(rows):
        for column in (c for c, text in enumerate(row.cells) if fold(text) == word):
            under = [(later, column) for later in rows[number + 1 :]]
            beside = [(row, c) for c in range(column + 1, len(row.cells))]
            runs = [run for run in (under, beside) if run and _is_bare(*run[0])]
            if len(runs) == 1:
                for own, c in (place for place in runs[0] if _is_bare(*place)):
                    own.cells[c] = f"{word} {whole_number(own.cells[c])}"
                return


def _is_bare(row: Row, column: int) -> bool:
    return whole_number(cell(row, column)) is not None


def _keys_run_across(sheet: Sheet, rows: list[Row], down: int) -> bool:
    """`rows` start with the first that has a key; `down` is the most keys in one column."""
    across = sum(map(sheet.is_key, rows[0].cells))
    if across != down:
        return across > down
    is_named = any(title_of(text) is Title.NAMES for text in rows[0].cells)
    return len(rows) > 1 and is_named


def _by_rows(sheet: Sheet, heading: Row, rows: list[Row]) -> list[Player]:
    """The heading holds the keys, and each further row a player."""
    titles = [title_of(text) for text in heading.cells]
    if Title.NAMES not in titles and _holds_names(sheet, heading, rows):
        titles[0] = Title.NAMES
    players: list[Player] = []
    for row in rows:
        player, is_blank = Player(), True
        if any(title_of(text) is Title.SUMS for text in _labels(row, titles)):
            continue
        for key, title, text in zip_longest(heading.cells, titles, row.cells):
            if title is Title.NAMES and not player.name:
                player.name = text or ""
            elif text and title not in ASIDE:
                sheet.put(player, key or "", text, row)
                is_blank = False
        if is_blank:
            raise sheet.refusal(row, "empty_player", name=shown(player.name or row.cells[-1]))
        if not player.name and any(other.name for other in players):
            raise sheet.refusal(row, "no_name")
        players.append(player)
    return players


def _holds_names(sheet: Sheet, heading: Row, rows: list[Row]) -> bool:
    """Whether the first column, which has no key over it, has a word in every row."""
    corner = heading.cells[0]
    is_free = not corner or (sheet.numbered is not None and fold(corner) == sheet.numbered.word)
    return is_free and all(row.cells[0] and not starts_with_number(row.cells[0]) for row in rows)


def _labels(row: Row, titles: list[Title]) -> list[str]:
    """The cells in which a row may call itself the total."""
    return [cell(row, n) for n, title in enumerate(titles) if title in (Title.NAMES, Title.COUNTER)]

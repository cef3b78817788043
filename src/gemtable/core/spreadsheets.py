"""CSV as spreadsheets save it, and CSV that spreadsheets open safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from gemtable.core.files import refuse
from gemtable.core.text import Message

MAX_ROWS = 5000
MAX_COLUMNS = 1000

_SEPARATORS = ",;\t|"
_COMMENT = re.compile(rf"\s*(?:```|#(?![\d{_SEPARATORS}]))")
"""A heading may start with a column called `#`, and a name with `#1`."""
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Without the spaces around them, and without empty ones at the end."""


def looks_like_csv(text: str, source: str) -> bool:
    """Whether a text is CSV rather than TOML or JSON; its content counts before its name."""
    if text.lstrip().startswith("{") or re.search(r"(?im)^(?!\W*sep=)[\w \t\"'.-]++=", text):
        return False
    lines = [line for line in text.splitlines() if line.strip()[:1] not in ("", "#", "[")]
    return source.lower().endswith((".csv", ".tsv")) or any(
        separator in line for line in lines for separator in _SEPARATORS
    )


def read_rows(text: str, source: str) -> list[Row]:
    """The rows that hold anything. Commas, semicolons, tabs or bars may separate the cells."""
    lines = text.split("\n")
    if len(lines) > MAX_ROWS or any(len(line) > 100 * MAX_COLUMNS for line in lines):
        raise refuse(source, Message("core.csv.large", rows=MAX_ROWS, columns=MAX_COLUMNS))
    declared = re.fullmatch(r'(?i)"?sep=(.)"?\s*', lines[0])
    lines = ["" if _COMMENT.match(line) else line for line in lines]
    if declared and declared[1] in _SEPARATORS:
        lines[0] = ""
    separator = declared[1] if declared and not lines[0] else _separator(lines)
    reader = csv.reader([f"{line}\n" for line in lines], delimiter=separator, skipinitialspace=True)
    try:
        read = [Row(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise refuse(source, Message("core.file.syntax", kind="CSV", why=str(error))) from None
    if "".join(read[-1].cells).endswith("\n"):
        # A quote that is never closed takes in all the rows after it.
        raise refuse(source, Message("core.csv.quote", line=read[-2].line + 1 if read[1:] else 1))
    rows = [Row(line, _trimmed(cells)) for line, cells in read]
    if any(len(row.cells) > MAX_COLUMNS for row in rows):
        raise refuse(source, Message("core.csv.large", rows=MAX_ROWS, columns=MAX_COLUMNS))
    return [row for row in rows if row.cells]


def _separator(lines: Sequence[str]) -> str:
    """The one that comes first on most lines, since a cell may itself hold a list."""
    unquoted = (re.sub(r'"[^"]*+"', "", line).rstrip() for line in lines)
    firsts = [found[0] for line in unquoted if (found := re.search(f"[{_SEPARATORS}]", line))]
    return max(_SEPARATORS, key=firsts.count)


def _trimmed(cells: Sequence[str]) -> list[str]:
    kept = [_as_typed(cell.strip()) for cell in cells]
    empty = len(list(takewhile(lambda cell: not cell, reversed(kept))))
    return kept[: len(kept) - empty]


def _as_typed(cell: str) -> str:
    """A cell without the marks that tell a spreadsheet to take it as text."""
    quoted = re.fullmatch(r'="(.*)"', cell)
    return quoted[1] if quoted else cell.removeprefix("'")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """CSV in which no text can be taken for a formula. Save it as `utf-8-sig` for Excel."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()

"""A sheet whose keys run down one column, with the values of one player or of several beside them."""

from itertools import count

from gemtable.core.spreadsheets import Row
from gemtable.core.words import fold, nearest, shown, whole_number
from gemtable.paper.csv_headings import ASIDE, Title
from gemtable.paper.csv_sheet import Player, Sheet, cell, starts_with_number


class Columns:
    def __init__(self, sheet: Sheet, rows: list[Row], keys: int) -> None:
        """`keys` is the number of the column that holds them."""
        self.sheet = sheet
        self.keys = keys
        self.heading, entries = self._split(rows)
        self.entries = [row for row in entries if sheet.title(self._key(row)) not in _NO_ENTRY]
        width = max(len(row.cells) for row in (self.heading, *self.entries))
        self.titles = {n: sheet.title(cell(self.heading, n)) for n in range(width) if n != keys}

    def players(self) -> list[Player]:
        columns = self._value_columns()
        if len(columns) > 1:
            return [self._player(column, columns) for column in columns]
        names = [n for n in self._titled(Title.NAMES) if self._cells(n)]
        return self._by_name(columns[0], names[0]) if names else [self._player(columns[0], columns)]

    def _key(self, row: Row) -> str:
        return cell(row, self.keys)

    def _beside(self, row: Row) -> list[str]:
        return [text for n, text in enumerate(row.cells) if text and n != self.keys]

    def _cells(self, column: int) -> list[str]:
        return [text for row in self.entries if (text := cell(row, column))]

    def _titled(self, title: Title) -> list[int]:
        return [column for column, own in self.titles.items() if own is title]

    # Which rows are entries.

    def _split(self, rows: list[Row]) -> tuple[Row, list[Row]]:
        """The heading and the entries. Titles come before both; a misspelt entry is still one."""
        sheet = self.sheet
        first = next((n for n, row in enumerate(rows) if sheet.is_key(self._key(row))), len(rows))
        headed = max((n for n in range(first) if self._is_heading(rows[n])), default=-1)
        early = [
            row
            for n, row in enumerate(rows[:first])
            if n != headed and (self._is_misspelt(row) or (n > headed and self._beside(row)))
        ]
        return rows[headed] if headed >= 0 else Row(1, []), early + rows[first:]

    def _is_heading(self, row: Row) -> bool:
        key, beside = self._key(row), self._beside(row)
        is_about_the_file = fold(key) in self.sheet.shared_keys and len(beside) == 1
        if not beside or self._is_misspelt(row):
            return False
        if self.sheet.numbered and fold(key) == self.sheet.numbered.word:
            return True
        if self.sheet.title(key) in (Title.KEYS, Title.NAMES):
            return True
        return not is_about_the_file and not any(map(starts_with_number, beside))

    def _is_misspelt(self, row: Row) -> bool:
        key, beside = self._key(row), self._beside(row)
        has_value = len(beside) == 1 or any(map(starts_with_number, beside))
        is_free = self.sheet.title(key) is Title.OTHER and fold(key) not in self.sheet.shared_keys
        return has_value and is_free and nearest(key, self.sheet.keys) is not None

    # Which columns hold values.

    def _value_columns(self) -> list[int]:
        values = self._titled(Title.VALUES)
        others = [n for n in self._titled(Title.OTHER) if not self._describes(n, bool(values))]
        if values and len(values + others) > 1:
            titles = [shown(cell(self.heading, n)) for n in sorted(values + others)]
            raise self.sheet.refusal(self.heading, "which_column", titles=titles)
        for column in others:
            if not self._cells(column):
                name = shown(cell(self.heading, column))
                raise self.sheet.refusal(self.heading, "empty_player", name=name)
        return values or others or [self._untitled_column()]

    def _describes(self, column: int, has_values: bool) -> bool:
        """Whether a column has only words where numbers would be, such as each element's kind."""
        if column > self.keys and not has_values:
            return False
        plain = (row for row in self.entries if not self.sheet.holds_list(self._key(row)))
        cells = self._cells(column)
        has_words = any(cell(row, column) for row in plain)
        return not cells or (has_words and not any(map(starts_with_number, cells)))

    def _untitled_column(self) -> int:
        filled = [n for n in self._titled(Title.NONE) if self._cells(n)]
        if filled:
            return next((n for n in filled if n > self.keys), filled[-1])
        for column, title in self.titles.items():
            if title in ASIDE and any(map(starts_with_number, self._cells(column))):
                name = shown(cell(self.heading, column))
                raise self.sheet.refusal(self.heading, "only_aside", title=name)
        raise self.sheet.refusal(self.entries[0], "no_values")

    def _is_margin(self, column: int) -> bool:
        """Whether an untitled column before the keys only counts the rows, or describes them."""
        numbers = [whole_number(text) for text in self._cells(column)]
        counts = any(all(a == b for a, b in zip(numbers, count(start))) for start in (0, 1))
        return column < self.keys and (counts or self._describes(column, has_values=True))

    # Reading them.

    def _player(self, column: int, columns: list[int]) -> Player:
        player = Player(cell(self.heading, column) if column in self._titled(Title.OTHER) else "")
        strays = self._strays(columns)
        for row in self.entries:
            value = self._value(row, column, strays, is_alone=len(columns) == 1)
            self.sheet.put(player, self._key(row), value, row)
        return player

    def _by_name(self, column: int, names: int) -> list[Player]:
        """Each row says whose it is."""
        players: dict[str, Player] = {}
        strays = self._strays([column])
        for row in self.entries:
            name, value = cell(row, names), self._value(row, column, strays, is_alone=True)
            if not name:
                raise self.sheet.refusal(row, "no_name")
            if self.sheet.title(name) is not Title.SUMS:
                self.sheet.put(
                    players.setdefault(fold(name), Player(name)), self._key(row), value, row
                )
        return list(players.values())

    def _strays(self, columns: list[int]) -> list[int]:
        """The columns that hold something, though nothing says what."""
        untitled = (n for n in self._titled(Title.NONE) if n not in columns and self._cells(n))
        return [n for n in untitled if not self._is_margin(n)]

    def _value(self, row: Row, column: int, strays: list[int], is_alone: bool) -> str:
        """A lone player's list may run on into the next cells, an entry in each."""
        key, value = self._key(row), cell(row, column)
        more = [text for n in strays if (text := cell(row, n))]
        is_list = self.sheet.holds_list(key)
        if is_list and more and is_alone:
            run = row.cells[column:]
            is_free = all(
                self.titles.get(n) is Title.NONE for n in range(column + 1, len(row.cells))
            )
            is_plain = all(text.isalnum() or whole_number(text) is not None for text in run)
            if is_free and is_plain and more == run[1:]:
                return " ".join(run)
        if more and value and is_alone:
            raise self.sheet.refusal(row, "one_value", key=shown(key))
        if more:
            raise self.sheet.refusal(row, "no_player", value=shown(more[0]))
        return value


_NO_ENTRY = (Title.NOTES, Title.SUMS)

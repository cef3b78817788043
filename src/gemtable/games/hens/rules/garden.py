# mypyc: compile
"""The garden's shape. Squares count in reading order; lines are the rows, then the columns."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.squares import square_name
from gemtable.games.hens.edition import COLUMN_LETTERS, Edition
from gemtable.games.hens.rules.constants import DOWN, LEFT, NONE, RIGHT, STEP_BITS, UP
from gemtable.games.hens.rules.trail import next_direction


@final
class Garden:
    def __init__(self, edition: Edition) -> None:
        self.rows: i64 = edition.rows
        self.columns: i64 = edition.columns
        self.squares: i64 = self.rows * self.columns
        self.lines: i64 = self.rows + self.columns
        self.capacity: i64 = edition.capacity
        self.ramps: list[int] = list(edition.ramps)
        self._neighbours = _neighbours(edition.rows, edition.columns)

    def ahead(self, square: i64, route: i64) -> i64:
        """Where a route's next step, or a direction, leads; NONE at the edge or the route's end."""
        return self._neighbours[(square << STEP_BITS) | next_direction(route)]

    def adjacent(self, square: i64, other: i64) -> bool:
        """Whether two squares share a side. The coop shares none."""
        if square == NONE or other == NONE:
            return False
        return (
            self.ahead(square, UP) == other
            or self.ahead(square, DOWN) == other
            or self.ahead(square, LEFT) == other
            or self.ahead(square, RIGHT) == other
        )

    def row_of(self, square: i64) -> i64:
        return square // self.columns

    def column_of(self, square: i64) -> i64:
        """The square's column, as a line."""
        return self.rows + square % self.columns

    def crossing(self, line: i64, other: i64) -> i64:
        """The square where a row and a column meet, given in either order; NONE for parallels."""
        if (line < self.rows) == (other < self.rows):
            return NONE
        return min(line, other) * self.columns + max(line, other) - self.rows

    def name(self, square: i64) -> str:
        return square_name(square % self.columns, square // self.columns)

    def line_name(self, line: i64) -> str:
        """`row 3` or `col c`."""
        return f"row {line + 1}" if line < self.rows else f"col {COLUMN_LETTERS[line - self.rows]}"


def _neighbours(rows: int, columns: int) -> vec[i64]:
    table = vec[i64]([NONE] * (rows * columns << STEP_BITS))
    for square in range(rows * columns):
        row, column = divmod(square, columns)
        for direction, down, right in ((UP, -1, 0), (DOWN, 1, 0), (LEFT, 0, -1), (RIGHT, 0, 1)):
            if 0 <= row + down < rows and 0 <= column + right < columns:
                table[(square << STEP_BITS) | direction] = square + down * columns + right
    return table

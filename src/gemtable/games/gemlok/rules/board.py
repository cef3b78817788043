# mypyc: compile
"""Where the pawns stand, and which of them are locked."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit, has_bit
from gemtable.games.gemlok.rules.constants import NONE, SEAT_SHIFT
from gemtable.games.gemlok.rules.tables import Layout


def owner(pawn: i64) -> i64:
    """The seat that a pawn belongs to."""
    return pawn >> SEAT_SHIFT


def first_pawn(seat: i64) -> i64:
    """A seat's pawns are numbered on from this one."""
    return seat << SEAT_SHIFT


@final
class Board:
    """The pawns on a layout. It knows where one may land, but nothing of turns or dice."""

    def __init__(self, layout: Layout, cells: vec[i64], spots: vec[i64], locked: i64) -> None:
        self.layout = layout
        #: The pawn on each square, or NONE.
        self.cells = cells
        #: The square of each pawn, or NONE while it is off the board.
        self.spots = spots
        #: A bit for each pawn that is locked.
        self.locked = locked

    def copy(self) -> "Board":
        return Board(self.layout, self.cells[:], self.spots[:], self.locked)

    def put(self, pawn: i64, square: i64) -> None:
        """Stand a pawn that is off the board on an empty square."""
        self.cells[square] = pawn
        self.spots[pawn] = square

    def move(self, start: i64, end: i64) -> i64:
        """Move a pawn; returns the one that this bumps off the board, or NONE."""
        bumped = self.cells[end]
        if bumped != NONE:
            self.spots[bumped] = NONE
        self.put(self.cells[start], end)
        self.cells[start] = NONE
        return bumped

    def lock(self, pawn: i64) -> None:
        self.locked |= bit(pawn)

    def is_locked(self, pawn: i64) -> bool:
        return has_bit(self.locked, pawn)

    def all_locked(self, seat: i64) -> bool:
        everyone = bit(self.layout.pawns) - 1
        return (self.locked >> first_pawn(seat)) & everyone == everyone

    def may_land(self, start: i64, end: i64) -> bool:
        """Whether a pawn from `start` may stop on `end`: it is empty, or its pawn can be bumped."""
        other = self.cells[end]
        if other == NONE:
            return True
        if self.is_locked(other):
            return False
        # Ruling 8: a bumped pawn needs somewhere to go. The square that the mover leaves will do.
        layout = self.layout
        if layout.clear_way:
            return self._has_room(start, layout.adjacent[end])
        return layout.reach <= layout.bump or self._has_room(start, layout.near[end])

    def _has_room(self, start: i64, squares: vec[i64]) -> bool:
        for square in squares:  # noqa: SIM110
            if square == start or self.cells[square] == NONE:
                return True
        return False

    def refuges(self, origin: i64) -> list[int]:
        """Where a pawn that is bumped from a square may be sent, in rising order."""
        # Ruling 8: any empty square in reach, whatever stands in between, unless `clear_way` is on.
        layout, cells = self.layout, self.cells
        if not layout.clear_way:
            return [square for square in layout.near[origin] if cells[square] == NONE]
        found: set[int] = set()
        newest: set[int] = {origin}
        for _ in range(layout.bump):
            newest = {n for at in newest for n in layout.adjacent[at] if cells[n] == NONE} - found
            found |= newest
        return sorted(found)

    def squares_of(self, seat: i64, locked: bool) -> list[int]:
        """The squares of the seat's locked or unlocked pawns, in rising order."""
        squares: list[int] = []
        for pawn in range(first_pawn(seat), first_pawn(seat) + self.layout.pawns):
            if self.spots[pawn] != NONE and self.is_locked(pawn) == locked:
                squares.append(self.spots[pawn])
        squares.sort()
        return squares

    def score(self, seat: i64) -> i64:
        """The points under the seat's pawns."""
        total: i64 = 0
        for pawn in range(first_pawn(seat), first_pawn(seat) + self.layout.pawns):
            if self.spots[pawn] != NONE:
                total += self.layout.worth[self.spots[pawn]]
        return total


def empty_board(layout: Layout) -> Board:
    none: i64 = NONE
    cells = vec[i64]([none] * layout.squares)
    return Board(layout, cells, vec[i64]([none] * first_pawn(layout.players)), 0)

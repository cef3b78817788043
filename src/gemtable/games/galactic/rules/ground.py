# mypyc: compile
"""A dig sheet's squares as bits, and the places where a piece lies wholly on them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from gemtable.games.galactic.rules.notation import Run
from gemtable.games.galactic.rules.shapes import Square, beside
from gemtable.games.galactic.rules.sheets import MAX_SIDE, DigSheet
from gemtable.games.galactic.rules.squareset import (
    SquareSet,
    is_empty,
    lowest,
    meets,
    only,
    union,
    without,
)

_OFF_GROUND: Final = -1
NOWHERE: Final = -1
"""No place."""


def covers_anchor(cover: SquareSet, dug: SquareSet, anchor: SquareSet) -> bool:
    """Whether a piece on those squares would cover one of `anchor`, and nothing that is dug."""
    return meets(cover, anchor) and not meets(cover, dug)


@final
class Places:
    """All places for one piece, in the order of their actions.

    An edition can have 100,000 a sheet, so they lie side by side as plain numbers.
    """

    def __init__(
        self, actions: vec[i64], covers: vec[i64], halos: vec[i64], edge: SquareSet
    ) -> None:
        self.count: i64 = len(actions)
        self.actions = actions
        self._covers = covers
        self._halos = halos
        #: Those of the places that cover an open edge.
        self.landings = vec[i64](
            [place for place in range(len(actions)) if meets(_set_at(covers, place), edge)]
        )

    def next_fit(self, start: i64, dug: SquareSet, anchor: SquareSet) -> i64:
        """The first place from `start` on that `covers_anchor`, or NOWHERE. Most time is spent here."""
        covers = self._covers
        word = 3 * start
        while word < len(covers):
            if covers_anchor((covers[word], covers[word + 1], covers[word + 2]), dug, anchor):
                return start
            word += 3
            start += 1
        return NOWHERE

    def fits(self, dug: SquareSet, anchor: SquareSet) -> vec[i64]:
        found = vec[i64]()
        place = self.next_fit(0, dug, anchor)
        while place != NOWHERE:
            found = append(found, place)
            place = self.next_fit(place + 1, dug, anchor)
        return found

    def cover(self, place: i64) -> SquareSet:
        return _set_at(self._covers, place)

    def halo(self, place: i64) -> SquareSet:
        """The squares that share an edge with the piece."""
        return _set_at(self._halos, place)


@final
class Ground:
    """A square's number is its place in the sheet's `ground`."""

    def __init__(self, sheet: DigSheet) -> None:
        self._numbers = vec[i64]([_OFF_GROUND] * (MAX_SIDE * MAX_SIDE))
        for number, ((row, column), _) in enumerate(sheet.ground):
            self._numbers[row * MAX_SIDE + column] = number
        self._beside = vec[i64]()
        for square, _ in sheet.ground:
            self._beside = _with_set(self._beside, self.set_of(beside(square)))

    def set_of(self, squares: tuple[Square, ...]) -> SquareSet:
        """Those of the squares that can be dug."""
        found: SquareSet = (0, 0, 0)
        for row, column in squares:
            if 0 <= row < MAX_SIDE and 0 <= column < MAX_SIDE:
                number = self._numbers[row * MAX_SIDE + column]
                if number != _OFF_GROUND:
                    found = union(found, only(number))
        return found

    def halo(self, squares: SquareSet) -> SquareSet:
        """The squares that share an edge with any of these."""
        found: SquareSet = (0, 0, 0)
        while not is_empty(squares):
            number = lowest(squares)
            found = union(found, _set_at(self._beside, number))
            squares = without(squares, only(number))
        return found

    def places(self, runs: list[Run], edge: SquareSet) -> Places:
        actions, covers, halos = vec[i64](), vec[i64](), vec[i64]()
        for run in runs:
            steps = vec[i64]([row * MAX_SIDE + column for row, column in run.shape])
            action: i64 = run.first
            for top in range(i64(run.down)):
                for left in range(i64(run.across)):
                    cover = self._under(top * MAX_SIDE + left, steps)
                    if not is_empty(cover):
                        actions = append(actions, action)
                        covers = _with_set(covers, cover)
                        halos = _with_set(halos, self.halo(cover))
                    action += 1
        # A slice has no spare room at its end.
        return Places(actions[:], covers[:], halos[:], edge)

    def _under(self, corner: i64, steps: vec[i64]) -> SquareSet:
        """The squares under a piece, or none unless all can be dug."""
        cover: SquareSet = (0, 0, 0)
        for step in steps:
            number = self._numbers[corner + step]
            if number == _OFF_GROUND:
                return 0, 0, 0
            cover = union(cover, only(number))
        return cover


def _set_at(words: vec[i64], index: i64) -> SquareSet:
    return words[3 * index], words[3 * index + 1], words[3 * index + 2]


def _with_set(words: vec[i64], squares: SquareSet) -> vec[i64]:
    return append(append(append(words, squares[0]), squares[1]), squares[2])

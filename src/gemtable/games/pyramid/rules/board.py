# mypyc: compile
"""The cubes that have been built, kept so that the open places and their colours are at hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.pyramid.rules.layout import MOST_CARRIED, Layout

# A place's cell holds, from the lowest bit: the set of colours under it, how many of its supports
# are there, and the kind of its own cube plus one. The first two parts are its *footing*.
PALETTE: Final = 0b1111
ONE_SUPPORT: Final = 1 << 4
FOOTING: Final = (1 << 7) - 1
_CUBE_SHIFT: Final = 7

_SET_SIZES: Final = 0x4332322132212111
"""Four bits for each set of colours: its size, and 1 for the empty set of an all-clear pyramid."""


def palette_of(kind: i64) -> i64:
    """The set of colours that a cube brings. Ruling 9: a clear one takes one that is there."""
    return 1 << kind & PALETTE


def colours_in(palette: i64) -> i64:
    """The number of colours of a pyramid whose cubes bring that set."""
    return i64(_SET_SIZES) >> 4 * (palette & PALETTE) & 0b111


@final
class Board:
    """A place is *open* when it is empty and has all its supports."""

    def __init__(
        self, layout: Layout, cells: vec[i64], open_places: vec[i64], openings: i64, built: i64
    ) -> None:
        self.layout = layout
        self.cells = cells
        #: Its first `openings` entries, in no order. They never outnumber the base.
        self.open_places = open_places
        self.openings = openings
        self.built = built

    def copy(self) -> "Board":
        return Board(self.layout, self.cells[:], self.open_places[:], self.openings, self.built)

    def cube(self, place: i64) -> i64:
        """The kind of cube there, or NONE."""
        return (self.cells[place] >> _CUBE_SHIFT) - 1

    def is_open(self, place: i64) -> bool:
        wanted = i64(0) if place < self.layout.base else self.layout.supports * ONE_SUPPORT
        return self.cells[place] & ~PALETTE == wanted

    def empty_places(self) -> i64:
        return self.layout.places - self.built

    def colours_with(self, kind: i64, place: i64) -> i64:
        """The colours of the pyramid that a cube would complete on an open place; 0 on the base."""
        if place < self.layout.base:
            return 0
        return colours_in(self.cells[place] | palette_of(kind))

    def put(self, kind: i64, place: i64) -> None:
        """Build a cube on an open place."""
        cells, open_places, layout = self.cells, self.open_places, self.layout
        index: i64 = 0
        while open_places[index] != place:
            index += 1
        self.openings -= 1
        open_places[index] = open_places[self.openings]
        self.built += 1
        cells[place] += kind + 1 << _CUBE_SHIFT
        for index in range(place * MOST_CARRIED, (place + 1) * MOST_CARRIED):
            upper = layout.above[index]
            if upper == 0:
                break
            cells[upper] = (cells[upper] | palette_of(kind)) + ONE_SUPPORT
            if cells[upper] >= layout.supports * ONE_SUPPORT:
                open_places[self.openings] = upper
                self.openings += 1


def empty_board(layout: Layout) -> Board:
    cells = vec[i64]([0] * int(layout.places))
    return Board(layout, cells, vec[i64](list(range(int(layout.base)))), layout.base, 0)

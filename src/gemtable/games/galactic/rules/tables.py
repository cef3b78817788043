# mypyc: compile
"""A dig sheet made ready for play. A piece's places are worked out when it is first needed.

Threads may share these tables: whatever is filled in late is whole before it is stored.
"""

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit, has_bit
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.rules.actions import DIG, EXPLODE, WHITE_DIE
from gemtable.games.galactic.rules.constants import ELEMENTS, EXPLODIUM, LONGEST_TRACK, NOTHING
from gemtable.games.galactic.rules.ground import Ground, Places
from gemtable.games.galactic.rules.notation import Notation, kind_of, reward_kind
from gemtable.games.galactic.rules.shapes import SINGLE
from gemtable.games.galactic.rules.sheets import DICE, FACES, DigSheet, RollSheet
from gemtable.games.galactic.rules.squareset import SquareSet, lowest, meets, size, without

_PAGE_BITS: Final = 8
_PAGE: Final = 1 << _PAGE_BITS
_MOST_KEPT: Final = 8000
"""The spots that a sheet keeps. That is all of a standard sheet's, and about 4 MB."""


@final
class Target:
    """A row, column or boulder of the sheet's `goals`. `flag` is its bit in a set of goals."""

    def __init__(self, index: int, squares: SquareSet, bonus: tuple[int, ...]) -> None:
        self.index: i64 = index
        self.flag: i64 = bit(index)
        self.squares: SquareSet = squares
        self.bonus = vec[i64](bonus)


@final
class Spot:
    """One place for one piece."""

    def __init__(self, action: int, kind: int, cover: SquareSet, halo: SquareSet) -> None:
        self.cover: SquareSet = cover
        #: The squares that share an edge with the piece.
        self.halo: SquareSet = halo
        self.action: i64 = action
        self.kind: i64 = kind
        #: The elements that it collects, and those that it destroys.
        self.finds = vec[i64]()
        self.destroys = vec[i64]()
        #: The goals that it brings nearer, and by how many squares each.
        self.targets = vec[Target]()
        self.shares = vec[i64]()


@final
class Spots:
    """By action: its spot, or None if it places no piece on ground that can be dug."""

    def __init__(
        self, sheet: DigSheet, ground: Ground, targets: vec[Target], notation: Notation
    ) -> None:
        self.ground = ground
        self.notation = notation
        self._elements = vec[i64]([element for _, element in sheet.ground])
        self._targets = targets
        self._blank: list[Spot | None] = [None] * _PAGE
        self._pages = [self._blank] * (notation.count // _PAGE + 1)
        self._kept: i64 = 0

    def __len__(self) -> int:
        return self.notation.count

    def __getitem__(self, action: i64) -> Spot | None:
        spot = self._pages[action >> _PAGE_BITS][action & (_PAGE - 1)]
        return self._first_met(action) if spot is None else spot

    def _first_met(self, action: i64) -> Spot | None:
        if action >= len(self):
            raise IndexError(action)
        spot = None if action < self.notation.first_placement else self._spot(action)
        if spot is not None and self._kept < _MOST_KEPT:
            page = action >> _PAGE_BITS
            if self._pages[page] is self._blank:
                self._pages[page] = self._blank.copy()
            self._pages[page][action & (_PAGE - 1)] = spot
            self._kept += 1
        return spot

    def _spot(self, action: int) -> Spot | None:
        verb, squares = self.notation.placement(action)
        cover = self.ground.set_of(tuple(squares))
        if size(cover) < len(squares):
            return None
        spot = Spot(action, self.notation.run_of(action).kind, cover, self.ground.halo(cover))
        under = [self._elements[lowest(self.ground.set_of((square,)))] for square in squares]
        # Ruling 7: an explosion destroys the elements under it, except Explodium.
        spared = [e for e in under if verb != EXPLODE or e == EXPLODIUM]
        spot.finds = vec[i64]([e for e in spared if e != NOTHING])
        spot.destroys = vec[i64]([e for e in under if e != NOTHING and e not in spared])
        touched = [target for target in self._targets if meets(target.squares, cover)]
        spot.targets = vec[Target](touched)
        spot.shares = vec[i64]([len(squares) - size(without(cover, t.squares)) for t in touched])
        return spot


@final
class Piece:
    """A piece on one sheet. The rules scan its `places`; bots weigh the same as `spots`."""

    def __init__(self, kind: int, verb: int, area: int, spots: Spots, edge: SquareSet) -> None:
        #: Its place among `Notation.kinds`. Equal pieces share one `Piece`.
        self.kind: i64 = kind
        self.verb: i64 = verb
        self.area: i64 = area
        self.ground = spots.ground
        self._by_action = spots
        self._edge: SquareSet = edge
        self._places: Places | None = None
        self._spots = vec[Spot]()

    def places(self) -> Places:
        places = self._places
        if places is None:
            runs = self._by_action.notation.runs(self.kind)
            places = self._places = self.ground.places(runs, self._edge)
        return places

    @property
    def spots(self) -> vec[Spot]:
        if len(self._spots) == 0:
            spots = [self._by_action[action] for action in self.places().actions]
            self._spots = vec[Spot]([spot for spot in spots if spot is not None])
        return self._spots

    @property
    def landings(self) -> vec[Spot]:
        """The spots that cover an open edge."""
        spots = self.spots
        return vec[Spot]([spots[place] for place in self.places().landings])


@final
class Bundle:
    """Pieces of which a word of bits picks some: a pattern's, or all the bonus digs."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = vec[Piece](pieces)
        self.whole: i64 = bit(len(pieces)) - 1
        #: For each piece, the bits of the equal pieces before it.
        self.twins = vec[i64]([0] * len(pieces))
        for index, piece in enumerate(pieces):
            for before in range(index):
                if pieces[before] is piece:
                    self.twins[index] |= bit(before)

    def leads(self, held: i64, index: i64) -> bool:
        """Whether the piece is held, and is the first held of its kind."""
        return has_bit(held, index) and held & self.twins[index] == 0

    def area(self, held: i64) -> i64:
        """The squares of the held pieces."""
        squares: i64 = 0
        for index in range(len(self.pieces)):
            if has_bit(held, index):
                squares += self.pieces[index].area
        return squares

    def find(self, held: i64, kind: i64) -> i64:
        """The place of the first held piece of that kind, or -1."""
        for index in range(len(self.pieces)):
            if has_bit(held, index) and self.pieces[index].kind == kind:
                return index
        return -1


class HouseRules(NamedTuple):
    open_digs: bool = False
    touch_earlier: bool = False
    optional_bonus: bool = False


OUR_RULINGS: Final = HouseRules()


@final
class Asteroid:
    """All that never changes about one seat's game. Seats with the same sheet share it."""

    def __init__(
        self,
        edition: Edition,
        sheet: DigSheet,
        roll_sheet: RollSheet,
        notation: Notation,
        house: HouseRules = OUR_RULINGS,
    ) -> None:
        self.open_digs: bool = house.open_digs
        self.touch_earlier: bool = house.touch_earlier
        self.optional_bonus: bool = house.optional_bonus
        self.sheet = sheet
        self.number: int = edition.dig_sheets.index(sheet)
        self.roll_sheet = roll_sheet
        self.notation = notation
        self.tracks = tracks = edition.tracks
        self.rounds: i64 = edition.rounds
        self.lengths = vec[i64](tracks.lengths)
        self.purchase_at: i64 = tracks.purchase_at
        self.purchases = vec[i64](tracks.purchases)
        self.multipliers = vec[i64](tracks.multipliers)
        self.first_placement: i64 = notation.first_placement

        ground = Ground(sheet)
        self.edge: SquareSet = ground.set_of(tuple([square for square, _ in sheet.openings]))
        self.targets = vec[Target](
            [
                Target(index, ground.set_of(goal.squares), goal.bonus)
                for index, goal in enumerate(sheet.goals)
            ]
        )
        self.spots = Spots(sheet, ground, self.targets, notation)
        #: The boulders' bits in a set of goals.
        self.boulders: i64 = bit(len(sheet.goals)) - bit(len(sheet.goals) - len(sheet.boulders))

        pieces = {
            kind: Piece(number, kind.verb, len(kind.shape), self.spots, self.edge)
            for number, kind in enumerate(notation.kinds)
        }
        self.single = Bundle([pieces[kind_of(DIG, SINGLE)]])
        self.rewards = Bundle([pieces[reward_kind(reward)] for reward in tracks.rewards])
        self.patterns = vec[Bundle](
            [
                Bundle([pieces[kind_of(DIG, shape)] for shape in pattern.pieces])
                for pattern in roll_sheet.patterns
            ]
        )
        self._earned = vec[i64]([0] * (ELEMENTS * (LONGEST_TRACK + 1)))
        for index, reward in enumerate(tracks.rewards):
            self._earned[reward.element * (LONGEST_TRACK + 1) + reward.circle] |= bit(index)
        self._offered = vec[i64]([0] * (len(DICE) * FACES))
        for index, pattern in enumerate(roll_sheet.patterns):
            self._offered[DICE.index(pattern.die) * FACES + pattern.face - 1] |= bit(index)

    def earned(self, element: i64, circle: i64) -> i64:
        """The bits of the `rewards` that filling a circle earns."""
        return self._earned[element * (LONGEST_TRACK + 1) + circle]

    def offered(self, blue: i64, white: i64) -> i64:
        """The bits of the `patterns` that a roll offers."""
        return self._offered[blue - 1] | self._offered[WHITE_DIE + white - 1]

# mypyc: compile
"""A dig sheet made ready for play: every place for every piece is worked out once."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.rules.actions import DIG, EXPLODE
from gemtable.games.galactic.rules.constants import ELEMENTS, EXPLODIUM, LONGEST_TRACK, NOTHING
from gemtable.games.galactic.rules.notation import Kind, Notation, kind_of, reward_kind
from gemtable.games.galactic.rules.shapes import SINGLE, Square, beside
from gemtable.games.galactic.rules.sheets import DICE, FACES, DigSheet, RollSheet
from gemtable.games.galactic.rules.squareset import SquareSet, meets, set_of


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
class Piece:
    """A piece with all its spots, and those of them that cover an open edge."""

    def __init__(self, kind: int, verb: int, area: int, spots: list[Spot], edge: SquareSet) -> None:
        #: Its place among `Notation.kinds`. Equal pieces share one `Piece`.
        self.kind: i64 = kind
        self.verb: i64 = verb
        self.area: i64 = area
        self.spots = vec[Spot](spots)
        self.landings = vec[Spot]([spot for spot in spots if meets(spot.cover, edge)])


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
        return held & bit(index) != 0 and held & self.twins[index] == 0

    def find(self, held: i64, kind: i64) -> i64:
        """The place of the first held piece of that kind, or -1."""
        for index in range(len(self.pieces)):
            if held & bit(index) and self.pieces[index].kind == kind:
                return index
        return -1


@final
class Asteroid:
    """All that never changes about one seat's game. Seats with the same sheet share it."""

    def __init__(
        self, edition: Edition, sheet: DigSheet, roll_sheet: RollSheet, notation: Notation
    ) -> None:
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

        squares = _Squares(sheet)
        self.edge: SquareSet = squares.set_of([square for square, _ in sheet.openings])
        self.targets = vec[Target](squares.targets)
        #: The boulders' bits in a set of goals.
        self.boulders: i64 = bit(len(sheet.goals)) - bit(len(sheet.goals) - len(sheet.boulders))

        pieces = {kind: squares.piece(kind, notation, self.edge) for kind in notation.kinds}
        self.single = Bundle([pieces[kind_of(DIG, SINGLE)]])
        self.rewards = Bundle([pieces[reward_kind(reward)] for reward in tracks.rewards])
        self.patterns = vec[Bundle](
            [
                Bundle([pieces[kind_of(DIG, shape)] for shape in pattern.pieces])
                for pattern in roll_sheet.patterns
            ]
        )
        #: By action; None where the piece would not lie on ground that can be dug.
        self.spots: list[Spot | None] = [None] * notation.count
        for piece in pieces.values():
            for spot in piece.spots:
                self.spots[spot.action] = spot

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
        return self._offered[blue - 1] | self._offered[5 + white]


class _Squares:
    """Turns a sheet's squares into bits."""

    def __init__(self, sheet: DigSheet) -> None:
        self.elements: dict[Square, int] = dict(sheet.ground)
        self.index: dict[Square, int] = {s: index for index, s in enumerate(self.elements)}
        self.targets = [
            Target(index, self.set_of(list(goal.squares)), goal.bonus)
            for index, goal in enumerate(sheet.goals)
        ]
        self.goals: dict[Square, list[int]] = {square: [] for square in self.index}
        for index, goal in enumerate(sheet.goals):
            for square in goal.squares:
                self.goals[square].append(index)
        self.neighbours: dict[Square, list[int]] = {
            square: [self.index[other] for other in beside(square) if other in self.index]
            for square in self.index
        }

    def set_of(self, squares: list[Square]) -> SquareSet:
        return set_of([self.index[square] for square in squares])

    def piece(self, kind: Kind, notation: Notation, edge: SquareSet) -> Piece:
        number = notation.kinds.index(kind)
        spots = [
            self.spot(action, number, squares, kind.verb == EXPLODE)
            for action, squares in notation.placements(kind, set(self.index))
        ]
        return Piece(number, kind.verb, len(kind.shape), spots, edge)

    def spot(self, action: int, kind: int, squares: list[Square], explodes: bool) -> Spot:
        halo = set_of([index for square in squares for index in self.neighbours[square]])
        spot = Spot(action, kind, self.set_of(squares), halo)
        under = [self.elements[s] for s in squares if self.elements[s] != NOTHING]
        spot.finds = vec[i64]([e for e in under if not explodes or e == EXPLODIUM])
        spot.destroys = vec[i64]([e for e in under if explodes and e != EXPLODIUM])
        touched = [index for square in squares for index in self.goals[square]]
        goals = sorted(set(touched))
        spot.targets = vec[Target]([self.targets[index] for index in goals])
        spot.shares = vec[i64]([touched.count(index) for index in goals])
        return spot

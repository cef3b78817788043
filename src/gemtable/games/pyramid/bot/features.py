# mypyc: compile
"""The features of a board and a bag between turns."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.pyramid.rules.board import (
    FOOTING,
    ONE_SUPPORT,
    PALETTE,
    Board,
    colours_in,
    palette_of,
)
from gemtable.games.pyramid.rules.cubes import CLEAR, COLOURS, KINDS, count, size
from gemtable.games.pyramid.rules.tables import Rules

# Empty places, by how many base cubes they wait for (0 to 3), how many supports they lack (0 to 3)
# and how many colours they have under them (0 to 3).
PLACES: Final = 0
STOCK: Final = PLACES + 64
"""Whether at least 1, 2, ... places can be filled without a cube on the base."""
_STOCKS: Final = 6
YIELD: Final = STOCK + _STOCKS
"""The places of the base on which one cube would add at least 1, 2, ... to that stock."""
_YIELDS: Final = 6
BEST_YIELD: Final = YIELD + _YIELDS
PAIRS: Final = BEST_YIELD + 1
"""The same for two cubes on the base that some place waits for together."""
BEST_PAIR: Final = PAIRS + _YIELDS
OFFER: Final = BEST_PAIR + 1
"""The points of the best, second and third open place for a cube out of the bag."""
_OFFERS: Final = 3
PROSPECTS: Final = OFFER + _OFFERS
"""For places of one colour that lack 1 or 2 supports, and 0 or 1 base cubes: the bag's share of it."""
LAST_CUBES: Final = PROSPECTS + 4
"""Whether exactly 1, 2, ... cubes are left, since it matters who draws last."""
COUNTED: Final = 16
CUBES: Final = LAST_CUBES + COUNTED
BARE_BASE: Final = CUBES + 1
JOKERS: Final = BARE_BASE + 1
MATCHING: Final = JOKERS + 1
"""How often two cubes out of the bag are alike."""
OWN_CUBES: Final = MATCHING + 1
"""The bag's cubes of each seat's colour, in the order of play."""
FEATURES: Final = OWN_CUBES + COLOURS

_CONE_BITS: Final = 62
"""On a larger base, places that lie far apart share a bit."""


@final
class Features:
    """Measures into `values`."""

    def __init__(self, rules: Rules) -> None:
        self.layout = layout = rules.edition.layout
        self.card = rules.edition.basic
        self.players: i64 = rules.players
        self.values = vec[float]([0.0] * FEATURES)
        cones = [1 << place % _CONE_BITS for place in range(int(layout.base))]
        for supports in layout.under[layout.base :]:
            cone = 0
            for support in supports:
                cone |= cones[support]
            cones.append(cone)
        #: For each place, a bit for every place of the base that bears on it.
        self._cones = vec[i64](cones)
        # For each place that waits for one base cube, and for two: those cubes, as such bits.
        self._singles = vec[i64]([0] * len(cones))
        self._pairs = vec[i64]([0] * len(cones))
        self._single_count: i64 = 0
        self._pair_count: i64 = 0
        #: By palette of one colour: the share of the bag that matches it.
        self._matching = vec[float]([0.0] * (PALETTE + 1))

    def measure(self, board: Board, bag: i64, left: i64, first: i64) -> None:
        """`left` cubes are yet to be built, and seat `first` is the next to draw."""
        features = self.values
        for index in range(i64(FEATURES)):
            features[index] = 0.0
        self._measure_bag(board, bag)
        self._measure_places(board)
        self._measure_yields()
        if left <= COUNTED:
            features[LAST_CUBES + left - 1] = 1.0
        features[CUBES] = float(left) / float(self.layout.places)
        for turn in range(self.players):
            features[OWN_CUBES + turn] = float(count(bag, (first + turn) % self.players)) / 8.0

    def _measure_places(self, board: Board) -> None:
        layout, features, cells = self.layout, self.values, board.cells
        bare: i64 = 0
        for place in range(layout.base):
            if cells[place] == 0:
                bare |= 1 << place % _CONE_BITS
                features[BARE_BASE] += 1.0 / float(layout.base)
        stock: i64 = 0
        self._single_count = self._pair_count = 0
        for place in range(layout.base, layout.places):
            footing, needed = cells[place], self._cones[place] & bare
            distance = _bits_up_to_four(needed)
            if footing > FOOTING or distance > 3:
                continue
            missing = min(3, layout.supports - footing // ONE_SUPPORT)
            colours = min(3, colours_in(footing)) if footing & PALETTE else i64(0)
            features[PLACES + 16 * distance + 4 * missing + colours] += 1.0
            if distance < 2 and 0 < missing < 3:
                prospect = PROSPECTS + 2 * distance + missing - 1
                features[prospect] += self._matching[footing & PALETTE]
            if distance == 0 and stock < _STOCKS:
                features[STOCK + stock] = 1.0
                stock += 1
            elif distance == 1:
                self._singles[self._single_count] = needed
                self._single_count += 1
            elif distance == 2:
                self._pairs[self._pair_count] = needed
                self._pair_count += 1

    def _measure_yields(self) -> None:
        features, singles, pairs = self.values, self._singles, self._pairs
        for index in range(self._single_count):
            earlier = _within(singles, index, singles[index])
            if earlier < _YIELDS:
                features[YIELD + earlier] += 1.0
                features[BEST_YIELD] = max(features[BEST_YIELD], float(earlier + 1))
        for index in range(self._pair_count):
            pair = pairs[index]
            if _within(pairs, index, pair) == 0:
                places = _within(pairs, self._pair_count, pair)
                places = min(_YIELDS, places + _within(singles, self._single_count, pair))
                for least in range(places):
                    features[PAIRS + least] += 0.25
                features[BEST_PAIR] = max(features[BEST_PAIR], float(places))

    def _measure_bag(self, board: Board, bag: i64) -> None:
        features, cubes = self.values, float(max(1, size(bag)))
        features[JOKERS] = float(count(bag, CLEAR)) / cubes
        for kind in range(i64(KINDS)):
            share = float(count(bag, kind)) / cubes
            features[MATCHING] += share * share
            self._matching[palette_of(kind)] = 0.0 if kind == CLEAR else share + features[JOKERS]
            first: i64 = 0
            second: i64 = 0
            third: i64 = 0
            for index in range(board.openings):
                points = self.card.build(board.colours_with(kind, board.open_places[index]))
                if points > third:
                    third = min(second, points)
                    second = max(second, min(first, points))
                    first = max(first, points)
            features[OFFER] += share * float(first)
            features[OFFER + 1] += share * float(second)
            features[OFFER + 2] += share * float(third)


def _within(sets: vec[i64], end: i64, bits: i64) -> i64:
    """How many of the first sets have no other bits than those."""
    found: i64 = 0
    for index in range(end):
        if sets[index] & ~bits == 0:
            found += 1
    return found


def _bits_up_to_four(bits: i64) -> i64:
    found: i64 = 0
    while bits and found < 4:
        bits &= bits - 1
        found += 1
    return found

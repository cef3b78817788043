# mypyc: compile
"""What each square promises on an empty board, worked out from the edition."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import GEMLOK, NONE
from gemtable.games.gemlok.rules.tables import Layout

_HORIZON: Final = 6
"""How many moves ahead `promise` looks."""
_PATIENCE: Final = 0.85
"""What a gem is still worth for each move that it lies away."""
_UNIT: Final = 16777216.0
_NOISE: Final = 1 << 14


@final
class Prices:
    """What a pawn counts for on each square, in whole numbers.

    The last bits differ by seat and square, so that equal sums all but prove equal positions.
    """

    def __init__(self, layout: Layout, values: list[float]) -> None:
        noise = Rng(0)
        #: By seat and square.
        self.loose = vec[i64]([_price(value, noise) for value in values * int(layout.players)])
        self.locked = vec[i64]([_price(float(worth), noise) for worth in layout.worth])
        #: `Layout.near`, in falling order of price.
        self.dearest_near = _near_by_value(layout, values)


@final
class Terrain:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        patterns: list[int] = []
        chances: list[float] = []
        for die in range(2):
            for outcome in layout.die_sides[die]:
                if outcome != layout.outcome(die, GEMLOK):
                    patterns.append(outcome)
                    chances.append(1.0 / float(len(layout.die_sides[die])))
        #: The outcomes of both dice that show a pattern, and the chance of each on its die.
        self.patterns = vec[i64](patterns)
        self.chances = vec[float](chances)
        worth = [float(points) for points in layout.worth]
        self.worth = vec[float](worth)
        #: The most that any square is worth.
        self.top: float = max(worth)
        promise = worth
        for _ in range(_HORIZON):
            onward = self._one_move(promise)
            promise = [max(here, _PATIENCE * onward[square]) for square, here in enumerate(worth)]
        #: The worth that a pawn can expect to find by moving on from the square.
        self.promise = vec[float](self._one_move(promise))
        blend = [0.6 * here + 0.7 * self.promise[square] for square, here in enumerate(worth)]
        #: Worth and promise in one.
        self.blend = vec[float](blend)
        self.prices = Prices(layout, blend)
        self.last_turn_prices = Prices(layout, worth)
        self._journeys = vec[float]()

    def best_refuge(self, board: Board, pawn: i64) -> i64:
        """The most that a square is worth to which the pawn could be bumped."""
        for square in self.last_turn_prices.dearest_near[board.spots[pawn]]:
            if board.cells[square] == NONE:
                return self.layout.worth[square]
        return 0

    def journeys(self) -> vec[float]:
        """By start and end: the chance of a roll whose two patterns take a pawn so far."""
        layout = self.layout
        if len(self._journeys) == 0:
            chances = [0.0] * (layout.squares * layout.squares)
            for start in range(layout.squares):
                for end, chance in self._journeys_from(start).items():
                    chances[start * layout.squares + end] = chance
            self._journeys = vec[float](chances)
        return self._journeys

    def _journeys_from(self, start: i64) -> dict[int, float]:
        chances: dict[int, float] = {}
        for first, one in enumerate(self.patterns):
            for second, other in enumerate(self.patterns):
                if one < self.layout.second_die <= other:
                    both = self.chances[first] * self.chances[second]
                    ends = self._ends(self._ends({start}, one), other)
                    for end in ends | self._ends(self._ends({start}, other), one):
                        chances[end] = chances.get(end, 0.0) + both
        chances.pop(start, 0.0)
        return chances

    def _ends(self, starts: set[int], outcome: i64) -> set[int]:
        layout = self.layout
        ends: set[int] = set()
        for start in starts:
            fan = layout.fan(outcome, start)
            for index in range(fan, fan + (1 << layout.fan_shift)):
                ends.add(layout.landings[index])
        return ends - {NONE}

    def _one_move(self, values: list[float]) -> list[float]:
        layout = self.layout
        means: list[float] = []
        for square in range(layout.squares):
            total = 0.0
            for outcome in self.patterns:
                fan = layout.fan(outcome, square)
                best = 0.0
                for index in range(fan, fan + (1 << layout.fan_shift)):
                    if layout.landings[index] != NONE:
                        best = max(best, values[layout.landings[index]])
                total += best
            means.append(total / float(len(self.patterns)))
        return means


@lru_cache(maxsize=16)
def terrain_of(layout: Layout) -> Terrain:
    """The one terrain that a layout's bots share."""
    return Terrain(layout)


def _price(value: float, noise: Rng) -> i64:
    return int(value * _UNIT) + noise.below(_NOISE)


def _near_by_value(layout: Layout, values: list[float]) -> vec[vec[i64]]:
    ordered: list[list[int]] = []
    for square in range(layout.squares):
        pairs = sorted([(-values[near], int(near)) for near in layout.near[square]])
        ordered.append([near for _, near in pairs])
    return vec[vec[i64]]([vec[i64](squares) for squares in ordered])

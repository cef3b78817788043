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
        moves = [[self.ends({at}, outcome) for outcome in patterns] for at in range(len(worth))]
        promise = worth
        for _ in range(_HORIZON):
            onward = self._one_move(promise, moves)
            promise = [max(here, _PATIENCE * onward[square]) for square, here in enumerate(worth)]
        #: The worth that a pawn can expect to find by moving on from the square.
        self.promise = vec[float](self._one_move(promise, moves))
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
        squares = self.layout.squares
        if len(self._journeys) == 0:
            self._journeys = vec[float](
                [n for at in range(squares) for n in self._journeys_from(at)]
            )
        return self._journeys

    def _journeys_from(self, start: i64) -> list[float]:
        chances = [0.0] * self.layout.squares
        for first, one in enumerate(self.patterns):
            for second, other in enumerate(self.patterns):
                if one < self.layout.second_die <= other:
                    ends = self.ends(self.ends({start}, one), other)
                    for end in (ends | self.ends(self.ends({start}, other), one)) - {start}:
                        chances[end] += self.chances[first] * self.chances[second]
        return chances

    def ends(self, starts: set[int], outcome: i64) -> set[int]:
        """Where a die's outcome can take pawns from those squares."""
        layout = self.layout
        fans, turns = [layout.fan(outcome, start) for start in starts], 1 << layout.fan_shift
        return {int(layout.landings[fan + turn]) for fan in fans for turn in range(turns)} - {NONE}

    def _one_move(self, values: list[float], moves: list[list[set[int]]]) -> list[float]:
        bests = [[max([0.0] + [values[end] for end in ends]) for ends in some] for some in moves]
        return [sum(some, 0.0) / float(len(self.patterns)) for some in bests]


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

# mypyc: compile
"""A small neural network, from what the `Features` sees to each seat's final score.

One layer of rectified units judges each unlocked pawn in the light of its seat's features. A second
takes the sums over the pawns, and those features again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.gemlok.bot.estimate import Estimator
from gemtable.games.gemlok.bot.features import LOOSE, PAWN_FEATURES, SEAT_FEATURES, Features
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.game import GemlokState

UNITS: Final = 16
"""In each layer."""
SECOND: Final = UNITS + 1
"""The second layer's units, and after them a sum that counts as it is."""


@final
class Network(Estimator):
    def __init__(self, terrain: Terrain, layers: list[list[list[float]]]) -> None:
        """Each of `layers` has a row for each input. They lead from a seat's features to the first
        layer and to the second, from a pawn's to the first, from the first to the second, and from
        the second to the score."""
        super().__init__(2)
        self.features = Features(terrain)
        flat = [vec[float]([weight for row in layer for weight in row]) for layer in layers]
        self._seat_first, self._seat_second, self._pawn_first = flat[0], flat[1], flat[2]
        self._first_second, self._second_score = flat[3], flat[4]
        self._light = vec[float]([0.0] * UNITS)
        self._first = vec[float]([0.0] * UNITS)
        self._pooled = vec[float]([0.0] * UNITS)
        self._second = vec[float]([0.0] * SECOND)

    def measure(self, state: GemlokState) -> None:
        self.features.measure(state)

    def total(self, seat: i64) -> float:
        features, light, first = self.features, self._light, self._first
        pooled, second, pawns = self._pooled, self._second, self.features.layout.pawns
        for unit in range(i64(UNITS)):
            light[unit] = 0.0
            pooled[unit] = 0.0
            second[unit] = 0.0
        second[UNITS] = 0.0
        _add(light, features.seats, seat * SEAT_FEATURES, SEAT_FEATURES, self._seat_first)
        for pawn in range(seat * pawns, (seat + 1) * pawns):
            if features.pawns[pawn * PAWN_FEATURES + LOOSE] != 0.0:
                for unit in range(i64(UNITS)):
                    first[unit] = light[unit]
                _add(first, features.pawns, pawn * PAWN_FEATURES, PAWN_FEATURES, self._pawn_first)
                for unit in range(i64(UNITS)):
                    pooled[unit] += max(0.0, first[unit])
        _add(second, features.seats, seat * SEAT_FEATURES, SEAT_FEATURES, self._seat_second)
        _add(second, pooled, 0, UNITS, self._first_second)
        total = second[UNITS]
        for unit in range(i64(UNITS)):
            total += max(0.0, second[unit]) * self._second_score[unit]
        return total


def _add(sums: vec[float], inputs: vec[float], start: i64, count: i64, weights: vec[float]) -> None:
    """Add to each sum the weighted inputs from `start` on. Four at once do not wait on each other."""
    width: i64 = len(sums)
    for unit in range(i64(0), width - 3, 4):
        one = two = three = four = 0.0
        at = unit
        for index in range(start, start + count):
            amount = inputs[index]
            one += amount * weights[at]
            two += amount * weights[at + 1]
            three += amount * weights[at + 2]
            four += amount * weights[at + 3]
            at += width
        sums[unit] += one
        sums[unit + 1] += two
        sums[unit + 2] += three
        sums[unit + 3] += four
    for unit in range(width & ~3, width):
        for index in range(count):
            sums[unit] += inputs[start + index] * weights[index * width + unit]

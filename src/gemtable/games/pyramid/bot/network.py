# mypyc: compile
"""A small neural network, from a position's features to what each seat has yet to score."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.pyramid.bot.features import FEATURES


@final
class Network:
    """One hidden layer of rectified units. The last row of each matrix holds the biases."""

    def __init__(self, inner: list[list[float]], outer: list[list[float]]) -> None:
        """`inner` has a row for each feature, and `outer` one for each unit."""
        self._units: i64 = len(inner[0])
        self._inner = vec[float]([weight for row in inner for weight in row])
        self._outer = vec[float]([weight for row in outer for weight in row])
        self._sums = vec[float]([0.0] * len(inner[0]))

    def run(self, features: vec[float], outputs: vec[float]) -> None:
        inner, outer, sums = self._inner, self._outer, self._sums
        units, seats = self._units, i64(len(outputs))
        for unit in range(units):
            sums[unit] = inner[FEATURES * units + unit]
        for feature in range(i64(FEATURES)):
            amount = features[feature]
            if amount != 0.0:
                for unit in range(units):
                    sums[unit] += amount * inner[feature * units + unit]
        for seat in range(seats):
            total = outer[units * seats + seat]
            for unit in range(units):
                total += max(0.0, sums[unit]) * outer[unit * seats + seat]
            outputs[seat] = total

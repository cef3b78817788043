# mypyc: compile
"""The small neural network by which `expert` judges positions.

One layer of rectified units, and beside them plain sums, turn a row of features into *outputs* in
points. Where a row has *items*, such as a seat's pawns, a layer before that judges each in the light
of the row, and their sums join the features.
"""

from typing import Final, NamedTuple, TypeAlias, final

from librt.vecs import vec
from mypy_extensions import i64

Matrix: TypeAlias = list[list[float]]
Weights: TypeAlias = dict[str, Matrix]
Sizes: TypeAlias = dict[str, tuple[int, int]]

_ABREAST: Final = 4
"""Sums are worked out so many at a time, which keeps them in registers."""


class Shape(NamedTuple):
    features: int
    outputs: int = 1
    units: int = 32
    in_points: tuple[int, ...] = ()
    """The features that grow with an edition's points."""
    item_features: int = 0
    """An item whose first feature is 0 is passed over."""
    item_units: int = 0
    items_in_points: tuple[int, ...] = ()
    stages: int = 0
    """If any, it learns winning chances too, with a spread for each stage of a game."""
    terms: tuple[int, int] = (0, 0)
    """The size of a table that the game applies by itself: rows to blend, and terms to weigh."""

    def sizes(self) -> Sizes:
        """Each matrix's rows and columns. A layer has a row for each input, and then its biases."""
        width = self.units + self.outputs
        sizes = {"seat": (self.features + 1, width), "out": (self.units + 1, self.outputs)}
        if self.item_features:
            sizes["context"] = (self.features + 1, self.item_units)
            sizes["item"] = (self.item_features + 1, self.item_units)
            sizes["pool"] = (self.item_units + 1, width)
        if self.stages:
            sizes["spreads"] = (1, self.stages)
        if self.terms[0]:
            sizes["terms"] = self.terms
        return sizes


@final
class _Layer:
    def __init__(self, matrix: Matrix, in_points: tuple[int, ...], unit: float) -> None:
        spare = [0.0] * (-len(matrix[0]) % _ABREAST)
        rows = [
            [float(weight) / (unit if number in in_points else 1.0) for weight in row] + spare
            for number, row in enumerate(matrix)
        ]
        self.inputs: i64 = len(rows) - 1
        self.biases = vec[float](rows.pop())
        self.sums = self.biases[:]
        self.zeros = vec[float]([0.0] * len(self.biases))
        self._weights = vec[float](
            [
                weight
                for first in range(0, len(self.biases), _ABREAST)
                for row in rows
                for weight in row[first : first + _ABREAST]
            ]
        )
        self._present = vec[i64]([0] * (len(rows) + 1))

    def run(self, values: vec[float], start: i64, others: vec[float]) -> vec[float]:
        """Weigh the values from `start` on, and add the `others`. The next run overwrites the result."""
        weights, present, biases, sums = self._weights, self._present, self.biases, self.sums
        found: i64 = 0
        for number in range(self.inputs):
            present[found] = number
            found += values[start + number] != 0.0
        first: i64 = 0
        while first < len(sums):
            a, b, c, d = biases[first], biases[first + 1], biases[first + 2], biases[first + 3]
            block = first * self.inputs
            for index in range(found):
                number = present[index]
                much, at = values[start + number], block + number * _ABREAST
                a += much * weights[at]
                b += much * weights[at + 1]
                c += much * weights[at + 2]
                d += much * weights[at + 3]
            sums[first] = a + others[first]
            sums[first + 1] = b + others[first + 1]
            sums[first + 2] = c + others[first + 2]
            sums[first + 3] = d + others[first + 3]
            first += _ABREAST
        return sums


@final
class Network:
    """It has buffers, so each bot needs one of its own."""

    def __init__(self, shape: Shape, weights: Weights, unit: float = 1.0) -> None:
        """Weights are in the standard edition's points. `unit` is what one of those is here."""
        none: Matrix = [[]]
        self._unit = unit
        self._units: i64 = len(weights["out"]) - 1
        self._outputs: i64 = shape.outputs
        self._seat = _Layer(weights["seat"], shape.in_points, unit)
        self._out = vec[float]([float(weight) for row in weights["out"] for weight in row])
        self._context = _Layer(weights.get("context", none), shape.in_points, unit)
        self._item = _Layer(weights.get("item", none), shape.items_in_points, unit)
        self._pool = _Layer(weights.get("pool", none), (), unit)
        self._pooled = self._item.zeros[:]

    def run(self, features: vec[float], start: i64 = 0) -> None:
        """Judge the row that begins at `start`."""
        self._seat.run(features, start, self._seat.zeros)

    def run_with(
        self, features: vec[float], start: i64, items: vec[float], first: i64, count: i64
    ) -> None:
        """As `run`, for a row with `count` items, from item number `first` on."""
        pooled, size = self._pooled, self._item.inputs
        context = self._context.run(features, start, self._context.zeros)
        for unit in range(len(pooled)):
            pooled[unit] = 0.0
        for item in range(first, first + count):
            if items[item * size] != 0.0:
                sums = self._item.run(items, item * size, context)
                for unit in range(len(pooled)):
                    pooled[unit] += max(0.0, sums[unit])
        self._seat.run(features, start, self._pool.run(pooled, 0, self._pool.zeros))

    def output(self, number: i64 = 0) -> float:
        """Of the last run."""
        sums, out, units, outputs = self._seat.sums, self._out, self._units, self._outputs
        total = sums[units + number] + out[units * outputs + number]
        for unit in range(units):
            total += max(0.0, sums[unit]) * out[unit * outputs + number]
        return total * self._unit

# mypyc: compile
"""Turns a seat's features into points: a weighted sum, plus one layer of rectified sums."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.bot.measures import FEATURES

_ABREAST: Final = 4
"""The layer's sums are worked out so many at a time, which keeps them in registers."""


@final
class Network:
    def __init__(self, direct: list[float], layer: list[list[float]], out: list[float]) -> None:
        """`layer` has a row of weights for each entry of `out`, whose length is a multiple of 4."""
        self._direct = vec[float](direct)
        self._out = vec[float](out)
        self._layer = vec[float](
            [
                layer[first + lane][feature]
                for first in range(0, len(out), _ABREAST)
                for feature in range(FEATURES)
                for lane in range(_ABREAST)
            ]
        )

    def points(self, row: vec[float], present: vec[i64]) -> float:
        """`present` is room for a number for each feature."""
        direct, layer, out = self._direct, self._layer, self._out
        total = 0.0
        found: i64 = 0
        for feature in range(len(row)):
            present[found] = feature
            found += row[feature] != 0.0
            total += direct[feature] * row[feature]
        first: i64 = 0
        while first < len(out):
            a, b, c, d = 0.0, 0.0, 0.0, 0.0
            for index in range(found):
                feature = present[index]
                much, at = row[feature], first * FEATURES + feature * _ABREAST
                a += much * layer[at]
                b += much * layer[at + 1]
                c += much * layer[at + 2]
                d += much * layer[at + 3]
            total += max(0.0, a) * out[first] + max(0.0, b) * out[first + 1]
            total += max(0.0, c) * out[first + 2] + max(0.0, d) * out[first + 3]
            first += _ABREAST
        return total

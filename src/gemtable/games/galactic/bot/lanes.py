# mypyc: compile
"""The sums of a network's units, four to a word, so that one addition moves four of them."""

from collections.abc import Sequence
from typing import Final, TypeAlias, final

from librt.vecs import vec
from mypy_extensions import i64

Lanes: TypeAlias = tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64]
"""Eight words of four signed sums each, and a word for one plain sum."""

UNITS: Final = 32
_BITS: Final = 15
_LANE: Final = (1 << _BITS) - 1
_TOPS: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59
"""The top bit of each lane. Once this is added, a lane has that bit if its sum is not negative."""


@final
class Row:
    """Lanes that can be kept in a `vec`."""

    def __init__(self, lanes: Lanes) -> None:
        self.lanes: Lanes = lanes


def lanes_of(sums: Sequence[int]) -> Lanes:
    """Pack a sum for each of the `UNITS`, and then the plain sum."""
    w = vec[i64]([sum([sums[at + n] << _BITS * n for n in range(4)]) for at in range(0, UNITS, 4)])
    return w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], i64(sums[UNITS])


def plus(a: Lanes, b: Lanes) -> Lanes:
    return (
        a[0] + b[0],
        a[1] + b[1],
        a[2] + b[2],
        a[3] + b[3],
        a[4] + b[4],
        a[5] + b[5],
        a[6] + b[6],
        a[7] + b[7],
        a[8] + b[8],
    )


def weighed(lanes: Lanes, weights: vec[i64], first: i64) -> i64:
    """The squares of the units' positive sums, each times its weight, from `weights[first]` on."""
    total = _four(lanes[0], weights, first) + _four(lanes[1], weights, first + 4)
    total += _four(lanes[2], weights, first + 8) + _four(lanes[3], weights, first + 12)
    total += _four(lanes[4], weights, first + 16) + _four(lanes[5], weights, first + 20)
    return total + _four(lanes[6], weights, first + 24) + _four(lanes[7], weights, first + 28)


def _four(word: i64, weights: vec[i64], first: i64) -> i64:
    word += _TOPS
    positive = word & _TOPS
    word &= positive - (positive >> (_BITS - 1))
    a, b, c, d = word & _LANE, word >> _BITS & _LANE, word >> 30 & _LANE, word >> 45
    low = a * a * weights[first] + b * b * weights[first + 1]
    return low + c * c * weights[first + 2] + d * d * weights[first + 3]

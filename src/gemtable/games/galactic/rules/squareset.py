# mypyc: compile
"""A set of one asteroid's squares as three words of bits. Compiled, it lives in registers."""

from typing import Final, TypeAlias

from mypy_extensions import i64

from gemtable.core.bits import bit as bit

SquareSet: TypeAlias = tuple[i64, i64, i64]

WORD: Final = 62
_FULL_WORD: Final = (1 << WORD) - 1


def set_of(indices: list[int]) -> SquareSet:
    """The set of the squares with these places in a dig sheet's `ground`."""
    bits = 0
    for index in indices:
        bits |= 1 << index
    return i64(bits & _FULL_WORD), i64(bits >> WORD & _FULL_WORD), i64(bits >> 2 * WORD)


def only(index: i64) -> SquareSet:
    """The set of one square."""
    if index < WORD:
        return bit(index), 0, 0
    if index < 2 * WORD:
        return 0, bit(index - WORD), 0
    return 0, 0, bit(index - 2 * WORD)


def lowest(squares: SquareSet) -> i64:
    """The first square of a set that is not empty."""
    if squares[0]:
        return _lowest_bit(squares[0])
    return WORD + _lowest_bit(squares[1]) if squares[1] else 2 * WORD + _lowest_bit(squares[2])


def _lowest_bit(word: i64) -> i64:
    """Taking 1 away sets just the bits below the lowest."""
    return ones((word - 1) & ~word)


def union(one: SquareSet, other: SquareSet) -> SquareSet:
    return one[0] | other[0], one[1] | other[1], one[2] | other[2]


def without(one: SquareSet, other: SquareSet) -> SquareSet:
    return one[0] & ~other[0], one[1] & ~other[1], one[2] & ~other[2]


def meets(one: SquareSet, other: SquareSet) -> bool:
    """Whether the sets have a square in common."""
    return (one[0] & other[0]) | (one[1] & other[1]) | (one[2] & other[2]) != 0


def within(part: SquareSet, whole: SquareSet) -> bool:
    return (part[0] & ~whole[0]) | (part[1] & ~whole[1]) | (part[2] & ~whole[2]) == 0


def is_empty(squares: SquareSet) -> bool:
    return squares[0] | squares[1] | squares[2] == 0


def size(squares: SquareSet) -> i64:
    return _add_fours(_fours(squares[0]) + _fours(squares[1]) + _fours(squares[2]))


def ones(word: i64) -> i64:
    """The bits set in a word that is not negative."""
    return _add_fours(_fours(word))


def _fours(word: i64) -> i64:
    """Each group of four bits becomes the number of its bits that are set."""
    word -= (word >> 1) & 0x1555555555555555
    return (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)


def _add_fours(word: i64) -> i64:
    """The sum of a word's groups of four bits, which must be under 256."""
    word = (word & 0x0F0F0F0F0F0F0F0F) + ((word >> 4) & 0x0F0F0F0F0F0F0F0F)
    word += word >> 8
    word += word >> 16
    return (word + (word >> 32)) & 0xFF

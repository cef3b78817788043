# mypyc: compile
"""A small set of numbers as the bits of one word. Compiled, that holds the numbers 0 to 62."""

from mypy_extensions import i64


def bit(index: i64) -> i64:
    """The word with only that bit set."""
    unit: i64 = 1
    return unit << index


def has_bit(word: i64, index: i64) -> bool:
    return word & bit(index) != 0


def without_bit(word: i64, index: i64) -> i64:
    return word & ~bit(index)

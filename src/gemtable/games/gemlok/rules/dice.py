# mypyc: compile
"""A *set of dice* as one number, with a bit for die 0 and a bit for die 1."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.bits import bit, has_bit

NO_DICE: Final = 0
BOTH_DICE: Final = 3


def only(die: i64) -> i64:
    return bit(die)


def has_die(dice: i64, die: i64) -> bool:
    return has_bit(dice, die)


def count_dice(dice: i64) -> i64:
    return i64(has_die(dice, 0)) + i64(has_die(dice, 1))


def first_die(dice: i64) -> i64:
    """The lower die of a set that is not empty."""
    return i64(0) if has_die(dice, 0) else i64(1)


def without_first(dice: i64) -> i64:
    return dice & (dice - 1)

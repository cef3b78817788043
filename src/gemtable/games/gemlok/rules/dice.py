# mypyc: compile
"""A *set of dice* as one number, with a bit for die 0 and a bit for die 1."""

from typing import Final

from mypy_extensions import i64

NO_DICE: Final = 0
BOTH_DICE: Final = 3


def only(die: i64) -> i64:
    return 1 << die


def has_die(dice: i64, die: i64) -> bool:
    return dice & only(die) != 0


def first_die(dice: i64) -> i64:
    """The lower die of a set that is not empty."""
    return 0 if has_die(dice, 0) else 1


def without_first(dice: i64) -> i64:
    return dice & (dice - 1)

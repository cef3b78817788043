# mypyc: compile
"""The numbers of the actions that every edition has. `notation` numbers the placements after them."""

from typing import Final

PASS: Final = 0
FLY: Final = 1
NUMBER: Final = 2
"""Plus the die's number, less one."""
PEARLS: Final = 8
"""Plus the element."""
BUY: Final = 23
"""Plus the element."""
CHOOSE: Final = 38
"""Plus the pattern's place on the roll sheet."""

BLUE_DIE: Final = 0
WHITE_DIE: Final = 6
"""Chance's outcomes are one of these plus the die's number, less one."""

# The three ways to place a piece.
DIG: Final = 0
BONUS: Final = 1
EXPLODE: Final = 2
VERBS: Final[tuple[str, ...]] = ("dig", "bonus", "explode")

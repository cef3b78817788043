# mypyc: compile
"""The numbers of the first actions. `Layout` numbers the bumps, locks and moves after them."""

from typing import Final

PASS: Final = 0
DECLARE: Final = 1
REROLL: Final = 2
"""Add 0 or 1 for the die."""
PLACE: Final = 4
"""Add the square."""

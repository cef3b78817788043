# mypyc: compile
"""The numbers of actions and outcomes. `Rules` numbers the building actions after them."""

from typing import Final

from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS

# A seat's actions. A kind, a colour or a card's number is added to the last three; the building
# actions follow them.
DRAW: Final = 0
STOP: Final = 1
RESET: Final = 2
RETURN: Final = 3
NAME: Final = RETURN + KINDS
TAKE: Final = NAME + COLOURS

# Chance's outcomes are the kinds of cube, and then this plus a card's number.
CARD: Final = KINDS

# mypyc: compile
"""Step 1: choose a gem card."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules.constants import DEALING, DRAWING, MUST_DRAW
from gemtable.games.pyramid.rules.cubes import NONE
from gemtable.games.pyramid.rules.state import Position


def take(position: Position, card: i64) -> None:
    position.row[position.slot_of(card)] = NONE
    position.card = card
    # Ruling 2: the card is replaced at once, while the deck lasts.
    position.phase = DEALING if position.deck_size else MUST_DRAW


def turn_up(position: Position, card: i64) -> None:
    """A card from the deck fills the first gap in the row."""
    position.row[position.slot_of(NONE)] = card
    position.deck[card] -= 1
    position.deck_size -= 1
    if position.card != NONE:
        position.phase = MUST_DRAW
    elif position.slot_of(NONE) == NONE:
        position.phase = DRAWING

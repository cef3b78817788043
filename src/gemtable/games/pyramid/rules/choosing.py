# mypyc: compile
"""Step 1: choose a gem card."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules.constants import DEALING, DRAWING, MUST_DRAW
from gemtable.games.pyramid.rules.cubes import NONE
from gemtable.games.pyramid.rules.state import Position


def take(position: Position, card: i64) -> None:
    position.row[position.slot_of(card)] = NONE
    position.card = card
    # Ruling 2: the card is replaced at once, or with `late_refill` once the row is empty.
    waits = position.rules.late_refill and position.has_open_card()
    position.phase = DEALING if not waits and _can_deal(position) else MUST_DRAW


def turn_up(position: Position, card: i64) -> None:
    """A card from the deck fills the first gap in the row."""
    position.row[position.slot_of(NONE)] = card
    position.deck[card] -= 1
    position.deck_size -= 1
    if position.slot_of(NONE) == NONE or not _can_deal(position):
        position.phase = DRAWING if position.card == NONE else MUST_DRAW


def _can_deal(position: Position) -> bool:
    # Ruling 2: used cards stay out, unless `reshuffle` brings them back when the deck is out.
    if position.deck_size == 0 and position.rules.reshuffle:
        _return_used_cards(position)
    return position.deck_size > 0


def _return_used_cards(position: Position) -> None:
    for card, copies in enumerate(position.rules.edition.copies):
        used = copies - (1 if card == position.card else 0)
        for lying in position.row:
            used -= 1 if lying == card else 0
        position.deck[card] = used
        position.deck_size += used

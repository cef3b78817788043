"""Dice in place of those that a seat cannot see."""

from gemtable.core.rng import Rng
from gemtable.games.hens.rules import rolling
from gemtable.games.hens.rules.constants import FACES
from gemtable.games.hens.rules.heap import heap_of, size
from gemtable.games.hens.rules.state import Farm


def redraw(seen: Farm, seat: int, rng: Rng) -> None:
    """Give the other hens a fresh roll for the ordinary one that `seen_by` gave them."""
    if not rolling.is_hidden(seen):
        return
    for other, hen in enumerate(seen.hens):
        if other != seat:
            hen.dice = heap_of([1 + rng.below(FACES) for _ in range(size(hen.dice))])
            hen.locked = hen.dice if hen.stopped else 0

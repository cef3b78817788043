# mypyc: compile
"""What chance may bring: a cube from the bag, or a card from the deck."""

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.pyramid.rules.actions import CARD
from gemtable.games.pyramid.rules.constants import DEALING, DRAWING
from gemtable.games.pyramid.rules.cubes import count, nth, size
from gemtable.games.pyramid.rules.state import Position


def weight(position: Position, outcome: i64) -> i64:
    """How many cubes in the bag, or cards in the deck, would give chance's outcome now."""
    if outcome < CARD:
        return count(position.bag, outcome) if position.phase == DRAWING else 0
    return position.deck[outcome - CARD] if position.phase == DEALING else 0


def odds(position: Position) -> list[tuple[int, int]]:
    end: i64 = CARD if position.phase == DRAWING else CARD + len(position.deck)
    found: list[tuple[int, int]] = []
    for outcome in range(end):
        if weight(position, outcome):
            found.append((outcome, weight(position, outcome)))
    return found


def sample(position: Position, rng: Rng) -> i64:
    if position.phase == DRAWING:
        return nth(position.bag, rng.below(size(position.bag)))
    card: i64 = 0
    ticket = rng.below(position.deck_size) - position.deck[0]
    while ticket >= 0:
        card += 1
        ticket -= position.deck[card]
    return CARD + card

# mypyc: compile
"""Step 2: draw gem cubes, and name the colours of the clear ones."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules import turns
from gemtable.games.pyramid.rules.constants import BUILDING, MAY_DRAW, MISTAKE, MUST_DRAW, NAMING
from gemtable.games.pyramid.rules.cubes import CLEAR, NONE, count, one, size
from gemtable.games.pyramid.rules.state import Position


def draw(position: Position, kind: i64) -> None:
    """A cube comes out of the bag."""
    position.bag -= one(kind)
    if position.card == NONE:
        # Ruling 1: seat 0 places the opening cube.
        position.hand = one(kind)
        position.phase = BUILDING
        return
    card = position.gem_card()
    # Ruling 4. Clear cubes always find room, since drawing stops before they outgrow the card.
    if kind != CLEAR and card.room(position.hand, kind) == 0:
        position.wrong = kind
        position.phase = MISTAKE
        return
    position.hold(position.hand + one(kind))
    # Ruling 3: the seat may stop after any cube, unless `no_stopping` is on. It must once the card
    # is full or the bag empty.
    position.phase = MAY_DRAW if position.rules.may_stop else MUST_DRAW
    if position.bag == 0 or size(position.hand) == position.hand_limit(card):
        stop(position)


def stop(position: Position) -> None:
    if position.hand == 0:
        # Ruling 5: a hand that ends empty builds and scores nothing.
        turns.end_turn(position)
    else:
        # Ruling 6: with `unnamed_clear`, clear cubes count for building alone.
        names = position.rules.names_clear and count(position.hand, CLEAR) > 0
        position.phase = NAMING if names else BUILDING


def name(position: Position, colour: i64) -> None:
    # Ruling 6: the name counts for the bonus and for picks. On the board the cube is still clear.
    position.counted += one(colour)
    if position.unnamed() == 0:
        position.phase = BUILDING

# mypyc: compile
"""Step 3: drawing mistakes. The wrong cube goes back, and the seat pays in one of two ways."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules import drawing
from gemtable.games.pyramid.rules.constants import MUST_DRAW
from gemtable.games.pyramid.rules.cubes import NONE, one
from gemtable.games.pyramid.rules.state import RESETS, Position


def give_back(position: Position, kind: i64) -> None:
    """Pay with an earlier cube."""
    position.bag += one(position.wrong) + one(kind)
    position.wrong = NONE
    position.hold(position.hand - one(kind))
    # Ruling 5: this ends the drawing.
    drawing.stop(position)


def reset(position: Position) -> None:
    """Pay with a reset card."""
    position.enter(position.seat, RESETS, -1)
    position.bag += one(position.wrong)
    position.wrong = NONE
    # Ruling 5: the whole hand goes back, unless `reset="cube"`. Either way the seat draws again.
    if position.rules.resets_hand:
        position.bag += position.hand
        position.hold(0)
    position.phase = MUST_DRAW

# mypyc: compile
"""Step 4: build the pyramid. `board` knows the open places, and the colours under each."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules import turns
from gemtable.games.pyramid.rules.constants import CHOOSING
from gemtable.games.pyramid.rules.cubes import NONE, one
from gemtable.games.pyramid.rules.scoring import tally_with
from gemtable.games.pyramid.rules.state import BUILDS, Position


def build(position: Position, kind: i64, place: i64) -> None:
    # Ruling 9: every pyramid that a turn completes scores, unless `best_pyramid` is on.
    position.enter(position.seat, BUILDS, position.build_points(kind, place))
    if position.rules.best_pyramid and place >= position.board.layout.base:
        colours = position.board.colours_with(kind, place)
        position.tally = tally_with(
            position.tally, position.score_card(position.seat).build(colours)
        )
    position.board.put(kind, place)
    position.hand -= one(kind)
    if position.card == NONE:
        # Ruling 1: whoever placed the opening cube takes the first turn.
        position.phase = CHOOSING
    elif position.hand == 0:
        turns.end_turn(position)

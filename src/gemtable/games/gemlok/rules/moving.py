# mypyc: compile
"""Moving a pawn by a die's pattern. `tables` works out where each pattern leads."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import bumping, turns
from gemtable.games.gemlok.rules.constants import NONE
from gemtable.games.gemlok.rules.dice import only
from gemtable.games.gemlok.rules.state import Position


def move(state: Position, die: i64, hop: i64) -> None:
    end = state.layout.hop_end[hop]
    state.unused ^= only(die)
    # Ruling 4: each die is a move of its own, so a pawn that uses both lands, and may bump, twice.
    bumped = state.board.move(state.layout.hop_start[hop], end)
    if bumped == NONE:
        turns.play_on(state)
    else:
        bumping.pick_up(state, bumped, end)

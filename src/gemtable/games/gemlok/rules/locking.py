# mypyc: compile
"""A GEMLOK locks a pawn on its square for the rest of the game."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import ending, turns
from gemtable.games.gemlok.rules.board import owner
from gemtable.games.gemlok.rules.dice import without_first
from gemtable.games.gemlok.rules.state import Position


def lock(state: Position, square: i64) -> None:
    pawn = state.board.cells[square]
    state.board.lock(pawn)
    # Ruling 6: one GEMLOK is spent, and a pattern that was not played before it is given up.
    state.unused = without_first(state.gemloks())
    # Ruling 9: a colour's last lock ends the game at once, even with a second GEMLOK unplayed.
    if state.board.all_locked(owner(pawn)):
        ending.end(state)
    else:
        turns.play_on(state)

# mypyc: compile
"""Step 1, roll: two dice for the whole table, which stay until every seat has dug."""

from mypy_extensions import i64

from gemtable.games.galactic.rules.actions import BLUE_DIE, WHITE_DIE
from gemtable.games.galactic.rules.state import Position


def land(state: Position, outcome: i64) -> None:
    if outcome >= WHITE_DIE:
        state.white = outcome - WHITE_DIE + 1
    else:
        state.blue = outcome - BLUE_DIE + 1


def seat_finished(state: Position) -> None:
    state.digging = None
    seats: i64 = len(state.mines)
    while state.first < seats and not state.may_act(state.first):
        state.first += 1
    # Ruling 2: a round's digs are revealed once all seats have finished it.
    if state.first == seats:
        state.revealed = state.mines.copy()
        state.rolled += (int(state.blue), int(state.white))
        state.rounds_done += 1
        state.blue = state.white = state.first = 0

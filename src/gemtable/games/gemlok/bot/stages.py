# mypyc: compile
"""How far a game has come, and where each seat stands in the order of play, between turns."""

from typing import Final

from mypy_extensions import i64

from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.constants import NONE

# The stages before EVE count rounds to go.
EVE: Final = 4
"""The next turn is the last one at whose close the end cannot be declared."""
OPEN: Final = 5
DECLARED: Final = 6
"""Add how many turns follow the next one."""
STAGES: Final = 9


def stage_of(state: GemlokState) -> i64:
    if state.declarer != NONE:
        return DECLARED + max(0, wait_of(state, state.declarer) - 1)
    rounds_to_go = state.layout.rounds - state.round
    if rounds_to_go < 0:
        return OPEN
    if rounds_to_go == 0:
        turns_to_go = wait_of(state, state.starter) or state.layout.players
        return max(EVE - 1, OPEN - turns_to_go + (1 if state.layout.declare_early else 0))
    return 2 if rounds_to_go <= 2 else 1 if rounds_to_go <= 5 else 0


def wait_of(state: GemlokState, seat: i64) -> i64:
    """How many seats come before it."""
    wait = seat - state.turn
    return wait + state.layout.players if wait < 0 else wait


def has_turn_left(state: GemlokState, seat: i64) -> bool:
    """Whether the seat rolls again before a declared end."""
    return state.declarer == NONE or wait_of(state, seat) < wait_of(state, state.declarer)

# mypyc: compile
"""A turn: its seat rolls both dice, plays them, and passes them on."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import ending
from gemtable.games.gemlok.rules.constants import DECLARING, MOVING, ROLLING
from gemtable.games.gemlok.rules.dice import BOTH_DICE, NO_DICE, only, without_first
from gemtable.games.gemlok.rules.state import Position


def open_turn(state: Position) -> None:
    state.phase = ROLLING
    state.due = BOTH_DICE
    state.unused = BOTH_DICE


def land(state: Position, outcome: i64) -> None:
    """The die that is due comes to rest."""
    if state.die_due() == 0:
        state.face1 = outcome
    else:
        state.face2 = outcome - state.layout.second_die
    state.due = without_first(state.due)
    if state.due == NO_DICE:
        state.phase = MOVING


def reroll(state: Position, die: i64) -> None:
    state.phase = ROLLING
    state.due = only(die)


def play_on(state: Position) -> None:
    """After a die is played, the other follows, or the turn closes."""
    if state.unused == NO_DICE:
        close_turn(state)
    else:
        state.phase = MOVING


def close_turn(state: Position) -> None:
    """Go on from a turn whose dice are done with."""
    state.unused = NO_DICE
    if ending.may_declare(state):
        state.phase = DECLARING
    else:
        pass_the_dice(state)


def pass_the_dice(state: Position) -> None:
    if ending.was_last_turn(state):
        ending.end(state)
        return
    state.turn = state.next_seat()
    # Ruling 10: rounds count from the seat that started.
    if state.turn == state.starter:
        state.round += 1
    open_turn(state)

# mypyc: compile
"""The end of the game: a colour is all locked, or a seat declares and the others play once more."""

from gemtable.games.gemlok.rules.constants import ENDED, NONE
from gemtable.games.gemlok.rules.dice import NO_DICE
from gemtable.games.gemlok.rules.state import Position


def may_declare(state: Position) -> bool:
    # Ruling 10: once a game, after the counted rounds. With `declare_early`, their last turn will do.
    layout = state.layout
    closes = (
        layout.declare_early and state.round == layout.rounds and state.next_seat() == state.starter
    )
    return (closes or state.round > layout.rounds) and state.declarer == NONE


def declare(state: Position) -> None:
    state.declarer = state.turn


def was_last_turn(state: Position) -> bool:
    # Ruling 10: every other seat has had a turn since the declaration, a partner too.
    return state.next_seat() == state.declarer


def end(state: Position) -> None:
    state.unused = NO_DICE
    state.phase = ENDED

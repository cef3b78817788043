# mypyc: compile
"""Hands each action, known to be legal, to the heading of the rules that it falls under."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import bumping, ending, locking, moving, preparation, turns
from gemtable.games.gemlok.rules.actions import DECLARE, PLACE, REROLL
from gemtable.games.gemlok.rules.constants import DECLARING, STARTING
from gemtable.games.gemlok.rules.state import Position


def play_chance(state: Position, outcome: i64) -> None:
    if state.phase == STARTING:
        preparation.roll_for_start(state, outcome)
    else:
        turns.land(state, outcome)


def play_seat(state: Position, action: i64) -> None:
    layout = state.layout
    if action >= layout.first_move:
        moving.move(state, layout.move_die(action), layout.move_hop(action))
    elif action >= layout.first_lock:
        locking.lock(state, action - layout.first_lock)
    elif action >= layout.first_bump:
        bumping.put_down(state, action - layout.first_bump)
    elif action >= PLACE:
        preparation.place(state, action - PLACE)
    elif action >= REROLL:
        turns.reroll(state, action - REROLL)
    elif action == DECLARE:
        ending.declare(state)
        turns.pass_the_dice(state)
    elif state.phase == DECLARING:
        turns.pass_the_dice(state)
    else:
        turns.close_turn(state)

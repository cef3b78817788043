# mypyc: compile
"""Hands each action, known to be legal, to the step of the turn that it belongs to."""

from mypy_extensions import i64

from gemtable.games.pyramid.rules import building, choosing, drawing, mistakes
from gemtable.games.pyramid.rules.actions import CARD, DRAW, NAME, RESET, RETURN, TAKE
from gemtable.games.pyramid.rules.constants import DRAWING
from gemtable.games.pyramid.rules.state import Position


def play_chance(position: Position, outcome: i64) -> None:
    if outcome < CARD:
        drawing.draw(position, outcome)
    else:
        choosing.turn_up(position, outcome - CARD)


def play_seat(position: Position, action: i64) -> None:
    rules = position.rules
    if action == DRAW:
        position.phase = DRAWING
    elif action >= rules.first_build:
        building.build(position, rules.built_kind(action), rules.built_place(action))
    elif action >= TAKE:
        choosing.take(position, action - TAKE)
    elif action >= NAME:
        drawing.name(position, action - NAME)
    elif action >= RETURN:
        mistakes.give_back(position, action - RETURN)
    elif action == RESET:
        mistakes.reset(position)
    else:
        drawing.stop(position)

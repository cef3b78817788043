"""Why an action that `moves` does not allow is refused, in the game's words."""

from gemtable.core.text import Message
from gemtable.games.pyramid.rules.actions import CARD, NAME, RESET, RETURN, TAKE
from gemtable.games.pyramid.rules.constants import (
    BUILDING,
    CHOOSING,
    DEALING,
    MISTAKE,
    NAMING,
    PHASES,
)
from gemtable.games.pyramid.rules.cubes import NONE, colour_name, count
from gemtable.games.pyramid.rules.state import Position


def of_action(position: Position, refused: int) -> Message:
    phase, rules = position.phase, position.rules
    if phase == BUILDING and refused >= rules.first_build:
        return _build(position, rules.built_kind(refused), rules.built_place(refused))
    if phase == CHOOSING and TAKE <= refused < rules.first_build:
        return Message("pyramid.refuse.not_open", card=rules.cards[refused - TAKE].text)
    if phase == NAMING and NAME <= refused < TAKE:
        return Message("pyramid.refuse.no_room", colour=colour_name(refused - NAME))
    if phase == MISTAKE and RETURN <= refused < NAME:
        return Message("pyramid.refuse.not_drawn", colour=colour_name(refused - RETURN))
    if phase == MISTAKE and refused == RESET:
        return Message("pyramid.refuse.no_reset")
    if RESET <= refused < NAME:
        return Message("pyramid.refuse.no_mistake")
    return Message(f"pyramid.refuse.{PHASES[phase]}")


def _build(position: Position, kind: int, place: int) -> Message:
    board, layout = position.board, position.board.layout
    if count(position.hand, kind) == 0:
        return Message("pyramid.refuse.not_held", colour=colour_name(kind))
    if board.cube(place) != NONE:
        return Message("pyramid.refuse.filled", place=layout.names[place])
    missing = [layout.names[under] for under in layout.under[place] if board.cube(under) == NONE]
    return Message(
        "pyramid.refuse.unsupported", place=layout.names[place], missing=missing, count=len(missing)
    )


def of_outcome(position: Position, refused: int) -> Message:
    if position.phase == DEALING:
        if refused < CARD:
            return Message("pyramid.refuse.dealing")
        return Message("pyramid.refuse.not_in_deck", card=position.rules.cards[refused - CARD].text)
    if refused >= CARD:
        return Message("pyramid.refuse.pulling")
    return Message("pyramid.refuse.not_in_bag", colour=colour_name(refused))

"""An action in plain words, as the coach suggests it."""

from gemtable.core.contract import State
from gemtable.core.text import Message


def phrase(state: State, seat: int, action: int) -> Message:
    match state.write(seat, action).split():
        case ["take", _]:
            card = state.narrate(seat, action)[0].values["card"]
            return Message("pyramid.ui.take", card=card)
        case ["build", kind, place]:
            layer, row, position = map(int, place.split("."))
            key = "pyramid.move.base" if layer == 1 else "pyramid.move.build"
            return Message(key, colour=_colour(kind), layer=layer, row=row, position=position)
        case ["return" | "name" as verb, kind]:
            return Message(f"pyramid.move.{verb}", colour=_colour(kind))
        case words:
            return Message(f"pyramid.move.{words[0]}")


def caption(state: State, actor: int, action: int) -> Message:
    """The log passes over a draw, and tells of the cube."""
    return Message("pyramid.caption.draw", seat=actor)


def _colour(kind: str) -> Message:
    return Message(f"pyramid.colour.{kind}")

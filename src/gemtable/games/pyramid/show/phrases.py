"""An action in plain words, as the coach suggests it."""

from gemtable.core.contract import State
from gemtable.core.text import Message


def phrase(state: State, seat: int, action: int) -> Message:
    match state.write(seat, action).split():
        case ["take", _]:
            card = state.narrate(seat, action)[0].values["card"]
            return Message("pyramid.ui.take", card=card)
        case ["build", kind, place]:
            layer = int(place.partition(".")[0])
            key = "pyramid.move.base" if layer == 1 else "pyramid.move.build"
            return Message(key, colour=_colour(kind), layer=layer)
        case ["return" | "name" as verb, kind]:
            return Message(f"pyramid.move.{verb}", colour=_colour(kind))
        case words:
            return Message(f"pyramid.move.{words[0]}")


def _colour(kind: str) -> Message:
    return Message(f"pyramid.colour.{kind}")

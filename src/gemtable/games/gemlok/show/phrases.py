"""An action in plain words, as the coach suggests it."""

from typing import cast

from gemtable.core.contract import CHANCE, State
from gemtable.core.text import Message
from gemtable.games.gemlok.rules.actions import PLACE
from gemtable.games.gemlok.rules.notation import face_name
from gemtable.games.gemlok.rules.state import Position


def phrase(state: State, seat: int, action: int) -> Message:
    match state.write(seat, action).split():
        case ["move", die, start, end]:
            move = Message("gemlok.move.move", start=start, end=end)
            twins = [state.write(seat, other).split()[2:] for other in state.legal(seat)]
            either_die = twins.count([start, end]) > 1
            return Message("gemlok.move.with", move=move, die=die) if either_die else move
        case ["place" | "bump" | "lock" as verb, square]:
            return Message(f"gemlok.move.{verb}", square=square)
        case ["pass"] if state.view(seat)["phase"] == "closing":
            return Message("gemlok.button.play_on")
        case words:
            return Message(f"gemlok.button.{words[0]}")


def caption(state: State, actor: int, action: int) -> Message:
    """The log tells a seat's pawns, and a turn's dice, together."""
    position = cast(Position, state)
    if actor != CHANCE:
        square = position.layout.names[action - PLACE]
        return Message("gemlok.caption.place", seat=actor, square=square)
    die = position.die_due()
    face = face_name(position.layout, die, action - position.layout.outcome(die, 0))
    return Message("gemlok.caption.die", seat=position.turn, face=face)

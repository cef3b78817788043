"""An action in plain words, as the coach suggests it."""

from gemtable.core.contract import State
from gemtable.core.text import Message


def phrase(state: State, seat: int, action: int) -> Message:
    match state.write(seat, action).split():
        case ["move", _, start, end]:
            return Message("gemlok.move.move", start=start, end=end)
        case ["place" | "bump" | "lock" as verb, square]:
            return Message(f"gemlok.move.{verb}", square=square)
        case ["pass"] if state.view(seat)["phase"] == "closing":
            return Message("gemlok.button.play_on")
        case words:
            return Message(f"gemlok.button.{words[0]}")

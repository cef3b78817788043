"""An action in plain words, as the coach suggests it."""

from gemtable.core.contract import State
from gemtable.core.text import Message


def phrase(state: State, seat: int, action: int) -> Message:
    match state.write(seat, action).split():
        case ["choose", die, face]:
            pattern = Message(f"galactic.pattern.{die}", face=face)
            return Message("galactic.move.choose", pattern=pattern)
        case ["dig" | "bonus" | "explode" as verb, *squares]:
            return Message(f"galactic.move.{verb}", squares=squares)
        case ["number", number]:
            return Message("galactic.answer.number", name=number)
        case ["pearls" | "buy" as verb, element]:
            return Message(f"galactic.answer.{verb}", name=Message(f"galactic.element.{element}"))
        case words:
            return Message(f"galactic.{words[0]}")

"""An action in plain words, as the coach suggests it."""

from functools import reduce
from typing import cast

from gemtable.core.contract import State
from gemtable.core.text import Message
from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules.constants import DECIDING
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.show.effects import Effects, effects
from gemtable.games.galactic.show.narration import element_list, goal_label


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
            key = "galactic.answer.buy" if verb == "buy" else "galactic.move.pearls"
            return Message(key, name=Message(f"galactic.element.{element}"))
        case ["pass"] if cast(GalacticState, state).mines[seat].phase == DECIDING:
            return Message("galactic.move.decline")
        case words:
            return Message(f"galactic.{words[0]}")


def aside(state: State, seat: int, action: int) -> Message | None:
    """What a piece would bring where it lies."""
    table = cast(GalacticState, state)
    mine = table.mines[seat]
    if action < mine.asteroid.first_placement:
        return None
    return brought(mine, [effects(mine, action, table.offered())])


def caption(state: State, actor: int, action: int) -> Message:
    """The log tells both dice once the white one lies."""
    return Message("galactic.caption.blue", face=state.write(actor, action).split()[1])


def brought(mine: Mine, steps: list[Effects]) -> Message | None:
    """What some pieces collect, complete, earn and destroy; None if nothing."""
    found = element_list([element for step in steps for element in step.found])
    goals = [goal_label(mine, goal) for step in steps for goal in step.goals]
    rewards = sum(len(step.rewards) for step in steps)
    lost = element_list([element for step in steps for element in step.destroyed])
    clauses = [
        (found, Message("galactic.why.collects", elements=found)),
        (goals, Message("galactic.why.completes", goals=goals)),
        (rewards, Message("galactic.why.earns", count=rewards)),
        (lost, Message("galactic.why.destroys", elements=lost)),
    ]
    said = [clause for things, clause in clauses if things]
    return reduce(joined, said) if said else None


def joined(first: Message, second: Message) -> Message:
    """Two clauses, which may hold lists of their own."""
    return Message("galactic.why.also", first=first, second=second)

"""What an action has going for it, for a hint."""

from gemtable.core.text import Message, Value
from gemtable.games.galactic.bot.evaluation import Evaluator
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.rules.actions import BUY, CHOOSE, FLY, NUMBER, PASS, PEARLS
from gemtable.games.galactic.rules.constants import DECIDING, DIGGING, label
from gemtable.games.galactic.rules.squareset import size, without
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.show.effects import effects
from gemtable.games.galactic.show.narration import goal_label
from gemtable.games.galactic.show.phrases import brought, joined

_WIDTH = 8


def _say(key: str, **values: Value) -> Message:
    return Message(f"galactic.why.{key}", **values)


def reason(evaluator: Evaluator, mine: Mine, action: int, blue: int, white: int) -> Message:
    if action == PASS:
        return _say("decline" if mine.phase == DECIDING else "pass")
    if NUMBER <= action < PEARLS:
        number = action - NUMBER + 1
        return _say("old_number" if number in mine.tally().numbers else "number", number=number)
    if PEARLS <= action < BUY:
        return _say("pearls", element=label(action - PEARLS), count=mine.count(action - PEARLS))
    if BUY <= action < CHOOSE:
        return _say("buy", element=label(action - BUY), number=mine.count(action - BUY) + 1)
    gains = _gains(evaluator, mine, action, blue, white)
    if action >= mine.asteroid.first_placement:
        return _say("piece", gains=gains)
    rolled = action != FLY and mine.asteroid.offered(blue, white) >> (action - CHOOSE) & 1
    return _say("fly" if action == FLY else "pattern" if rolled else "swap", gains=gains)


def _gains(evaluator: Evaluator, mine: Mine, action: int, blue: int, white: int) -> Message:
    """What a piece brings; for a pattern or a flight, what its pieces do where they lie best."""
    offered = mine.asteroid.offered(blue, white)
    steps = [effects(mine, action, offered)]
    if action < mine.asteroid.first_placement:
        plan = Beam(evaluator, blue, white, _WIDTH, 1).finish_after(mine, action, offered)[0]
        for now, later in plan.steps()[1:]:
            if not (now.flying or now.phase == DIGGING):
                break
            steps.append(effects(now, later, offered))
    gains = brought(mine, steps)
    if gains is None or not any(step.found or step.goals for step in steps):
        nearest = _nearest_goal(mine, steps[-1].after)
        gains = nearest if gains is None else joined(nearest, gains)
    harmless = mine.asteroid.notation.write(action).startswith("explode") and not steps[0].destroyed
    return joined(gains, _say("destroys_nothing")) if harmless else gains


def _nearest_goal(before: Mine, after: Mine) -> Message:
    lacking = [
        (size(without(target.squares, after.dug)), target.index)
        for target in after.asteroid.targets
        if without(target.squares, after.dug) != without(target.squares, before.dug)
    ]
    count, goal = min(lacking)
    return _say("nears", goal=goal_label(after, goal), count=count)

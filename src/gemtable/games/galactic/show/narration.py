"""Prompts and the log."""

from gemtable.core.bits import has_bit
from gemtable.core.text import Message, Value
from gemtable.games.galactic.rules import legal
from gemtable.games.galactic.rules.actions import BUY, CHOOSE, FLY, NUMBER, PASS, PEARLS, VERBS
from gemtable.games.galactic.rules.constants import BONUS_DIGGING, CHOOSING, DECIDING, label, unpack
from gemtable.games.galactic.rules.refusals import pattern_label
from gemtable.games.galactic.rules.sheets import name_of
from gemtable.games.galactic.rules.squareset import ones
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.show.effects import effects


def prompt(mine: Mine, blue: int, white: int) -> Message:
    count = ones(mine.held())
    key = _prompt_key(mine, blue, white)
    return Message(f"galactic.prompt.{key}", blue=blue, white=white, count=count)


def _prompt_key(mine: Mine, blue: int, white: int) -> str:
    if mine.phase == DECIDING:
        return "number" if mine.owes_number() else "pearls" if mine.owes_multiplier() else "buy"
    if mine.flying:
        return "flying"
    if mine.phase == CHOOSING:
        return "choose" if legal.roll_fits(mine, mine.asteroid.offered(blue, white)) else "single"
    if mine.phase == BONUS_DIGGING:
        if not legal.bonus_fits(mine):
            return "stuck"
        return "bonus_or_pass" if mine.asteroid.optional_bonus else "bonus"
    if mine.last is None:
        return "first"
    return "must_fly" if mine.uranium() and legal.moves(mine, blue, white) == [FLY] else "dig"


def goal_label(mine: Mine, index: int) -> Message:
    goal = mine.asteroid.sheet.goals[index]
    return Message(f"galactic.goal.{goal.kind}", name=goal.name)


def element_list(elements: list[int]) -> list[Message]:
    """Such as `2 Rhodium, Gold`."""
    return [
        Message("galactic.some", count=elements.count(element), element=label(element))
        for element in sorted(set(elements))
    ]


def narrate(mine: Mine, seat: int, action: int, offered: int) -> list[Message]:
    def line(key: str, **values: Value) -> Message:
        return Message(f"galactic.log.{key}", seat=seat, **values)

    outcome = effects(mine, action, offered)
    key, values = _deed(mine, action, offered)
    lines = [line(key, **values)]
    if outcome.destroyed:
        lines.append(line("destroys", elements=element_list(outcome.destroyed)))
    if outcome.goals:
        lines.append(line("completes", goals=[goal_label(mine, goal) for goal in outcome.goals]))
    gains = unpack(outcome.after.counts - mine.counts)
    if any(gains) and key != "buy":
        gained = [element for element, count in enumerate(gains) for _ in range(count)]
        lines.append(line("collects", elements=element_list(gained)))
    if outcome.rewards:
        lines.append(line("earns", count=len(outcome.rewards)))
    return lines


def _deed(mine: Mine, action: int, offered: int) -> tuple[str, dict[str, Value]]:
    if action >= mine.asteroid.first_placement:
        verb, squares = mine.asteroid.notation.placement(action)
        return VERBS[verb], {"squares": " ".join(map(name_of, squares))}
    if action >= CHOOSE:
        rolled = has_bit(offered, action - CHOOSE)
        return "choose" if rolled else "swap", {"pattern": pattern_label(mine, action - CHOOSE)}
    if action >= BUY:
        return "buy", {"element": label(action - BUY)}
    if action >= PEARLS:
        return "pearls", {"element": label(action - PEARLS)}
    if action >= NUMBER:
        return "number", {"number": action - NUMBER + 1}
    if action == PASS and mine.phase == BONUS_DIGGING and legal.bonus_fits(mine):
        return "decline_bonus", {}
    if action == PASS:
        return {CHOOSING: "pass", DECIDING: "decline", BONUS_DIGGING: "give_up"}[mine.phase], {}
    return "fly", {}

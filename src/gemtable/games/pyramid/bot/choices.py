# mypyc: compile
"""The value of each legal action, as `Outlook` counts values."""

from mypy_extensions import i64

from gemtable.games.pyramid import moves
from gemtable.games.pyramid.bot.building import WORST, Plan, new_plan
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.judge import Outlook
from gemtable.games.pyramid.cubes import NONE, one, size
from gemtable.games.pyramid.rules import (
    BUILDING,
    DRAW,
    MAY_DRAW,
    MISTAKE,
    NAME,
    NAMING,
    RESET,
    RETURN,
    STOP,
    TAKE,
)


def turn_value(hands: Hands) -> float:
    """The value of a turn that has its card, from any phase on."""
    position = hands.outlook.position
    if position.phase == BUILDING:
        return hands.value(position.hand) + _payout(hands.outlook)
    if position.phase in (MAY_DRAW, MISTAKE, NAMING):
        return max([value for _, value in before_building(hands)])
    return _value(Drawing(hands, position.gem_card()), DRAW)


def before_building(hands: Hands) -> list[tuple[int, float]]:
    position = hands.outlook.position
    actions = moves.legal(position)
    if position.card != NONE:
        drawing = Drawing(hands, position.gem_card())
        return [(action, _value(drawing, action)) for action in actions]
    cards = position.rules.cards
    return [(take, _value(Drawing(hands, cards[take - TAKE]), DRAW)) for take in actions]


def placements(outlook: Outlook, plans: list[Plan], later: float) -> list[tuple[int, float]]:
    """Each legal placement is worth the best plan that has it, wherever in its order.

    `later` is the value of the later turns, as far as the plans' own values leave it out.
    """
    best: dict[int, float] = {}
    for plan in plans:
        for move in plan.moves:
            best[move] = max(plan.value, best.get(move, WORST))
    rest, first = later + _payout(outlook), outlook.position.rules.first_build
    return [(action, best[action - first] + rest) for action in moves.legal(outlook.position)]


def greedy_plans(hands: Hands) -> list[Plan]:
    """A whole turn for each legal placement."""
    position = hands.outlook.position
    builder = hands.builder(size(position.hand))
    start = new_plan(position.board, position.hand)
    first = position.rules.first_build
    return [builder.finish(builder.extend(start, a - first)) for a in moves.legal(position)]


def appraised_plans(hands: Hands, width: int) -> list[Plan]:
    """The greedy plans and those of a beam, best first, with the later turns in their values."""
    hand = hands.outlook.position.hand
    found = hands.plans(hand, width)
    plans = list({plan.key: plan for plan in greedy_plans(hands) + found}.values())
    for plan in plans:
        plan.value = hands.appraise(plan, hand)
    return sorted(plans, key=lambda plan: -plan.value)


def _value(drawing: Drawing, action: i64) -> float:
    position = drawing.outlook.position
    hand, resets = position.hand, position.resets(position.seat)
    if action == DRAW:
        return drawing.draw(hand, resets)
    if action == STOP:
        return drawing.stop(hand)
    if action == RESET:
        return drawing.reset(hand, resets - 1)
    if action < NAME:
        return drawing.stop(hand - one(action - RETURN))
    counted = position.counted + one(action - NAME)
    return drawing.payout(counted, position.unnamed() - 1) + drawing.hands.value(hand)


def _payout(outlook: Outlook) -> float:
    counted = outlook.position.counted
    return outlook.picks(counted) + float(outlook.position.gem_card().bonus(counted))

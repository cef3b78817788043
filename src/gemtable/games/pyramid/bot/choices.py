# mypyc: compile
"""The utility of each legal action, as an aim counts it."""

from mypy_extensions import i64

from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.building import WORST, Plan, new_plan
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.evaluation import Outlook
from gemtable.games.pyramid.rules import legal
from gemtable.games.pyramid.rules.actions import DRAW, NAME, RESET, RETURN, STOP, TAKE
from gemtable.games.pyramid.rules.constants import BUILDING, MAY_DRAW, MISTAKE, NAMING
from gemtable.games.pyramid.rules.cubes import NONE, one, size


def turn_utility(hands: Hands, aim: Points) -> float:
    """Of a turn that has its card, from any phase on."""
    position, hand = hands.outlook.position, hands.outlook.position.hand
    if position.phase == BUILDING:
        value = hands.value(hand) + _payout(hands.outlook) + _gift(aim, hands.points(hand), False)
        return aim.utility(value, size(hand), 0)
    if position.phase in (MAY_DRAW, MISTAKE, NAMING):
        return max([utility for _, utility in before_building(hands, aim, {})])
    return _utility(_drawing(hands, aim, position.card, 0.0), DRAW)


def before_building(hands: Hands, aim: Points, row: dict[int, float]) -> list[tuple[int, float]]:
    """`row` adds to the value of taking some cards."""
    position = hands.outlook.position
    actions = legal.moves(position)
    if position.card != NONE:
        drawing = _drawing(hands, aim, position.card, 0.0)
        return [(action, _utility(drawing, action)) for action in actions]
    return [
        (take, _utility(_drawing(hands, aim, take - TAKE, row.get(take - TAKE, 0.0)), DRAW))
        for take in actions
    ]


def placements(aim: Points, plans: list[Plan], later: float) -> list[tuple[int, float]]:
    """Each legal placement is worth the best plan that has it, wherever in its order.

    `later` is the value of the later turns, as far as the plans' own values leave it out.
    """
    best: dict[int, float] = {}
    for plan in plans:
        for move in plan.moves:
            best[move] = max(plan.value, best.get(move, WORST))
    position, rest = aim.outlook.position, later + _payout(aim.outlook)
    first, kept = position.rules.first_build, size(position.hand)
    return [(a, aim.utility(best[a - first] + rest, kept, 0)) for a in legal.moves(position)]


def greedy_plans(hands: Hands) -> list[Plan]:
    """A whole turn for each legal placement."""
    position = hands.outlook.position
    builder = hands.builder(size(position.hand))
    start = new_plan(position, position.hand)
    first = position.rules.first_build
    return [builder.finish(builder.extend(start, a - first)) for a in legal.moves(position)]


def evaluated_plans(hands: Hands, aim: Points, width: int) -> list[Plan]:
    """The greedy plans and those of a beam, best first, with the later turns in their values."""
    hand = hands.outlook.position.hand
    found = hands.plans(hand, width)
    plans = list({plan.key: plan for plan in greedy_plans(hands) + found}.values())
    for plan in plans:
        plan.value = hands.evaluate(plan, hand) + _gift(aim, plan.points, True)
    return sorted(plans, key=lambda plan: -plan.value)


def _drawing(hands: Hands, aim: Points, card: i64, extra: float) -> Drawing:
    """It plans for one reset card, besides any that this very choice spends."""
    position = hands.outlook.position
    resets = min(position.resets(position.seat), 2 if position.phase == MISTAKE else 1)
    return Drawing(hands, position.rules.cards[card], aim, resets, extra)


def _utility(drawing: Drawing, action: i64) -> float:
    position = drawing.outlook.position
    hand, resets = position.hand, drawing.resets
    if action == DRAW:
        return drawing.draw(hand, resets)
    if action == STOP:
        return drawing.stop(hand, resets)
    if action == RESET:
        return drawing.reset(hand, resets)
    if action < NAME:
        return drawing.stop(hand - one(action - RETURN), resets)
    return drawing.name(hand, position.counted + one(action - NAME))


def _gift(aim: Points, built: float, settled: bool) -> float:
    position = aim.outlook.position
    scored = built + float(position.gem_card().bonus(position.counted))
    return aim.gift(position.counted, scored, size(position.hand), settled)


def _payout(outlook: Outlook) -> float:
    counted = outlook.position.counted
    return outlook.picks(counted) + float(outlook.position.gem_card().bonus(counted))

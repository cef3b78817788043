# mypyc: compile
"""How the bots play.

`normal` draws by the exact odds with a rough value for each cube, and tries every placement with
a greedy finish. The deep search plans each hand that it might draw, finds whole turns with a beam,
and tries the best against the next seats' replies.
"""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy
from gemtable.core.text import Message
from gemtable.games.pyramid import moves
from gemtable.games.pyramid.bot import reasons
from gemtable.games.pyramid.bot.building import WORST, Plan, new_plan
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.judge import Judge, Outlook
from gemtable.games.pyramid.bot.replies import Replies
from gemtable.games.pyramid.cubes import NONE, one, size
from gemtable.games.pyramid.game import Pyramid, PyramidState
from gemtable.games.pyramid.position import Position
from gemtable.games.pyramid.rules import (
    BUILDING,
    DRAW,
    ENDED,
    MAY_DRAW,
    MISTAKE,
    NAME,
    NAMING,
    RESET,
    RETURN,
    STOP,
    TAKE,
)

# Work is counted in placements weighed.
_EFFORT: Final = 1_200_000
_WORK_PER_HAND_BEAM: Final = 400_000
_WORK_PER_TURN_BEAM: Final = 6_000
_WHISKER: Final = 1e-7
_CANDIDATES: Final = 16
"""How many whole turns are tried against replies."""
_LARGEST_PLANNED: Final = 8
"""Roomier cards allow too many different hands to plan each."""


@final
class PyramidStrategy(Strategy):
    def __init__(self, game: Pyramid) -> None:
        super().__init__(game)
        self.judge = Judge(game.rules)
        self.slack = 0.8 * self.judge.cube
        self.effort = _EFFORT

    def lead(self, state: State, seat: i64) -> float:
        position = _position(state)
        if position.phase == ENDED:
            return self.standing(state, seat)
        outlook = Outlook(self.judge, position)
        return outlook.lead(seat, _turn_value(outlook))

    def spread(self, state: State) -> float:
        return self.judge.spread(self.judge.cubes_left(_position(state), 0))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        outlook = Outlook(self.judge, _position(state))
        if outlook.position.phase != BUILDING:
            return _leads(outlook, _shuffle_ties(_choices(Hands(outlook, 0)), rng))
        if outlook.position.card == NONE:
            return _openings(outlook, rng)
        hands = Hands(outlook, 0)
        return _leads(outlook, _placements(hands, _greedy_plans(hands)))

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        position = _position(state)
        outlook = Outlook(self.judge, position)
        if position.phase != BUILDING:
            small = max([card.capacity for card in position.rules.cards]) <= _LARGEST_PLANNED
            width = int(budget.work // _WORK_PER_HAND_BEAM) if small else 0
            return _leads(outlook, _shuffle_ties(_choices(Hands(outlook, width)), rng))
        if position.card == NONE:
            return _openings(outlook, rng)
        hands = Hands(outlook, 0)
        builder = hands.builder(size(position.hand))
        width = _CANDIDATES + int(budget.work // _WORK_PER_TURN_BEAM)
        found = builder.search(new_plan(position.board, position.hand), width)
        budget.spend(builder.work)
        different = {plan.key: plan for plan in _greedy_plans(hands) + found}
        plans = sorted(different.values(), key=lambda plan: -plan.value)
        if self.judge.cubes_left(position, size(position.hand)):
            Replies(outlook, rng).revalue(plans[:_CANDIDATES], budget)
        return _leads(outlook, _placements(hands, plans))

    def reason(self, state: State, seat: int, action: int) -> Message:
        return reasons.reason(_position(state), action)


def strategy(game: Game) -> Strategy:
    assert isinstance(game, Pyramid)
    return PyramidStrategy(game)


def _position(state: State) -> Position:
    assert isinstance(state, PyramidState)
    return state.position


def _leads(outlook: Outlook, values: list[tuple[int, float]]) -> list[tuple[int, float]]:
    lead = outlook.lead(outlook.position.seat, 0.0)
    return [(action, lead + value) for action, value in values]


def _turn_value(outlook: Outlook) -> float:
    """The value of the turn from here, in any phase."""
    position = outlook.position
    if position.card == NONE:
        return outlook.before_card()
    hands = Hands(outlook, 0)
    if position.phase == BUILDING:
        return max([value for _, value in _placements(hands, _greedy_plans(hands))])
    if position.phase in (MAY_DRAW, MISTAKE, NAMING):
        return max([value for _, value in _choices(hands)])
    return _value(Drawing(hands, position.gem_card()), DRAW)


def _openings(outlook: Outlook, rng: Rng) -> list[tuple[int, float]]:
    """One cube alone promises nothing, so every place is as good."""
    value = outlook.before_card()
    actions = moves.legal(outlook.position)
    return _leads(outlook, _shuffle_ties([(action, value) for action in actions], rng))


def _shuffle_ties(values: list[tuple[int, float]], rng: Rng) -> list[tuple[int, float]]:
    """Adds a whisker of chance. Otherwise red, whose actions come first, would win every tie."""
    return [(action, value + rng.fraction() * _WHISKER) for action, value in values]


def _choices(hands: Hands) -> list[tuple[int, float]]:
    """The value of each legal action before building."""
    position = hands.outlook.position
    actions = moves.legal(position)
    if position.card != NONE:
        drawing = Drawing(hands, position.gem_card())
        return [(action, _value(drawing, action)) for action in actions]
    cards = position.rules.cards
    return [(take, _value(Drawing(hands, cards[take - TAKE]), DRAW)) for take in actions]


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


def _greedy_plans(hands: Hands) -> list[Plan]:
    """A whole turn for each legal placement."""
    position = hands.outlook.position
    builder = hands.builder(size(position.hand))
    start = new_plan(position.board, position.hand)
    first = position.rules.first_build
    return [builder.finish(builder.extend(start, a - first)) for a in moves.legal(position)]


def _placements(hands: Hands, plans: list[Plan]) -> list[tuple[int, float]]:
    """Each legal placement is worth the best plan that has it, wherever in its order."""
    outlook, position = hands.outlook, hands.outlook.position
    best: dict[int, float] = {}
    for plan in plans:
        for move in plan.moves:
            best[move] = max(plan.value, best.get(move, WORST))
    rest = hands.untouched(size(position.hand)) + outlook.picks(position.counted)
    rest += float(position.gem_card().bonus(position.counted))
    first = position.rules.first_build
    return [(action, best[action - first] + rest) for action in moves.legal(position)]

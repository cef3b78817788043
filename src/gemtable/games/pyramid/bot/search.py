# mypyc: compile
"""Looking one turn further: what the next seat makes of the board and the bag that are left."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, OutOfTime
from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.building import Plan
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.evaluation import Outlook
from gemtable.games.pyramid.rules.constants import CHOOSING, MAY_DRAW
from gemtable.games.pyramid.rules.cubes import CLEAR, NONE, kinds_in, one, size

_NARROWEST: Final = 8
_WORK_PER_BEAM: Final = 1_000_000
_EXACT: Final = 9
"""With at most this many cubes left, every hand of the next seat is planned, and none sampled.
It rises by two for each doubling of the beam."""
_DOUBT: Final = 12.0
"""After this many trials, their result counts as much as the evaluation without them."""
_MOST_TRUST: Final = 0.85
_TRIALS_PER_BEAM: Final = 50
_WORK_PER_REPLY: Final = 8000
_WORK_PER_TRIAL: Final = 30


@final
class Reply:
    """The next turn, once this one has built a hand by a plan. It must leave a cube and a card."""

    def __init__(self, aim: Points, plan: Plan, hand: i64, width: int, budget: Budget) -> None:
        outlook = aim.outlook
        after = outlook.position.copy()
        after.special = aim.specials()
        after.board, after.bag, after.seat = plan.board, outlook.loose - hand, outlook.next_seat
        after.hand, after.counted, after.card, after.wrong, after.phase = 0, 0, NONE, NONE, CHOOSING
        after.turns, after.tally = after.turns + 1, 0
        theirs = Outlook(outlook.evaluator, after)
        self._stake = outlook.stakes[outlook.next_seat]
        self._expected = theirs.before_card()
        self._planned = Hands(theirs, width, budget)
        self.exact = theirs.left <= _EXACT + 2 * (width // (2 * _NARROWEST)).bit_length()
        hands = self._planned if self.exact else Hands(theirs, 0)
        cards, points = after.rules.cards, Points(theirs)
        options = [Drawing(hands, cards[card], points) for card in after.row if card != NONE]
        self._drawing = max(options, key=lambda drawing: drawing.draw(0, 0))
        self._total = 0.0
        self._trials = 0
        budget.spend(_WORK_PER_REPLY + self._planned.work)

    def sample(self, luck: Rng, budget: Budget) -> None:
        """Draw a hand, and note how much more it is worth than the rough estimate had it."""
        hand, before = self._drawing.sample(luck), self._planned.work
        self._total += self._planned.value(hand) - self._drawing.hands.value(hand)
        self._trials += 1
        budget.spend(_WORK_PER_TRIAL + self._planned.work - before)

    def correction(self) -> float:
        """What that adds to the value of the plan."""
        surprise = self._drawing.draw(0, 0) - self._expected
        if self.exact:
            return self._stake * surprise
        if self._trials == 0:
            return 0.0
        trust = _MOST_TRUST * self._trials / (self._trials + _DOUBT)
        return self._stake * trust * (surprise + self._total / self._trials)


def revalue_plans(aim: Points, plans: list[Plan], budget: Budget, rng: Rng) -> None:
    """Correct the values of plans, given best first, by successive halving.

    The best of them keeps the value that the first had, and the others lie behind it by what
    they lost on the same hands.
    """
    top, hand, width = plans[0].value, aim.outlook.position.hand, _width(budget)
    priors = {plan.key: plan.value for plan in plans}
    replies = {plan.key: Reply(aim, plan, hand, width, budget) for plan in plans}
    for stages in range((len(plans) - 1).bit_length(), 0, -1):
        _sample([replies[plan.key] for plan in plans], width, budget.work // stages, budget, rng)
        for plan in plans:
            plan.value = priors[plan.key] + replies[plan.key].correction()
        plans = sorted(plans, key=lambda plan: -plan.value)
        shift = top - plans[0].value
        for plan in plans:
            plan.value += shift
        plans = plans[: (len(plans) + 1) // 2]


def revalue_hands(hands: Hands, aim: Points, budget: Budget, rng: Rng) -> None:
    """While a seat draws: correct the values of the hands that it is one cube away from."""
    outlook, position = hands.outlook, hands.outlook.position
    held, width = position.hand, _width(budget)
    near = [held - one(kind) for kind in kinds_in(held)]
    if position.phase == MAY_DRAW:
        card, kinds = position.gem_card(), kinds_in(position.bag)
        near += [held + one(kind) for kind in kinds if kind == CLEAR or card.room(held, kind) > 0]
        near.append(held)
    replies = {
        hand: Reply(aim, hands.best_plan(hand), hand, width, budget)
        for hand in near
        if outlook.evaluator.cubes_left(position, size(hand)) > 0
    }
    _sample(list(replies.values()), width, budget.work, budget, rng)
    # What all the sampled replies share says nothing against the hands that were not tried.
    sampled = [reply.correction() for reply in replies.values() if not reply.exact]
    shared = sum(sampled) / len(sampled) if sampled else 0.0
    hands.corrections = {hand: reply.correction() - shared for hand, reply in replies.items()}


def _width(budget: Budget) -> int:
    return max(_NARROWEST, budget.work // _WORK_PER_BEAM)


def _sample(replies: list[Reply], width: int, work: int, budget: Budget, rng: Rng) -> None:
    """Spend up to that much work on trials, in each of which all the replies meet the same luck."""
    luck, floor = Rng(0), budget.work - work
    for _ in range(_TRIALS_PER_BEAM * width):
        if budget.work <= floor or budget.out_of_time():
            return
        mark = rng.mark()
        for reply in replies:
            if not reply.exact:
                luck.restart(mark)
                try:
                    reply.sample(luck, budget)
                except OutOfTime:
                    return

# mypyc: compile
"""Telling good plans apart by letting the next seats build sampled hands on each."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.pyramid.bot.building import Builder, Plan
from gemtable.games.pyramid.bot.judge import USUAL_HAND, Outlook, reach
from gemtable.games.pyramid.cubes import nth, one, size

_TURNS: Final = 2
_DOUBT: Final = 30.0
"""After this many trials, their result counts as much as the judgement without them."""


@final
class Replies:
    def __init__(self, outlook: Outlook, rng: Rng) -> None:
        self.outlook = outlook
        self.rng = rng
        position, judge = outlook.position, outlook.judge
        self._left = judge.cubes_left(position, size(position.hand))
        players = position.rules.players
        self._seats = [(position.seat + 1 + turn) % players for turn in range(_TURNS + 1)]
        rivalry = -1.0 / float(players - 1)
        self._builders = [Builder(judge, position.score_card(s), rivalry) for s in self._seats]

    def revalue(self, plans: list[Plan], budget: Budget) -> None:
        """Correct the values of plans, given best first, by successive halving.

        The best of them keeps the value that the first had, and the others lie behind it by what
        they lost on the same hands.
        """
        top = plans[0].value
        outlook = self.outlook
        handover = outlook.handover(size(outlook.position.hand))
        totals = {plan.key: 0.0 for plan in plans}
        priors = {plan.key: plan.value for plan in plans}
        alive = plans
        trials = 0
        for stages in range((len(plans) - 1).bit_length(), 0, -1):
            floor = budget.work - budget.work // stages
            while budget.work > floor and not budget.out_of_time():
                hands = self._hands()
                for plan in alive:
                    totals[plan.key] += self._trial(plan, hands, budget)
                trials += 1
            if trials == 0:
                return
            trust = trials / (trials + _DOUBT)
            for plan in alive:
                guess = handover * outlook.judge.chances(plan.board)
                plan.value = priors[plan.key] + trust * (totals[plan.key] / trials - guess)
            alive = sorted(alive, key=lambda plan: -plan.value)
            shift = top - alive[0].value
            for plan in alive:
                plan.value += shift
            alive = alive[: (len(alive) + 1) // 2]

    def _hands(self) -> list[int]:
        """A hand of about the usual size for each of the next turns, out of the real bag."""
        bag, left = self.outlook.position.bag, self._left
        hands: list[int] = []
        while left and len(hands) < _TURNS:
            hand: i64 = 0
            for _ in range(min(left, USUAL_HAND - 1 + self.rng.below(3))):
                hand += one(nth(bag - hand, self.rng.below(size(bag - hand))))
            hands.append(hand)
            bag -= hand
            left -= size(hand)
        return hands

    def _trial(self, plan: Plan, hands: list[int], budget: Budget) -> float:
        stakes = self.outlook.stakes
        board = plan.board.copy()
        value, left = 0.0, self._left
        for turn, hand in enumerate(hands):
            builder = self._builders[turn]
            left -= size(hand)
            builder.handover = -reach(left) / float(len(stakes) - 1)
            value += stakes[self._seats[turn]] * builder.build_greedily(board, hand)
            budget.spend(builder.work)
            builder.work = 0
        chances = reach(left) * self.outlook.judge.chances(board)
        return value + stakes[self._seats[len(hands)]] * chances

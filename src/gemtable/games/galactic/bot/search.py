# mypyc: compile
"""The deep search: a wide beam finds ways to dig the round, and looking ahead chooses among them."""

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.galactic.bot.evaluation import Evaluator
from gemtable.games.galactic.bot.lookahead import ROLLS, Lookahead, Prospect
from gemtable.games.galactic.bot.planner import Beam, Best, Plan, alike
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.state import Mine, Position

_TRIAL_WIDTH = 3
_WIDEST = 3000
_MOST_PLANS = 1000
_FEW = 16
"""The first look may take half the work to reach this many plans."""
_LAST_ROUND_SHARE = 0.6
_MOST_TRIALS = 4 * ROLLS
_BEAM_SHARE = 0.08
_FIRST_LOOK_SHARE = 0.65
"""Of the rest, over the rounds to come: for looking one round ahead from many plans."""
_WORK_PER_PLAN = 15_000
"""The beam keeps a finished plan for each so much work."""
_HORIZON = 4
"""The corrections that a rollout adds up."""
_FADE = 0.88
_PRIOR = 3.0
"""No further correction at all counts as this many rollouts, which steadies a short search."""
_BREADTH = 9.0
"""The rollouts that the work must pay for, for each plan that gets any."""
_WORK_PER_WIDTH = 1_000_000
"""Future rounds are dug by a beam that is one wider for this much work a round to come."""


class Contender:
    """A plan, with what each stage of the search made of it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.prospect = Prospect(plan.mine, plan.value)
        self.corrections = 0.0
        self.estimates = [plan.value]


class Search:
    """One decision, of a mine that has yet to finish the round."""

    def __init__(
        self, evaluator: Evaluator, state: Position, seat: int, budget: Budget, rng: Rng
    ) -> None:
        self.evaluator, self.budget, self.rng = evaluator, budget, rng
        self.mine = mine = state.mines[seat]
        self.blue, self.white, self.offered = state.blue, state.white, state.offered()
        self.to_come: int = int(mine.asteroid.rounds - mine.rounds_done - 1)
        self._limit: int = int(evaluator.work + budget.work)

    def run(self) -> tuple[Plan, dict[int, float]]:
        """The best plan, and the final score that each legal action promises, best first.

        Only a search that has run out of work leaves actions out.
        """
        plans = self._plans()
        openers = self._openers(plans)
        pool = Best(len(plans) + len(openers))
        for plan in [*plans, *openers.values()]:
            pool.offer(plan)
        ranked = self._compare([Contender(plan) for plan in pool.plans])
        values: dict[int, float] = {}
        for plan, value in ranked:
            values.setdefault(plan.first(), value)
            for action in self._other_openings(plan, values):
                values[action] = value
            for action, opener in openers.items():
                if opener.value == plan.value and alike(opener.mine, plan.mine):
                    values.setdefault(action, value)
        self.budget.work = self._left()
        return ranked[0][0], values

    def _left(self) -> int:
        return 0 if self.budget.out_of_time() else self._limit - int(self.evaluator.work)

    def _beam(self, width: int, count: int) -> Beam:
        return Beam(self.evaluator, self.blue, self.white, width, count)

    def _plans(self) -> list[Plan]:
        """A narrow beam shows what width costs here, and then a beam as wide as the work allows."""
        work = self._left()
        share = _BEAM_SHARE if self.to_come else _LAST_ROUND_SHARE
        count = min(3 + work // _WORK_PER_PLAN, _MOST_PLANS) if self.to_come else 20
        began = self.evaluator.work
        plans = self._beam(_TRIAL_WIDTH, _TRIAL_WIDTH).finish([self.mine], self.budget)
        width = min(int(_TRIAL_WIDTH * share * work / float(self.evaluator.work - began)), _WIDEST)
        if width <= _TRIAL_WIDTH:
            return plans
        return self._beam(width, count).finish([self.mine], self.budget)

    def _openers(self, plans: list[Plan]) -> dict[int, Plan]:
        """A good plan for each legal action, so that the coach can price any move."""
        actions = legal.moves(self.mine, self.blue, self.white)
        floor = self._left() * 3 // 4
        width = max(1, min(self._left() // (len(actions) * 20_000), 20))
        openers: dict[int, Plan] = {}
        for action in actions:
            if self._left() <= 0:
                break
            beam = self._beam(width if self._left() > floor else 1, 1)
            openers[action] = beam.finish_after(self.mine, action, self.offered)[0]
        return openers

    def _other_openings(self, plan: Plan, known: dict[int, float]) -> list[int]:
        """The plan's later actions that could as well come first, and are not among the known."""
        if self.mine.rounds_done == plan.mine.rounds_done or self.budget.out_of_time():
            return []
        actions = [action for _, action in plan.steps()]
        return [
            action
            for place, action in enumerate(actions)
            if action not in known
            and self._allows(self.mine, action)
            and self._leads_to(plan.mine, [action, *actions[:place], *actions[place + 1 :]])
        ]

    def _allows(self, mine: Mine, action: int) -> bool:
        playing = mine.rounds_done == self.mine.rounds_done
        return playing and legal.allows(mine, action, self.blue, self.white)

    def _leads_to(self, goal: Mine, actions: list[int]) -> bool:
        mine = self.mine
        for action in actions:
            if not self._allows(mine, action):
                return False
            mine = flow.after(mine, action, self.offered)
        return mine.rounds_done == goal.rounds_done and alike(mine, goal)

    def _compare(self, field: list[Contender]) -> list[tuple[Plan, float]]:
        """Plans with their values, best first."""
        best = self._winner(field) if self.to_come and self._left() > 0 else field[0]
        # A plan is as far behind the winner as it was when last both had met the same trials.
        top = best.estimates[-1]
        gaps = [(c.plan, c.estimates[-1] - best.estimates[len(c.estimates) - 1]) for c in field]
        others = [(plan, top + min(gap, 0.0)) for plan, gap in gaps if plan is not best.plan]
        return [(best.plan, top), *sorted(others, key=lambda entry: -entry[1])]

    def _winner(self, field: list[Contender]) -> Contender:
        work = self._left()
        ahead = Lookahead(self.evaluator, min(1 + work // (_WORK_PER_WIDTH * self.to_come), 8))
        floor = work - int(work * _FIRST_LOOK_SHARE / max(2, self.to_come))
        seen: list[Contender] = []
        for contender in field:
            if len(seen) > 1 and self._left() <= (floor if len(seen) >= _FEW else work // 2):
                break
            ahead.explore(contender.prospect)
            contender.estimates.append(contender.plan.value + contender.prospect.correction)
            seen.append(contender)
        usual = sum(contender.prospect.correction for contender in seen) / len(seen)
        for contender in field[len(seen) :]:
            contender.estimates.append(contender.plan.value + usual)
        cost = (work - self._left()) / len(seen)
        if self.to_come == 1:
            return self._dig_wider(_best_first(seen), ahead.width, cost)
        return self._roll_out(_best_first(seen), ahead, cost)

    def _dig_wider(self, alive: list[Contender], width: int, cost: float) -> Contender:
        """Before the last round the mean over the rolls is exact, but for how well each is dug."""
        for _ in range(2):
            width, cost = 3 * width, 3 * cost
            count = min(int(self._left() / cost / 2), len(alive))
            if count < 2:
                break
            alive, ahead = alive[:count], Lookahead(self.evaluator, width)
            for contender in alive:
                if self._left() > 0:
                    ahead.explore(contender.prospect)
                contender.estimates.append(contender.plan.value + contender.prospect.correction)
            alive = _best_first(alive)
        return alive[0]

    def _roll_out(self, alive: list[Contender], ahead: Lookahead, cost: float) -> Contender:
        """Successive halving of rollouts that share their dice."""
        depth = min(_HORIZON, self.to_come - 1)
        alive = alive[: max(2, int(self._left() / (cost * depth * _BREADTH)))]
        decks: list[list[int]] = [[] for _ in range(depth)]
        trials = 0
        for stages in range((len(alive) - 1).bit_length(), 0, -1):
            floor = self._left() - self._left() // stages
            while self._left() > max(floor, 0) and trials < _MOST_TRIALS:
                rolls = [self._draw(deck) for deck in decks]
                found = [
                    ahead.rollout(contender.prospect, rolls, _FADE)
                    for contender in alive
                    if not self.budget.out_of_time()
                ]
                if len(found) < len(alive):
                    break
                for index, contender in enumerate(alive):
                    contender.corrections += found[index]
                trials += 1
            for contender in alive:
                further = contender.corrections / (trials + _PRIOR)
                contender.estimates.append(contender.estimates[1] + further)
            alive = _best_first(alive)[: (len(alive) + 1) // 2]
        return alive[0]

    def _draw(self, deck: list[int]) -> int:
        """A roll. None comes again until all have come."""
        if not deck:
            deck.extend(range(ROLLS))
        return deck.pop(self.rng.below(len(deck)))


def _best_first(contenders: list[Contender]) -> list[Contender]:
    return sorted(contenders, key=lambda contender: -contender.estimates[-1])

# mypyc: compile
"""The deep search of `strong` and `expert`: the game's own, or else rollouts of the best few moves."""

import math

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, State
from gemtable.core.leads import chance_of
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy


def best_first(ranking: list[tuple[int, float]]) -> list[tuple[int, float]]:
    """A ranking in falling order of lead; equals keep their order."""
    return sorted(ranking, key=lambda entry: -entry[1])


def deep_ranking(
    strategy: Strategy, state: State, seat: int, budget: Budget, rng: Rng
) -> list[tuple[int, float]]:
    """Actions with the lead that each promises, best first."""
    ranking = strategy.search(state, seat, budget, rng)
    if ranking is not None:
        return best_first(ranking)
    candidates = best_first(strategy.rank(state, seat, rng))[: strategy.width]
    if len(candidates) == 1:
        return candidates
    return Rollouts(strategy, state, seat, rng).compare(candidates, budget)


class Rollouts:
    """Successive halving. Every candidate meets the same luck, so few trials tell them apart.

    With rivals, a trial counts by the chance that its lead would hold, so that a seat that is ahead
    plays safe and one that is behind takes risks.
    """

    def __init__(self, strategy: Strategy, root: State, seat: i64, rng: Rng) -> None:
        self.strategy = strategy
        self.root = root
        self.seat = seat
        self.rng = rng
        self.luck = Rng(0)
        self.whim = Rng(0)
        self.solo = all(root.game.side(other) == 0 for other in range(root.game.players))
        self.spread = strategy.spread(root)

    def compare(
        self, candidates: list[tuple[int, float]], budget: Budget
    ) -> list[tuple[int, float]]:
        """The best candidate with its mean lead, and the others as many points behind as they are."""
        alive = [action for action, _ in candidates]
        leads = dict.fromkeys(alive, 0.0)
        worth = dict.fromkeys(alive, 0.0)
        # How far each dropped candidate lay behind the leader, on the luck that both had met.
        behind: list[tuple[int, float]] = []
        trials = 0
        stages = (len(alive) - 1).bit_length()
        for stage in range(stages):
            floor = budget.work - budget.work // (stages - stage)
            while budget.work > floor and not budget.out_of_time():
                mark = self.rng.mark()
                for action in alive:
                    lead = self.trial(action, mark, budget)
                    leads[action] += lead
                    worth[action] += self.worth(lead)
                trials += 1
            if trials == 0:
                return candidates
            means = best_first([(action, self.points(worth[action] / trials)) for action in alive])
            kept = (len(means) + 1) // 2
            alive = [action for action, _ in means[:kept]]
            behind += [(action, points - means[0][1]) for action, points in means[kept:]]
        best = leads[alive[0]] / trials
        return [(alive[0], best), *best_first([(action, best + gap) for action, gap in behind])]

    def worth(self, lead: float) -> float:
        if self.solo:
            return lead
        return chance_of(max(-25.0, min(25.0, lead / self.spread)))

    def points(self, worth: float) -> float:
        """The sure lead of that worth."""
        return worth if self.solo else self.spread * math.log(worth / (1.0 - worth))

    def trial(self, action: i64, mark: i64, budget: Budget) -> float:
        """The lead after taking the action and playing on quickly with the luck of `mark`."""
        strategy = self.strategy
        state = self.root.copy()
        state.play(self.seat, action)
        self.luck.restart(mark)
        self.whim.restart(self.luck.mark())
        steps: i64 = 1
        actor = state.actor()
        while actor != OVER and not strategy.far_enough(self.root, state):
            if actor == CHANCE:
                state.play(actor, state.sample(actor, self.luck))
            else:
                state.play(actor, strategy.quick(state, actor, self.whim))
            steps += 1
            actor = state.actor()
        budget.spend(steps)
        return strategy.lead(state, self.seat)

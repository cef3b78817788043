# mypyc: compile
"""The deep search: a beam finds the best ways to dig a whole round, and rollouts choose among them."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.galactic.mine import Mine
from gemtable.games.galactic.prospector import Prospector

_SPOTS: Final = 8
"""How many spots the beam tries for each piece."""
_HORIZON: Final = 3
"""The rounds that a rollout plays before it trusts the outlook."""
_PRIOR: Final = 8.0
"""The outlook's own opinion counts as this many rollouts, which steadies a short search."""


@final
class Plan:
    """Actions from the mine that a search began with, and the mine that they lead to."""

    def __init__(self, mine: Mine, before: "Plan | None", action: i64, value: float) -> None:
        self.mine = mine
        self.before = before
        self.action: i64 = action
        self.value: float = value

    def steps(self) -> list[tuple[Mine, int]]:
        """Each action, with the mine that takes it."""
        return (
            [] if self.before is None else [*self.before.steps(), (self.before.mine, self.action)]
        )


def signature(mine: Mine) -> tuple[object, ...]:
    """Equal for mines of one asteroid that have the same future, however they came about."""
    turn = (mine.rounds_done, mine.phase, mine.pattern, mine.left, mine.pending, mine.flying)
    choices = (mine.spent, mine.numbers, mine.multiplier, mine.may_buy)
    return mine.dug, mine.counts, mine.haul, turn, choices


def best_plans(plans: list[Plan], count: i64) -> list[Plan]:
    """The most valuable plans that lead to different mines, best first."""
    kept: dict[tuple[object, ...], Plan] = {}
    for plan in sorted(plans, key=lambda plan: -plan.value):
        if len(kept) == count:
            break
        kept.setdefault(signature(plan.mine), plan)
    return list(kept.values())


def extend(digger: Prospector, plan: Plan, action: i64, blue: i64, white: i64) -> Plan:
    mine = plan.mine.after(action, digger.asteroid.offered(blue, white))
    return Plan(mine, plan, action, digger.outlook.value(mine))


def beam(digger: Prospector, starts: list[Plan], blue: i64, white: i64, width: i64) -> list[Plan]:
    """Ways to finish the round that all the `starts` are in, keeping `width` at each step."""
    rounds_done = starts[0].mine.rounds_done
    finished: list[Plan] = []
    layer = starts
    while layer:
        grown: list[Plan] = []
        for plan in layer:
            _grow(digger, plan, blue, white, grown)
        finished += [plan for plan in grown if plan.mine.rounds_done > rounds_done]
        layer = best_plans([plan for plan in grown if plan.mine.rounds_done == rounds_done], width)
    return finished


def _grow(digger: Prospector, plan: Plan, blue: i64, white: i64, grown: list[Plan]) -> None:
    """Add the plan's next steps. A choice of pattern or a flight is judged with the piece it places."""
    mine = plan.mine
    for action in digger.candidates(mine, blue, white, _SPOTS):
        step = extend(digger, plan, action, blue, white)
        if step.mine.flying or (step.mine.left and not mine.left):
            _grow(digger, step, blue, white, grown)
        else:
            grown.append(step)


def compare(digger: Prospector, plans: list[Plan], budget: Budget, rng: Rng) -> list[Plan]:
    """The plans, best first, valued by successive halving of rollouts that share their dice."""
    for plan in plans:
        plan.value *= digger.outlook.drift(plan.mine.rounds_done)
    alive = plans
    totals = dict.fromkeys(plans, 0.0)
    dropped: list[Plan] = []
    trials = 0
    stages = (len(plans) - 1).bit_length()
    for stage in range(stages):
        floor = budget.work - budget.work // (stages - stage)
        while budget.work > floor and not budget.out_of_time():
            scans = digger.scans
            dice = [int(rng.below(6)) + 1 for _ in range(2 * _HORIZON)]
            for plan in alive:
                totals[plan] += _rollout(digger, plan.mine, dice)
            trials += 1
            budget.spend(digger.scans - scans + 1)
        alive = _by_blend(alive, totals, trials)
        kept = (len(alive) + 1) // 2
        leader = _blend(alive[0], totals[alive[0]], trials)
        for plan in alive[kept:]:
            plan.value = _blend(plan, totals[plan], trials) - leader
        dropped += alive[kept:]
        alive = alive[:kept]
    best = alive[0]
    best.value = _blend(best, totals[best], trials)
    for plan in dropped:
        plan.value += best.value
    return [best, *sorted(dropped, key=lambda plan: -plan.value)]


def _blend(plan: Plan, total: float, trials: int) -> float:
    return (total + plan.value * _PRIOR) / (trials + _PRIOR)


def _by_blend(plans: list[Plan], totals: dict[Plan, float], trials: int) -> list[Plan]:
    return sorted(plans, key=lambda plan: -_blend(plan, totals[plan], trials))


def _rollout(digger: Prospector, mine: Mine, dice: list[int]) -> float:
    for ahead in range(min(_HORIZON, digger.asteroid.rounds - mine.rounds_done)):
        mine = digger.play_round(mine, dice[2 * ahead], dice[2 * ahead + 1])
    return digger.outlook.value(mine) * digger.outlook.drift(mine.rounds_done)

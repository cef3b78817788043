# mypyc: compile
"""A beam search for the best ways to dig the rest of a round, piece by piece."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.core.strategy import Budget
from gemtable.games.galactic.bot.evaluation import Evaluator
from gemtable.games.galactic.bot.features import written
from gemtable.games.galactic.bot.prospector import WORST
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.actions import BUY, NUMBER, PASS
from gemtable.games.galactic.rules.constants import DECIDING, DIGGING
from gemtable.games.galactic.rules.squareset import ones, within
from gemtable.games.galactic.rules.state import Mine

_HOPE: Final = 3.0
"""A narrow beam drops an unfinished plan that is this far behind the last finished one it keeps."""
_MOST_HOPE: Final = 30.0


@final
class Plan:
    """Actions from the mine that a search began with, and the mine that they lead to."""

    def __init__(self, mine: Mine, before: "Plan | None" = None, action: i64 = PASS) -> None:
        self.mine = mine
        self.before = before
        self.action: i64 = action
        self.value: float = 0.0

    def then(self, action: i64, offered: i64) -> "Plan":
        return Plan(flow.after(self.mine, action, offered), self, action)

    def steps(self) -> list[tuple[Mine, int]]:
        """Each action, with the mine that takes it."""
        before = self.before
        return [] if before is None else [*before.steps(), (before.mine, self.action)]

    def first(self) -> int:
        return self.steps()[0][1]


def alike(one: Mine, other: Mine) -> bool:
    """Whether mines of one asteroid have the same prospects, however they came about."""
    return (
        within(one.dug, other.dug)
        and within(other.dug, one.dug)
        and one.counts == other.counts
        and one.haul == other.haul
        and one.pending == other.pending
        and one.left == other.left
        and (one.left == 0 or one.pattern == other.pattern)
        and one.spent == other.spent
        and one.multiplier == other.multiplier
        and ones(written(one)) == ones(written(other))
    )


@final
class Best:
    """The most valuable plans that lead to different mines, best first."""

    def __init__(self, room: i64) -> None:
        self.room: i64 = room
        self.plans: list[Plan] = []
        #: What a plan's value must exceed to get in.
        self.bar: float = WORST

    def offer(self, plan: Plan) -> None:
        plans = self.plans
        if plan.value <= self.bar:
            return
        low: i64 = 0
        high: i64 = len(plans)
        while low < high:
            middle = (low + high) >> 1
            if plans[middle].value >= plan.value:
                low = middle + 1
            else:
                high = middle
        # Mines that are alike have the same value, so a twin would lie just before.
        while high and plans[high - 1].value == plan.value:
            high -= 1
            if alike(plans[high].mine, plan.mine):
                return
        plans.insert(low, plan)
        if len(plans) > self.room:
            plans.pop()
        if len(plans) == self.room:
            self.bar = plans[-1].value


@final
class Beam:
    """One search. It keeps `width` unfinished plans after each piece, and `count` finished ones."""

    def __init__(self, evaluator: Evaluator, blue: i64, white: i64, width: i64, count: i64) -> None:
        self.evaluator = evaluator
        self.blue: i64 = blue
        self.white: i64 = white
        self.offered: i64 = evaluator.asteroid.offered(blue, white)
        self.hope: float = min(_HOPE * float(width), _MOST_HOPE)
        self.rounds_done: i64 = 0
        self.going = Best(width)
        self.done = Best(count)

    def finish(self, mines: list[Mine], budget: Budget | None = None) -> list[Plan]:
        """Ways to finish the round that all the mines are in, best first. There is at least one."""
        self.rounds_done = mines[0].rounds_done
        for mine in mines:
            self._grow(Plan(mine))
        return self._run(budget)

    def finish_after(self, mine: Mine, action: i64, offered: i64) -> list[Plan]:
        """Those that begin with an action, which is legal when the dice offer those patterns."""
        self.rounds_done = mine.rounds_done
        self._consider(Plan(mine).then(action, offered))
        return self._run(None)

    def _run(self, budget: Budget | None) -> list[Plan]:
        while self.going.plans:
            layer = self.going.plans
            late = budget is not None and budget.out_of_time()
            self.going = Best(1 if late else self.going.room)
            for plan in layer:
                if plan.value > self.done.bar - self.hope:
                    self._grow(plan)
                if budget is not None and budget.out_of_time():
                    break
        return self.done.plans

    def _grow(self, plan: Plan) -> None:
        mine, blue, white = plan.mine, self.blue, self.white
        if mine.phase == DECIDING:
            for action in _answers(mine, blue, white):
                self._consider(plan.then(action, self.offered))
            return
        if legal.may_place(mine, self.offered):
            bundle, held = mine.bundle(), mine.held()
            count = max(self.going.room, self.done.room)
            for index in range(len(bundle.pieces)):
                if bundle.leads(held, index):
                    bars = (max(self.going.bar, self.done.bar - self.hope), self.done.bar)
                    for spot in self.evaluator.shortlist(mine, index, blue, white, count, bars):
                        self._consider(plan.then(spot.action, self.offered))
        for action in legal.other_moves(mine, blue, white):
            self._consider(plan.then(action, self.offered))

    def _consider(self, plan: Plan) -> None:
        """A pattern or a flight is judged with its first piece, and a piece with its choices."""
        mine = plan.mine
        self.evaluator.work += 2
        if mine.flying or mine.phase == DECIDING or _just_chosen(mine):
            self._grow(plan)
        else:
            plan.value = self.evaluator.value(mine, self.blue, self.white)
            (self.done if mine.rounds_done > self.rounds_done else self.going).offer(plan)


def _just_chosen(mine: Mine) -> bool:
    return mine.phase == DIGGING and mine.left == mine.bundle().whole


def _answers(mine: Mine, blue: i64, white: i64) -> list[int]:
    """The answers worth trying to one of the choices owed: the purchase, a number, the Pearls."""
    if mine.owes_number() and not mine.may_buy:
        return [NUMBER + (white if written(mine) & bit(blue) else blue) - 1]
    actions = legal.decisions(mine, blue, white)
    if not mine.may_buy:
        return actions
    return [action for action in actions if not NUMBER <= action < BUY]

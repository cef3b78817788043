# mypyc: compile
"""How the bots and the coach play. Seats cannot affect one another, so each digs for its best score."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import OVER, Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy
from gemtable.core.text import Message
from gemtable.games.galactic import planner, reasons
from gemtable.games.galactic.game import Galactic, GalacticState
from gemtable.games.galactic.mine import CHOOSING, Mine
from gemtable.games.galactic.planner import Plan
from gemtable.games.galactic.prospector import Prospector
from gemtable.games.galactic.weights import Weights

_SPOTS: Final = 6
"""How many spots for each piece `normal` looks at closely."""
_FAVOURITES: Final = 4
"""How many of `normal`'s favourites the deep search weighs, whatever its beam finds."""
_CONTENDERS: Final = 4
"""At a large table, how many of the leading rivals are judged closely."""
_WHIM: Final = 1.5
"""Moves within this many points are a toss-up, or bots with one sheet would all dig the same mine."""
_SPREAD: Final = 0.061
"""`spread` as a share of the expected score, with one square left to dig. It grows slowly."""


@final
class GalacticStrategy(Strategy):
    def __init__(self, game: Galactic, weights: Weights) -> None:
        super().__init__(game)
        self.slack = 3.0
        self.effort = 80_000
        asteroids = {mine.asteroid for mine in game.blank}
        by_asteroid = {asteroid: Prospector(asteroid, weights) for asteroid in asteroids}
        self.diggers = [by_asteroid[mine.asteroid] for mine in game.blank]
        #: The rest of the round that the last search settled on: an action and its value by mine.
        self._intended: dict[tuple[object, ...], tuple[int, float]] = {}

    def lead(self, state: State, seat: i64) -> float:
        if state.actor() == OVER:
            return self.standing(state, seat)
        table = cast(GalacticState, state)
        return self._expected(table, seat) - self._best_rival(table, seat)

    def _expected(self, state: GalacticState, seat: i64) -> float:
        """A seat's final score. Before its pattern is chosen, the dice count by what they offer."""
        digger, mine = self.diggers[seat], state.mines[seat]
        if state.may_act(seat) and mine.phase == CHOOSING and not mine.flying:
            mine = digger.play_round(mine, state.blue, state.white)
        begun = state.rounds_done + (1 if state.white else 0)
        return digger.outlook.value(mine) * digger.outlook.drift(begun)

    def _best_rival(self, state: GalacticState, seat: i64) -> float:
        rivals = [other for other in range(len(state.mines)) if other != seat]
        if len(rivals) > _CONTENDERS:
            rivals.sort(key=lambda other: -self.diggers[other].outlook.value(state.mines[other]))
        return max([self._expected(state, other) for other in rivals[:_CONTENDERS]], default=0.0)

    def spread(self, state: State) -> float:
        table = cast(GalacticState, state)
        outlook = self.diggers[0].outlook
        left = sum([outlook.digging_left(mine) for mine in table.mines]) / len(table.mines)
        # Once the dice are known, this round's digging is far less of a gamble.
        left = max(0.0, left - 0.75 * outlook.round_squares) if table.white else left
        scale = outlook.value(table.galactic.blank[0])
        return 0.5 + _SPREAD * scale * math.sqrt(math.sqrt(left))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        table = cast(GalacticState, state)
        rival = self._best_rival(table, seat)
        drift = self.diggers[seat].outlook.drift(table.rounds_done + 1)
        whim = _WHIM if table.rounds_done + 1 < table.galactic.rounds else 0.0
        return [
            (action, value * drift - rival + whim * (rng.fraction() - 0.5))
            for action, value in self._greedy(table, seat)
        ]

    def _greedy(self, state: GalacticState, seat: i64) -> list[tuple[int, float]]:
        """Actions with the outlook once the dig that each belongs to is finished greedily."""
        digger, mine = self.diggers[seat], state.mines[seat]
        digger.appraise(mine)
        ranking = []
        for action in digger.candidates(mine, state.blue, state.white, _SPOTS):
            after = mine.after(action, state.offered())
            digger.finish_dig(after, state.blue, state.white)
            ranking.append((action, digger.outlook.value(after)))
        return ranking

    def quick(self, state: State, seat: i64, rng: Rng) -> i64:
        return max(self._greedy(cast(GalacticState, state), seat), key=lambda entry: entry[1])[0]

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        table = cast(GalacticState, state)
        rival = self._best_rival(table, seat)
        intended = self._intended.get(_situation(table, seat, table.mines[seat]))
        if intended is not None:
            return [(intended[0], intended[1] - rival)]
        plans = self._plans(table, seat, budget, rng)
        self._intended = {
            _situation(table, seat, mine): (action, plans[0].value)
            for mine, action in plans[0].steps()[1:]
        }
        leads: dict[int, float] = {}
        for plan in plans:
            leads.setdefault(plan.steps()[0][1], plan.value - rival)
        return list(leads.items())

    def _plans(self, state: GalacticState, seat: i64, budget: Budget, rng: Rng) -> list[Plan]:
        """Ways to finish the seat's round, best first."""
        digger, mine = self.diggers[seat], state.mines[seat]
        if mine.phase != CHOOSING:
            budget.work //= 4
        width = max(2, min(300, budget.work // 100))
        start, scans = Plan(mine, None, 0, 0.0), digger.scans
        found = planner.beam(digger, [start], state.blue, state.white, width)
        plans = planner.best_plans(found, max(2, min(32, budget.work // 1500)))
        favourites = sorted(self._greedy(state, seat), key=lambda entry: -entry[1])
        begun = [plan.steps()[0][1] for plan in plans]
        for action, _ in favourites[:_FAVOURITES]:
            if action not in begun:
                step = planner.extend(digger, start, action, state.blue, state.white)
                ends = [step]
                if step.mine.rounds_done == mine.rounds_done:
                    ends = planner.beam(digger, ends, state.blue, state.white, width // 8 + 1)
                plans += planner.best_plans(ends, 1)
        budget.spend(digger.scans - scans)
        if mine.rounds_done + 1 == digger.asteroid.rounds:
            budget.work = 0
        return planner.compare(digger, plans, budget, rng)

    def reason(self, state: State, seat: int, action: int) -> Message:
        table = cast(GalacticState, state)
        return reasons.reason(
            self.diggers[seat], table.mines[seat], action, table.blue, table.white
        )


def _situation(state: GalacticState, seat: i64, mine: Mine) -> tuple[object, ...]:
    return seat, state.blue, state.white, planner.signature(mine)


def strategy(game: Game) -> Strategy:
    return GalacticStrategy(cast(Galactic, game), Weights())

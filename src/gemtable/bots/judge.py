"""One opinion of positions and moves, shared by hints and reviews so that they always agree."""

import json
from typing import NamedTuple

from gemtable.bots.search import deep_ranking
from gemtable.core.contract import OVER, Game, State
from gemtable.core.results import shares, sides
from gemtable.core.rng import Rng, derive_seed
from gemtable.core.strategy import Budget, strategy_for

COACH_EFFORT = 0.1
"""The coach's work on one decision, as a share of `expert`'s."""


class Verdict(NamedTuple):
    """An action and the lead, in points, that it promises."""

    action: int
    lead: float


class Judge:
    """Values are winning chances from 0 to 1, or expected scores where one side plays alone."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.strategy = strategy_for(game)
        self.sides = sides(game)
        self.solo = len(self.sides) == 1

    def ranking(
        self, state: State, seat: int, seconds: float | None = None, effort: float = 1.0
    ) -> list[Verdict]:
        """The seat's better actions, best first. It depends only on what the seat may see.

        `seconds` caps the search's time, and `effort` scales its work.
        """
        budget = Budget(round(self.strategy.effort * COACH_EFFORT * effort), seconds)
        seen = state.seen_by(seat)
        rng = Rng(derive_seed(seat, json.dumps(seen.view(seat))))
        # A fresh strategy, since one that has searched before may remember what it found.
        ranked = deep_ranking(strategy_for(self.game), seen, seat, budget, rng)
        return [Verdict(action, lead) for action, lead in ranked]

    def promise(self, state: State, seat: int, action: int, ranking: list[Verdict]) -> float:
        """The lead of any legal action, on the scale of the state's `ranking`."""
        for verdict in ranking:
            if verdict.action == action:
                return verdict.lead
        # The search passed it over, so measure its distance from the best in a shallower way.
        best = ranking[0]
        return best.lead - max(0.0, self.gap(state, seat, best.action, action))

    def gap(self, state: State, seat: int, better: int, worse: int) -> float:
        """The points between two actions by `normal`'s lights, or once it has ended their turns."""
        rng = Rng(0)
        leads = dict(self.strategy.rank(state, seat, rng))
        if better in leads and worse in leads:
            return leads[better] - leads[worse]
        return self._after(state, seat, better, rng) - self._after(state, seat, worse, rng)

    def _after(self, state: State, seat: int, action: int, rng: Rng) -> float:
        after = state.copy()
        after.play(seat, action)
        if not after.legal(seat):
            return self.strategy.lead(after, seat)
        return max(lead for _, lead in self.strategy.rank(after, seat, rng))

    def values(self, state: State) -> list[float]:
        """Each seat's value, judged without search. The sides' chances add up to 1."""
        return self.values_of(state, self.leads(state))

    def leads(self, state: State) -> list[float]:
        """The lead of each seat's side, judged without search."""
        leads = {side: self.strategy.lead(state, side) for side in self.sides}
        return [leads[self.game.side(seat)] for seat in range(self.game.players)]

    def in_points(self, state: State, leads: list[float]) -> list[float]:
        """The mean final leads, where the state's `leads` stand for the odds of winning."""
        points = {s: self.strategy.lead_in_points(state, s, leads[s]) for s in self.sides}
        return [points[self.game.side(seat)] for seat in range(self.game.players)]

    def values_of(self, state: State, leads: list[float]) -> list[float]:
        """`values`, from the state's `leads`."""
        if self.solo:
            return leads
        if state.actor() == OVER:
            return shares(state)
        chances = {side: self._chance(state, leads[side]) for side in self.sides}
        total = sum(chances.values())
        return [chances[self.game.side(seat)] / total for seat in range(self.game.players)]

    def value_of(self, state: State, seat: int, lead: float) -> float:
        """The seat's value if its lead in this state were `lead`."""
        if self.solo:
            return lead
        strategy = self.strategy
        if len(self.sides) == 2:
            return self._chance(state, lead)
        # With more rivals, move the odds of `values` by as much as the lead moves them.
        now = min(max(self.values(state)[seat], 1e-9), 1 - 1e-9)
        shift = self._chance(state, lead - strategy.lead(state, seat))
        return now * shift / (now * shift + (1 - now) * (1 - shift))

    def _chance(self, state: State, lead: float) -> float:
        return self.strategy.winning_chance(state, lead * self.strategy.sureness)

# mypyc: compile
"""How good a position between turns is: the sides' likely totals, and from them a *value* to maximise.

A value is the chance of winning plus a little for each point of lead. So a seat that is ahead
avoids risk, and one that has won or lost already still plays for points, which a series counts.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.leads import chance_of, soft_lead
from gemtable.games.gemlok.bot.estimate import Estimator
from gemtable.games.gemlok.bot.stages import stage_of
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.constants import ENDED

_POINT: Final = 0.018
"""What a lead as large as the best gem adds to a value."""


@final
class Evaluator:
    def __init__(self, terrain: Terrain, estimator: Estimator, spreads: list[float]) -> None:
        """`spreads` go by stage."""
        self.layout = terrain.layout
        self.estimator = estimator
        self.spreads = vec[float](spreads)
        self.point: float = _POINT / terrain.top
        self.sides: i64 = 2 if self.layout.teams else self.layout.players
        #: What each side is expected to score, up to a constant, after `estimate`.
        self.totals = vec[float]([0.0] * self.sides)

    def estimate(self, state: GemlokState) -> None:
        """Fill `totals` for a state that is over, or whose next turn is yet to be rolled."""
        for side in range(self.sides):
            self.totals[side] = 0.0
        if state.phase == ENDED:
            for seat in range(self.layout.players):
                self.totals[seat % self.sides] += float(state.board.score(seat))
            return
        self.estimator.measure(state)
        for seat in range(self.layout.players):
            self.totals[seat % self.sides] += self.estimator.total(seat)

    def value(self, state: GemlokState, seat: i64) -> float:
        self.estimate(state)
        if state.phase != ENDED:
            spread = self.spreads[stage_of(state)]
            return self.value_of_lead(soft_lead(self.totals, seat % self.sides, spread), spread)
        lead = soft_lead(self.totals, seat % self.sides, 0.0)
        return (0.5 if lead == 0.0 else 1.0 if lead > 0.0 else 0.0) + lead * self.point

    def value_of_lead(self, lead: float, spread: float) -> float:
        return chance_of(lead, spread) + lead * self.point

    def lead_of_value(self, value: float, spread: float) -> float:
        """The inverse of `value_of_lead`, by halving."""
        low, high = (value - 1.0) / self.point, value / self.point
        for _ in range(32):
            middle = (low + high) / 2.0
            if self.value_of_lead(middle, spread) < value:
                low = middle
            else:
                high = middle
        return (low + high) / 2.0

# mypyc: compile
"""How good a position between turns is: weighted features, and from them a *value* to maximise.

A value is the chance of winning plus a little for each point of lead. So a seat that is ahead
avoids risk, and one that has won or lost already still plays for points, which a series counts.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.gemlok.bot.survey import FEATURES, Survey, has_turn_left
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.state import GemlokState
from gemtable.games.gemlok.terms import ENDED, NONE

# The stages of a game, each with weights of its own. Those before EVE count rounds to go.
EVE: Final = 4
"""The next turn is the last one at whose close the end cannot be declared."""
OPEN: Final = 5
DECLARED: Final = 6
STAGES: Final = 7

# A seat's place in the order of play.
NEXT: Final = 0
LATER: Final = 1
LAST: Final = 2
"""It has just played, or has no turn left."""
ROLES: Final = 3

_POINT: Final = 0.018
"""What a lead as large as the best gem adds to a value."""


def stage_of(state: GemlokState) -> i64:
    if state.declarer != NONE:
        return DECLARED
    rounds_to_go = state.layout.rounds - state.round
    if rounds_to_go < 0:
        return OPEN
    if rounds_to_go == 0:
        return EVE if state.next_seat() == state.starter else EVE - 1
    return 2 if rounds_to_go <= 2 else 1 if rounds_to_go <= 5 else 0


def role_of(state: GemlokState, seat: i64) -> i64:
    if seat == state.turn:
        return NEXT
    if state.declarer != NONE:
        return LATER if has_turn_left(state, seat) else LAST
    return LAST if (seat + 1) % state.layout.players == state.turn else LATER


@final
class Judge:
    def __init__(self, terrain: Terrain, weights: list[float], spreads: list[float]) -> None:
        """`weights` go by stage, role and feature, and `spreads` by stage."""
        self.layout = terrain.layout
        self.survey = Survey(terrain)
        self.weights = vec[float](weights)
        self.spreads = vec[float](spreads)
        self.point: float = _POINT / terrain.top
        self.sides: i64 = 2 if self.layout.teams else self.layout.players
        #: What each side is expected to score, up to a constant, after `appraise`.
        self.totals = vec[float]([0.0] * self.sides)

    def appraise(self, state: GemlokState) -> None:
        """Fill `totals` for a state that is over, or whose next turn is yet to be rolled."""
        for side in range(self.sides):
            self.totals[side] = 0.0
        if state.phase == ENDED:
            for seat in range(self.layout.players):
                self.totals[seat % self.sides] += float(state.board.score(seat))
            return
        self.survey.measure(state)
        features, weights, stage = self.survey.features, self.weights, stage_of(state)
        for seat in range(self.layout.players):
            first = (stage * ROLES + role_of(state, seat)) * FEATURES
            total = 0.0
            for feature in range(i64(FEATURES)):
                total += weights[first + feature] * features[seat * FEATURES + feature]
            self.totals[seat % self.sides] += total

    def value(self, state: GemlokState, seat: i64) -> float:
        self.appraise(state)
        if state.phase != ENDED:
            spread = self.spreads[stage_of(state)]
            return self.value_of_lead(self._lead(seat, spread), spread)
        lead = self._lead(seat, 0.0)
        return (0.5 if lead == 0.0 else 1.0 if lead > 0.0 else 0.0) + lead * self.point

    def _lead(self, seat: i64, spread: float) -> float:
        """Over the best rival side. While there is a spread, the others may yet overtake that."""
        own = seat % self.sides
        best = -math.inf
        for side in range(self.sides):
            if side != own:
                best = max(best, self.totals[side])
        if spread > 0.0 and self.sides > 2:
            crowd = 0.0
            for side in range(self.sides):
                if side != own:
                    crowd += math.exp((self.totals[side] - best) / spread)
            best += spread * math.log(crowd)
        return self.totals[own] - best

    def value_of_lead(self, lead: float, spread: float) -> float:
        return 1.0 / (1.0 + math.exp(min(50.0, -lead / spread))) + lead * self.point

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

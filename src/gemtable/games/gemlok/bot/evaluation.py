# mypyc: compile
"""How good a position between turns is: the sides' likely totals, and from them a *value* to maximise.

A value is the chance of winning plus a little for each point of lead. So a seat that is ahead
avoids risk, and one that has won or lost already still plays for points, which a series counts.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.leads import chance_of, soft_lead
from gemtable.core.network import Network, Weights
from gemtable.games.gemlok.bot import features as f
from gemtable.games.gemlok.bot.stages import DECLARED, OPEN, stage_of
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.bot.weights import SHAPE
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.constants import ENDED

_POINT: Final = 0.018
"""What a lead as large as the best gem adds to a value."""
_SPREADS: Final = [1.1, 1.0, 0.9, 0.8, 0.8, 0.7, 0.35, 0.35, 0.35]
"""By stage, in best gems: the doubt of a lead that is judged by rules of thumb."""
_COARSE: Final = 65536.0
"""Adding it drops a sum's last bits, or each platform's `exp` would break ties in its own way."""


@final
class Evaluator:
    def __init__(self, terrain: Terrain, weights: Weights | None, thumb: float) -> None:
        """Rules of thumb have the share `thumb` in its judgement, and all of it without weights."""
        self.layout, self._thumb = terrain.layout, 1.0 if weights is None else thumb
        self.features = f.Features(terrain, weights is not None)
        self.network = None if weights is None else Network(SHAPE, weights, self.features.unit)
        scale = terrain.top if weights is None else self.features.unit
        spreads = _SPREADS if weights is None else weights["spreads"][0]
        self.spreads = vec[float]([scale * float(spread) for spread in spreads])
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
        seen, network, pawns = self.features, self.network, self.layout.pawns
        seen.measure(state)
        for seat in range(self.layout.players):
            total = self._thumb * self._by_thumb(state, seat) if self._thumb else 0.0
            if network is not None:
                network.run_with(
                    seen.seats, seat * f.SEAT_FEATURES, seen.pawns, seat * pawns, pawns
                )
                total += (1.0 - self._thumb) * network.output()
            self.totals[seat % self.sides] += total

    def _by_thumb(self, state: GemlokState, seat: i64) -> float:
        """Points count in full once locked, and more as the end nears; promise counts less."""
        seats, pawns, own = self.features.seats, self.features.pawns, seat * f.SEAT_FEATURES
        stage, gain, locked = stage_of(state), seats[own + f.GAIN], seats[own + f.LOCKED_POINTS]
        if stage >= DECLARED:
            return seats[own + f.POINTS] + gain
        promise = threatened = 0.0
        for pawn in range(seat * self.layout.pawns, (seat + 1) * self.layout.pawns):
            row = pawn * f.PAWN_FEATURES
            hits = pawns[row + f.THREAT]
            promise += pawns[row + f.PROMISE]
            # Roughly the chance of at least one hit, where that many are expected.
            threatened += (1.0 - 1.0 / (1.0 + hits + hits * hits)) * pawns[row + f.WORTH]
        late, is_next = 0.3 * (float(stage) / OPEN), seat == state.turn
        total = locked + (0.45 + late) * (seats[own + f.POINTS] - locked) + (0.6 - late) * promise
        total -= (0.1 if is_next else 0.25) * threatened
        total += 0.1 * seats[own + f.BEST] + (0.2 if is_next else 0.05) * gain
        return total + _COARSE - _COARSE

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

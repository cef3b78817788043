# mypyc: compile
"""What each seat will score, from a position between turns: by rules of thumb, or by the network."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.network import Network, Weights
from gemtable.games.gemlok.bot.features import SEAT_FEATURES, Features
from gemtable.games.gemlok.bot.stages import DECLARED, OPEN, has_turn_left, stage_of
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.bot.weights import SHAPE
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import NONE, SEAT_SHIFT

SPREADS: Final = [1.1, 1.0, 0.9, 0.8, 0.8, 0.7, 0.35, 0.35, 0.35]
"""By stage, in best gems: the doubt of a lead that is judged so."""


class Estimator:
    def __init__(self, cost: i64) -> None:
        #: The work of judging one seat.
        self.cost = cost

    def measure(self, state: GemlokState) -> None:
        raise NotImplementedError

    def total(self, seat: i64) -> float:
        """The seat's final score, up to a constant, in the position that was measured last."""
        raise NotImplementedError


@final
class RuleOfThumb(Estimator):
    """Points count in full once locked, and more as the end nears; promise counts less."""

    def __init__(self, terrain: Terrain) -> None:
        super().__init__(1)
        self.terrain = terrain
        self.layout = terrain.layout
        pawns = self.layout.players << SEAT_SHIFT
        zero: i64 = 0
        self._totals = vec[float]([0.0] * self.layout.players)
        #: By seat: the points that its best move would swing, summed over the dice by their odds.
        self._gains = vec[float]([0.0] * self.layout.players)
        # For each pawn: how many dice of rivals can be expected to hit it, the seat and pattern
        # that last counted, and the best worth that it could be bumped to.
        self._threat = vec[float]([0.0] * pawns)
        self._counted = vec[i64]([zero] * pawns)
        self._refuge = vec[i64]([zero] * pawns)
        self._stamp: i64 = 0

    def measure(self, state: GemlokState) -> None:
        players = self.layout.players
        for pawn in range(players << SEAT_SHIFT):
            self._threat[pawn] = 0.0
            self._refuge[pawn] = NONE
        for seat in range(players):
            self._gains[seat] = 0.0
            if has_turn_left(state, seat):
                for pattern in range(len(self.terrain.patterns)):
                    gain = self._best_gain(state.board, seat, pattern)
                    self._gains[seat] += self.terrain.chances[pattern] * float(gain)
        for seat in range(players):
            self._totals[seat] = self._total(state, seat)

    def total(self, seat: i64) -> float:
        return self._totals[seat]

    def _total(self, state: GemlokState, seat: i64) -> float:
        board, stage = state.board, stage_of(state)
        locked = points = promise = best = threatened = 0.0
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            worth = float(self.layout.worth[board.spots[pawn]])
            if board.is_locked(pawn):
                locked += worth
            else:
                points += worth
                promise += self.terrain.promise[board.spots[pawn]]
                best = max(best, worth)
                threatened += _likelihood(self._threat[pawn]) * worth
        if stage >= DECLARED:
            return locked + points + self._gains[seat]
        late, is_next = 0.3 * (float(stage) / OPEN), seat == state.turn
        total = locked + (0.45 + late) * points + (0.6 - late) * promise
        total -= (0.1 if is_next else 0.25) * threatened
        return total + 0.1 * best + (0.2 if is_next else 0.05) * self._gains[seat]

    def _best_gain(self, board: Board, seat: i64, pattern: i64) -> i64:
        """Of the seat's moves with one pattern. It notes whom they could hit."""
        layout = self.layout
        landings, worth, cells = layout.landings, layout.worth, board.cells
        outcome, partner = self.terrain.patterns[pattern], layout.partner(seat)
        gain: i64 = 0
        self._stamp += 1
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + layout.pawns):
            if board.is_locked(pawn):
                continue
            left, fan = worth[board.spots[pawn]], layout.fan(outcome, board.spots[pawn])
            for index in range(fan, fan + (1 << layout.fan_shift)):
                end = landings[index]
                if end == NONE:
                    continue
                other = cells[end]
                if other == NONE:
                    gain = max(gain, worth[end] - left)
                elif board.is_locked(other):
                    continue
                elif other >> SEAT_SHIFT == seat or other >> SEAT_SHIFT == partner:
                    if self._refuge[other] == NONE:
                        self._refuge[other] = self.terrain.best_refuge(board, other)
                    gain = max(gain, self._refuge[other] - left)
                else:
                    gain = max(gain, 2 * worth[end] - left)
                    if self._counted[other] != self._stamp:
                        self._counted[other] = self._stamp
                        self._threat[other] += self.terrain.chances[pattern]
        return gain


@final
class Learnt(Estimator):
    def __init__(self, terrain: Terrain, weights: Weights) -> None:
        super().__init__(2)
        self.features = Features(terrain)
        self._network = Network(SHAPE, weights, self.features.unit)

    def measure(self, state: GemlokState) -> None:
        self.features.measure(state)

    def total(self, seat: i64) -> float:
        seen, pawns = self.features, self.features.layout.pawns
        self._network.run_with(seen.seats, seat * SEAT_FEATURES, seen.pawns, seat * pawns, pawns)
        return self._network.output()


def _likelihood(hits: float) -> float:
    """Roughly the chance of at least one hit, where that many are expected."""
    return 1.0 - 1.0 / (1.0 + hits + hits * hits)

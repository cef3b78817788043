# mypyc: compile
"""The features of a position between turns, for each seat. `Judge` weighs them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.gemlok.board import Board
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.state import GemlokState
from gemtable.games.gemlok.terms import NONE, SEAT_SHIFT

CONSTANT: Final = 0
LOCKED_POINTS: Final = 1
LOCKED_PAWNS: Final = 2
# Sums over the unlocked pawns.
POINTS: Final = 3
POINTS_SQUARED: Final = 4
REACH: Final = 5
PROMISE: Final = 6
THREATENED_PAWNS: Final = 7
THREATENED_POINTS: Final = 8
HELPED_PAWNS: Final = 9
"""Pawns that their own side could bump."""
HELPED_POINTS: Final = 10
# What the next GEMLOKs could lock.
BEST: Final = 11
SECOND_BEST: Final = 12
BEST_SAFE: Final = 13
BEST_AFTER_MOVE: Final = 14
# The points that the best move of each kind would swing, summed over the dice by their odds.
STEP_GAIN: Final = 15
OWN_BUMP_GAIN: Final = 16
RIVAL_BUMP_GAIN: Final = 17
GAIN: Final = 18
GAIN_SQUARED: Final = 19
FEATURES: Final = 20


def has_turn_left(state: GemlokState, seat: i64) -> bool:
    """Between turns: whether the seat rolls again before a declared end."""
    if state.declarer == NONE:
        return True
    players = state.layout.players
    return (seat - state.turn + players) % players < (
        state.declarer - state.turn + players
    ) % players


@final
class Survey:
    """Measures positions into `features`, which holds `FEATURES` numbers for each seat."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.layout = terrain.layout
        players = self.layout.players
        pawns = players << SEAT_SHIFT
        zero: i64 = 0
        self.features = vec[float]([0.0] * (players * FEATURES))
        # For each pawn: how many dice of rivals, and of its own side, can be expected to hit it,
        # the seat and pattern that last counted, and the best worth that it could be bumped to.
        self._threat = vec[float]([0.0] * pawns)
        self._help = vec[float]([0.0] * pawns)
        self._counted = vec[i64]([zero] * pawns)
        self._refuge = vec[i64]([zero] * pawns)
        self._stamp: i64 = 0
        # The squares of the unlocked pawns of the seat that is being measured.
        self._starts = vec[i64]([zero] * self.layout.pawns)

    def measure(self, state: GemlokState) -> None:
        board, players = state.board, self.layout.players
        for index in range(players * FEATURES):
            self.features[index] = 0.0
        for seat in range(players):
            for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
                self._threat[pawn] = 0.0
                self._help[pawn] = 0.0
                self._refuge[pawn] = NONE
        for seat in range(players):
            count = self._standing(board, seat)
            if has_turn_left(state, seat):
                for pattern in range(len(self.terrain.patterns)):
                    self._openings(board, seat, count, pattern)
        for seat in range(players):
            self._exposure(board, seat)

    def _add(self, seat: i64, feature: i64, amount: float) -> None:
        self.features[seat * FEATURES + feature] += amount

    def _standing(self, board: Board, seat: i64) -> i64:
        """Measure where the seat's pawns stand; returns how many are unlocked."""
        terrain = self.terrain
        count: i64 = 0
        best = second = 0.0
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            square = board.spots[pawn]
            worth = float(self.layout.worth[square])
            if board.is_locked(pawn):
                self._add(seat, LOCKED_POINTS, worth)
                self._add(seat, LOCKED_PAWNS, 1.0)
                continue
            self._starts[count] = square
            count += 1
            self._add(seat, POINTS, worth)
            self._add(seat, POINTS_SQUARED, worth * worth / terrain.top)
            self._add(seat, REACH, terrain.reach[square])
            self._add(seat, PROMISE, terrain.promise[square])
            second = max(second, min(best, worth))
            best = max(best, worth)
        self._add(seat, CONSTANT, 1.0)
        self._add(seat, BEST, best)
        self._add(seat, SECOND_BEST, second)
        return count

    def _openings(self, board: Board, seat: i64, count: i64, pattern: i64) -> None:
        """Measure what the seat could do with one pattern, and note whom it could hit."""
        layout = self.layout
        landings, worth, cells = layout.landings, layout.worth, board.cells
        outcome, chance = self.terrain.patterns[pattern], self.terrain.chances[pattern]
        partner = layout.partner(seat)
        step: i64 = 0
        own_bump: i64 = 0
        rival_bump: i64 = 0
        richest: i64 = 0
        self._stamp += 1
        for number in range(count):
            start = self._starts[number]
            left = worth[start]
            richest = max(richest, left)
            fan = layout.fan(outcome, start)
            for index in range(fan, fan + (1 << layout.fan_shift)):
                end = landings[index]
                if end == NONE:
                    continue
                other = cells[end]
                if other == NONE:
                    step = max(step, worth[end] - left)
                elif board.is_locked(other):
                    continue
                elif other >> SEAT_SHIFT == seat or other >> SEAT_SHIFT == partner:
                    refuge = self._best_refuge(board, other)
                    own_bump = max(own_bump, refuge - left)
                    richest = max(richest, refuge)
                    self._help[other] += self._once(other, chance)
                else:
                    rival_bump = max(rival_bump, 2 * worth[end] - left)
                    self._threat[other] += self._once(other, chance)
                richest = max(richest, worth[end])
        gain = float(max(step, max(own_bump, rival_bump)))
        self._add(seat, STEP_GAIN, chance * float(step))
        self._add(seat, OWN_BUMP_GAIN, chance * float(own_bump))
        self._add(seat, RIVAL_BUMP_GAIN, chance * float(rival_bump))
        self._add(seat, GAIN, chance * gain)
        self._add(seat, GAIN_SQUARED, chance * gain * gain / self.terrain.top)
        self._add(seat, BEST_AFTER_MOVE, chance * float(richest))

    def _once(self, pawn: i64, chance: float) -> float:
        """The chance, unless this seat's pattern has been counted against the pawn already."""
        if self._counted[pawn] == self._stamp:
            return 0.0
        self._counted[pawn] = self._stamp
        return chance

    def _best_refuge(self, board: Board, pawn: i64) -> i64:
        if self._refuge[pawn] == NONE:
            self._refuge[pawn] = 0
            for square in self.terrain.richest_near[board.spots[pawn]]:
                if board.cells[square] == NONE:
                    self._refuge[pawn] = self.layout.worth[square]
                    break
        return self._refuge[pawn]

    def _exposure(self, board: Board, seat: i64) -> None:
        best_safe = 0.0
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            if board.is_locked(pawn):
                continue
            worth = float(self.layout.worth[board.spots[pawn]])
            threat, aid = _likelihood(self._threat[pawn]), _likelihood(self._help[pawn])
            self._add(seat, THREATENED_PAWNS, threat)
            self._add(seat, THREATENED_POINTS, threat * worth)
            self._add(seat, HELPED_PAWNS, aid)
            self._add(seat, HELPED_POINTS, aid * worth)
            best_safe = max(best_safe, worth * (1.0 - threat))
        self._add(seat, BEST_SAFE, best_safe)


def _likelihood(hits: float) -> float:
    """Roughly the chance of at least one hit, where that many are expected."""
    return 1.0 - 1.0 / (1.0 + hits + hits * hits)

# mypyc: compile
"""What a position between turns is judged by: numbers for each seat and unlocked pawn."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.gemlok.bot.stages import STAGES, has_turn_left, stage_of, wait_of
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import NONE, SEAT_SHIFT

# Of a pawn; all are 0 for a locked one.
LOOSE: Final = 0
WORTH: Final = 1
PROMISE: Final = 2
# What its best move of each kind would gain, summed over the dice by their odds.
_STEP: Final = 3
_APPROACH: Final = 4
_HIT: Final = 5
_LIFT: Final = 6
# The dice that can bump it: its own side's, with the points that they would add, and the rivals'.
_HELP: Final = 7
_HELP_POINTS: Final = 8
THREAT: Final = 9
AT_RISK: Final = 10
"""Its points times the rivals' dice that can bump it before its seat plays; the next, afterwards."""
_TARGETED: Final = 12
"""The same two, for dice that have nothing better to do."""
# By the rolls on which a pawn's two moves would end on a square: the riches that no lock or friend
# keeps it from, the rivals' points that it could hit, and the friends and rivals that could hit it.
_FAR_RICHES: Final = 14
_FAR_HIT: Final = 15
_FAR_HELP: Final = 16
_FAR_RISK: Final = 17
PAWN_FEATURES: Final = 18
_PAWN_COUNTS: Final = (LOOSE, _HELP, THREAT, _FAR_HELP)
PAWN_POINTS: Final = tuple([n for n in range(PAWN_FEATURES) if n not in _PAWN_COUNTS])

# Of a seat.
ALWAYS: Final = 0
POINTS: Final = 1
LOCKED_POINTS: Final = 2
_LOCKED_PAWNS: Final = 3
_FEW_LEFT: Final = 4
BEST: Final = 5
_SECOND_BEST: Final = 6
_BEST_SAFE: Final = 7
_BEST_AFTER_MOVE: Final = 8
_OWN_GAIN: Final = 9
GAIN: Final = 10
_GAIN_SQUARED: Final = 11
_OVER_BEST: Final = 12
_OVER_MEAN: Final = 13
_LOCKED_OVER_MEAN: Final = 14
_ROUNDS_TO_GO: Final = 15
# The same for all seats.
_MOST_LOCKED: Final = 16
_LEAD: Final = 17
_RICHES_UNLOCKED: Final = 18
_RICHES_EMPTY: Final = 19
# Flags.
_WAIT: Final = 20
"""Add how many seats play before it."""
_DONE: Final = 24
_STAGE: Final = 25
SEAT_FEATURES: Final = _STAGE + STAGES
_SEAT_COUNTS: Final = (ALWAYS, _LOCKED_PAWNS, _FEW_LEFT, _ROUNDS_TO_GO, _MOST_LOCKED)
SEAT_POINTS: Final = tuple([n for n in range(_WAIT) if n not in _SEAT_COUNTS])

# The standard edition's. Other editions are told in these terms, so that weights carry over.
_USUAL_TOP: Final = 9.0
_USUAL_RICHES: Final = 92.0
_USUAL_PAWNS: Final = 8
_MOST_ROUNDS: Final = 10.0


@final
class Features:
    def __init__(self, terrain: Terrain, learnt: bool = True) -> None:
        """Unless they are for `learnt` weights, it leaves out those that look beyond the next die."""
        self.terrain, self._learnt = terrain, learnt
        self.layout = layout = terrain.layout
        #: What one of the standard edition's points is here.
        self.unit: float = terrain.top / _USUAL_TOP
        self.seats = vec[float]([0.0] * (layout.players * SEAT_FEATURES))
        #: By seat, pawn and feature.
        self.pawns = vec[float]([0.0] * (layout.players * layout.pawns * PAWN_FEATURES))
        self._sides: i64 = 2 if layout.teams else layout.players
        self._totals = vec[float]([0.0] * self._sides)
        #: How much of a bumped rival's loss counts as a gain.
        self._spite: float = 1.0 if self._sides == 2 or not learnt else 0.5
        #: By square: how far it stands out among the gems.
        self._riches = vec[float]([max(0.0, worth - terrain.top / 3.0) for worth in terrain.worth])
        self._all_riches: float = sum(list(self._riches))
        self._journeys = terrain.journeys() if learnt else vec[float]()
        self._far_riches = vec[float]([0.0] * layout.squares)
        for start in range(layout.squares if learnt else 0):
            for end in range(layout.squares):
                chance = self._journeys[start * layout.squares + end]
                self._far_riches[start] += chance * self._riches[end]
        # By pattern, for the seat in hand: the best gains, the bumped rival, and the richest square.
        patterns = len(terrain.patterns)
        zero: i64 = 0
        self._own_gain = vec[float]([0.0] * patterns)
        self._bump_gain = vec[float]([0.0] * patterns)
        self._victim = vec[i64]([zero] * patterns)
        self._richest = vec[float]([0.0] * patterns)
        # By pawn: the best worth that it could be bumped to, and the seat's patterns that hit it.
        self._refuge = vec[float]([0.0] * (layout.players << SEAT_SHIFT))
        self._hit_by = vec[i64]([zero] * (layout.players << SEAT_SHIFT))

    def measure(self, state: GemlokState) -> None:
        seats, pawns, players = self.seats, self.pawns, self.layout.players
        for index in range(i64(len(seats))):
            seats[index] = 0.0
        for index in range(i64(len(pawns))):
            pawns[index] = 0.0
        for seat in range(players):
            self._standing(state.board, seat)
        for seat in range(players):
            if has_turn_left(state, seat):
                self._prospects(state, seat)
        if self._learnt:
            self._race(state)

    def _row(self, pawn: i64) -> i64:
        seat = pawn >> SEAT_SHIFT
        return (seat * self.layout.pawns + pawn - (seat << SEAT_SHIFT)) * PAWN_FEATURES

    def _standing(self, board: Board, seat: i64) -> None:
        seats, pawns, own = self.seats, self.pawns, seat * SEAT_FEATURES
        best = second = 0.0
        seats[own + _LOCKED_PAWNS] = float(_USUAL_PAWNS - self.layout.pawns)
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            square = board.spots[pawn]
            worth = self.terrain.worth[square]
            seats[own + POINTS] += worth
            if board.is_locked(pawn):
                seats[own + LOCKED_POINTS] += worth
                seats[own + _LOCKED_PAWNS] += 1.0
                continue
            row = self._row(pawn)
            pawns[row + LOOSE] = 1.0
            pawns[row + WORTH] = worth
            pawns[row + PROMISE] = self.terrain.promise[square]
            self._refuge[pawn] = -1.0
            second = max(second, min(best, worth))
            best = max(best, worth)
        seats[own + BEST] = best
        seats[own + _SECOND_BEST] = second
        loose = float(_USUAL_PAWNS) - seats[own + _LOCKED_PAWNS]
        seats[own + _FEW_LEFT] = max(0.0, 3.0 - loose)

    def _prospects(self, state: GemlokState, seat: i64) -> None:
        """What the seat's next dice could do, for it and to the others."""
        seats, own, chances = self.seats, seat * SEAT_FEATURES, self.terrain.chances
        for pattern in range(i64(len(chances))):
            self._own_gain[pattern] = 0.0
            self._bump_gain[pattern] = 0.0
            self._richest[pattern] = seats[own + BEST]
        for pawn in range(i64(len(self._hit_by))):
            self._hit_by[pawn] = 0
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            if not state.board.is_locked(pawn):
                self._moves(state, pawn)
                if self._learnt:
                    self._two_moves(state.board, pawn)
        for pattern in range(i64(len(chances))):
            chance, gain = chances[pattern], self._own_gain[pattern]
            seats[own + _OWN_GAIN] += chance * gain
            if self._bump_gain[pattern] > gain:
                gain = self._bump_gain[pattern]
                self._endanger(state, seat, self._victim[pattern], _TARGETED, chance)
            seats[own + GAIN] += chance * gain
            seats[own + _GAIN_SQUARED] += chance * gain * gain / self.terrain.top
            seats[own + _BEST_AFTER_MOVE] += chance * self._richest[pattern]

    def _moves(self, state: GemlokState, pawn: i64) -> None:
        layout, terrain, board, pawns = self.layout, self.terrain, state.board, self.pawns
        landings, worth, cells, blend = layout.landings, terrain.worth, board.cells, terrain.blend
        seat, start, row = pawn >> SEAT_SHIFT, board.spots[pawn], self._row(pawn)
        partner, left = layout.partner(seat), worth[start]
        for pattern in range(i64(len(terrain.patterns))):
            chance, fan = terrain.chances[pattern], layout.fan(terrain.patterns[pattern], start)
            step, lift, nearest = left, left, blend[start]
            hit: i64 = NONE
            for index in range(fan, fan + (1 << layout.fan_shift)):
                end = landings[index]
                if end == NONE:
                    continue
                other = cells[end]
                if other == NONE:
                    step, nearest = max(step, worth[end]), max(nearest, blend[end])
                elif board.is_locked(other):
                    continue
                elif other >> SEAT_SHIFT == seat or other >> SEAT_SHIFT == partner:
                    lift = max(lift, self._help(board, other, pattern, chance))
                else:
                    self._threaten(state, seat, other, pattern, chance)
                    hit = end if hit == NONE or worth[end] > worth[hit] else hit
            pawns[row + _STEP] += chance * (step - left)
            pawns[row + _APPROACH] += chance * (nearest - blend[start])
            pawns[row + _LIFT] += chance * (lift - left)
            richest = max(step, lift)
            self._own_gain[pattern] = max(self._own_gain[pattern], richest - left)
            if hit != NONE:
                richest = max(richest, worth[hit])
                gain = max(0.0, (1.0 + self._spite) * worth[hit] - left)
                pawns[row + _HIT] += chance * gain
                if gain > self._bump_gain[pattern]:
                    self._bump_gain[pattern] = gain
                    self._victim[pattern] = cells[hit]
            self._richest[pattern] = max(self._richest[pattern], richest)

    def _two_moves(self, board: Board, pawn: i64) -> None:
        layout, pawns, journeys, spots = self.layout, self.pawns, self._journeys, board.spots
        seat, start = pawn >> SEAT_SHIFT, spots[pawn] * layout.squares
        riches, hit = self._far_riches[spots[pawn]], 0.0
        for owner in range(layout.players):
            friend = owner == seat or owner == layout.partner(seat)
            for other in range(owner << SEAT_SHIFT, (owner << SEAT_SHIFT) + layout.pawns):
                chance = journeys[start + spots[other]]
                if chance == 0.0:
                    continue
                locked, row = board.is_locked(other), self._row(other)
                if locked or friend:
                    riches -= chance * self._riches[spots[other]]
                if locked:
                    continue
                if friend:
                    pawns[row + _FAR_HELP] += chance
                else:
                    hit += chance * pawns[row + WORTH]
                    pawns[row + _FAR_RISK] += chance * pawns[row + WORTH]
        pawns[self._row(pawn) + _FAR_RICHES] = riches
        pawns[self._row(pawn) + _FAR_HIT] = hit

    def _first_hit(self, pawn: i64, pattern: i64) -> bool:
        """Whether no other pawn of the seat in hand has hit that one with the pattern."""
        before = self._hit_by[pawn]
        self._hit_by[pawn] = before | 1 << pattern
        return before >> pattern & 1 == 0

    def _help(self, board: Board, pawn: i64, pattern: i64, chance: float) -> float:
        """Note that a friend can bump the pawn; returns the best worth that it could be sent to."""
        if self._refuge[pawn] < 0.0:
            self._refuge[pawn] = float(self.terrain.best_refuge(board, pawn))
        if self._first_hit(pawn, pattern):
            row = self._row(pawn)
            self.pawns[row + _HELP] += chance
            self.pawns[row + _HELP_POINTS] += chance * self._refuge[pawn]
        return self._refuge[pawn]

    def _threaten(
        self, state: GemlokState, seat: i64, pawn: i64, pattern: i64, chance: float
    ) -> None:
        if self._first_hit(pawn, pattern):
            self.pawns[self._row(pawn) + THREAT] += chance
            self._endanger(state, seat, pawn, AT_RISK, chance)

    def _endanger(
        self, state: GemlokState, seat: i64, pawn: i64, feature: i64, chance: float
    ) -> None:
        row = self._row(pawn)
        if wait_of(state, pawn >> SEAT_SHIFT) < wait_of(state, seat):
            feature += 1
        self.pawns[row + feature] += chance * self.pawns[row + WORTH]

    def _race(self, state: GemlokState) -> None:
        """How the seats compare, and how far the game has come."""
        layout, seats, totals, board = self.layout, self.seats, self._totals, state.board
        unlocked = empty = self._all_riches
        points = locked = most_locked = 0.0
        for side in range(self._sides):
            totals[side] = 0.0
        for seat in range(layout.players):
            own = seat * SEAT_FEATURES
            totals[seat % self._sides] += seats[own + POINTS]
            points += seats[own + POINTS]
            locked += seats[own + LOCKED_POINTS]
            most_locked = max(most_locked, seats[own + _LOCKED_PAWNS])
            for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + layout.pawns):
                riches, row = self._riches[board.spots[pawn]], self._row(pawn)
                empty -= riches
                unlocked -= riches if board.is_locked(pawn) else 0.0
                safe = self.pawns[row + WORTH] - 0.6 * self.pawns[row + AT_RISK]
                seats[own + _BEST_SAFE] = max(seats[own + _BEST_SAFE], safe)
        first = second = 0.0
        for side in range(self._sides):
            second, first = max(second, min(first, totals[side])), max(first, totals[side])
        usual = _USUAL_RICHES * self.unit / self._all_riches
        stage, players = stage_of(state), float(layout.players)
        passed = float((state.turn - state.starter) % layout.players)
        rounds_to_go = float(layout.rounds + 1 - state.round) - passed / players
        for seat in range(layout.players):
            own, total = seat * SEAT_FEATURES, totals[seat % self._sides]
            seats[own + ALWAYS] = 1.0
            seats[own + _OVER_BEST] = total - (second if total == first else first)
            seats[own + _OVER_MEAN] = total - points / float(self._sides)
            seats[own + _LOCKED_OVER_MEAN] = seats[own + LOCKED_POINTS] - locked / players
            seats[own + _ROUNDS_TO_GO] = max(0.0, min(rounds_to_go, _MOST_ROUNDS))
            seats[own + _MOST_LOCKED] = most_locked
            seats[own + _LEAD] = first - second
            seats[own + _RICHES_UNLOCKED] = usual * unlocked
            seats[own + _RICHES_EMPTY] = usual * empty
            place = _WAIT + wait_of(state, seat) if has_turn_left(state, seat) else _DONE
            seats[own + place] = seats[own + _STAGE + stage] = 1.0

# mypyc: compile
"""Finds the most promising ways to finish a turn, by a price for each square.

Prices add up pawn by pawn, so the thousands of ways to play two dice are sifted without being
built. Only the few that are kept become states for the `Evaluator`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.gemlok.bot.terrain import Prices
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules import turns
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import BUMPING, ENDED, NONE, SEAT_SHIFT
from gemtable.games.gemlok.rules.legal import can_move
from gemtable.games.gemlok.rules.tables import Layout

MOST_KEPT: Final = 64
FULL_SPITE: Final = 8

_WORST: Final = -(1 << 60)

# A *step* packs three squares, each plus 1: where a pawn starts, where it ends, and where the pawn
# that it bumps goes. A lock has only a start, and the rest of a bump only the last. 0 is no step.
_SQUARE_BITS: Final = 10
_SQUARE_MASK: Final = (1 << _SQUARE_BITS) - 1


def _step(start: i64, end: i64, refuge: i64) -> i64:
    return (start + 1) | ((end + 1) << _SQUARE_BITS) | ((refuge + 1) << (2 * _SQUARE_BITS))


@final
class Planner:
    def __init__(self, layout: Layout, prices: Prices, spite: i64 = FULL_SPITE) -> None:
        """`spite` is how much a rival's loss counts."""
        self.layout = layout
        self._spite = spite
        self._loose = prices.loose
        self._locked = prices.locked
        self._near = prices.dearest_near
        zero: i64 = 0
        # The shortlist, best first.
        self._gains = vec[i64]([zero] * MOST_KEPT)
        self._firsts = vec[i64]([zero] * MOST_KEPT)
        self._seconds = vec[i64]([zero] * MOST_KEPT)
        self._count: i64 = 0
        self._floor: i64 = _WORST
        # The search in hand.
        self._keep: i64 = 1
        self._refuges: i64 = 1
        self._offers: i64 = 0

    def endings(self, state: GemlokState, keep: i64, refuges: i64) -> list[GemlokState]:
        """Up to `keep` states that the dice in hand can lead to, and at least one.

        `refuges` is how many squares are tried for each bumped pawn.
        """
        self._keep, self._refuges = keep, refuges
        self._count, self._floor = 0, _WORST
        trial = state.copy()
        if state.phase == BUMPING:
            self._send(trial, trial.held, NONE, trial.held_from, 0, 0)
        else:
            self._go_on(trial, 0, 0)
        return [_finish(state, self._firsts[n], self._seconds[n]) for n in range(self._count)]

    def _go_on(self, state: GemlokState, first: i64, gain: i64) -> None:
        """Try all that `state.unused` allows. The board changes meanwhile, and is put back."""
        offers, unused = self._offers, state.unused
        patterns, gemloks = state.patterns(), state.gemloks()
        if gemloks != 0 and not (state.layout.must_move and patterns != 0 and can_move(state)):
            state.unused = gemloks & (gemloks - 1)
            self._locks(state, state.turn, first, gain)
            if self.layout.partner_locks:
                self._locks(state, self.layout.partner(state.turn), first, gain)
        for die in range(i64(2)):
            if (patterns >> die) & 1 != 0:
                state.unused = unused ^ (1 << die)
                self._moves(state, self.layout.outcome(die, state.face(die)), first, gain)
        state.unused = unused
        if self._offers == offers or (self.layout.may_skip and gemloks == 0):
            self._offer(first, 0, gain)

    def _locks(self, state: GemlokState, seat: i64, first: i64, gain: i64) -> None:
        board = state.board
        before = board.locked
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + self.layout.pawns):
            if not board.is_locked(pawn):
                square = board.spots[pawn]
                total = gain + self._locked[square] - self._price(seat, square)
                board.lock(pawn)
                if board.all_locked(seat):
                    self._offer(first, _step(square, NONE, NONE), total)
                else:
                    self._after(state, first, _step(square, NONE, NONE), total)
                board.locked = before

    def _moves(self, state: GemlokState, outcome: i64, first: i64, gain: i64) -> None:
        layout, board, seat = self.layout, state.board, state.turn
        for pawn in range(seat << SEAT_SHIFT, (seat << SEAT_SHIFT) + layout.pawns):
            if board.is_locked(pawn):
                continue
            start = board.spots[pawn]
            fan = layout.fan(outcome, start)
            lifted = gain - self._price(seat, start)
            for index in range(fan, fan + (1 << layout.fan_shift)):
                end = layout.landings[index]
                if end == NONE or not board.may_land(start, end):
                    continue
                total = lifted + self._price(seat, end)
                if state.unused == 0 and board.cells[end] == NONE:
                    self._offer(first, _step(start, end, NONE), total)
                    continue
                bumped = board.move(start, end)
                if bumped == NONE:
                    self._after(state, first, _step(start, end, NONE), total)
                else:
                    self._send(state, bumped, start, end, first, total)
                board.move(end, start)
                if bumped != NONE:
                    board.put(bumped, end)

    def _send(
        self, state: GemlokState, pawn: i64, start: i64, end: i64, first: i64, gain: i64
    ) -> None:
        """Try the dearest squares for a bumped friend, or the cheapest for a rival."""
        board, owner = state.board, pawn >> SEAT_SHIFT
        friend = owner == state.turn or owner == self.layout.partner(state.turn)
        near = self._near[end]
        open_to = board.refuges(end) if self.layout.clear_way else None
        tried: i64 = 0
        for rank in range(len(near)):
            refuge = near[rank if friend else len(near) - 1 - rank]
            if board.cells[refuge] != NONE or (open_to is not None and refuge not in open_to):
                continue
            change = self._price(owner, refuge) - self._price(owner, end)
            step = _step(start, end if start != NONE else NONE, refuge)
            board.put(pawn, refuge)
            change = change if friend else -(change * self._spite // FULL_SPITE)
            self._after(state, first, step, gain + change)
            board.cells[refuge] = NONE
            tried += 1
            if tried == self._refuges:
                return

    def _after(self, state: GemlokState, first: i64, step: i64, gain: i64) -> None:
        if state.unused == 0:
            self._offer(first, step, gain)
        else:
            self._go_on(state, step, gain)

    def _price(self, seat: i64, square: i64) -> i64:
        return self._loose[seat * self.layout.squares + square]

    def _offer(self, first: i64, second: i64, gain: i64) -> None:
        self._offers += 1
        if gain > self._floor:
            self._shortlist(first, second, gain)

    def _shortlist(self, first: i64, second: i64, gain: i64) -> None:
        place = self._count
        while place > 0 and self._gains[place - 1] < gain:
            place -= 1
        if place > 0 and self._gains[place - 1] == gain:
            return
        self._count = min(self._count + 1, self._keep)
        for index in range(self._count - 1, place, -1):
            self._gains[index] = self._gains[index - 1]
            self._firsts[index] = self._firsts[index - 1]
            self._seconds[index] = self._seconds[index - 1]
        self._gains[place], self._firsts[place], self._seconds[place] = gain, first, second
        if self._count == self._keep:
            self._floor = self._gains[self._count - 1]


def _finish(state: GemlokState, first: i64, second: i64) -> GemlokState:
    """A copy of the state with two steps taken and its dice done with."""
    after = state.copy()
    _take(after.board, first, state.held)
    _take(after.board, second, state.held)
    after.held = after.held_from = NONE
    if after.board.all_locked(state.turn) or after.board.all_locked(
        state.layout.partner(state.turn)
    ):
        after.unused = 0
        after.phase = ENDED
    else:
        turns.close_turn(after)
    return after


def _take(board: Board, step: i64, held: i64) -> None:
    start = (step & _SQUARE_MASK) - 1
    end = ((step >> _SQUARE_BITS) & _SQUARE_MASK) - 1
    refuge = (step >> (2 * _SQUARE_BITS)) - 1
    if end != NONE:
        held = board.move(start, end)
    elif start != NONE:
        board.lock(board.cells[start])
    if refuge != NONE:
        board.put(held, refuge)

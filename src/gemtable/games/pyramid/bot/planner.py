# mypyc: compile
"""A beam search for whole turns of building.

A half-built plan *promises* its value so far, plus its *claims*: what the cubes still in hand can
take from the best open places, one place each.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.strategy import Budget
from gemtable.games.pyramid.bot.building import Builder, Plan, move_of
from gemtable.games.pyramid.bot.top_k import TopK
from gemtable.games.pyramid.rules.board import ONE_SUPPORT, PALETTE, Board, colours_in, palette_of
from gemtable.games.pyramid.rules.cards import LARGEST_HAND
from gemtable.games.pyramid.rules.cubes import CLEAR, COLOURS, KINDS, count, one, size
from gemtable.games.pyramid.rules.layout import MOST_CARRIED

_CLAIMED: Final = 0.85
"""The share of a claim that counts, since two of them may need the same cube."""
_NEARLY_OPEN: Final = 0.2
"""The share that counts for a place that lacks one support, while two cubes are to spare."""
_ORDERS: Final = 3
"""Steps kept for each place in the beam, since several may be one plan in different orders."""
_WORK_PER_PLAN: Final = 40
"""Making a plan and judging it takes as long as weighing this many placements."""
_BETWEEN_CHECKS: Final = 32

# A step is ranked as one whole number: its promise in the high bits, its plan and move in the low.
_MOVE_BITS: Final = 12
_PLAN_BITS: Final = 16
_PRECISION: Final = 256.0


@final
class Beam:
    def __init__(self, builder: Builder, width: int) -> None:
        self.builder = builder
        self.width = min(width, 1 << _PLAN_BITS)
        #: How many placements it has weighed.
        self.work: i64 = 0
        self._steps = TopK(_ORDERS * self.width)
        # Of the cubes that are left after a step: their number, their colours, and their claims.
        self._left: i64 = 0
        self._palette: i64 = 0
        self._claims = vec[float]([0.0] * (LARGEST_HAND + 1))

    def search(self, start: Plan, budget: Budget | None = None) -> list[Plan]:
        """Up to `width` different ways to finish a plan, best first; OutOfTime at the cap."""
        beam = [start]
        for _ in range(size(start.hand)):
            for number in range(i64(len(beam))):
                if budget is not None and number % _BETWEEN_CHECKS == 0:
                    budget.check()
                for kind in range(i64(KINDS)):
                    if count(beam[number].hand, kind):
                        self._weigh(beam[number], number, kind)
            beam = self._follow_best(beam)
            self.work += _WORK_PER_PLAN * len(beam)
        return beam

    def _weigh(self, plan: Plan, number: i64, kind: i64) -> None:
        """Offer each placement of that kind of cube as a step."""
        board, builder, rest = plan.board, self.builder, plan.hand - one(kind)
        base = plan.value
        if rest:
            base += _CLAIMED * self._stake_claims(board, rest)
            base -= builder.joker if kind == CLEAR else 0.0
        self.work += board.openings
        for index in range(board.openings):
            place = board.open_places[index]
            promise = base + builder.gain(plan, kind, place, 0)
            if rest:
                promise += _CLAIMED * self._new_claims(board, kind, place)
            rank = (i64(promise * _PRECISION) << _PLAN_BITS) + number
            self._steps.offer((rank << _MOVE_BITS) + move_of(kind, place))

    def _stake_claims(self, board: Board, rest: i64) -> float:
        """Note the best claims of those cubes, and one more; returns the sum without that one."""
        claims, left = self._claims, size(rest)
        self._left = left
        self._palette = PALETTE if count(rest, CLEAR) else 0
        for colour in range(i64(COLOURS)):
            if count(rest, colour):
                self._palette |= palette_of(colour)
        for rank in range(left + 1):
            claims[rank] = 0.0
        for index in range(board.openings):
            place = board.open_places[index]
            if place >= board.layout.base:
                claim = self._claim(board.cells[place])
                for rank in range(left + 1):
                    claim, claims[rank] = min(claim, claims[rank]), max(claim, claims[rank])
        total = 0.0
        for rank in range(left):
            total += claims[rank]
        return total

    def _new_claims(self, board: Board, kind: i64, place: i64) -> float:
        """How a placement changes the claims: it takes one place, and may open others."""
        layout, claims = board.layout, self._claims
        weakest, change = self._left - 1, 0.0
        if place >= layout.base and self._claim(board.cells[place]) >= claims[weakest]:
            weakest += 1
            change = claims[weakest] - self._claim(board.cells[place])
        spare = self._left
        for index in range(place * MOST_CARRIED, (place + 1) * MOST_CARRIED):
            upper = layout.above[index]
            if upper == 0 or spare == 0:
                break
            footing = (board.cells[upper] | palette_of(kind)) + ONE_SUPPORT
            missing = layout.supports - footing // ONE_SUPPORT
            if missing == 0 and self._claim(footing) > claims[weakest]:
                change += self._claim(footing) - claims[weakest]
                weakest -= 1
                spare -= 1
            elif missing == 1 and spare > 1 and claims[weakest - 1] == 0.0:
                change += _NEARLY_OPEN * self._claim(footing)
        return change

    def _claim(self, footing: i64) -> float:
        """What filling the place would add to the value."""
        builder, colours = self.builder, colours_in(footing)
        if footing & PALETTE and not footing & self._palette:
            colours += 1
        return float(builder.card.build(colours)) - builder.handover * builder.worth[footing]

    def _follow_best(self, beam: list[Plan]) -> list[Plan]:
        plans: dict[int, Plan] = {}
        steps = self._steps
        for index in range(steps.line_up()):
            step = steps.entries[index]
            plan = beam[step >> _MOVE_BITS & (1 << _PLAN_BITS) - 1]
            move = step & (1 << _MOVE_BITS) - 1
            key = plan.key ^ self.builder.keys[move]
            if key not in plans:
                plans[key] = self.builder.extend(plan, move)
                if len(plans) == self.width:
                    break
        return list(plans.values())

# mypyc: compile
"""Where a hand should go: greedily cube by cube, or by a beam search over the whole turn."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.games.pyramid.board import ONE_SUPPORT, Board, colours_in, palette_of
from gemtable.games.pyramid.bot.judge import Judge
from gemtable.games.pyramid.cubes import CLEAR, KINDS, count, one, size
from gemtable.games.pyramid.layout import MOST_CARRIED
from gemtable.games.pyramid.scoring import ScoreCard

WORST: Final = -1e9
_FOLLOW_UP: Final = 0.8
"""How much of the hope of building on a cube counts for it."""

# The beam sorts whole numbers: a step's promise in the high bits, its plan and move in the low.
_MOVE_BITS: Final = 12
_PLAN_BITS: Final = 16
_PRECISION: Final = 256.0


def move_of(kind: i64, place: i64) -> i64:
    """A building action, less `Rules.first_build`."""
    return place * KINDS + kind


@final
class Plan:
    """Some cubes of a hand, built on a board of its own."""

    def __init__(self, board: Board, hand: i64, value: float, moves: list[int], key: i64) -> None:
        self.board = board
        self.hand = hand
        #: The points so far, less what the change of the board gives the next seat.
        self.value = value
        self.moves = moves
        #: The same for plans that differ only in their order.
        self.key = key


def new_plan(board: Board, hand: i64) -> Plan:
    return Plan(board, hand, 0.0, [], 0)


@final
class Builder:
    """Builds for one score card, paying `handover` for each point of chances that it leaves."""

    def __init__(self, judge: Judge, card: ScoreCard, handover: float) -> None:
        self.worth = judge.worth
        self._keys = judge.keys
        self.card = card
        self.handover = handover
        self._ordinary = judge.cube
        self._joker = judge.joker
        #: How many placements it has weighed.
        self.work: i64 = 0

    def points(self, board: Board, move: i64) -> float:
        return float(self.card.build(board.colours_with(move % KINDS, move // KINDS)))

    def gain(self, board: Board, kind: i64, place: i64, rest: i64) -> float:
        """A placement's value. With a `rest` in hand, it includes the hope of building on it."""
        cells, worth, layout = board.cells, self.worth, board.layout
        change = -worth[cells[place]]
        hope = 0.0
        for index in range(place * MOST_CARRIED, (place + 1) * MOST_CARRIED):
            upper = layout.above[index]
            if upper == 0:
                break
            footing = (cells[upper] | palette_of(kind)) + ONE_SUPPORT
            change += worth[footing] - worth[cells[upper]]
            if rest and footing >= layout.supports * ONE_SUPPORT:
                hope = max(hope, self._follow_up(footing, rest))
        if rest and kind == CLEAR:
            hope -= self._joker
        return (
            float(self.card.build(board.colours_with(kind, place))) + self.handover * change + hope
        )

    def _follow_up(self, footing: i64, rest: i64) -> float:
        """How much better than an ordinary placement it is to fill a place that has just opened."""
        fewest: i64 = KINDS
        for kind in range(i64(KINDS)):
            if count(rest, kind):
                fewest = min(fewest, colours_in(footing | palette_of(kind)))
        value = float(self.card.build(fewest)) - self.handover * self.worth[footing]
        return _FOLLOW_UP * (value - self._ordinary)

    def best_move(self, board: Board, hand: i64) -> i64:
        best, most = i64(0), WORST
        for kind in range(i64(KINDS)):
            if count(hand, kind) == 0:
                continue
            self.work += board.openings
            for index in range(board.openings):
                place = board.open_places[index]
                gain = self.gain(board, kind, place, hand - one(kind))
                if gain > most:
                    best, most = move_of(kind, place), gain
        return best

    def build_greedily(self, board: Board, hand: i64) -> float:
        """Build the hand on that very board; returns the points."""
        points = 0.0
        while hand:
            move = self.best_move(board, hand)
            points += self.points(board, move)
            board.put(move % KINDS, move // KINDS)
            hand -= one(move % KINDS)
        return points

    def extend(self, plan: Plan, move: i64) -> Plan:
        kind, place = move % KINDS, move // KINDS
        board = plan.board.copy()
        value = plan.value + self.gain(board, kind, place, 0)
        board.put(kind, place)
        return Plan(
            board, plan.hand - one(kind), value, [*plan.moves, move], plan.key ^ self._keys[move]
        )

    def finish(self, plan: Plan) -> Plan:
        while plan.hand:
            plan = self.extend(plan, self.best_move(plan.board, plan.hand))
        return plan

    def search(self, start: Plan, width: int) -> list[Plan]:
        """Up to `width` different ways to finish a plan, best first."""
        beam = [start]
        for _ in range(size(start.hand)):
            steps = self._steps(beam)
            steps.sort(reverse=True)
            beam = self._follow_best(beam, steps, min(width, 1 << _PLAN_BITS))
        return beam

    def _steps(self, beam: list[Plan]) -> list[int]:
        steps: list[int] = []
        for number in range(i64(len(beam))):
            plan = beam[number]
            board = plan.board
            for kind in range(i64(KINDS)):
                if count(plan.hand, kind) == 0:
                    continue
                self.work += 4 * board.openings
                for index in range(board.openings):
                    place = board.open_places[index]
                    promise = plan.value + self.gain(board, kind, place, plan.hand - one(kind))
                    rank = (i64(int(promise * _PRECISION)) << _PLAN_BITS) + number
                    steps.append((rank << _MOVE_BITS) + move_of(kind, place))
        return steps

    def _follow_best(self, beam: list[Plan], steps: list[int], width: int) -> list[Plan]:
        plans: dict[int, Plan] = {}
        for step in steps:
            plan = beam[step >> _MOVE_BITS & (1 << _PLAN_BITS) - 1]
            move = step & (1 << _MOVE_BITS) - 1
            key = plan.key ^ self._keys[move]
            if key not in plans:
                plans[key] = self.extend(plan, move)
                if len(plans) == width:
                    break
        return list(plans.values())

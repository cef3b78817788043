# mypyc: compile
"""Where a hand should go: what one placement is worth, and building greedily."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.games.pyramid.bot.evaluation import Evaluator
from gemtable.games.pyramid.rules import flow
from gemtable.games.pyramid.rules.board import ONE_SUPPORT, Board, colours_in, palette_of
from gemtable.games.pyramid.rules.cubes import CLEAR, KINDS, count, one
from gemtable.games.pyramid.rules.layout import MOST_CARRIED
from gemtable.games.pyramid.rules.scoring import ScoreCard, tally_points, tally_with
from gemtable.games.pyramid.rules.state import Position

WORST: Final = -1e9
_FOLLOW_UP: Final = 0.8
"""How much of the hope of building on a cube counts for it."""


def after(position: Position, action: i64) -> Position:
    trial = position.copy()
    flow.play_seat(trial, action)
    return trial


def move_of(kind: i64, place: i64) -> i64:
    """A building action, less `Rules.first_build`."""
    return place * KINDS + kind


@final
class Plan:
    """Some cubes of a hand, built on a board of its own."""

    def __init__(self, board: Board, hand: i64, tally: i64, moves: list[int]) -> None:
        self.board = board
        self.hand = hand
        #: The turn's pyramids, as `scoring` tallies them with `best_pyramid`.
        self.tally = tally
        self.points = 0.0
        #: The points so far, less what the change of the board gives the next seat.
        self.value = 0.0
        self.moves = moves
        #: The same for plans that differ only in their order.
        self.key: i64 = 0


def new_plan(position: Position, hand: i64) -> Plan:
    return Plan(position.board, hand, position.tally, [])


@final
class Builder:
    """Builds for one score card, paying `handover` for each point of chances that it leaves."""

    def __init__(self, evaluator: Evaluator, card: ScoreCard, handover: float) -> None:
        self.worth = evaluator.worth
        self.keys = evaluator.keys
        self.card = card
        self.handover = handover
        self._ordinary = evaluator.cube
        self.joker = evaluator.joker
        self._best_only = evaluator.rules.best_pyramid

    def scored(self, plan: Plan, colours: i64) -> float:
        """What a pyramid of so many colours adds to the plan's points."""
        points = self.card.build(colours)
        if self._best_only and colours:
            points = tally_points(tally_with(plan.tally, points)) - tally_points(plan.tally)
        return float(points)

    def gain(self, plan: Plan, kind: i64, place: i64, rest: i64) -> float:
        """A placement's value. With a `rest` in hand, it includes the hope of building on it."""
        board = plan.board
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
            hope -= self.joker
        return self.scored(plan, board.colours_with(kind, place)) + self.handover * change + hope

    def _follow_up(self, footing: i64, rest: i64) -> float:
        """How much better than an ordinary placement it is to fill a place that has just opened."""
        fewest: i64 = KINDS
        for kind in range(i64(KINDS)):
            if count(rest, kind):
                fewest = min(fewest, colours_in(footing | palette_of(kind)))
        value = float(self.card.build(fewest)) - self.handover * self.worth[footing]
        return _FOLLOW_UP * (value - self._ordinary)

    def best_move(self, plan: Plan) -> i64:
        board, hand = plan.board, plan.hand
        best, most = i64(0), WORST
        for kind in range(i64(KINDS)):
            if count(hand, kind) == 0:
                continue
            for index in range(board.openings):
                place = board.open_places[index]
                gain = self.gain(plan, kind, place, hand - one(kind))
                if gain > most:
                    best, most = move_of(kind, place), gain
        return best

    def extend(self, plan: Plan, move: i64) -> Plan:
        kind, place = move % KINDS, move // KINDS
        colours = plan.board.colours_with(kind, place)
        tally = tally_with(plan.tally, self.card.build(colours)) if colours else plan.tally
        longer = Plan(plan.board.copy(), plan.hand - one(kind), tally, [*plan.moves, move])
        longer.board.put(kind, place)
        longer.value = plan.value + self.gain(plan, kind, place, 0)
        longer.points, longer.key = (
            plan.points + self.scored(plan, colours),
            plan.key ^ self.keys[move],
        )
        return longer

    def finish(self, plan: Plan) -> Plan:
        while plan.hand:
            plan = self.extend(plan, self.best_move(plan))
        return plan

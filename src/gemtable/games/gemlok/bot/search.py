# mypyc: compile
"""Search over whole turns, with exact expectations over the dice."""

import math
from typing import Final, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.network import Weights
from gemtable.core.strategy import Budget, OutOfTime, after
from gemtable.games.gemlok.bot.evaluation import Evaluator
from gemtable.games.gemlok.bot.planner import FULL_SPITE, Planner
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.actions import DECLARE, PASS
from gemtable.games.gemlok.rules.constants import (
    BUMPING,
    DECLARING,
    ENDED,
    GEMLOK,
    MOVING,
    NONE,
    ROLLING,
)
from gemtable.games.gemlok.rules.dice import BOTH_DICE

_ROOT_REFUGES: Final = 8
"""Squares tried for a bumped pawn in the turn in hand."""
_KEPT: Final = [6, 3]
"""For each further turn that is searched: the endings judged for each roll of the last one."""
_REFUGES: Final = 2
_CROWD_SPITE: Final = 3
_MARGINS: Final = [0.05, 0.012]
"""For each further turn that is searched: how far behind the best a line may be to take part."""
_MOST_ENDINGS: Final = 40
_MOST_REMEMBERED: Final = 400


@final
class Line:
    """An action, one ending of the turn that it can lead to, and the value of that."""

    def __init__(self, action: int, ending: GemlokState, value: float) -> None:
        self.action = action
        self.ending = ending
        self.value = value


@final
class Search:
    def __init__(self, terrain: Terrain, weights: Weights | None, thumb: float = 0.0) -> None:
        self.evaluator = evaluator = Evaluator(terrain, weights, thumb)
        # With a network and several rivals, it knows that setting one of them back gains less.
        crowded = weights is not None and evaluator.sides > 2
        spite: i64 = _CROWD_SPITE if crowded else FULL_SPITE
        self._refuges: i64 = 1 if crowded else _REFUGES
        self._planner = Planner(terrain.layout, terrain.prices, spite)
        self._last_turn_planner = Planner(terrain.layout, terrain.last_turn_prices, spite)
        self._kept: i64 = _KEPT[0]
        self._cost = terrain.layout.players * (1 if weights is None else 2)
        #: What judging positions has cost so far: the unit of a budget.
        self.work: i64 = 0
        #: The values of endings that were searched, and the work that each took.
        self._known: dict[str, tuple[float, int]] = {}
        self._budget: Budget | None = None

    def best_lines(self, state: GemlokState, each: i64, budget: Budget) -> list[Line]:
        """`lines`, deepened. It raises OutOfTime if there is no time even for those."""
        self._budget = budget
        try:
            return self.deepen(self.lines(state, each), state.turn, budget)
        finally:
            self._budget, self._kept = None, _KEPT[0]

    def _check_time(self) -> None:
        if self._budget is not None:
            self._budget.check()

    def lines(self, state: GemlokState, each: i64) -> list[Line]:
        """One to `each` lines for every legal action of the seat to act, best first."""
        seat = state.turn
        lines: list[Line] = []
        for action in state.moves(seat):
            self._check_time()
            for ending in self.endings(after(state, seat, action), each, _ROOT_REFUGES):
                lines.append(Line(action, ending, self.value(ending, seat, 0)))
        return _best_first(lines)

    def deepen(self, lines: list[Line], seat: i64, budget: Budget) -> list[Line]:
        """Look a turn further at the best lines, and again at the best of those, within budget.

        A line that is left behind keeps its distance below the worst of those that went on.
        """
        sides = lines[0].ending.layout.die_sides
        rolls = len(sides[0]) * len(sides[1])
        for turns, margin in enumerate(_MARGINS):
            cost = int(rolls) ** (turns + 1) * _KEPT[turns] * self._cost
            rivals = _contenders(lines, margin, min(_MOST_ENDINGS, budget.work // cost))
            if all(line.action == lines[0].action for line in rivals):
                break
            before = self.work
            deeper = self._searched(rivals, seat, turns + 1, budget)
            budget.spend(self.work - before)
            if len(deeper) > 1:
                lines = _merged(lines, _best_first(deeper))
        return lines

    def _searched(self, lines: list[Line], seat: i64, turns: i64, budget: Budget) -> list[Line]:
        """The lines valued afresh, for as long as there is time."""
        deeper: list[Line] = []
        for index, line in enumerate(lines):
            if index > 0 and _same_ending(line, lines[index - 1]):
                value = deeper[-1].value
            else:
                try:
                    budget.check()
                    value = self._recalled(line.ending, seat, turns)
                except OutOfTime:
                    break
            deeper.append(Line(line.action, line.ending, value))
        return deeper

    def _recalled(self, ending: GemlokState, seat: i64, turns: i64) -> float:
        """`value`. A turn's decisions meet the same endings, so each is searched once; its work
        counts every time, which keeps a choice independent of what was asked before."""
        key = repr((ending.save(), seat, turns))
        if key in self._known:
            self.work += self._known[key][1]
        else:
            if len(self._known) == _MOST_REMEMBERED:
                self._known.clear()
            before, self._kept = self.work, _KEPT[turns - 1]
            value = self.value(ending, seat, turns)
            self._known[key], self._kept = (value, self.work - before), _KEPT[0]
        return self._known[key][0]

    def value(self, state: GemlokState, seat: i64, turns: i64) -> float:
        """The seat's value once the turn in hand and that many more are played well."""
        if state.phase == ENDED or (state.due == BOTH_DICE and turns == 0):
            self.work += self._cost
            return self.evaluator.value(state, seat)
        if state.phase == ROLLING:
            return self._expected(state, seat, turns - 1 if state.due == BOTH_DICE else turns)
        if state.phase == DECLARING and seat == state.turn:
            declared = self.value(after(state, seat, DECLARE), seat, turns)
            return max(declared, self.value(after(state, seat, PASS), seat, turns))
        if state.rerolls() != 0:
            rolled = state.copy()
            rolled.phase, rolled.due = ROLLING, state.rerolls() & -state.rerolls()
            return self._expected(rolled, seat, turns)
        keep: i64 = self._kept if turns == 0 else _KEPT[0]
        return self.value(self.best_ending(state, keep, self._refuges), seat, turns)

    def best_ending(self, state: GemlokState, keep: i64, refuges: i64) -> GemlokState:
        """Where the seat that holds the dice takes the turn, declaration included."""
        seat = state.turn
        best, best_value = state, -math.inf
        for ending in self.endings(state, keep, refuges):
            closings = [ending]
            if ending.phase == DECLARING:
                closings = [after(ending, seat, PASS), after(ending, seat, DECLARE)]
            for closed in closings:
                value = self.value(closed, seat, 0)
                if value > best_value:
                    best, best_value = closed, value
        return best

    def _expected(self, state: GemlokState, seat: i64, turns: i64) -> float:
        """The mean over the die that is due. A first turn's GEMLOK is taken to be rolled again."""
        self._check_time()
        die = state.die_due()
        skipped = state.layout.outcome(die, GEMLOK) if state.round == 1 else NONE
        total = count = 0.0
        for outcome in state.layout.die_sides[die]:
            if outcome != skipped:
                total += self.value(after(state, CHANCE, outcome), seat, turns)
                count += 1.0
        return total / count

    def endings(self, state: GemlokState, keep: i64, refuges: i64) -> list[GemlokState]:
        """`Planner.endings`, or the state itself if no dice are in hand."""
        if state.phase != MOVING and state.phase != BUMPING:
            return [state]
        planner = self._planner if state.declarer == NONE else self._last_turn_planner
        return planner.endings(state, keep, refuges)


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.value)


def _same_ending(one: Line, other: Line) -> bool:
    """Two orders of the same moves reach one position, and so are neighbours with one value."""
    return abs(one.value - other.value) < 1e-12


def _contenders(lines: list[Line], margin: float, endings: i64) -> list[Line]:
    """The first lines, as far as they are within the margin and have that many endings."""
    for index, line in enumerate(lines):
        if index == 0 or not _same_ending(line, lines[index - 1]):
            endings -= 1
        if endings < 0 or (index > 1 and line.value < lines[0].value - margin):
            return lines[:index]
    return lines


def _merged(lines: list[Line], deeper: list[Line]) -> list[Line]:
    """`deeper`, which replaces the first of `lines`, and then the rest, shifted to stay below."""
    shift = deeper[-1].value - lines[len(deeper) - 1].value
    rest = [Line(line.action, line.ending, line.value + shift) for line in lines[len(deeper) :]]
    return deeper + rest

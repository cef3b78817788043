# mypyc: compile
"""Search over whole turns, with exact expectations over the dice."""

import math
from typing import Final, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.strategy import Budget
from gemtable.games.gemlok.bot.judge import Judge
from gemtable.games.gemlok.bot.planner import Planner
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.state import GemlokState
from gemtable.games.gemlok.terms import (
    BOTH_DICE,
    BUMPING,
    CLOSING,
    DECLARE,
    ENDED,
    GEMLOK,
    NONE,
    PASS,
    PLAYING,
    ROLLING,
)

_ROOT_REFUGES: Final = 8
"""Squares tried for a bumped pawn in the turn in hand."""
_KEPT: Final = 6
"""Endings judged for each roll further on."""
_REFUGES: Final = 2
_DEEPEST: Final = 2
"""How many further turns are rolled out exactly."""


@final
class Line:
    """An action, one ending of the turn that it can lead to, and the value of that."""

    def __init__(self, action: int, ending: GemlokState, value: float) -> None:
        self.action = action
        self.ending = ending
        self.value = value


@final
class Lookahead:
    def __init__(self, terrain: Terrain, judge: Judge) -> None:
        self.judge = judge
        self._planner = Planner(terrain.layout, terrain.prices)
        self._last_turn_planner = Planner(terrain.layout, terrain.last_turn_prices)
        #: Seats' positions judged so far: the unit of a budget.
        self.work: i64 = 0

    def lines(self, state: GemlokState, each: i64) -> list[Line]:
        """One to `each` lines for every legal action of the seat to act, best first."""
        seat = state.turn
        lines: list[Line] = []
        for action in state.moves(seat):
            after = state.copy()
            after.play(seat, action)
            for ending in self.endings(after, each, _ROOT_REFUGES):
                lines.append(Line(action, ending, self.value(ending, seat, 0)))
        return _best_first(lines)

    def deepen(self, lines: list[Line], seat: i64, budget: Budget) -> list[Line]:
        """Look a turn further at the best lines, and again at the best of those, within budget.

        A line that is left behind keeps its distance below the worst of those that went on.
        """
        for depth in range(i64(1), _DEEPEST + 1):
            floor = 0 if depth == _DEEPEST else budget.work * 2 // 3
            deeper: list[Line] = []
            while len(deeper) < len(lines) and budget.work > floor and not budget.out_of_time():
                line, before = lines[len(deeper)], self.work
                deeper.append(Line(line.action, line.ending, self.value(line.ending, seat, depth)))
                budget.spend(self.work - before)
            if len(deeper) < 2:
                break
            lines = _merged(lines, _best_first(deeper))
        return lines

    def value(self, state: GemlokState, seat: i64, turns: i64) -> float:
        """The seat's value once the turn in hand and that many more are played well."""
        if state.phase == ENDED or (state.due == BOTH_DICE and turns == 0):
            self.work += state.layout.players
            return self.judge.value(state, seat)
        if state.phase == ROLLING:
            return self._expected(state, seat, turns - 1 if state.due == BOTH_DICE else turns)
        if state.phase == CLOSING and seat == state.turn:
            declared = self.value(_after(state, seat, DECLARE), seat, turns)
            return max(declared, self.value(_after(state, seat, PASS), seat, turns))
        if state.rerolls() != 0:
            rolled = state.copy()
            rolled.phase, rolled.due = ROLLING, state.rerolls() & -state.rerolls()
            return self._expected(rolled, seat, turns)
        return self.value(self.best_ending(state), seat, turns)

    def best_ending(self, state: GemlokState) -> GemlokState:
        """Where the seat that holds the dice takes the turn, declaration included."""
        seat = state.turn
        best, best_value = state, -math.inf
        for ending in self.endings(state, _KEPT, _REFUGES):
            closings = [ending]
            if ending.phase == CLOSING:
                closings = [_after(ending, seat, PASS), _after(ending, seat, DECLARE)]
            for closed in closings:
                value = self.value(closed, seat, 0)
                if value > best_value:
                    best, best_value = closed, value
        return best

    def _expected(self, state: GemlokState, seat: i64, turns: i64) -> float:
        """The mean over the die that is due. A first turn's GEMLOK is taken to be rolled again."""
        die = state.die_due()
        skipped = state.layout.outcome(die, GEMLOK) if state.round == 1 else NONE
        total = count = 0.0
        for outcome in state.layout.die_sides[die]:
            if outcome != skipped:
                total += self.value(_after(state, CHANCE, outcome), seat, turns)
                count += 1.0
        return total / count

    def endings(self, state: GemlokState, keep: i64, refuges: i64) -> list[GemlokState]:
        """`Planner.endings`, or the state itself if no dice are in hand."""
        if state.phase != PLAYING and state.phase != BUMPING:
            return [state]
        planner = self._planner if state.declarer == NONE else self._last_turn_planner
        return planner.endings(state, keep, refuges)


def _after(state: GemlokState, actor: i64, action: i64) -> GemlokState:
    after = state.copy()
    after.play(actor, action)
    return after


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.value)


def _merged(lines: list[Line], deeper: list[Line]) -> list[Line]:
    """`deeper`, which replaces the first of `lines`, and then the rest, shifted to stay below."""
    shift = deeper[-1].value - lines[len(deeper) - 1].value
    rest = [Line(line.action, line.ending, line.value + shift) for line in lines[len(deeper) :]]
    return deeper + rest

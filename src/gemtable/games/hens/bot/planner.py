# mypyc: compile
"""Where a hen's dice can take it, and the best meals on the way."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.garden import Garden
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import Farm, Hen

_WAYS: Final = 4
_MOST_STOPS: Final = 64
_NOWHERE: Final = -1e6
_LATER: Final = 0.8
"""A meal counts this much if it takes a second move, in which others may spoil it."""


@final
class Walks:
    def __init__(self, garden: Garden) -> None:
        self.garden = garden
        #: By square: what the hen in question would get there. One more entry stands for the edge.
        self.meals = vec[float]([0.0] * garden.squares + [_NOWHERE])
        #: By square, whether a hen stands there; the edge counts as one.
        self.blocked = vec[i64]([0] * garden.squares + [1])
        #: What `first_moves` found: the squares, and the die for each.
        self.stops = vec[i64]([0] * _MOST_STOPS)
        self.dice = vec[i64]([0] * _MOST_STOPS)
        self._ends = vec[i64](
            [
                _end(garden, square, way, pips)
                for square in range(garden.squares)
                for pips in range(1, n.LONGEST_MOVE + 1)
                for way in range(n.UP, n.RIGHT + 1)
            ]
        )
        entries = _entries(garden)
        #: The squares that a hen can enter on, and the least die for each.
        self.entries = vec[i64](list(entries))
        self._entry_pips = vec[i64](list(entries.values()))

    def block(self, farm: Farm, blocked: i64) -> None:
        for hen in farm.hens:
            if hen.square != n.NONE:
                self.blocked[hen.square] = blocked

    def first_moves(self, hen: Hen, dice: i64) -> i64:
        """Fill `stops` and `dice` with the plain moves or entries; returns how many there are."""
        if hen.square == n.NONE:
            return self._first_entries(dice)
        ends, blocked, stops, used = self._ends, self.blocked, self.stops, self.dice
        found: i64 = 0
        at = hen.square * n.LONGEST_MOVE * _WAYS
        way: i64 = 0
        while way < _WAYS:
            stop, listed, stopped = hen.square, hen.square, False
            pips: i64 = 1
            while pips <= n.LONGEST_MOVE:
                ahead = ends[at + (pips - 1) * _WAYS + way]
                stopped = stopped or blocked[ahead] != 0
                stop = stop if stopped else ahead
                die = _die(dice, pips)
                if die and stop != listed:
                    stops[found], used[found], listed = stop, die, stop
                    found += 1
                pips += 1
            way += 1
        return found

    def _first_entries(self, dice: i64) -> i64:
        found: i64 = 0
        for index in range(len(self.entries)):
            pips = self._entry_pips[index]
            while pips <= n.LONGEST_MOVE and not count(dice, pips):
                pips += 1
            die = _die(dice, min(pips, n.LONGEST_MOVE))
            if die and not self.blocked[self.entries[index]]:
                self.stops[found], self.dice[found] = self.entries[index], die
                found += 1
        return found

    def onward(self, square: i64, dice: i64) -> tuple[float, i64, i64]:
        """The best meal one move away, its square and the die; the die is 0 if there is none."""
        ends, meals = self._ends, self.meals
        most = _NOWHERE
        best: i64 = 0
        used: i64 = 0
        pips: i64 = 1
        while pips <= n.LONGEST_MOVE:
            die = _die(dice, pips)
            if die:
                at = (square * n.LONGEST_MOVE + pips - 1) * _WAYS
                for index in range(at, at + _WAYS):
                    meal = meals[ends[index]]
                    if meal > most:
                        most, best, used = meal, ends[index], die
            pips += 1
        return (most if used else 0.0), best, used

    def best_start(self, found: i64, dice: i64) -> i64:
        """Which of the first moves makes the best two meals."""
        best: i64 = 0
        most = _NOWHERE
        for index in range(found):
            stop = self.stops[index]
            both = self.meals[stop] + _LATER * self.onward(stop, dice - one(self.dice[index]))[0]
            if both > most:
                best, most = index, both
        return best


def _die(dice: i64, pips: i64) -> i64:
    """The face that moves so far, sparing a wild; 0 if there is none."""
    if count(dice, pips):
        return pips
    return n.WILD if count(dice, n.WILD) else 0


def _end(garden: Garden, square: i64, way: i64, pips: i64) -> i64:
    """Where a move in an empty garden ends; the number after the last square if it cannot start."""
    end = garden.squares
    for _ in range(pips):
        square = garden.ahead(square, way)
        if square == n.NONE:
            break
        end = square
    return end


def _entries(garden: Garden) -> dict[int, int]:
    entries = dict.fromkeys(garden.ramps, 1)
    for pips in range(2, n.LONGEST_MOVE + 1):
        for ramp in garden.ramps:
            for way in (n.DOWN, n.LEFT, n.RIGHT):
                entries.setdefault(_end(garden, ramp, way, pips - 1), pips)
    entries.pop(garden.squares, 0)
    return entries

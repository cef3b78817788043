# mypyc: compile
"""What an egg can be expected to score, given how many dice its hen has yet to use in the game."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.bot.heuristics import Heuristics
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import GEM_TYPES, LARGEST_DECORATION, NONE, PINK
from gemtable.games.hens.rules.heap import count, nth, one, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.state import Hen
from gemtable.games.hens.rules.tables import Rules

FURTHEST: Final = 40
"""With more dice than this to come, an egg is judged as if there were this many."""
_NEEDS: Final = LARGEST_DECORATION + 1
BLANK: Final = PINK
"""Stands for the type of a decoration that has none yet."""


@final
class EggValue:
    """Gems of each type are taken to come at random, at a steady rate for each die."""

    def __init__(self, rules: Rules, weights: Heuristics) -> None:
        self.rules = rules
        self.weights = weights
        table = rules.table
        shares = [float(count(rules.bag, gem)) / float(size(rules.bag)) for gem in range(GEM_TYPES)]
        self.shares = vec[float](shares)
        means = [
            sum([shares[gem] * float(table.points(gem, spaces)) for gem in range(PINK)])
            for spaces in range(_NEEDS)
        ]
        self.unit = max(0.1, means[LARGEST_DECORATION] / float(LARGEST_DECORATION))
        self._blank_points = vec[float]([mean * weights.blank_points for mean in means])
        costs = [float(max(0, -int(table.unused_gem(gem)))) for gem in range(PINK)]
        self._exposure = vec[float]([costs[gem] * shares[gem] for gem in range(PINK)])
        self._covered = vec[float](
            [math.pow(weights.blank_cover, float(k)) for k in range(len(rules.sizes) + 1)]
        )
        rates = [self._rate(shares, gem) for gem in range(PINK)] + [weights.blank_rate]
        self._chance, self._room = _outlooks(rates, [*costs, 0.0], weights)

    def _rate(self, shares: list[float], gem: int) -> float:
        even = self.weights.choosiness
        own = shares[gem] * (1.0 - even) + (even / float(PINK) if shares[gem] else 0.0)
        return own + shares[PINK] * self.weights.pink_help

    def worth(self, hen: Hen, dice: i64) -> float:
        """The score that the hen can expect. With no dice to come it is the score as it stands."""
        dice = min(dice, FURTHEST)
        sizes = self.rules.sizes
        total = float(self.rules.table.unused(hen.unused))
        for index in range(len(sizes)):
            total += self.decoration(sizes[index], hen.egg[index], dice)
        return total - self.risk(self._openings(hen), dice)

    def decoration(self, spaces: i64, gems: i64, dice: i64) -> float:
        table = self.rules.table
        now = float(table.decoration(spaces, gems))
        need = spaces - size(gems)
        if need == 0:
            return now
        gem = type_of(gems)
        points = self._blank_points[spaces] if gem == NONE else float(table.points(gem, spaces))
        points += float(count(gems, PINK) * table.pink_in_complete)
        at = (dice * GEM_TYPES + (BLANK if gem == NONE else gem)) * _NEEDS + need
        return now + self._chance[at] * max(0.0, points - now) + self._room[at]

    def _openings(self, hen: Hen) -> i64:
        """A heap with the type of each decoration that has room."""
        sizes = self.rules.sizes
        openings: i64 = 0
        for index in range(len(sizes)):
            openings += opening(sizes[index], hen.egg[index])
        return openings

    def risk(self, openings: i64, dice: i64) -> float:
        """What it costs to have no room for some types, and to want one type in several places."""
        exposed = 0.0
        twins: i64 = 0
        gem: i64 = 0
        while gem < PINK:
            wanted = count(openings, gem)
            if wanted:
                twins += wanted - 1
            else:
                exposed += self._exposure[gem]
            gem += 1
        weights = self.weights
        exposed *= weights.exposure * float(dice) * self._covered[count(openings, BLANK)]
        return exposed + weights.twin * self.unit * float(twins * min(dice, 8)) / 8.0

    def best_placing(self, hen: Hen, gem: i64, dice: i64) -> tuple[Act, float]:
        """Where the gem does most for the hen's `worth`, and by how much it changes it."""
        dice = min(dice, FURTHEST)
        rules = self.rules
        acts, decorations = rules.menu.placings[gem], len(rules.sizes)
        best, most = 2 * decorations, float(rules.table.unused_gem(gem))
        openings = self._openings(hen)
        risk = self.risk(openings, dice)
        for index in range(decorations):
            spaces, gems = rules.sizes[index], hen.egg[index]
            removed = egg.displaced(gem, gems, spaces)
            if not removed and not egg.fits(gem, gems, spaces):
                continue
            after = gems - removed + one(gem)
            gain = self.decoration(spaces, after, dice) - self.decoration(spaces, gems, dice)
            gain += risk - self.risk(
                openings - opening(spaces, gems) + opening(spaces, after), dice
            )
            if removed:
                gain += float(rules.table.unused(removed))
            if gain > most:
                best, most = (index + decorations if removed else index), gain
        return acts[best], most


def dearest(gems: i64) -> i64:
    """The gem of a meal to place next. Going by falling rank, with pink last, loses no choice."""
    ranked = size(gems) - count(gems, PINK)
    return nth(gems, ranked - 1) if ranked else PINK


def opening(spaces: i64, gems: i64) -> i64:
    if size(gems) == spaces:
        return 0
    gem = type_of(gems)
    return one(BLANK if gem == NONE else gem)


def _outlooks(
    rates: list[float], costs: list[float], weights: Heuristics
) -> tuple[vec[float], vec[float]]:
    """By dice to come, type and need: the chance that the need is met, and what the room saves."""
    chances: list[float] = []
    rooms: list[float] = []
    for dice in range(FURTHEST + 1):
        for gem in range(GEM_TYPES):
            mean = max(0.0, rates[gem] * weights.gems_per_die * float(dice))
            exactly, at_least, taken = math.exp(-mean), 1.0, 0.0
            for need in range(_NEEDS):
                chances.append(at_least)
                rooms.append(taken * costs[gem] * weights.room)
                at_least = max(0.0, at_least - exactly)
                taken += at_least
                exactly *= mean / float(need + 1)
    return vec[float](chances), vec[float](rooms)

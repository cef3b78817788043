# mypyc: compile
"""What an egg can be expected to score, given how many dice its hen has yet to use in the game."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.rules.constants import GEM_TYPES, LARGEST_DECORATION, NONE, PINK
from gemtable.games.hens.rules.heap import count, nth, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.tables import Rules

FURTHEST: Final = 40
"""With more dice than this to come, an egg is judged as if there were this many."""
_NEEDS: Final = LARGEST_DECORATION + 1
BLANK: Final = PINK
"""Stands for the type of a decoration that has none yet."""

# Set by judgement and trial. How many gems a die brings, and how much choosing evens out their rarity:
_GEMS_PER_DIE: Final = 0.478
_CHOOSINESS: Final = 0.066
_PINK_HELP: Final = 0.36
_BLANK_RATE: Final = 0.113
_BLANK_POINTS: Final = 2.043
# What room for a type is worth, and what it costs to have none, or to want it twice:
_ROOM: Final = 0.148
_EXPOSURE: Final = 0.07
_BLANK_COVER: Final = 0.155
_TWIN: Final = 2.478


@final
class EggValue:
    """Gems of each type are taken to come at random, at a steady rate for each die."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        table = rules.table
        shares = [float(count(rules.bag, gem)) / float(size(rules.bag)) for gem in range(GEM_TYPES)]
        means = [
            sum([shares[gem] * float(table.points(gem, spaces)) for gem in range(PINK)])
            for spaces in range(_NEEDS)
        ]
        #: The mean points of a gem in a complete decoration. Worths in *units* suit any edition.
        self.unit = max(0.1, means[LARGEST_DECORATION] / float(LARGEST_DECORATION))
        self._blank_points = vec[float]([mean * _BLANK_POINTS for mean in means])
        costs = [float(max(0, -int(table.unused_gem(gem)))) for gem in range(PINK)]
        self._exposure = vec[float]([costs[gem] * shares[gem] for gem in range(PINK)])
        rates = [_rate(share) + shares[PINK] * _PINK_HELP for share in shares[:PINK]]
        self._chance, self._room = _outlooks([*rates, _BLANK_RATE], [*costs, 0.0])

    def decoration(self, spaces: i64, gems: i64, dice: i64) -> float:
        table = self.rules.table
        now = float(table.decoration(spaces, gems))
        need = spaces - size(gems)
        if need == 0:
            return now
        gem = type_of(gems)
        points = self._blank_points[spaces] if gem == NONE else float(table.points(gem, spaces))
        points += float(count(gems, PINK) * table.pink_in_complete)
        at = (dice * GEM_TYPES + kind_of(gems)) * _NEEDS + need
        return now + self._chance[at] * max(0.0, points - now) + self._room[at]

    def risk(self, openings: i64, dice: i64) -> float:
        """What it costs to have no room for some types, and to want one type in several places."""
        exposed = 0.0
        twins: i64 = 0
        for gem in range(PINK):
            wanted = count(openings, gem)
            if wanted:
                twins += wanted - 1
            else:
                exposed += self._exposure[gem]
        exposed *= _EXPOSURE * float(dice) * math.pow(_BLANK_COVER, float(count(openings, BLANK)))
        return exposed + _TWIN * self.unit * float(twins * min(dice, 8)) / 8.0


def dearest(gems: i64) -> i64:
    """The gem of a meal to place next. Going by falling rank, with pink last, loses no choice."""
    ranked = size(gems) - count(gems, PINK)
    return nth(gems, ranked - 1) if ranked else PINK


def kind_of(gems: i64) -> i64:
    """A decoration's type, or BLANK."""
    gem = type_of(gems)
    return BLANK if gem == NONE else gem


def _rate(share: float) -> float:
    return share * (1.0 - _CHOOSINESS) + (_CHOOSINESS / float(PINK) if share else 0.0)


def _outlooks(rates: list[float], costs: list[float]) -> tuple[vec[float], vec[float]]:
    """By dice to come, type and need: the chance that the need is met, and what the room saves."""
    chances: list[float] = []
    rooms: list[float] = []
    for dice in range(FURTHEST + 1):
        for gem in range(GEM_TYPES):
            mean = max(0.0, rates[gem] * _GEMS_PER_DIE * float(dice))
            exactly, at_least, taken = math.exp(-mean), 1.0, 0.0
            for need in range(_NEEDS):
                chances.append(at_least)
                rooms.append(taken * costs[gem] * _ROOM)
                at_least = max(0.0, at_least - exactly)
                taken += at_least
                exactly *= mean / float(need + 1)
    return vec[float](chances), vec[float](rooms)

# mypyc: compile
"""What an egg is worth and which gems it wants: the `EggValue` in tables, with learnt corrections."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.bot.egg_value import BLANK, FURTHEST, EggValue, kind_of
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.constants import GEM_TYPES, LARGEST_DECORATION, NONE, PINK
from gemtable.games.hens.rules.heap import count, one, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.state import Hen

HELPINGS: Final = 3
"""A taste is known for the first, the second and any further gem of a type in one meal."""

# The terms that a correction weighs. First, for each open decoration:
_WANTING: Final = 0  # by type and need
_AT_STAKE: Final = 40  # by need: the points that completing it brings
_PINKS: Final = 45
# Then for the egg as a whole:
_NO_ROOM: Final = 46  # by type, with no blank decoration and with one
_TWINS: Final = 60  # by type: further decorations that want it
_BLANKS: Final = 67  # by their number, up to two
TERMS: Final = 70
TERMS_IN_POINTS: Final = range(_AT_STAKE, _PINKS)

_BLANK_COUNTS: Final = 4
_HASH_BASE: Final = 1499
_HASH_PRIME: Final = 4503599627370449
_REMEMBERED: Final = 4000


@final
class Nest:
    """One egg's decorations, with a certain number of dice to come."""

    def __init__(self, shapes: vec[i64], dice: i64) -> None:
        self.shapes = shapes
        self.dice = dice
        self.openings: i64 = 0
        #: What the decorations can be expected to score, and how much of that they do not yet.
        self.worth = 0.0
        self.hope = 0.0
        #: Free spaces, and decorations that lack just one gem.
        self.room: i64 = 0
        self.nearly: i64 = 0
        #: By gem and helping, what it adds to `worth`. Empty until `EggTables.tasted` is asked.
        self.tastes = vec[float]()


@final
class EggTables:
    """A *shape* is the number of a decoration's size and contents."""

    def __init__(self, egg_value: EggValue, corrections: list[list[float]]) -> None:
        """`corrections` has the terms' weights for each number of dice to come; it may be empty."""
        rules, table = egg_value.rules, egg_value.rules.table
        self.rules = rules
        self._furthest: i64 = min(FURTHEST, rules.dice * rules.rounds)
        shapes = [(spaces, gems) for spaces in sorted(set(rules.sizes)) for gems in _fills(spaces)]
        self._shapes: i64 = len(shapes)
        self._numbers = {_key(spaces, gems): index for index, (spaces, gems) in enumerate(shapes)}
        #: By shape: the type, the gems that it lacks, and its points now and once complete.
        self.types = vec[i64]([kind_of(gems) for _, gems in shapes])
        self.needs = vec[i64]([spaces - size(gems) for spaces, gems in shapes])
        self._now = vec[float]([float(table.decoration(spaces, gems)) for spaces, gems in shapes])
        self.complete = vec[float]([self._completed(spaces, gems) for spaces, gems in shapes])
        self._pinks = vec[i64]([count(gems, PINK) for _, gems in shapes])
        self._openings = vec[i64](
            [one(kind_of(gems)) if size(gems) < spaces else 0 for spaces, gems in shapes]
        )
        # By shape and gem: the shape that follows or NONE, and the points of what is displaced.
        following: list[int] = []
        losses: list[float] = []
        for spaces, gems in shapes:
            for gem in range(GEM_TYPES):
                removed = egg.displaced(gem, gems, spaces)
                fits = removed != 0 or egg.fits(gem, gems, spaces)
                key = _key(spaces, gems - removed + one(gem))
                following.append(self._numbers[key] if fits else NONE)
                losses.append(float(table.unused(removed)))
        self._following, self._losses = vec[i64](following), vec[float](losses)
        worths: list[float] = []
        covers: list[float] = []
        for dice in range(self._furthest + 1):
            weights = corrections[dice] if corrections else [0.0] * TERMS
            for shape, (spaces, gems) in enumerate(shapes):
                fitted = sum([weights[term] * much for term, much in self._shape_terms(shape)], 0.0)
                worths.append(egg_value.decoration(spaces, gems, dice) + fitted)
            covers += _covers(egg_value, dice, weights)
        self._worths, self._covers = vec[float](worths), vec[float](covers)

    def _completed(self, spaces: i64, gems: i64) -> float:
        gem = type_of(gems)
        full = gems if gem == NONE else gems + (spaces - size(gems)) * one(gem)
        return float(self.rules.table.decoration(spaces, full))

    def _shape_terms(self, shape: i64) -> list[tuple[int, float]]:
        need = self.needs[shape]
        if need == 0:
            return []
        return [
            (_WANTING + self.types[shape] * LARGEST_DECORATION + need - 1, 1.0),
            (_AT_STAKE + need - 1, self.complete[shape] - self._now[shape]),
            (_PINKS, float(self._pinks[shape])),
        ]

    def terms(self, nest: Nest) -> list[float]:
        """What a correction's weights multiply."""
        terms = [0.0] * TERMS
        for shape in nest.shapes:
            for term, much in self._shape_terms(shape):
                terms[term] += much
        blanks = count(nest.openings, BLANK)
        for gem in range(PINK):
            wanted = count(nest.openings, gem)
            if wanted:
                terms[_TWINS + gem] = float(wanted - 1)
            elif blanks < 2:
                terms[_NO_ROOM + blanks * PINK + gem] = 1.0
        if blanks < _BLANK_COUNTS - 1:
            terms[_BLANKS + blanks] = 1.0
        return terms

    def worth(self, shape: i64, dice: i64) -> float:
        return self._worths[dice * self._shapes + shape]

    def _cover(self, openings: i64, dice: i64) -> float:
        """What it is worth to have room for just these types."""
        covers = self._covers
        blanks = min(count(openings, BLANK), _BLANK_COUNTS - 1)
        at = (dice * _BLANK_COUNTS + blanks) * (2 * PINK + 1)
        total = covers[at + 2 * PINK]
        gem: i64 = 0
        while gem < PINK:
            wanted = count(openings, gem)
            if wanted == 0:
                total += covers[at + gem]
            while wanted > 1:
                total += covers[at + PINK + gem]
                wanted -= 1
            gem += 1
        return total

    def nest(self, hen: Hen, dice: i64) -> Nest:
        sizes = self.rules.sizes
        nest = Nest(hen.egg[:], min(dice, self._furthest))
        for index in range(len(sizes)):
            shape: i64 = self._numbers[_key(sizes[index], hen.egg[index])]
            nest.shapes[index] = shape
            nest.openings += self._openings[shape]
            nest.worth += self.worth(shape, nest.dice)
            nest.hope -= self._now[shape]
            nest.room += self.needs[shape]
            nest.nearly += self.needs[shape] == 1
        nest.worth += self._cover(nest.openings, nest.dice)
        nest.hope += nest.worth
        return nest

    def gain(self, shape: i64, gem: i64, openings: i64, dice: i64) -> float:
        """What the gem adds in a decoration that can take it."""
        following = self._following[shape * GEM_TYPES + gem]
        gain = self.worth(following, dice) - self.worth(shape, dice)
        change = self._openings[following] - self._openings[shape]
        if change:
            gain += self._cover(openings + change, dice) - self._cover(openings, dice)
        return gain + self._losses[shape * GEM_TYPES + gem]

    def takes(self, shape: i64, gem: i64) -> bool:
        return self._following[shape * GEM_TYPES + gem] != NONE

    def best_place(self, shapes: vec[i64], gem: i64, openings: i64, dice: i64) -> tuple[i64, float]:
        """The decoration where a gem does most, or NONE for beside the egg, and what it adds."""
        best: i64 = NONE
        most = float(self.rules.table.unused_gem(gem))
        last: i64 = NONE
        for index in range(len(shapes)):
            shape = shapes[index]
            if shape != last and self.takes(shape, gem):
                gain = self.gain(shape, gem, openings, dice)
                if gain > most:
                    best, most = index, gain
            last = shape
        return best, most

    def tasted(self, nest: Nest) -> vec[float]:
        """The nest's `tastes`, worked out when first needed."""
        if len(nest.tastes):
            return nest.tastes
        tastes = vec[float]([0.0] * (GEM_TYPES * HELPINGS))
        # A meal is got with a die, so it is judged with one die less to come.
        dice = max(0, nest.dice - 1)
        for gem in range(GEM_TYPES):
            shapes, openings = nest.shapes[:], nest.openings
            for helping in range(HELPINGS):
                index, gain = self.best_place(shapes, gem, openings, dice)
                tastes[gem * HELPINGS + helping] = gain
                if index != NONE:
                    following = self._following[shapes[index] * GEM_TYPES + gem]
                    openings += self._openings[following] - self._openings[shapes[index]]
                    shapes[index] = following
        nest.tastes = tastes
        return tastes


@final
class Nests:
    """The nests lately met, since a search meets the same eggs again and again."""

    def __init__(self, egg_tables: EggTables) -> None:
        self.egg_tables = egg_tables
        self._known: dict[int, Nest] = {}

    def of(self, hen: Hen, dice: i64) -> Nest:
        key = dice
        for gems in hen.egg:
            key = (key * _HASH_BASE + gems) % _HASH_PRIME
        nest = self._known.get(key)
        if nest is None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            nest = self._known[key] = self.egg_tables.nest(hen, dice)
        return nest


def _key(spaces: i64, gems: i64) -> int:
    return gems * (LARGEST_DECORATION + 1) + spaces


def _fills(spaces: int) -> list[int]:
    """Every heap that a decoration can hold."""
    fills: list[int] = []
    for pinks in range(spaces + 1):
        fills.append(pinks * one(PINK))
        for gem in range(PINK):
            fills += [pinks * one(PINK) + k * one(gem) for k in range(1, spaces - pinks + 1)]
    return fills


def _covers(egg_value: EggValue, dice: i64, weights: list[float]) -> list[float]:
    """For each number of blanks: the worth of no room for each type, of its twin, and of the blanks."""
    every: i64 = sum([one(gem) for gem in range(PINK)])
    covers: list[float] = []
    for blanks in range(_BLANK_COUNTS):
        openings = every + min(blanks, len(egg_value.rules.sizes)) * one(BLANK)
        for gem in range(PINK):
            fitted = weights[_NO_ROOM + blanks * PINK + gem] if blanks < 2 else 0.0
            covers.append(fitted - egg_value.risk(openings - one(gem), dice))
        for gem in range(PINK):
            covers.append(weights[_TWINS + gem] - egg_value.risk(openings + one(gem), dice))
        covers.append(weights[_BLANKS + blanks] if blanks < _BLANK_COUNTS - 1 else 0.0)
    return covers

# mypyc: compile
"""What a network is told about a mine: features that hold or do not, numbered for one asteroid."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.rules import constants as el
from gemtable.games.galactic.rules.constants import BONUS_DIGGING, CHOOSING
from gemtable.games.galactic.rules.squareset import WORD, ones, size, without
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.sums import number_set
from gemtable.games.galactic.rules.tables import Asteroid

FACES: Final = 6
NEAR: Final = 4
"""A goal has a feature for lacking fewer than 1, 2 and so on up to this many squares."""
SIZES: Final = 4
"""A pattern's pieces are told apart by their squares, up to this many."""
ALIKE: Final = 4
"""And are counted up to this many of a size."""


def rounds_to_come(mine: Mine) -> i64:
    """The rounds that the mine has not begun."""
    begun = mine.phase != CHOOSING or mine.flying
    return mine.asteroid.rounds - mine.rounds_done - (1 if begun else 0)


def written(mine: Mine) -> i64:
    """The bits of the numbers that the mine has for its Getterite."""
    return number_set(mine.numbers, mine.numbered)


@final
class Reading:
    """A mine as if its haul were collected, and its Getterite had new numbers where it can."""

    def __init__(self, mine: Mine, blue: i64, white: i64) -> None:
        asteroid = mine.asteroid
        counts, pending, may_buy = mine.counts, mine.pending, mine.may_buy
        haul = mine.haul
        element: i64 = 0
        while haul:
            if haul & el.LONGEST_TRACK == 0:
                haul >>= 4
                element += 1
                continue
            haul -= 1
            circle = el.count_of(counts, element) + 1
            if circle <= asteroid.lengths[element]:
                counts += el.one(element)
                pending |= asteroid.earned(element, circle)
                may_buy = may_buy or (element == el.GOLD and circle == asteroid.purchase_at)
        old = written(mine)
        fresh = ones((bit(blue) | bit(white)) & ~old)
        gained = min(fresh, el.count_of(counts, el.GETTERITE) - mine.numbered)
        self.counts: i64 = counts
        self.pending: i64 = pending
        self.may_buy: bool = may_buy
        self.left: i64 = mine.left
        #: The different numbers, and how many more this round's dice could give.
        self.different: i64 = ones(old) + gained
        self.fresh: i64 = fresh - gained
        self.to_come: i64 = rounds_to_come(mine)

    def lift(self, mine: Mine, index: i64) -> None:
        """Leave out a piece that the mine holds, since it is being placed."""
        if mine.phase == BONUS_DIGGING:
            self.pending &= ~bit(index)
        else:
            self.left &= ~bit(index)
        self.to_come = mine.asteroid.rounds - mine.rounds_done - 1

    def pieces(self, mine: Mine, area: i64) -> i64:
        """How many of the pattern's pieces of that size, from 1 to `SIZES`, are left."""
        count: i64 = 0
        if self.left:
            pieces = mine.asteroid.patterns[mine.pattern].pieces
            for index in range(len(pieces)):
                if self.left & bit(index) and min(pieces[index].area, SIZES) == area:
                    count += 1
        return min(count, ALIKE)


@final
class Features:
    """Where each group of features starts. An amount of n makes the first n of its group hold."""

    def __init__(self, asteroid: Asteroid) -> None:
        self.count: i64 = 0
        #: Each group's start and size.
        self.groups: list[tuple[int, int]] = []
        self.tracks = vec[i64]([self._group(length) for length in asteroid.tracks.lengths])
        self.different: i64 = self._group(FACES)
        self.spent: i64 = self._group(asteroid.lengths[el.URANIUM])
        self.pieces: i64 = self._group(SIZES * ALIKE)
        # Each feature of the next four groups holds on its own.
        self.pending: i64 = self._group(len(asteroid.rewards.pieces))
        self.multiplier: i64 = self._group(len(asteroid.multipliers))
        self.may_buy: i64 = self._group(1)
        self.squares: i64 = self._group(len(asteroid.sheet.ground))
        self.goals: i64 = self._group(len(asteroid.targets) * NEAR)

    def _group(self, count: i64) -> i64:
        self.groups.append((self.count, count))
        self.count += count
        return self.count - count

    def holding(self, mine: Mine, blue: i64, white: i64) -> list[float]:
        """A 1 for each feature that holds, and a 0 for the others."""
        asteroid, reading = mine.asteroid, Reading(mine, blue, white)
        runs: list[tuple[int, int]] = [
            (self.different, reading.different),
            (self.spent, mine.spent),
        ]
        runs += [(self.tracks[e], el.count_of(reading.counts, e)) for e in range(el.ELEMENTS)]
        runs += [(self.pieces + n * ALIKE, reading.pieces(mine, n + 1)) for n in range(SIZES)]
        runs += [(self.pending + n, reading.pending >> n & 1) for n in range(WORD)]
        runs += [(self.may_buy, int(reading.may_buy))]
        for place, element in enumerate(asteroid.multipliers):
            runs.append((self.multiplier + place, int(element == mine.multiplier)))
        for word, dug in enumerate(mine.dug):
            runs += [(self.squares + word * WORD + n, 1) for n in range(WORD) if dug >> n & 1]
        for target in asteroid.targets:
            lacking = size(without(target.squares, mine.dug))
            runs.append((self.goals + target.index * NEAR, NEAR - lacking))
        marks = [0.0] * self.count
        for first, count in runs:
            for place in range(first, first + count):
                marks[place] = 1.0
        return marks

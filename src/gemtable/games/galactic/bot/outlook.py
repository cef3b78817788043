# mypyc: compile
"""The final score that a mine can expect.

The digging that is left gives every buried element and open goal a chance of being reached. That
gives each track an expected length, and the tracks are scored at those fractions of a circle.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.bot.features import written
from gemtable.games.galactic.bot.heuristics import DRIFT, Heuristics
from gemtable.games.galactic.rules import constants as el
from gemtable.games.galactic.rules.actions import EXPLODE
from gemtable.games.galactic.rules.constants import CHOOSING
from gemtable.games.galactic.rules.squareset import ones, set_of, size, without
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid, Bundle

# The places in `Outlook.ends` after the elements.
LINES: Final = 15
BOULDERS: Final = 16
QUANTITIES: Final = 17

LONGEST_GOAL: Final = 16
_STRIDE: Final = 18
"""A track's values: for no circles, for each of up to 15, and the last again for going beyond."""
_FACES: Final = 6.0
_SOON: Final = 10.0
"""With fewer squares than this left to dig, having options is worth less and less."""


@final
class Outlook:
    """Judges mines on one asteroid. After `value`, its fields describe the mine that was judged."""

    def __init__(self, asteroid: Asteroid, weights: Heuristics) -> None:
        self.asteroid = asteroid
        self.weights = weights
        tracks, ground = asteroid.tracks, asteroid.sheet.ground
        self.area: i64 = len(ground)
        self.unused_uranium = float(tracks.unused_uranium)
        self.gems = vec[i64](tracks.gems)
        self.gems_needed = float(tracks.gems_needed)
        veins = [[n for n, (_, held) in enumerate(ground) if held == e] for e in range(el.ELEMENTS)]
        #: The three words of each element's squares.
        self.veins = vec[i64]([word for vein in veins for word in set_of(vein)])
        self.points = _table([list(map(float, track)) for track in tracks.points])
        self.perks = _table([_perks(asteroid, e, weights) for e in range(el.ELEMENTS)])
        last, rounds = len(DRIFT) - 1, int(asteroid.rounds)
        self._drifts = vec[float]([DRIFT[round(n * last / rounds)] for n in range(rounds + 1)])

        #: The expected final count of each element, of lines and of boulders.
        self.ends = vec[float]([0.0] * QUANTITIES)
        #: The chance that a buried element is dug.
        self.chance = 0.0
        #: By the squares that it lacks, the chance that a line is completed; then a boulder's.
        self.odds = vec[float]([1.0] * (2 * (LONGEST_GOAL + 1)))
        #: For each goal, the place of its chance in `odds`.
        self.standing = vec[i64]([0] * len(asteroid.targets))
        self._blur = 0.0
        self._numbers = 0.0

    def digging_left(self, mine: Mine) -> float:
        """Roughly the squares that the mine is sure to dig yet."""
        rounds = self.asteroid.rounds - mine.rounds_done
        if mine.phase == CHOOSING:
            return float(rounds) * self.weights.round_squares
        squares = float(rounds - 1) * self.weights.round_squares
        squares += self._squares(self.asteroid.rewards, mine.pending, self.weights.bonus_squares)
        return squares + (self._squares(mine.bundle(), mine.left, 1.0) if mine.left else 0.0)

    def _squares(self, bundle: Bundle, held: i64, each: float) -> float:
        squares = 0.0
        index: i64 = 0
        while held >> index:
            if held & bit(index):
                piece = bundle.pieces[index]
                share = self.weights.blast_squares if piece.verb == EXPLODE else each
                squares += float(piece.area) * share
            index += 1
        return squares

    def value(self, mine: Mine) -> float:
        """The mine's worth in points; the score itself once the last round is dug."""
        left = self.digging_left(mine)
        self._foresee(mine, min(0.95, left / float(self.area - size(mine.dug) + 1)))
        options = float(mine.uranium()) * self.weights.uranium_worth
        options += float(size(without(mine.reach, mine.dug))) * self.weights.frontier_worth
        earned = 0.0
        for element in range(el.ELEMENTS):
            circles = mine.count(element) - (1 if element == el.GOLD and mine.may_buy else 0)
            earned += self.perks[element * _STRIDE + circles]
        return self.score(mine) - earned + options * min(1.0, left / _SOON)

    def drift(self, rounds_done: i64) -> float:
        """What turns a `value` into a forecast, once that many rounds are done or under way."""
        return self._drifts[self.asteroid.rounds - rounds_done]

    def _foresee(self, mine: Mine, share: float) -> None:
        """Fill in the fields for a mine that will yet dig `share` of its undug squares."""
        ends, odds, veins, weights = self.ends, self.odds, self.veins, self.weights
        chance = self.chance = _favoured(share, weights.aim)
        self._blur = weights.doubt * chance * (1.0 - chance) * 4.0
        line, boulder = _favoured(share, weights.resolve), _favoured(share, weights.boulder_resolve)
        odds[1], odds[LONGEST_GOAL + 2] = (
            line * weights.follow_through,
            boulder * weights.follow_through,
        )
        for lacking in range(i64(2), i64(LONGEST_GOAL + 1)):
            odds[lacking] = odds[lacking - 1] * line
            odds[LONGEST_GOAL + 1 + lacking] = odds[LONGEST_GOAL + lacking] * boulder
        for element in range(i64(el.ELEMENTS)):
            vein = (veins[3 * element], veins[3 * element + 1], veins[3 * element + 2])
            buried = size(without(vein, mine.dug))
            held = mine.count(element) + el.count_of(mine.haul, element)
            ends[element] = float(held) + float(buried) * chance
        ends[BOULDERS] = float(ones(mine.cleared & self.asteroid.boulders))
        ends[LINES] = float(ones(mine.cleared)) - ends[BOULDERS]
        self.measure(mine)
        for target in self.asteroid.targets:
            if mine.cleared & target.flag == 0:
                likely = odds[self.standing[target.index]]
                ends[BOULDERS if target.flag & self.asteroid.boulders else LINES] += likely
                for element in target.bonus:
                    ends[element] += likely
        self._numbers = float(ones(written(mine)))

    def measure(self, mine: Mine) -> None:
        """Bring `standing` up to date with the mine's digs."""
        for target in self.asteroid.targets:
            first: i64 = LONGEST_GOAL + 1 if target.flag & self.asteroid.boulders else 0
            self.standing[target.index] = first + size(without(target.squares, mine.dug))

    def score(self, mine: Mine) -> float:
        """The points for `ends`, with the worth of the bonuses along the tracks."""
        points = self.points
        total = (self._end(el.URANIUM) - float(mine.spent)) * self.unused_uranium
        for element in (el.RHODIUM, el.TITANIUM, el.PLATINUM, el.GOLD, el.LITHIUM, el.EXPLODIUM):
            total += _along(self.perks, element, self._end(element))
        for element in (el.GOLD, el.DIAMOND, el.STELLARITE):
            total += _along(points, element, self._end(element))
        total += _along(points, el.RHODIUM, self._sets(el.RHODIUM))
        total += _along(points, el.GETTERITE, self._different_numbers(mine))
        total += self._each(el.SPACE_PEARLS) * self._multiplier(mine)
        kinds = 0.0
        for gem in self.gems:
            kinds += max(0.0, min(1.0, self._end(gem) - self.gems_needed + 1.0))
        total += self._each(el.NEBULITE) * kinds
        total += self._each(el.CRESCENTITE) * self._sets(el.LITHIUM)
        total += self._each(el.LINEARITE) * self.ends[LINES]
        return total + self._each(el.BOULDERITE) * self.ends[BOULDERS]

    def _end(self, element: i64) -> float:
        return min(self.ends[element], float(self.asteroid.lengths[element]))

    def _each(self, element: i64) -> float:
        return _along(self.points, element, self._end(element))

    def _sets(self, first: i64) -> float:
        """The expected least of three elements that follow one another."""
        least = self._least(self._end(first), self._end(first + 1))
        return max(0.0, self._least(least, self._end(first + 2)))

    def _least(self, one: float, other: float) -> float:
        return (one + other - math.sqrt((one - other) * (one - other) + self._blur)) / 2.0

    def _different_numbers(self, mine: Mine) -> float:
        """A Getterite brings a new number unless both dice show old ones."""
        different = self._numbers
        to_come = self._end(el.GETTERITE) - float(mine.numbered)
        while to_come > 0.0:
            old = different / _FACES
            different += min(1.0, to_come) * (1.0 - old * old)
            to_come -= 1.0
        return different

    def _multiplier(self, mine: Mine) -> float:
        if mine.multiplier != el.NOTHING:
            return self._end(mine.multiplier)
        best = 0.0
        for element in self.asteroid.multipliers:
            best = max(best, self._end(element))
        return best


def _favoured(share: float, times: float) -> float:
    """The chance whose odds are `times` those of `share`."""
    return share * times / (1.0 + share * (times - 1.0))


def _along(table: vec[float], element: i64, circles: float) -> float:
    """A track's value between two circles."""
    whole = i64(circles)
    low = table[element * _STRIDE + whole]
    return low + (table[element * _STRIDE + whole + 1] - low) * (circles - float(whole))


def _table(tracks: list[list[float]]) -> vec[float]:
    values: list[float] = []
    for track in tracks:
        padded = [0.0, *track]
        values += padded + padded[-1:] * (_STRIDE - len(padded))
    return vec[float](values)


def _perks(asteroid: Asteroid, element: int, weights: Heuristics) -> list[float]:
    """The worth of the bonus digs and the purchase that a track gives up to each circle."""
    tracks = asteroid.tracks
    each = weights.blast_worth if element == el.EXPLODIUM else weights.bonus_worth
    rewards = [reward for reward in tracks.rewards if reward.element == element]
    return [
        each * sum([len(reward.shape) for reward in rewards if reward.circle <= circle])
        + (weights.purchase_worth if element == el.GOLD and circle >= tracks.purchase_at else 0.0)
        for circle in range(1, tracks.lengths[element] + 1)
    ]

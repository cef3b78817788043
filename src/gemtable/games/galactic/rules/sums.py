# mypyc: compile
"""The eleven lines of a sheet's sum, as bare numbers. `scoring` gives them their names."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.rules import constants as n
from gemtable.games.galactic.rules.constants import count_of

LINES: Final = 11
PLAIN_LINES: Final = 5
"""The first lines have no multiplier."""


@final
class Sum:
    """Each line's value, and what multiplies it, in the sheet's order."""

    def __init__(
        self,
        tracks: Tracks,
        counts: i64,
        different_numbers: i64,
        multiplier: i64,
        lines: i64,
        boulders: i64,
        uranium_unused: i64,
    ) -> None:
        """`counts` are packed, and `lines` are the complete rows and columns."""
        points = tracks.points
        kinds: i64 = 0
        for gem in tracks.gems:
            kinds += count_of(counts, gem) >= tracks.gems_needed
        self.values = vec[i64](
            [
                _above(points[n.RHODIUM], _sets(counts, n.RHODIUM, n.TITANIUM, n.PLATINUM)),
                _track(points, counts, n.GOLD),
                _track(points, counts, n.DIAMOND),
                _track(points, counts, n.STELLARITE),
                _above(points[n.GETTERITE], different_numbers),
                _track(points, counts, n.SPACE_PEARLS),
                _track(points, counts, n.NEBULITE),
                _track(points, counts, n.CRESCENTITE),
                _track(points, counts, n.LINEARITE),
                _track(points, counts, n.BOULDERITE),
                tracks.unused_uranium,
            ]
        )
        pearls = i64(0) if multiplier == n.NOTHING else count_of(counts, multiplier)
        fuel = _sets(counts, n.LITHIUM, n.EXPLODIUM, n.URANIUM)
        self.times = vec[i64]([1, 1, 1, 1, 1, pearls, kinds, fuel, lines, boulders, uranium_unused])

    def points(self, line: i64) -> i64:
        return self.values[line] * self.times[line]

    def total(self) -> i64:
        total: i64 = 0
        for line in range(i64(LINES)):
            total += self.points(line)
        return total


def number_set(numbers: i64, numbered: i64) -> i64:
    """A bit for each different number among the Getterite's, which are packed as counts are."""
    found: i64 = 0
    for index in range(numbered):
        found |= 1 << count_of(numbers, index)
    return found


def _above(track: tuple[int, ...], circles: i64) -> i64:
    """The number above the last circle filled."""
    return track[circles - 1] if circles else 0


def _track(points: tuple[tuple[int, ...], ...], counts: i64, element: i64) -> i64:
    return _above(points[element], count_of(counts, element))


def _sets(counts: i64, first: i64, second: i64, third: i64) -> i64:
    return min(count_of(counts, first), min(count_of(counts, second), count_of(counts, third)))

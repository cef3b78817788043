"""What a sheet scores. The table and the score pad both add up with this."""

from collections.abc import Sequence
from typing import NamedTuple

from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.rules.constants import BOULDERITE, GOLD, NAMES, NOTHING, URANIUM, one
from gemtable.games.galactic.rules.sums import PLAIN_LINES, Sum

_LINE_NAMES = ("metals", *NAMES[GOLD : BOULDERITE + 1], NAMES[URANIUM])


class Tally(NamedTuple):
    """All that the score depends on. No count may pass the end of its track."""

    counts: Sequence[int]
    """The circles filled for each element, in the order of `constants.NAMES`."""
    numbers: Sequence[int] = ()
    """The numbers written for Getterite."""
    multiplier: int = NOTHING
    """The element that Space Pearls count."""
    lines: int = 0
    """Complete rows and columns."""
    boulders: int = 0
    uranium_unused: int = 0


class Part(NamedTuple):
    """One line of the sum. Its label is the message `galactic.part.<name>`."""

    name: str
    value: int
    times: int | None = None
    """None where the value is not multiplied."""

    @property
    def points(self) -> int:
        return self.value if self.times is None else self.value * self.times


def parts(tracks: Tracks, tally: Tally) -> list[Part]:
    """The eleven lines of the sum, in the sheet's order."""
    sums = _sum(tracks, tally)
    return [
        Part(name, sums.values[line], None if line < PLAIN_LINES else sums.times[line])
        for line, name in enumerate(_LINE_NAMES)
    ]


def total(tracks: Tracks, tally: Tally) -> int:
    return _sum(tracks, tally).total()


def _sum(tracks: Tracks, tally: Tally) -> Sum:
    counts = sum([count * one(element) for element, count in enumerate(tally.counts) if count])
    numbers, unused = len(set(tally.numbers)), tally.uranium_unused
    return Sum(tracks, counts, numbers, tally.multiplier, tally.lines, tally.boulders, unused)

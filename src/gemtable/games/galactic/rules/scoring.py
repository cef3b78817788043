"""What a sheet scores. The table and the score pad both add up with this."""

from collections.abc import Sequence
from typing import NamedTuple

from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.rules import constants
from gemtable.games.galactic.rules.constants import METALS, NAMES, NOTHING


class Tally(NamedTuple):
    """All that the score depends on. No count may pass the end of its track."""

    counts: Sequence[int]
    """The circles filled for each element, in the order of `elements.NAMES`."""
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
    counts = tally.counts

    def above(element: int, circles: int) -> int:
        return tracks.points[element][circles - 1] if circles else 0

    def track(element: int, times: int | None = None) -> Part:
        return Part(NAMES[element], above(element, counts[element]), times)

    kinds = sum(counts[gem] >= tracks.gems_needed for gem in tracks.gems)
    fuel_sets = min(
        counts[constants.LITHIUM], counts[constants.EXPLODIUM], counts[constants.URANIUM]
    )
    return [
        Part("metals", above(constants.RHODIUM, min(counts[metal] for metal in METALS))),
        track(constants.GOLD),
        track(constants.DIAMOND),
        track(constants.STELLARITE),
        Part("getterite", above(constants.GETTERITE, len(set(tally.numbers)))),
        track(
            constants.SPACE_PEARLS, 0 if tally.multiplier == NOTHING else counts[tally.multiplier]
        ),
        track(constants.NEBULITE, kinds),
        track(constants.CRESCENTITE, fuel_sets),
        track(constants.LINEARITE, tally.lines),
        track(constants.BOULDERITE, tally.boulders),
        Part("uranium", tracks.unused_uranium, tally.uranium_unused),
    ]


def total(tracks: Tracks, tally: Tally) -> int:
    return sum(part.points for part in parts(tracks, tally))

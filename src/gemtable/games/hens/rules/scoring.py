# mypyc: compile
"""What an egg is worth. Gems come as heaps (see `heap.heap_of`), numbered as in `constants.GEMS`."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.edition import Edition
from gemtable.games.hens.rules.constants import GEM_TYPES, LARGEST_DECORATION, NONE, PINK
from gemtable.games.hens.rules.heap import count, nth, size


def type_of(gems: i64) -> i64:
    """The type of a decoration's gems; NONE while it is empty or holds only pinks."""
    if gems == 0:
        return NONE
    first = nth(gems, 0)
    return NONE if first == PINK else first


@final
class ScoreTable:
    """An edition's points, with the options `pink_penalty` and `incomplete` settled."""

    def __init__(
        self, edition: Edition, pink_penalty: str = "complete", incomplete: str = "zero"
    ) -> None:
        self._points = vec[i64]([p for gem in edition.gems for p in (0, 0, *gem.points)])
        self._unused = vec[i64]([gem.unused for gem in edition.gems])
        # Ruling 14: pinks cost points in complete decorations, unless the option says otherwise.
        self.pink_in_complete: i64 = edition.pink_penalty if pink_penalty == "complete" else 0
        self.pink_in_incomplete: i64 = edition.pink_penalty - self.pink_in_complete
        self.incomplete_is_unused = incomplete == "unused"

    def points(self, gem: i64, spaces: i64) -> i64:
        """The table's entry for a complete decoration."""
        return self._points[gem * (LARGEST_DECORATION + 1) + spaces]

    def unused_gem(self, gem: i64) -> i64:
        return self._unused[gem]

    def unused(self, gems: i64) -> i64:
        """The points, mostly negative, for gems beside the egg."""
        total: i64 = 0
        gem: i64 = 0
        while gem < GEM_TYPES:
            total += count(gems, gem) * self._unused[gem]
            gem += 1
        return total

    def before_penalty(self, spaces: i64, gems: i64) -> i64:
        """What a decoration scores, leaving out the penalty for its pinks."""
        # Ruling 14: an incomplete one scores 0, and so does one of pinks alone.
        if size(gems) < spaces:
            return self.unused(gems) if self.incomplete_is_unused else 0
        gem = type_of(gems)
        return 0 if gem == NONE else self.points(gem, spaces)

    def penalty(self, spaces: i64, gems: i64) -> i64:
        """What a decoration's pinks cost, as a number of at most 0."""
        each = self.pink_in_incomplete if size(gems) < spaces else self.pink_in_complete
        return each * count(gems, PINK)

    def decoration(self, spaces: i64, gems: i64) -> i64:
        return self.before_penalty(spaces, gems) + self.penalty(spaces, gems)

    def egg(self, sizes: vec[i64], decorations: vec[i64], unused: i64) -> i64:
        """A player's whole score."""
        total = self.unused(unused)
        for index in range(len(sizes)):
            total += self.decoration(sizes[index], decorations[index])
        return total

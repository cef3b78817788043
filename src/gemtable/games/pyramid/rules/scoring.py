# mypyc: compile
"""Score cards, and who may use the special one. The table and the score pad both use these."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_MADE_BITS: Final = 2


@final
class ScoreCard:
    def __init__(self, picks: list[int], builds: list[int]) -> None:
        """`picks` has the points for 1, 2, ... cubes, and `builds` those for 1 to 4 colours."""
        self.picks = picks
        self.builds = builds
        self._picks = vec[i64](picks)
        self._builds = vec[i64](builds)

    def pick(self, cubes: i64) -> i64:
        """The points for cubes of one's colour in a hand. Ruling 7: more than listed add nothing."""
        return self._picks[min(cubes, len(self._picks)) - 1] if cubes else i64(0)

    def build(self, colours: i64) -> i64:
        """The points for a pyramid of that many colours; 0 stands for a cube on the base."""
        return self._builds[colours - 1] if colours else i64(0)


def far_behind(score: i64, best: i64, gap: i64) -> bool:
    """Whether a score at the start of a turn earns the special score card for that turn."""
    return best - score >= gap


# With `best_pyramid`, a *tally* has the points of a turn's best pyramid, and in its low bits how
# many pyramids there were, up to two. It starts at 0.


def tally_with(tally: i64, points: i64) -> i64:
    """After one more pyramid of those points."""
    return max(tally >> _MADE_BITS, points) << _MADE_BITS | min(_made(tally) + 1, 2)


def tally_points(tally: i64) -> i64:
    """The best pyramid's points, doubled if there was a second."""
    return (tally >> _MADE_BITS) * _made(tally)


def _made(tally: i64) -> i64:
    return tally & (1 << _MADE_BITS) - 1

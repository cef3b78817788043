"""What a game gives the learner: games that its weights play against themselves.

A game's optional part `pupil` has `pupil(game, weights)`.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gemtable.core.network import Shape
from gemtable.core.rng import Rng


class Opinion(NamedTuple):
    totals: Sequence[float]
    """What each side will score, up to a constant."""
    spread: float = 0.0
    """The lead that makes the odds e to 1, where the network learns chances; 0 once all is over."""


class Moment(NamedTuple):
    """A position that the network is asked about. Buffers are of doubles, as a `vec` lends them."""

    features: bytes
    """One row, or one for each seat."""
    now: Opinion
    after: Opinion
    """Once the best move has been made, whichever was then played."""
    base: Sequence[float] = ()
    """For each side, the rules of thumb that the network corrects."""
    stage: int = 0
    first: int = 0
    """The side that the first output stands for."""
    items: bytes = b""
    terms: Sequence[float] = ()
    """For each row, as `Shape.terms` has them: how far each row of the table counts, then the terms."""
    same_turn: bool = False
    """Whether the next moment has the same `after`."""


def doubles(values: Any) -> bytes:
    """A copy of a `vec[float]`."""
    return bytes(memoryview(values))


class Pupil:
    shape: Shape
    unit = 1.0
    """As `Network` takes it."""
    games = 400
    """How many it plays before each spell of learning."""
    trace = 0.5
    """The share of the next moment's surprise that a moment learns from."""
    rate = 0.001
    memory = 1
    """It learns from the latest of its generations: all that are kept, or this part of them."""
    exam_effort = 0.02
    """The share of `expert`'s work with which new weights are tried against the old."""
    model: Any = None
    """For a network of the game's own, a class like `learning.model.Model`."""

    def play(self, rng: Rng) -> Iterator[Moment]:
        """One game."""
        raise NotImplementedError

"""The pieces that a game's `tensor` module builds an observation from.

Such a module has `encode(sight) -> Parts`. It never meets the state, so it cannot leak a secret,
and for one game its parts always have the same names and shapes.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gemtable.core.text import Json

Tensor: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = dict[str, ArrayLike]


class Sight(NamedTuple):
    """All that one seat can see."""

    components: Json
    options: Json
    view: Json
    seats: list[int]
    """The order in which tensors list the seats: the observer, then those after it."""


def zeros(*shape: int) -> Tensor:
    return np.zeros(shape, np.float32)


def one_hot(value: object, choices: Iterable[object]) -> list[bool]:
    """1 at the choice that equals the value; all 0 if none does, as for None."""
    return [value == choice for choice in choices]


def counts(values: Sequence[object], choices: Iterable[object]) -> list[int]:
    """How often each choice occurs among the values."""
    return [values.count(choice) for choice in choices]

"""Ways to turn a position into another that plays alike.

A game's optional `symmetries` module has a function `symmetries(game)` that lists them.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from gemtable.core.contract import State

Permutation: TypeAlias = Sequence[int]
"""At each index, the index that it goes to."""


class Symmetry(NamedTuple):
    """`image(state)` has the scores of `state`, and `actions[a]` does there what `a` does here."""

    name: str
    image: Callable[["State"], "State"]
    actions: Permutation
    outcomes: Permutation
    parts: Mapping[str, tuple[Permutation, ...]]
    """For each part of the observation that it changes, the permutations of the part's last axes.
    A plane's rows and columns count as one axis of squares."""
    holds: Callable[["State"], bool] = lambda state: True
    """Whether it applies to a state."""
    exact: bool = True
    """False where the image can differ in the order of later chance, and so slightly in value."""


def moved(values: Sequence[int], permutation: Permutation) -> list[int]:
    """The values, each in the place that its own goes to."""
    return [value for _, value in sorted(zip(permutation, values, strict=True))]


def turns_and_mirrors(rows: int, columns: int) -> dict[str, list[int]]:
    """The permutations of a grid's squares, counted row by row, that keep its shape."""
    squares = [divmod(square, columns) for square in range(rows * columns)]
    low, right = rows - 1, columns - 1
    ways: dict[str, Callable[[int, int], tuple[int, int]]] = {
        "": lambda row, column: (row, column),
        "half turn": lambda row, column: (low - row, right - column),
        "columns mirrored": lambda row, column: (row, right - column),
        "rows mirrored": lambda row, column: (low - row, column),
    }
    if rows == columns:
        ways |= {
            "quarter turn": lambda row, column: (column, low - row),
            "three-quarter turn": lambda row, column: (low - column, row),
            "transposed": lambda row, column: (column, row),
            "transposed the other way": lambda row, column: (low - column, low - row),
        }
    return {
        name: [row * columns + column for row, column in (way(*square) for square in squares)]
        for name, way in ways.items()
    }

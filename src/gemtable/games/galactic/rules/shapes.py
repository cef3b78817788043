"""Pieces as sets of squares, apart from where they lie."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]
"""A row and a column, counted from 0, so that sorting gives reading order."""
Shape: TypeAlias = tuple[Square, ...]
"""Squares in reading order, pushed up and left as far as they go."""

SINGLE: Shape = ((0, 0),)


def beside(square: Square) -> tuple[Square, ...]:
    """The four squares that share an edge with this one."""
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def around(square: Square) -> tuple[Square, ...]:
    """The eight squares that surround this one."""
    row, column = square
    steps = (-1, 0, 1)
    return tuple((row + down, column + right) for down in steps for right in steps if down or right)


def shape_of(squares: Iterable[Square]) -> Shape:
    ordered = sorted(squares)
    top, left = ordered[0][0], min(column for _, column in ordered)
    return tuple((row - top, column - left) for row, column in ordered)


def size_of(shape: Shape) -> tuple[int, int]:
    """The rows and columns that a shape spans."""
    return shape[-1][0] + 1, max(column for _, column in shape) + 1


@lru_cache(maxsize=1024)
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Every different way to turn and flip a shape, in an order that all of them share."""
    found = set()
    for _ in range(4):
        shape = shape_of((column, -row) for row, column in shape)
        found |= {shape, shape_of((row, -column) for row, column in shape)}
    return tuple(sorted(found))


def groups(squares: Iterable[Square]) -> list[list[Square]]:
    """The squares, split into the groups that are joined edge to edge, from left to right."""
    loose = set(squares)
    found = []
    while loose:
        group = [min(loose, key=lambda square: square[::-1])]
        loose.remove(group[0])
        for square in group:
            joined = [other for other in beside(square) if other in loose]
            loose.difference_update(joined)
            group += joined
        found.append(group)
    return found


def draw(pieces: Iterable[Shape]) -> list[str]:
    """Pieces side by side as rows of text, the way an edition draws them."""
    shapes = list(pieces)
    height = max(size_of(shape)[0] for shape in shapes)
    return [".".join(_row(shape, row) for shape in shapes) for row in range(height)]


def _row(shape: Shape, row: int) -> str:
    return "".join("#" if (row, column) in shape else "." for column in range(size_of(shape)[1]))

"""The elements and the pieces, as the printed sheets draw them."""

from collections.abc import Sequence

from gemtable.core import emblems as art
from gemtable.core.drawing import INK, Figure, Pen, tint
from gemtable.core.emblems import Emblem
from gemtable.games.galactic.rules.constants import CODES
from gemtable.games.galactic.rules.shapes import size_of
from gemtable.games.galactic.rules.sheets import Pieces

EMBLEMS = (
    Emblem("hexagon", art.PINK),
    Emblem("bar", art.BLUE),
    Emblem("cog", art.SILVER),
    Emblem("ingot", art.YELLOW),
    Emblem("diamond", art.TEAL),
    Emblem("star", art.ORANGE),
    Emblem("square", art.GREEN),
    Emblem("round", art.PINK),
    Emblem("pear", art.PURPLE),
    Emblem("shield", art.TEAL),
    Emblem("emerald", art.BLUE),
    Emblem("pentagon", art.ORANGE),
    Emblem("cross", art.GREEN),
    Emblem("burst", art.RED),
    Emblem("triangle", art.YELLOW),
)


def element(figure: Figure, x: float, y: float, radius: float, number: int) -> None:
    """An element's shape, with its two letters in it."""
    EMBLEMS[number].draw(figure, x, y, radius, CODES[number])


def row_of(figure: Figure, x: float, y: float, radius: float, numbers: Sequence[int]) -> None:
    """Elements side by side, from `x` to the right."""
    for place, number in enumerate(numbers):
        element(figure, x + radius * (1.05 + 2.15 * place), y, radius, number)


def pieces(shapes: Pieces, side: float, colour: str = art.SILVER) -> Figure:
    """Pieces side by side, with a gap between them."""
    sizes = [size_of(shape) for shape in shapes]
    gap = side * 0.6
    width = sum(columns * side + gap for _, columns in sizes) - gap
    figure = Figure(width, max(rows for rows, _ in sizes) * side)
    left = 0.0
    for shape, (rows, columns) in zip(shapes, sizes, strict=True):
        top = (figure.height - rows * side) / 2
        for row, column in shape:
            pen = Pen(tint(colour, 0.45), INK, side / 14)
            figure.square(left + column * side, top + row * side, side, pen)
        left += columns * side + gap
    return figure

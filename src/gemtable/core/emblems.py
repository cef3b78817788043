"""Gems and seats on paper. Each has a shape of its own, so that none is told by colour alone."""

from typing import NamedTuple

from gemtable.core.drawing import (
    INK,
    WHITE,
    Figure,
    Pen,
    Point,
    Words,
    around,
    ink_on,
    regular,
    solid,
    star,
    tint,
)

RED, BLUE, GREEN, YELLOW = "#e23d5b", "#3a7ff0", "#1fae72", "#f3b823"
PURPLE, ORANGE, PINK, TEAL, SILVER = "#9459e8", "#f47f32", "#f178b6", "#1fb8c4", "#aab4c8"


def _mirrored(*half: float) -> list[Point]:
    """A symmetric outline from its right half, given clockwise as x, y, x, y, ... up to 50."""
    right = [(x / 50, y / 50) for x, y in zip(half[::2], half[1::2], strict=True)]
    return right + [(-x, y) for x, y in reversed(right) if x > 0]


CUTS: dict[str, list[Point]] = {
    "round": regular(0, 0, 0.96, 20),
    "oval": [(x * 0.76, y) for x, y in regular(0, 0, 1, 16)],
    "square": _mirrored(34, -43, 43, -34, 43, 34, 34, 43),
    "emerald": _mirrored(20, -48, 35, -33, 35, 33, 20, 48),
    "hexagon": regular(0, 0, 1, 6),
    "pentagon": regular(0, 0.06, 1, 5),
    "triangle": _mirrored(6, -50, 51, 28, 44, 38),
    "diamond": _mirrored(0, -52, 48, 0, 0, 52),
    "marquise": _mirrored(0, -52, 24, -27, 33, 0, 24, 27, 0, 52),
    "pear": _mirrored(0, -52, 26, -22, 39, 12, 28, 38, 0, 48),
    "heart": _mirrored(0, -30, 16, -44, 37, -42, 49, -18, 38, 12, 0, 47),
    "star": star(0, 0.05, 1.08, 5, 0.62),
    "ingot": _mirrored(34, -30, 50, 30),
    "burst": star(0, 0, 1.06, 9, 0.72),
    "cog": [regular(0, 0, 1 if n % 4 < 2 else 0.72, 24, -7.5)[n] for n in range(24)],
    "shield": _mirrored(42, -42, 42, 14, 0, 50),
    "bar": _mirrored(50, -28, 50, 28),
    "cross": _mirrored(22, -48, 22, -22, 48, -22, 48, 22, 22, 22, 22, 48),
}


class Emblem(NamedTuple):
    cut: str
    colour: str

    def draw(self, figure: Figure, x: float, y: float, radius: float, words: Words = "") -> None:
        """A gem with a pale table, on which a number or a few letters read clearly."""
        outline = CUTS[self.cut]
        rim = Pen(tint(self.colour, 0.8), INK, min(0.3, radius / 14))
        figure.polygon(around(x, y, radius, outline), rim)
        figure.polygon(around(x, y, radius * 0.74, outline), Pen(tint(self.colour, 0.25), None))
        if words != "":
            size = radius * (0.95 if len(str(words)) == 1 else 0.8)
            figure.label(x, y, words, size, bold=True, room=radius * 1.15)

    def figure(self, side: float, words: Words = "") -> Figure:
        figure = Figure(side, side)
        self.draw(figure, side / 2, side / 2, side * 0.46, words)
        return figure


SEATS = {
    "red": Emblem("diamond", RED),
    "blue": Emblem("round", BLUE),
    "green": Emblem("triangle", GREEN),
    "yellow": Emblem("square", YELLOW),
}

_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""The places of a 3 x 3 grid that each face fills."""


def die(figure: Figure, x: float, y: float, side: float, face: int, colour: str = WHITE) -> None:
    figure.square(x - side / 2, y - side / 2, side, Pen(colour, INK, side / 30), side / 5)
    for place in map(int, _PIPS[face - 1]):
        across, down = (place % 3 - 1) * side / 4, (place // 3 - 1) * side / 4
        figure.disc(x + across, y + down, side * 0.09, solid(ink_on(colour)))

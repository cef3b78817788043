"""Drawings for paper, as plain values. A game's `paper.py` makes them and `gemtable.paper` prints them.

Lengths are millimetres from the top left corner, and colours are `#rrggbb`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from gemtable.core.text import Message

WIDTH = 190.0
HEIGHT = 238.0
"""The room for a page's figure, which A4 and Letter both give to within 1%."""
TRUE_WIDTH = 188.0
"""The widest figure that keeps its size exactly."""

INK = "#1d1b26"
GREY = "#6b6877"
FAINT = "#c9c7d1"
WASH = "#f1f0f4"
WHITE = "#ffffff"

Point: TypeAlias = tuple[float, float]
Words: TypeAlias = Message | str | int
Align: TypeAlias = Literal["left", "centre", "right"]


class Pen(NamedTuple):
    fill: str | None = None
    stroke: str | None = INK
    width: float = 0.25
    dash: float = 0.0


THIN = Pen()
BOLD = Pen(width=0.7)
RULE = Pen(stroke=FAINT)
CUT = Pen(stroke=GREY, dash=1.2)


def said(words: Words, language: str) -> str:
    return words.render(language=language) if isinstance(words, Message) else str(words)


def solid(colour: str) -> Pen:
    """A fill with no outline."""
    return Pen(colour, None)


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white; a strength of 1 leaves it as it is."""
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in rgb(colour))


def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on the colour, in greyscale too."""
    red, green, blue = rgb(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else WHITE


class Outline(NamedTuple):
    points: tuple[Point, ...]
    pen: Pen
    closed: bool


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pen: Pen
    radius: float


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    pen: Pen


class Label(NamedTuple):
    """One line, whose middle is at `y`. It shrinks to stay within `room`."""

    x: float
    y: float
    words: Words
    size: float
    align: Align
    bold: bool
    colour: str
    room: float


class Prose(NamedTuple):
    """Paragraphs, each with a heading or None. They wrap, and shrink to stay within the box."""

    x: float
    y: float
    width: float
    height: float
    paragraphs: tuple[tuple[Words | None, Words], ...]
    size: float


Mark: TypeAlias = Outline | Box | Disc | Label | Prose


class Figure:
    """Marks within a rectangle, in the order in which they are drawn."""

    def __init__(self, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.width = width
        self.height = height
        self.marks: list[Mark] = []

    def line(self, *points: Point, pen: Pen = THIN) -> None:
        self.marks.append(Outline(points, pen, False))

    def polygon(self, points: Iterable[Point], pen: Pen = THIN) -> None:
        self.marks.append(Outline(tuple(points), pen, True))

    def box(
        self, x: float, y: float, width: float, height: float, pen: Pen = THIN, radius: float = 0
    ) -> None:
        self.marks.append(Box(x, y, width, height, pen, radius))

    def square(self, x: float, y: float, side: float, pen: Pen = THIN, radius: float = 0) -> None:
        self.box(x, y, side, side, pen, radius)

    def disc(self, x: float, y: float, radius: float, pen: Pen = THIN) -> None:
        self.marks.append(Disc(x, y, radius, pen))

    def label(
        self,
        x: float,
        y: float,
        words: Words,
        size: float = 3.2,
        *,
        align: Align = "centre",
        bold: bool = False,
        colour: str = INK,
        room: float | None = None,
    ) -> None:
        """Without `room`, the line may run to the figure's edge."""
        edge = {"left": self.width - x, "right": x, "centre": 2 * min(x, self.width - x)}[align]
        self.marks.append(Label(x, y, words, size, align, bold, colour, room or edge))

    def prose(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        paragraphs: Iterable[tuple[Words | None, Words]],
        size: float = 3.6,
    ) -> None:
        self.marks.append(Prose(x, y, width, height, tuple(paragraphs), size))

    def place(self, other: "Figure", x: float, y: float, scale: float = 1) -> None:
        """Copy another figure's marks, with its corner at `x`, `y`."""
        self.marks.extend(_moved(mark, x, y, scale) for mark in other.marks)

    def fit(
        self, other: "Figure", x: float, y: float, width: float, height: float, most: float = 1
    ) -> None:
        """Centre another figure in a box, at the largest even scale up to `most` that fits."""
        scale = min(width / other.width, height / other.height, most)
        spare_x, spare_y = width - other.width * scale, height - other.height * scale
        self.place(other, x + spare_x / 2, y + spare_y / 2, scale)


class Page(NamedTuple):
    title: Words
    figure: Figure


def _moved(mark: Mark, x: float, y: float, scale: float) -> Mark:
    if isinstance(mark, Outline):
        points = tuple((x + px * scale, y + py * scale) for px, py in mark.points)
        return Outline(points, _scaled(mark.pen, scale), mark.closed)
    x, y = x + mark.x * scale, y + mark.y * scale
    if isinstance(mark, Disc):
        return Disc(x, y, mark.radius * scale, _scaled(mark.pen, scale))
    if isinstance(mark, Label):
        return mark._replace(x=x, y=y, size=mark.size * scale, room=mark.room * scale)
    width, height = mark.width * scale, mark.height * scale
    if isinstance(mark, Box):
        return Box(x, y, width, height, _scaled(mark.pen, scale), mark.radius * scale)
    return Prose(x, y, width, height, mark.paragraphs, mark.size * scale)


def _scaled(pen: Pen, scale: float) -> Pen:
    return pen._replace(width=pen.width * scale, dash=pen.dash * scale)


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """A regular polygon with a corner at the top, then turned clockwise by `turn` degrees."""
    angles = (math.radians(turn + 360 * corner / sides) for corner in range(sides))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def star(x: float, y: float, radius: float, points: int, waist: float = 0.55) -> list[Point]:
    tips, dents = regular(x, y, radius, points), regular(x, y, radius * waist, points, 180 / points)
    return [point for pair in zip(tips, dents, strict=True) for point in pair]


def around(x: float, y: float, radius: float, outline: Iterable[Point]) -> list[Point]:
    """An outline that is given between -1 and 1, at that place and size."""
    return [(x + px * radius, y + py * radius) for px, py in outline]


def tiled(
    title: Words, pieces: Sequence[Figure], gap: float = 0, width: float = WIDTH
) -> Iterator[Page]:
    """Pieces of one size, such as cards, in rows on as many pages as they need."""
    if not pieces:
        return
    step_x, step_y = pieces[0].width + gap, pieces[0].height + gap
    columns = max(1, int((width + gap) // step_x))
    rows = max(1, int((HEIGHT + gap) // step_y))
    for first in range(0, len(pieces), columns * rows):
        figure = Figure(columns * step_x - gap, rows * step_y - gap)
        for number, piece in enumerate(pieces[first : first + columns * rows]):
            figure.place(piece, number % columns * step_x, number // columns * step_y)
        yield Page(title, figure)


def table(
    rows: Sequence[Sequence[Words | Figure]], widths: Sequence[float], height: float = 8
) -> Figure:
    """A ruled table whose first row is its heading and whose first column is set to the left.

    A short row ends in empty cells.
    """
    figure = Figure(sum(widths), height * len(rows))
    for number, row in enumerate(rows):
        x, y = 0.0, number * height
        for column, width in enumerate(widths):
            cell = row[column] if column < len(row) else ""
            figure.box(x, y, width, height, Pen(None if number else WASH, GREY))
            if isinstance(cell, Figure):
                figure.fit(cell, x + 0.5, y + 0.5, width - 1, height - 1)
            elif cell != "":
                figure.label(
                    x + (width / 2 if column else 2),
                    y + height / 2,
                    cell,
                    min(4, height / 2),
                    align="centre" if column else "left",
                    bold=not number,
                    room=width - 3,
                )
            x += width
    return figure

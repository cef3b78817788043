"""The building board and flat cubes, at the size of the players' cubes, and where a cube may go."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

from gemtable.core.drawing import (
    CUT,
    GREY,
    HEIGHT,
    INK,
    TRUE_WIDTH,
    WASH,
    WHITE,
    Figure,
    Page,
    Pen,
    Point,
    solid,
    tiled,
    tint,
)
from gemtable.core.emblems import GREEN, RED, SEATS, Emblem
from gemtable.core.printing import Order, paper_words
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.rules.cubes import NAMES
from gemtable.games.pyramid.rules.layout import TRIANGLE

CUBE_SIZE = 20

_PLAY = 1.0
"""What a place is wider than its cube."""
_CAPTION = 12.0
_ROOM = TRUE_WIDTH, HEIGHT - _CAPTION
_CLEAR = Emblem("star", WHITE)

_words = partial(paper_words, "pyramid")


def _size(order: Order) -> float:
    return order.cube_size or CUBE_SIZE


def _places(order: Order) -> Iterator[tuple[float, float, str]]:
    """Each place's corner and name. A triangle's rows are laid like bricks."""
    layout, step = order.components.layout, _size(order) + _PLAY
    for (_, row, position), name in zip(layout.spots[: layout.base], layout.names, strict=False):
        indent = (layout.side - row) / 2 if layout.shape == TRIANGLE else 0
        yield (indent + position - 1) * step, (row - 1) * step, name


def board(order: Order) -> Iterator[Page]:
    """At true size, on as many pages as that takes."""
    step = _size(order) + _PLAY
    side = order.components.layout.side * step
    across, down = (math.ceil(side / room) for room in _ROOM)
    width, height = side / across, side / down
    count = across * down
    for number, (row, column) in enumerate(product(range(down), range(across)), 1):
        figure = Figure(TRUE_WIDTH, height + _CAPTION)
        figure.label(TRUE_WIDTH / 2, 2, _words("board.size", size=f"{_size(order):g}"), colour=GREY)
        piece = _piece(order, column * width, row * height, width, height)
        if count > 1:
            where = _words("board.piece", row=row + 1, column=column + 1)
            figure.label(TRUE_WIDTH / 2, 7, where, colour=GREY)
            piece.box(0, 0, width, height, CUT)
        figure.place(piece, (TRUE_WIDTH - width) / 2, _CAPTION)
        yield Page(_words("board.of", number=number, count=count), figure)


def _piece(order: Order, left: float, top: float, width: float, height: float) -> Figure:
    """What lies within one rectangle of the board."""
    piece, step = Figure(width, height), _size(order) + _PLAY
    edges: list[tuple[Point, Point]] = []
    for corner_x, corner_y, name in _places(order):
        x, y = corner_x - left, corner_y - top
        from_x, to_x, from_y, to_y = (
            max(x, 0),
            min(x + step, width),
            max(y, 0),
            min(y + step, height),
        )
        if to_x - from_x > 0.01 and to_y - from_y > 0.01:
            piece.box(from_x, from_y, to_x - from_x, to_y - from_y, solid(WASH))
            # An edge where the place is only cut gets no line, or it would look like two places.
            edges += [
                ((at, from_y), (at, to_y)) for at in (x, x + step) if -0.01 < at < width + 0.01
            ]
            edges += [
                ((from_x, at), (to_x, at)) for at in (y, y + step) if -0.01 < at < height + 0.01
            ]
        if min(to_x - from_x, to_y - from_y) > step * 0.49:
            middle = (from_x + to_x) / 2, (from_y + to_y) / 2
            piece.label(*middle, name, min(3, step / 4), colour=GREY, room=to_x - from_x - 1)
    for edge in edges:
        piece.line(*edge, pen=Pen(width=0.4))
    return piece


def cubes(order: Order) -> Iterator[Page]:
    """Tiles with a mark in each quarter, since those that lie on them leave a quarter showing."""
    edition: Edition = order.components
    size, tiles = _size(order), []
    for name, count in zip(NAMES, edition.cubes, strict=True):
        emblem = SEATS.get(name, _CLEAR)
        tile = Figure(size, size)
        tile.square(0, 0, size, CUT._replace(fill=tint(emblem.colour, 0.2)))
        for x, y in product((0.25, 0.75), repeat=2):
            emblem.draw(tile, x * size, y * size, size * 0.18)
        tiles += [tile] * count
    return tiled(_words("tiles"), tiles, width=TRUE_WIDTH)


def where_to_build(edition: Edition) -> Figure:
    """Seen from above: a cube on supports that may carry it, and on some that may not."""
    is_triangle = edition.layout.shape == TRIANGLE
    right: list[Point] = (
        [(0.5, 0), (0, 1), (1, 1)] if is_triangle else [(0, 0), (1, 0), (0, 1), (1, 1)]
    )
    wrong: list[Point] = [(0, 0), (1, 0), (0.5, 1)] if is_triangle else [(0, 0), (1, 0), (0, 1)]
    figure, side = Figure(46, 32), 9.0
    for left, supports, word, colour in ((1, right, "yes", GREEN), (26, wrong, "no", RED)):
        for x, y in supports:
            figure.square(left + x * side, 1 + y * side, side, Pen(WASH, INK, 0.4))
        x, y, reach = left + side, 1 + side, side / 4
        figure.square(x - side / 2, y - side / 2, side, solid(tint(colour, 0.55)))
        if word == "yes":
            figure.line(
                (x - reach, y), (x - 0.6, y + reach), (x + reach, y - reach), pen=Pen(width=0.8)
            )
        else:
            for way in (-reach, reach):
                figure.line((x - reach, y - way), (x + reach, y + way), pen=Pen(width=0.8))
        figure.label(x, 24, _words(f"build.{word}"), 3.2, bold=True, room=21)
    return figure

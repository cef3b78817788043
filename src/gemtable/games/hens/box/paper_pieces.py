"""What is cut out for Gem Hens: the hens, the farmer and the order of play."""

from collections.abc import Iterator
from functools import partial

from gemtable.core import emblems as art
from gemtable.core.drawing import (
    CUT,
    GREY,
    INK,
    WIDTH,
    Figure,
    Page,
    Pen,
    around,
    solid,
    tint,
)
from gemtable.core.emblems import SEATS
from gemtable.core.printing import Order, paper_words
from gemtable.games.hens.edition import Edition

STRAW = tint(art.YELLOW, 0.14)
FACES = 6

_CHIT = 16.0
_HEN = (
    *((-0.95, -0.5), (-0.5, -0.1), (0.1, -0.15), (0.2, -0.62), (0.28, -0.92), (0.42, -0.76)),
    *((0.56, -0.92), (0.66, -0.62), (0.98, -0.48), (0.7, -0.36), (0.74, 0.15), (0.45, 0.58)),
    *((0.1, 0.68), (0.1, 0.9), (0.3, 0.98), (-0.05, 0.98), (-0.05, 0.68), (-0.5, 0.55)),
    (-0.85, 0.1),
)

_words = partial(paper_words, "hens")


def hen(figure: Figure, x: float, y: float, radius: float, seat: int | None = None) -> None:
    """With a seat, she has its colour and wears its mark."""
    emblem = None if seat is None else list(SEATS.values())[seat]
    feathers = tint(emblem.colour, 0.35) if emblem else STRAW
    figure.polygon(around(x, y, radius, _HEN), Pen(feathers, INK, 0.4))
    figure.disc(x + radius * 0.5, y - radius * 0.52, radius * 0.05, solid(INK))
    if emblem:
        emblem.draw(figure, x, y + radius * 0.24, radius * 0.32)


def _chit(side: float = _CHIT) -> Figure:
    chit = Figure(side, side)
    chit.square(0, 0, side, CUT)
    return chit


def _numbered(numbers: range) -> list[Figure]:
    chits = [_chit() for _ in numbers]
    for chit, number in zip(chits, numbers, strict=True):
        chit.label(_CHIT / 2, _CHIT / 2, number, 8, bold=True)
    return chits


def _farmer() -> Figure:
    chit, middle = _chit(), _CHIT / 2
    chit.disc(middle, 9.5, 4, Pen(STRAW, INK, 0.4))
    hat = [(-6.5, 7.5), (-3.5, 6), (-2.8, 2), (2.8, 2), (3.5, 6), (6.5, 7.5)]
    chit.polygon([(middle + x, y) for x, y in hat], Pen(tint(art.YELLOW, 0.7), INK, 0.4))
    for eye in (-1.5, 1.5):
        chit.disc(middle + eye, 9.7, 0.45, solid(INK))
    return chit


def needs_lots(edition: Edition) -> bool:
    """Whether ordinary dice cannot pick the garden's lines."""
    return {edition.rows, edition.columns} != {FACES}


def pawns(order: Order, side: float) -> Iterator[Page]:
    """`side` is what fits on a space of the garden."""
    edition: Edition = order.components
    hens = [_chit(side) for _ in order.seats()]
    for seat, chit in enumerate(hens):
        hen(chit, side / 2, side / 2, side * 0.44, seat)
    rows = {"hens": hens, "farmer": [_farmer()], "peck": _numbered(range(1, len(hens) + 1))}
    if needs_lots(edition):
        rows["lots"] = _numbered(range(1, max(edition.rows, edition.columns) + 1))
    figure = Figure(WIDTH, 34 * len(rows))
    for number, (name, chits) in enumerate(rows.items()):
        figure.label(0, number * 34 + 3, _words(f"pawns.{name}"), 3.6, align="left", colour=GREY)
        for place, chit in enumerate(chits):
            figure.place(chit, place * (chit.width + 2), number * 34 + 7)
    yield Page(_words("pawns"), figure)

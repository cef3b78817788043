"""Gemlok on paper: the board, the dice, the pawns, a score sheet and a rules card."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from gemtable.core import emblems as art
from gemtable.core.drawing import (
    BOLD,
    CUT,
    FAINT,
    GREY,
    HEIGHT,
    INK,
    WASH,
    WHITE,
    WIDTH,
    Figure,
    Page,
    Pen,
    Words,
    solid,
    table,
    tiled,
)
from gemtable.core.emblems import SEATS, Emblem
from gemtable.core.printing import Order, Part, paper_words, rules_card, start_page
from gemtable.core.squares import column_name
from gemtable.core.text import Message
from gemtable.games.gemlok.edition import Die, Edition, Path
from gemtable.games.gemlok.rules.scoring import gem_name
from gemtable.games.gemlok.rules.tables import COLOURS

GEM_ART = (
    Emblem("marquise", art.PURPLE),
    Emblem("triangle", art.YELLOW),
    Emblem("pear", art.ORANGE),
    Emblem("oval", art.PINK),
    Emblem("hexagon", art.TEAL),
    Emblem("square", art.BLUE),
    Emblem("heart", art.RED),
    Emblem("emerald", art.GREEN),
    Emblem("round", art.SILVER),
)
_SQUARE = 12.5
_RIM = 7.0
_FACE = 22.0
_NET = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
"""Where a cube's faces lie when it is unfolded, as column and row."""
_GAMES = 8
_BOARD_ROOM = WIDTH, HEIGHT - 26
_SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
"""The edges of the board that are taken, by the number of players."""

_words = partial(paper_words, "gemlok")


def _colours(order: Order) -> list[str]:
    return [COLOURS[side] for side in _SIDES[len(order.seats())]]


def _scale(edition: Edition) -> float:
    """How much the board grows or shrinks to fill its page."""
    squares = edition.columns, edition.rows
    fits = (room / (n * _SQUARE + 2 * _RIM) for room, n in zip(_BOARD_ROOM, squares, strict=True))
    return min(*fits, 1.6)


def start(order: Order) -> list[Page]:
    edition: Edition = order.components
    colours = [Message(f"paper.colour.{colour}") for colour in _colours(order)]
    return start_page("gemlok", order, colours=colours, pawns=edition.pawns)


def board(order: Order) -> list[Page]:
    edition: Edition = order.components
    width, height = edition.columns * _SQUARE, edition.rows * _SQUARE
    grid = Figure(width + 2 * _RIM, height + 2 * _RIM)
    for square, gem in enumerate(edition.gems):
        row, column = divmod(square, edition.columns)
        x, y = _RIM + column * _SQUARE, _RIM + height - (row + 1) * _SQUARE
        grid.square(x, y, _SQUARE, Pen(WHITE if (row + column) % 2 else WASH, GREY, 0.2))
        if gem:
            middle = x + _SQUARE / 2, y + _SQUARE / 2
            GEM_ART[gem - 1].draw(grid, *middle, _SQUARE * 0.42, edition.points[gem])
    grid.box(_RIM, _RIM, width, height, BOLD)
    for column in range(edition.columns):
        x = _RIM + (column + 0.5) * _SQUARE
        grid.label(x, _RIM + height + 2, column_name(column), 2.4, colour=GREY)
    for row in range(edition.rows):
        grid.label(_RIM - 2.2, _RIM + height - (row + 0.5) * _SQUARE, row + 1, 2.4, colour=GREY)
    across, down, near = grid.width / 2, grid.height / 2, 2.2
    homes = ((across, grid.height - near), (near, down), (across, near), (grid.width - near, down))
    for colour, home in zip(COLOURS, homes, strict=True):
        SEATS[colour].draw(grid, *home, 2)
    figure = Figure()
    figure.fit(grid, 0, 0, *_BOARD_ROOM, most=_scale(edition))
    figure.place(_key(edition), 0, HEIGHT - 20)
    return [Page(_words("board"), figure)]


def _key(edition: Edition) -> Figure:
    key = Figure(WIDTH, 18)
    step = WIDTH / len(GEM_ART)
    for number, emblem in enumerate(GEM_ART, 1):
        x = (number - 0.5) * step
        emblem.draw(key, x, 6, 5.2, edition.points[number])
        key.label(x, 15, gem_name(number), room=step - 2)
    return key


def _lock(figure: Figure, x: float, y: float, radius: float) -> None:
    figure.disc(x, y - radius * 0.3, radius * 0.5, Pen(width=radius * 0.22))
    figure.box(
        x - radius * 0.8, y - radius * 0.2, radius * 1.6, radius * 1.2, solid(INK), radius / 6
    )
    figure.disc(x, y + radius * 0.38, radius * 0.18, solid(WHITE))


def _face(path: Path) -> Figure:
    """An arrow over the squares that it crosses, or for no path the GEMLOK."""
    face = Figure(_FACE, _FACE)
    face.square(0, 0, _FACE)
    if not path:
        _lock(face, _FACE / 2, _FACE * 0.4, 4.6)
        face.label(_FACE / 2, _FACE * 0.8, "GEMLOK", 3.6, bold=True)
        return face
    xs, ys = zip((0, 0), *path, strict=True)
    step = (_FACE - 3) / max(4, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2

    def centre(x: int, y: int) -> tuple[float, float]:
        return _FACE / 2 + (x - middle_x) * step, _FACE / 2 - (y - middle_y) * step

    points = [centre(x, y) for x, y in zip(xs, ys, strict=True)]
    for x, y in points:
        face.square(x - step / 2, y - step / 2, step, Pen(WASH, GREY, 0.2))
    face.line(*points, pen=BOLD)
    face.disc(*points[0], step * 0.24, Pen(WHITE, INK, 0.5))
    (from_x, from_y), (x, y) = points[-2:]
    angle = math.atan2(y - from_y, x - from_x)
    corners = [angle + turn for turn in (0, 2.3, -2.3)]
    head = [(x + step * 0.38 * math.cos(a), y + step * 0.38 * math.sin(a)) for a in corners]
    face.polygon(head, solid(INK))
    return face


def _faces(die: Die) -> list[Figure]:
    return [_face(path) for path in (*die.patterns, *[()] * die.gemloks)]


def _net(faces: list[Figure]) -> Figure:
    """A cube to cut out, with seven tabs for glue."""
    tab = 5.0
    net = Figure(4 * _FACE + tab, 3 * _FACE)
    for column in (0, 2, 3):
        for y, out in ((_FACE, -tab), (2 * _FACE, tab)):
            left, right = column * _FACE, (column + 1) * _FACE
            net.line((left, y), (left + tab, y + out), (right - tab, y + out), (right, y), pen=CUT)
    x, top, bottom = 4 * _FACE, _FACE, 2 * _FACE
    net.line((x, top), (x + tab, top + tab), (x + tab, bottom - tab), (x, bottom), pen=CUT)
    for face, (column, row) in zip(faces, _NET, strict=True):
        net.place(face, column * _FACE, row * _FACE)
    return net


def _numbered(faces: list[Figure]) -> Figure:
    """The faces in rows, each over its number, to play with any die of as many sides."""
    across = 7
    figure = Figure(min(across, len(faces)) * 26 - 4, math.ceil(len(faces) / across) * 30)
    for number, face in enumerate(faces):
        x, y = number % across * 26, number // across * 30
        figure.place(face, x, y)
        figure.label(x + _FACE / 2, y + _FACE + 3.5, number + 1, 4, bold=True)
    return figure


def dice(order: Order) -> list[Page]:
    edition: Edition = order.components
    figure = Figure()
    for number, die in enumerate(edition.dice):
        faces, top = _faces(die), number * HEIGHT / 2
        is_cube = len(faces) == len(_NET)
        hint = _words("fold" if is_cube else "sides", count=len(faces))
        figure.label(0, top + 3, _words("die", number=number + 1), 4.5, align="left")
        figure.label(0, top + 9, hint, align="left", colour=GREY)
        if is_cube:
            figure.fit(_net(faces), 0, top + 14, WIDTH, 3 * _FACE)
        start = 85 if is_cube else 14
        figure.fit(_numbered(faces), 0, top + start, WIDTH, HEIGHT / 2 - start - 2)
    return [Page(_words("dice"), figure)]


def pawns(order: Order) -> Iterator[Page]:
    """Tokens that fold in half, with the lock on the back."""
    edition: Edition = order.components
    side = min(_SQUARE * _scale(edition) * 0.88, WIDTH / edition.pawns - 2)
    tokens = []
    for colour in _colours(order):
        token = Figure(side, 2 * side)
        token.box(0, 0, side, 2 * side, CUT)
        token.line((0, side), (side, side), pen=Pen(stroke=FAINT))
        for y in (side / 2, side * 1.5):
            SEATS[colour].draw(token, side / 2, y, side * 0.44)
        _lock(token, side / 2, side * 1.48, side * 0.2)
        tokens.append(token)
    figure = Figure(WIDTH, len(tokens) * (2 * side + 4) + 10)
    figure.label(0, 3, _words("pawns.help"), align="left", colour=GREY)
    for row, token in enumerate(tokens):
        for column in range(edition.pawns):
            figure.place(token, column * (side + 2), 10 + row * (2 * side + 4))
    return tiled(_words("pawns"), [figure])


def score_sheet(order: Order) -> list[Page]:
    edition: Edition = order.components
    games: list[list[Words]] = [
        [Message("gemlok.tally.game", number=number)] for number in range(1, _GAMES + 1)
    ]
    last = max(edition.rounds + 5, 15)
    shown = range(max(1, last - 19), last + 1)
    heading: list[Words] = ["", *shown]
    rounds = table([heading, *games], _widths(len(shown)), 9)
    edge = 30 + (edition.rounds - shown.start + 1) * (WIDTH - 30) / len(shown)
    rounds.line((edge, 0), (edge, rounds.height), pen=Pen(width=0.9))
    seats = order.seats()
    heads = [
        _head(colour, order.name(seat), len(seats)) for seat, colour in enumerate(_colours(order))
    ]
    rows: list[Sequence[Words | Figure]] = [[Message("paper.name"), *heads], *games]
    rows.append([Message("paper.total")])
    figure = Figure()
    figure.label(0, 3, _words("rounds", count=edition.rounds), 3.8, align="left")
    figure.place(rounds, 0, 8)
    figure.label(0, 103, _words("scores"), 3.8, align="left")
    figure.place(table(rows, _widths(len(seats)), 12.5), 0, 108)
    return [Page(_words("score_sheet"), figure)]


def _head(colour: str, name: str, players: int) -> Figure:
    head = Figure(_widths(players)[1] - 1, 10)
    SEATS[colour].draw(head, 4, 5, 3)
    head.label(9, 5, name, 4, align="left", bold=True)
    return head


def _widths(columns: int) -> list[float]:
    return [30, *[(WIDTH - 30) / columns] * columns]


def rules(order: Order) -> Iterable[Page]:
    edition: Edition = order.components
    sections = ("goal", "turn", "bump", "lock", "end", "teams")
    values = {"pawns": edition.pawns, "bump": edition.bump, "rounds": edition.rounds}
    return rules_card("gemlok", sections, _key(edition), order, **values)


PARTS: dict[str, Part] = {
    "start": start,
    "board": board,
    "dice": dice,
    "pawns": pawns,
    "score_sheet": score_sheet,
    "rules": rules,
}

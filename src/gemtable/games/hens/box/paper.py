"""Gem Hens on paper: the garden, egg and action boards, Power Chickens, feed and a rules card."""

from collections.abc import Iterable, Iterator
from functools import partial

from gemtable.core import emblems as art
from gemtable.core.drawing import (
    BOLD,
    CUT,
    GREY,
    HEIGHT,
    INK,
    WASH,
    WHITE,
    WIDTH,
    Figure,
    Page,
    Pen,
    Point,
    Words,
    regular,
    solid,
    table,
    tiled,
    tint,
)
from gemtable.core.emblems import Emblem, die
from gemtable.core.printing import (
    Order,
    Part,
    blank_card,
    name_line,
    paper_words,
    rules_card,
    start_page,
)
from gemtable.core.tally import added
from gemtable.core.text import Message
from gemtable.games.hens.box import paper_pieces
from gemtable.games.hens.box.paper_pieces import STRAW, hen
from gemtable.games.hens.edition import COLUMN_LETTERS, Edition
from gemtable.games.hens.rules.constants import LARGEST_DECORATION, SMALLEST_DECORATION

GEM_ART = {
    "gold": Emblem("hexagon", art.YELLOW),
    "emerald": Emblem("emerald", art.GREEN),
    "sapphire": Emblem("round", art.BLUE),
    "ruby": Emblem("square", art.RED),
    "opal": Emblem("pear", art.ORANGE),
    "amethyst": Emblem("triangle", art.PURPLE),
    "diamond": Emblem("diamond", art.SILVER),
    "pink": Emblem("heart", art.PINK),
}
_SPACE = 26.0
_SLOT = 18.0
_COOP = 26.0
_TOKEN = 12.0
_GRASS = tint(art.GREEN, 0.1)
_ACTIONS = (("move", (1,)), ("move", (2,)), ("move", (3,)), ("scratch", (4, 5)), ("peck", (6,)))
_GARDEN_ROOM = WIDTH, HEIGHT - 31

_words = partial(paper_words, "hens")


def start(order: Order) -> list[Page]:
    edition: Edition = order.components
    players = len(order.seats())
    farmers = 2 * max(edition.farmer_dice(players))
    first = edition.start[players - 2] + 1
    return start_page(
        "hens",
        order._replace(parts=[part for part in order.parts if part != "powers" or edition.powers]),
        bring=["bring.lots"] if paper_pieces.needs_lots(edition) else [],
        dice=edition.dice,
        farmers=farmers,
        all_dice=players * edition.dice + farmers,
        gems=sum(gem.pieces for gem in edition.gems),
        cards=len(edition.powers),
        rounds=edition.rounds,
        space=first,
    )


def _plot_size(edition: Edition) -> tuple[float, float]:
    return _SLOT + 2 + edition.columns * _SPACE, _COOP + 8 + edition.rows * _SPACE + _SLOT + 2


def _scale(edition: Edition) -> float:
    """How much the garden grows or shrinks to fill its page."""
    return min(*(r / size for r, size in zip(_GARDEN_ROOM, _plot_size(edition), strict=True)), 1.3)


def pawns(order: Order) -> Iterator[Page]:
    return paper_pieces.pawns(order, min(20, _SPACE * _scale(order.components) * 0.8))


def garden(order: Order) -> list[Page]:
    edition: Edition = order.components
    width, height = edition.columns * _SPACE, edition.rows * _SPACE
    left, top = _SLOT + 2, _COOP + 8
    plot = Figure(*_plot_size(edition))
    plot.box(left, 0, width, _COOP, Pen(STRAW, INK, 0.5), 4)
    hen(plot, left + 12, _COOP / 2, 8)
    plot.label(left + 24, _COOP / 2, _words("coop"), 5, align="left", colour=GREY)
    for row in range(edition.rows):
        y = top + row * _SPACE
        _slot(plot, 0, y + (_SPACE - _SLOT) / 2, row + 1)
        for column in range(edition.columns):
            x = left + column * _SPACE
            plot.square(x, y, _SPACE, Pen(WHITE if (row + column) % 2 else _GRASS, GREY))
            name = f"{COLUMN_LETTERS[column]}{row + 1}"
            plot.label(x + 1.2, y + _SPACE - 2.2, name, 2.4, align="left", colour=GREY)
    for column in range(edition.columns):
        _slot(plot, left + column * _SPACE + (_SPACE - _SLOT) / 2, top + height + 2, column + 1)
    plot.box(left, top, width, height, BOLD)
    for column in edition.ramps:
        x = left + (column + 0.5) * _SPACE
        plot.box(x - 6, _COOP, 12, 11, Pen(STRAW, INK, 0.4))
        for rung in range(1, 4):
            plot.line((x - 6, _COOP + rung * 2.75), (x + 6, _COOP + rung * 2.75))
        plot.polygon(regular(x, top + 5.5, 2.2, 3, 180), solid(GREY))
    figure = Figure()
    figure.fit(plot, 0, 0, *_GARDEN_ROOM, most=_scale(edition))
    figure.fit(_track(edition), 0, HEIGHT - 28, WIDTH, 28)
    return [Page(_words("garden"), figure)]


def _slot(figure: Figure, x: float, y: float, number: int) -> None:
    figure.square(x, y, _SLOT, Pen(WASH, GREY), 3)
    figure.label(x + _SLOT / 2, y + _SLOT / 2, number, 7, colour=GREY)


def _track(edition: Edition) -> Figure:
    step = 24.0
    track = Figure(step * len(edition.track) + 40, 26)
    track.label(0, 7, _words("farmer"), 4, align="left", bold=True, room=37)
    track.label(0, 13, _words("farmer.help"), 2.8, align="left", colour=GREY, room=37)
    for space, dice in enumerate(edition.track):
        x = 40 + (space + 0.5) * step
        track.disc(x, 10, 9.5, Pen(WASH, INK, 0.5))
        track.label(x, 10, dice, 9, bold=True)
        track.label(x, 16.6, f"({space + 1})", 2.4, colour=GREY)
        counts = [str(players) for players, first in enumerate(edition.start, 2) if first == space]
        if counts:
            track.label(x, 23, _words("first_space", players="/".join(counts)), 2.7, room=step - 1)
    return track


def _shell(width: float, height: float) -> list[Point]:
    """An egg's outline, which is wider below its middle."""
    circle = regular(0, 0, 1, 72)
    return [((1 + x * (0.985 + 0.14 * y)) * width / 2, (1 + y) * height / 2) for x, y in circle]


def _bands(sizes: tuple[int, ...]) -> tuple[float, float]:
    """The distance between two decorations, and between two spaces of one."""
    spacing = min(26, 128 / len(sizes))
    return spacing, min(15.0, spacing * 0.8)


def _egg(sizes: tuple[int, ...]) -> Figure:
    """The decorations as bands, the longest where the egg is widest."""
    figure = Figure(122, 160)
    figure.polygon(_shell(figure.width, figure.height), Pen(STRAW, INK, 0.7))
    by_size = sorted(sizes)
    bands = by_size[::2] + by_size[1::2][::-1]
    spacing, step = _bands(sizes)
    for row, size in enumerate(bands):
        y = 84 + (row - (len(bands) - 1) / 2) * spacing
        left = figure.width / 2 - size * step / 2
        figure.box(left - 1, y - step / 2 - 0.6, size * step + 2, step + 1.2, Pen(WHITE), step / 2)
        figure.label(left - 4, y, size, 3, colour=GREY)
        for space in range(size):
            figure.disc(left + (space + 0.5) * step, y, step * 0.43, Pen(WASH, GREY))
    return figure


def _action_board() -> Figure:
    figure = Figure(WIDTH, 62)
    step = WIDTH / len(_ACTIONS)
    for number, (name, faces) in enumerate(_ACTIONS):
        middle = (number + 0.5) * step
        figure.box(number * step + 0.8, 0, step - 1.6, figure.height, Pen(width=0.5), 3)
        for place, face in enumerate(faces):
            die(figure, middle + (place - (len(faces) - 1) / 2) * 11, 8, 9, face)
        figure.label(middle, 17, _words(name, count=faces[0]), 3.4, bold=True, room=step - 4)
    figure.label(WIDTH - step / 2, 22, _words("wild"), 2.7, colour=GREY, room=step - 4)
    return figure


def player_boards(order: Order) -> Iterator[Page]:
    edition: Edition = order.components
    for seat in order.seats():
        figure = Figure()
        figure.place(_egg(edition.egg), 0, 8)
        hen(figure, 10, 11, 9, seat)
        name_line(figure, 128, 1.5, order.name(seat))
        figure.fit(_score_table(edition), 128, 18, WIDTH - 128, 72)
        figure.box(128, 95, WIDTH - 128, 63, Pen(stroke=GREY, width=0.4), 4)
        figure.place(table([[Message("paper.total")]], [24, WIDTH - 152], 10), 128, 161)
        figure.label(159, 100, _words("unused"), 3.4, bold=True, room=56)
        figure.place(_action_board(), 0, HEIGHT - 62)
        yield Page(_words("player_boards"), figure)


def _score_table(edition: Edition, named: bool = False) -> Figure:
    sizes = range(SMALLEST_DECORATION, LARGEST_DECORATION + 1)
    rows: list[list[Words | Figure]] = [["", *sizes, _words("unused")]]
    for gem in edition.gems:
        cell = Figure(44 if named else 7, 7)
        GEM_ART[gem.name].draw(cell, 3.5, 3.5, 3.1)
        if named:
            words = _words("gem", gem=Message(f"hens.gem.{gem.name}"), count=gem.pieces)
            cell.label(8.5, 3.5, words, 3.6, align="left")
        each = _words("each", points=added([edition.pink_penalty]))
        points: list[Words] = [each if gem.name == "pink" else worth for worth in gem.points]
        rows.append([cell, *points, added([gem.unused])])
    return table(rows, [46, *[20] * len(sizes), 30] if named else [9, *[10] * len(sizes), 13])


def powers(order: Order) -> Iterator[Page]:
    cards = []
    for name in order.components.powers:
        card = blank_card(47, 72)
        card.label(23.5, 8.5, Message(f"hens.card.{name}"), 4.6, bold=True, room=39)
        hen(card, 23.5, 25, 10.5)
        card.prose(5, 39, 37, 21, [(None, Message(f"hens.card.{name}.help"))], 3.5)
        card.label(23.5, 65.5, _words("once"), 2.7, colour=GREY, room=39)
        cards.append(card)
    return tiled(_words("powers"), cards)


def feed(order: Order) -> Iterator[Page]:
    """No larger than the spaces of the egg."""
    edition: Edition = order.components
    side, tokens = min(_TOKEN, _bands(edition.egg)[1]), []
    for gem in edition.gems:
        token = Figure(side, side)
        token.square(0, 0, side, CUT)
        GEM_ART[gem.name].draw(token, side / 2, side / 2, side * 0.4)
        tokens += [token] * gem.pieces
    return tiled(_words("feed"), tokens)


def rules(order: Order) -> Iterable[Page]:
    edition: Edition = order.components
    key = Figure(WIDTH, 54)
    key.fit(_score_table(edition, named=True), 0, 0, WIDTH, key.height)
    return rules_card(
        "hens",
        ("scatter", "roll", "act", "egg", "end", "expert"),
        key,
        order,
        rounds=edition.rounds,
        dice=edition.dice,
        capacity=edition.capacity,
        penalty=-edition.pink_penalty,
    )


PARTS: dict[str, Part] = {
    "start": start,
    "garden": garden,
    "player_boards": player_boards,
    "pawns": pawns,
    "powers": powers,
    "feed": feed,
    "rules": rules,
}

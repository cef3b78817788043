"""GemBlo Pyramid on paper: its cards, the score track, the building board and a rules card."""

from collections.abc import Iterable, Iterator
from functools import partial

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
    Words,
    regular,
    solid,
    table,
    tiled,
)
from gemtable.core.emblems import SEATS
from gemtable.core.printing import Order, Part, blank_card, paper_words, rules_card, start_page
from gemtable.core.text import Message
from gemtable.games.pyramid.box.paper_board import CUBE_SIZE, board, cubes, where_to_build
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.rules.cards import Card, Group
from gemtable.games.pyramid.rules.cubes import COLOURS, NAMES
from gemtable.games.pyramid.rules.scoring import ScoreCard
from gemtable.games.pyramid.show import wording

_CARD = (47.0, 59.0)
_TRACK_SIDE = 10
_MARKER = 9.0
"""Four fit on one space of the track."""

_words = partial(paper_words, "pyramid")


def _group(group: Group, height: float) -> Figure:
    """A group's colours, then a box for each cube that it may hold, and its bonus."""
    figure = Figure(_CARD[0] - 8, height)
    figure.box(0, 0, figure.width, height, Pen(WASH, None), 2)
    radius = min(4, height / 4.4, 12.5 / len(group.colours) - 0.3)
    for number, colour in enumerate(group.colours):
        x = 1.5 + (2 * number + 1) * (radius + 0.3)
        SEATS[NAMES[colour]].draw(figure, x, height * 0.36, radius)
    figure.label(
        figure.width - 6, height * 0.36, group.limit, min(9, height / 2), bold=True, room=9
    )
    step = min(4.2, height / 4, (26 if group.bonus else 36) / group.limit)
    for number in range(group.limit):
        figure.square(2 + number * step, height * 0.78 - step * 0.4, step * 0.8, Pen(WHITE))
    if group.bonus:
        size = min(4, height / 3.8)
        x, y = figure.width - 6, height * 0.78
        figure.box(x - 4.5, y - size * 0.65, 9, size * 1.3, solid(INK), size / 2)
        figure.label(x, y, f"+{group.bonus}", size, bold=True, colour=WHITE, room=8)
    return figure


def _gem_card(card: Card) -> Figure:
    figure = blank_card(*_CARD)
    step = 47 / len(card.groups)
    for number, group in enumerate(card.groups):
        figure.place(_group(group, step - 1.5), 4, 4 + number * step)
    figure.label(figure.width / 2, 53.3, card.text, 2.6, colour=GREY, room=40)
    return figure


def cards(order: Order) -> Iterator[Page]:
    edition: Edition = order.components
    copies = zip(edition.cards, edition.copies, strict=True)
    return tiled(_words("cards"), [face for card, n in copies for face in [_gem_card(card)] * n])


def _scores(heading: str, points: list[int], width: float, open_ended: bool = False) -> Figure:
    counts: list[Words] = [*range(1, len(points) + 1)]
    if open_ended:
        counts[-1] = f"{len(points)}+"
    rows: list[list[Words]] = [
        [_words(heading), *counts],
        [Message("core.points"), *points],
    ]
    return table(rows, [width * 0.36, *[width * 0.64 / len(points)] * len(points)], 6)


def _score_card(card: ScoreCard, title: Words, colour: str | None) -> Figure:
    figure = blank_card(*_CARD)
    if colour:
        SEATS[colour].draw(figure, 8.5, 9, 4)
    figure.label(15 if colour else 5, 9, title, 4, align="left", bold=True, room=28)
    figure.label(4.5, 18, _words("pick"), 2.8, align="left", room=38)
    figure.place(_scores("cubes", card.picks, 39, open_ended=True), 4, 21)
    figure.label(4.5, 38, _words("build"), 2.8, align="left", room=38)
    figure.place(_scores("colours", card.builds, 39), 4, 41)
    return figure


def _reset_card(points: int) -> Figure:
    figure = blank_card(*_CARD)
    middle = figure.width / 2
    figure.label(middle, 10, _words("reset"), 5, bold=True, room=38)
    ring = regular(middle, 29, 9, 36)[3:34]
    figure.line(*ring, pen=Pen(width=1.6))
    figure.polygon(regular(*ring[-1], 3.6, 3, 62), solid(INK))
    figure.label(middle, 49, _words("unused", points=points), room=38)
    return figure


def player_cards(order: Order) -> Iterator[Page]:
    edition: Edition = order.components
    seats = order.seats()
    basic = [
        _score_card(edition.basic, order.name(seat) or wording.colour(seat), NAMES[seat])
        for seat in seats
    ]
    special = [_score_card(edition.special, _words("special"), None)] * len(seats)
    resets = [_reset_card(edition.reset_points)] * (edition.resets * len(seats))
    return tiled(_words("player_cards"), [*basic, *special, *resets])


def score_track(order: Order) -> list[Page]:
    """A path that winds from 0 to 99, a place for each hundred, and the players' markers."""
    figure = Figure()
    step = WIDTH / _TRACK_SIDE
    for score in range(_TRACK_SIDE**2):
        row, along = divmod(score, _TRACK_SIDE)
        x, y = (_TRACK_SIDE - 1 - along if row % 2 else along) * step, row * step
        figure.square(x, y, step, Pen(WHITE if score % 5 else WASH, GREY))
        figure.label(x + step / 2, y + step / 2, score, 6, bold=score % 5 == 0)
    for row in range(1, _TRACK_SIDE):
        left = 0 if row % 2 else step
        figure.line((left, row * step), (left + WIDTH - step, row * step), pen=Pen(width=1))
    figure.square(0, 0, WIDTH, Pen(width=1))
    for lap in range(3):
        x = WIDTH / 2 + (lap - 1) * 44
        figure.box(x - 19, 194, 38, 22, BOLD, 4)
        figure.label(x, 205, f"+{(lap + 1) * 100}", 7, bold=True)
    for number in range(2 * len(order.seats())):
        x, y = number * _MARKER, HEIGHT - _MARKER
        figure.square(x, y, _MARKER, CUT)
        SEATS[NAMES[number // 2]].draw(figure, x + _MARKER / 2, y + _MARKER / 2, _MARKER * 0.42)
    figure.label(0, HEIGHT - _MARKER - 4, _words("markers"), align="left", colour=GREY)
    return [Page(_words("score_track"), figure)]


def start(order: Order) -> list[Page]:
    edition: Edition = order.components
    kinds = [Message(f"paper.colour.{name}") for name in NAMES]
    counted = zip(kinds, edition.cubes, strict=True)
    return start_page(
        "pyramid",
        order,
        colours=kinds[: len(order.seats())],
        cubes=[_words("cubes.of", count=count, colour=kind) for kind, count in counted if count],
        size=f"{order.cube_size or CUBE_SIZE:g}",
        cards=sum(edition.copies),
        open=edition.open_cards,
        resets=edition.resets,
        points=edition.reset_points,
    )


def _key(edition: Edition) -> Figure:
    key = Figure(WIDTH, 44)
    for left, name, card in ((0, "basic", edition.basic), (72, "special", edition.special)):
        key.label(left, 2, _words(name), 3.6, align="left", bold=True, room=68)
        key.place(_scores("cubes", card.picks, 68, open_ended=True), left, 5.5)
        key.place(_scores("colours", card.builds, 68), left, 19)
    key.place(where_to_build(edition), 144, 4.5)
    for colour in range(COLOURS):
        x = 4 + colour * 48
        SEATS[NAMES[colour]].draw(key, x, 39, 3.5)
        words = Message(
            "pyramid.card.group", count=edition.cubes[colour], colours=wording.colour(colour)
        )
        key.label(x + 6, 39, words, align="left", room=36)
    return key


def rules(order: Order) -> Iterable[Page]:
    edition: Edition = order.components
    return rules_card(
        "pyramid",
        ("draw", "mistake", "build", "score", "end"),
        _key(edition),
        order,
        points=edition.reset_points,
        supports=Message(f"pyramid.summary.supports.{edition.layout.shape}"),
        gap=edition.catch_up_gap,
    )


PARTS: dict[str, Part] = {
    "start": start,
    "cards": cards,
    "player_cards": player_cards,
    "score_track": score_track,
    "board": board,
    "tiles": cubes,
    "rules": rules,
}

"""Gem Getter Galactic on paper: dig sheets, roll sheets and a rules card."""

from collections.abc import Iterable, Iterator
from functools import partial

from gemtable.core import emblems
from gemtable.core.drawing import (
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
    regular,
    solid,
    table,
)
from gemtable.core.printing import Order, Part, name_line, paper_words, rules_card, start_page
from gemtable.core.text import Message
from gemtable.games.galactic.box import paper_art as art
from gemtable.games.galactic.box.paper_tracks import all_tracks
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.rules import constants, scoring
from gemtable.games.galactic.rules.constants import ELEMENTS, NOTHING
from gemtable.games.galactic.rules.sheets import (
    DICE,
    FACES,
    OUTWARD,
    DigSheet,
    Goal,
    Pattern,
    RollSheet,
    name_of,
)

OPTIONS = ("sheets", "roll_sheet")

_SQUARE = 10.0
_RIM = 4.0
_BONUS = 3.1
"""The radius of a bonus's element."""
_DIE_COLOURS = {"blue": emblems.BLUE, "white": WHITE}
_IN_A_BOULDER = {
    1: [(0.0, 0.0)],
    2: [(-0.21, -0.2), (0.21, 0.2)],
    3: [(0.0, -0.23), (-0.24, 0.2), (0.24, 0.2)],
}

_words = partial(paper_words, "galactic")


def _asteroid(sheet: DigSheet) -> Figure:
    """The map, with each row's bonus to its right and each column's below it."""
    width, height = sheet.columns * _SQUARE + 2 * _RIM, sheet.rows * _SQUARE + 2 * _RIM
    most = [
        max((len(g.bonus) for g in sheet.goals if g.kind == k), default=0)
        for k in ("row", "column")
    ]
    figure = Figure(width + most[0] * _BONUS * 2.15, height + most[1] * _BONUS * 2.15)
    for goal in sheet.goals:
        _goal(figure, sheet, goal, width, height)
    for (row, column), found in sheet.ground:
        figure.square(_edge(column), _edge(row), _SQUARE, Pen(WHITE, GREY, 0.2))
        if found != NOTHING:
            art.element(figure, _edge(column + 0.5), _edge(row + 0.5), _SQUARE * 0.37, found)
    _walls(figure, sheet)
    return figure


def _edge(squares: float) -> float:
    return _RIM + squares * _SQUARE


def _goal(figure: Figure, sheet: DigSheet, goal: Goal, right: float, bottom: float) -> None:
    row, column = max(goal.squares)
    x, y = _edge(column + 0.5), _edge(row + 0.5)
    guide = Pen(stroke=FAINT, dash=0.6)
    if goal.kind == "row":
        figure.line((x, y), (right, y), pen=guide)
        art.row_of(figure, right, y, _BONUS, goal.bonus)
    elif goal.kind == "column":
        figure.line((x, y), (x, bottom), pen=guide)
        for place, found in enumerate(goal.bonus):
            art.element(figure, x, bottom + _BONUS * (1.05 + 2.15 * place), _BONUS, found)
    else:
        row, column = next(square for square in sheet.boulders if name_of(square) == goal.name)
        figure.square(_edge(column), _edge(row), _SQUARE, solid("#55525f"))
        for (across, down), found in zip(
            _IN_A_BOULDER.get(len(goal.bonus), ()), goal.bonus, strict=True
        ):
            x, y = _edge(column + 0.5 + across), _edge(row + 0.5 + down)
            art.element(figure, x, y, _SQUARE * (0.33 - 0.03 * len(goal.bonus)), found)


def _walls(figure: Figure, sheet: DigSheet) -> None:
    """A thick line round the rock, with an arrow in its place where an edge is open."""
    rock = {square for square, _ in sheet.ground} | set(sheet.boulders)
    for row, column in sorted(rock):
        for turn, (side, (down, right)) in enumerate(OUTWARD.items()):
            if (row + down, column + right) in rock:
                continue
            x, y = _edge(column + 0.5 + right / 2), _edge(row + 0.5 + down / 2)
            if ((row, column), side) in sheet.openings:
                arrow = regular(x + right * 2.3, y + down * 2.3, 1.9, 3, 180 + 90 * turn)
                figure.polygon(arrow, solid(INK))
            else:
                reach_x, reach_y = (abs(step) * _SQUARE / 2 for step in (down, right))
                figure.line(
                    (x - reach_x, y - reach_y), (x + reach_x, y + reach_y), pen=Pen(width=0.9)
                )


def _dig_sheet(edition: Edition, sheet: DigSheet, name: str) -> Page:
    figure = Figure()
    tracks = all_tracks(edition.tracks)
    upper, column = HEIGHT - tracks.height - 3, WIDTH - 46
    figure.fit(_asteroid(sheet), 0, 0, column - 3, upper, most=1.4)
    figure.place(tracks, 0, HEIGHT - tracks.height)
    name_line(figure, column, 0, name)
    figure.label(column, 15, _words("round"), 2.6, align="left", colour=GREY)
    across = 5 if edition.rounds <= 10 else 10
    step = 46 / across
    for number in range(edition.rounds):
        x, y = column + (number % across + 0.5) * step, 17.5 + (number // across + 0.5) * step
        figure.disc(x, y, step * 0.42, Pen(stroke=GREY))
        figure.label(x, y, number + 1, step * 0.42)
    parts = scoring.parts(edition.tracks, scoring.Tally([0] * ELEMENTS))
    labels = [Message(f"galactic.part.{part.name}") for part in parts]
    rows = [[words] for words in (_words("score"), *labels, Message("paper.total"))]
    figure.place(table(rows, [31, 15], (upper - 39) / len(rows)), column, 39)
    return Page(_words("dig_sheet", name=sheet.name), figure)


def _dealt(order: Order) -> list[DigSheet]:
    """Every sheet once; or one for each player, dealt in turn unless the option `sheets` chooses."""
    by_name = {sheet.name: sheet for sheet in order.components.dig_sheets}
    chosen = order.options.get("sheets") or [*by_name]
    wanted = [chosen] if isinstance(chosen, str) else chosen
    return [by_name[wanted[seat % len(wanted)]] for seat in order.seats(len(wanted))]


def start(order: Order) -> list[Page]:
    edition: Edition = order.components
    return start_page("galactic", order, players=len(_dealt(order)), rounds=edition.rounds)


def dig_sheets(order: Order) -> Iterator[Page]:
    for seat, sheet in enumerate(_dealt(order)):
        yield _dig_sheet(order.components, sheet, order.name(seat))


def _face(patterns: list[Pattern], width: float, height: float) -> Figure:
    figure = Figure(width, height)
    die, face = patterns[0].die, patterns[0].face
    figure.box(0, 0, width, height, Pen(WASH if die == "blue" else WHITE, GREY, 0.4), 3)
    emblems.die(figure, 11, height / 2, 15, face, _DIE_COLOURS[die])
    left, gap = 22.0, 9.0
    room = (width - left - 2 - gap * (len(patterns) - 1)) / len(patterns)
    colour = emblems.BLUE if die == "blue" else emblems.SILVER
    drawn = [art.pieces(pattern.pieces, 6.5, colour) for pattern in patterns]
    scale = min(
        1, *(room / one.width for one in drawn), *((height - 9) / one.height for one in drawn)
    )
    for number, (pattern, picture) in enumerate(zip(patterns, drawn, strict=True)):
        x = left + number * (room + gap)
        figure.fit(picture, x, 3, room, height - 6, most=scale)
        if number:
            figure.label(x - gap / 2, height / 2, _words("or"), 3.2, bold=True, room=gap - 1)
        if (count := len(pattern.pieces)) > 1:
            words = _words("both" if count == 2 else "all")
            figure.label(x + room / 2, height - 3, words, 2.8, colour=GREY, room=room)
    return figure


def _roll_sheet(sheet: RollSheet) -> Page:
    figure = Figure()
    width, step = WIDTH / 2 - 2, (HEIGHT - 7) / FACES
    for column, die in enumerate(DICE):
        x = column * (WIDTH - width)
        figure.label(x + width / 2, 2.5, _words(die), 4, bold=True)
        for face in range(1, FACES + 1):
            patterns = [p for p in sheet.patterns if (p.die, p.face) == (die, face)]
            figure.place(_face(patterns, width, step - 2.5), x, 7 + (face - 1) * step)
    return Page(_words("roll_sheet", name=sheet.name), figure)


def roll_sheets(order: Order) -> list[Page]:
    edition: Edition = order.components
    chosen = order.options.get("roll_sheet")
    return [_roll_sheet(sheet) for sheet in edition.roll_sheets if chosen in (None, sheet.name)]


def rules(order: Order) -> Iterable[Page]:
    edition: Edition = order.components
    key = Figure(WIDTH, 27)
    for number in range(ELEMENTS):
        x, y = number % 5 * 38, 4.5 + number // 5 * 9
        art.element(key, x + 4, y, 3.7, number)
        key.label(x + 9.5, y, constants.label(number), align="left", room=27)
    return rules_card(
        "galactic",
        ("round", "dig", "collect", "fuel", "choices", "end"),
        key,
        order,
        rounds=edition.rounds,
        circle=edition.tracks.purchase_at,
        needed=edition.tracks.gems_needed,
        points=edition.tracks.unused_uranium,
    )


PARTS: dict[str, Part] = {
    "start": start,
    "dig_sheets": dig_sheets,
    "roll_sheets": roll_sheets,
    "rules": rules,
}

"""The fifteen tracks of a printed dig sheet."""

from gemtable.core import emblems
from gemtable.core.drawing import FAINT, GREY, INK, WHITE, WIDTH, Figure, Pen
from gemtable.core.text import Message
from gemtable.games.galactic.box import paper_art as art
from gemtable.games.galactic.box.form import rewards
from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.rules import constants
from gemtable.games.galactic.rules.constants import ELEMENTS, METALS, NAMES

_WIDTH = WIDTH / 2 - 3
_HEIGHT = 12.6
_ROWS = 8
_LEFT = 10.0
_FUELS_WITH_DIGS = (constants.LITHIUM, constants.EXPLODIUM)


def all_tracks(tracks: Tracks) -> Figure:
    figure = Figure(WIDTH, _ROWS * _HEIGHT)
    for element in range(ELEMENTS):
        column, row = divmod(element, _ROWS)
        figure.place(_track(tracks, element), column * (WIDTH - _WIDTH), row * _HEIGHT)
    return figure


def _track(tracks: Tracks, element: int) -> Figure:
    figure = Figure(_WIDTH, _HEIGHT)
    figure.line((0, 0), (_WIDTH, 0), pen=Pen(stroke=FAINT))
    art.element(figure, 4.2, _HEIGHT / 2, 4, element)
    figure.label(_LEFT, 2.5, constants.label(element), 2.8, align="left", bold=True, room=18)
    hint = Message(
        f"galactic.paper.hint.{'metals' if element in METALS else NAMES[element]}",
        circle=tracks.purchase_at,
        needed=tracks.gems_needed,
        points=tracks.unused_uranium,
    )
    figure.label(_WIDTH, 2.5, hint, 2.3, align="right", colour=GREY, room=_WIDTH - _LEFT - 19)
    aside = _aside(tracks, element)
    room = _WIDTH - _LEFT - (min(aside.width, 46) + 2 if aside else 0)
    step = min(11 if element in _FUELS_WITH_DIGS else 7.6, room / tracks.lengths[element])
    for circle in range(1, tracks.lengths[element] + 1):
        _circle(figure, _LEFT + (circle - 0.5) * step, step, tracks, element, circle)
    if aside:
        width = min(aside.width, 46)
        figure.fit(aside, _WIDTH - width, 4.8, width, 7)
    return figure


def _circle(
    figure: Figure, x: float, step: float, tracks: Tracks, element: int, circle: int
) -> None:
    y, radius = 8.3, min(3.3, step * 0.44)
    points = tracks.points[element][circle - 1] if tracks.points[element] else ""
    pen = Pen(WHITE, GREY)
    if element in _FUELS_WITH_DIGS:
        figure.box(x - step * 0.46, y - 3.4, step * 0.92, 6.8, pen, min(2.5, step / 3))
        if pieces := rewards(tracks, element, circle):
            colour = emblems.RED if element == constants.EXPLODIUM else emblems.GREEN
            figure.fit(art.pieces(pieces, 2.3, colour), x - step * 0.36, y - 2.6, step * 0.72, 5.2)
    elif element == constants.GETTERITE:
        figure.square(x - radius, y - radius, 2 * radius, pen)
    else:
        is_purchase = (element, circle) == (constants.GOLD, tracks.purchase_at)
        figure.disc(x, y, radius, Pen(WHITE, INK, 0.7) if is_purchase else pen)
        figure.label(x, y, points, radius * 0.95, room=radius * 1.7)


def _aside(tracks: Tracks, element: int) -> Figure | None:
    """What stands after a track: the digs that it earns, its points, or the elements that it names."""
    if element in METALS:
        pieces = rewards(tracks, element, tracks.lengths[element])
        return art.pieces(pieces, 3) if pieces else None
    if element == constants.GETTERITE:
        points = tracks.points[element]
        figure = Figure(5.6 * len(points), 7)
        for count, worth in enumerate(points, 1):
            figure.label((count - 0.5) * 5.6, 1.6, count, 2.2, colour=GREY)
            figure.label((count - 0.5) * 5.6, 5, worth, 3, room=5)
        return figure
    listed = {
        constants.GOLD: tracks.purchases,
        constants.SPACE_PEARLS: tracks.multipliers,
        constants.NEBULITE: tracks.gems,
    }.get(element)
    if not listed:
        return None
    radius = 3.2 if element == constants.SPACE_PEARLS else 2.6
    figure = Figure(radius * 2.15 * len(listed), 7)
    art.row_of(figure, 0, 3.5, radius, listed)
    return figure

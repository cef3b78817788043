"""Hens in a notebook: the garden, and each seat's dice and egg, as a spectator sees them."""

from gemtable.core.contract import State
from gemtable.core.squares import square_name
from gemtable.core.svg import BRASS, DEEP, LIGHT, LINE, Canvas
from gemtable.core.text import Json
from gemtable.games.hens.rules.constants import GEMS

_CELL = 48
_GRASS = "#24473c"
_FILLS = dict(
    zip(GEMS, ("yellow", "green", "blue", "red", "orange", "purple", "white", "pink"), strict=True)
)
_SPOTS = ((-14, -13), (14, -13), (-14, 14), (14, 14), (0, -13), (0, 14))


def svg(state: State) -> str:
    box, view, canvas = state.game.components(), state.view(None), Canvas()
    for row in range(box["rows"]):
        _label(canvas, view, 8, 20 + (row + 0.5) * _CELL, "row", str(row + 1))
        for column in range(box["columns"]):
            x, y = 20 + (column + 0.5) * _CELL, 20 + (row + 0.5) * _CELL
            square = square_name(column, row)
            if row == 0:
                _label(canvas, view, x, 8, "col", square[0])
            canvas.box(x, y, _CELL - 3, _GRASS, BRASS if square in box["ramps"] else "none")
            for (dx, dy), gem in zip(_SPOTS, view["feed"].get(square, []), strict=False):
                _gem(canvas, x + dx, y + dy, gem)
            for seat, hen in enumerate(view["hens"]):
                if hen["square"] == square:
                    canvas.disc(x, y, 12, state.game.colour(seat), LIGHT)
                    canvas.mark(x, y, state.game.colour(seat)[0].upper())
    left, top = canvas.right + 20, 8.0
    canvas.write(left, top, f"round {view['round']}, {sum(view['bag'].values())} gems in the bag")
    for seat, hen in enumerate(view["hens"]):
        top += 1.5 * LINE
        dice = "hidden" if hen["dice"] is None else " ".join(map(str, hen["dice"])) or "none"
        card = f", {hen['card'].replace('_', ' ')}" if hen["card"] else ""
        canvas.disc(left + 6, top, 6, colour := state.game.colour(seat))
        canvas.write(left + 18, top, f"{colour} {state.scores()[seat]}, dice {dice}{card}")
        top = _egg(canvas, left + 8, top + LINE, box, hen)
    return canvas.svg(state)


def _label(canvas: Canvas, view: Json, x: float, y: float, kind: str, name: str) -> None:
    """A line's name, on a die if one marks it."""
    if f"{kind} {name}" in view["marks"]:
        canvas.box(x, y, 16, "white")
    canvas.mark(x, y, name, 11, DEEP if f"{kind} {name}" in view["marks"] else BRASS)


def _gem(canvas: Canvas, x: float, y: float, gem: str) -> None:
    canvas.gem(x, y, 8, _FILLS[gem], gem[0].upper())


def _egg(canvas: Canvas, left: float, y: float, box: Json, hen: Json) -> float:
    """The decorations, and the unused gems below them; returns the height reached."""
    x = left
    for decoration, size in zip(hen["egg"], box["egg"], strict=True):
        for space in range(size):
            canvas.box(x, y, 17, DEEP)
            if space < len(decoration["gems"]):
                _gem(canvas, x, y, decoration["gems"][space])
            x += 16
        x += 7
    if hen["unused"]:
        y += LINE
        canvas.write(left - 8, y, "unused", 11)
    for index, gem in enumerate(hen["unused"]):
        _gem(canvas, left + 46 + 16 * index, y, gem)
    return y

"""Galactic in a notebook: the first seats' asteroids, as a spectator sees them."""

from gemtable.core.contract import State
from gemtable.core.svg import BRASS, DEEP, LIGHT, LINE, Canvas
from gemtable.core.text import Json
from gemtable.games.galactic.rules.constants import CODES, GOLD, LITHIUM
from gemtable.games.galactic.show.marks import marks, spot

_CELL = 24
_PANEL_COLUMNS = 12
"""The least room for a sheet, which its lines of text need."""
_SHOWN = 4
_ROCK = "#5b4d8a"


def svg(state: State) -> str:
    box, view, canvas = state.game.components(), state.view(None), Canvas()
    roll = [f"{die} {face}" for die, face in zip(("blue", "white"), view["roll"], strict=False)]
    hidden = len(view["mines"]) - _SHOWN
    notes = [*roll, *([f"{hidden} more seats are not shown"] if hidden > 0 else [])]
    canvas.write(0, 6, ", ".join([f"round {view['round']} of {box['rounds']}", *notes]))
    panel = (max(_PANEL_COLUMNS, *(sheet["columns"] for sheet in box["sheets"])) + 1) * _CELL
    top = 0.0
    for seat, mine in enumerate(view["mines"][:_SHOWN]):
        left, top = seat % 2 * panel, top if seat % 2 else canvas.bottom + LINE
        sheet = box["sheets"][box["seats"][seat]]
        canvas.write(left, top, f"seat {seat} on {sheet['name']}: {sum(mine['points'])}", 13, BRASS)
        _asteroid(canvas, left, top + LINE / 2, sheet, mine)
        held = [f"{code} {n}" for code, n in zip(CODES, mine["counts"], strict=True) if n]
        for line, part in enumerate((held[:8], held[8:])):
            canvas.write(left, top + (sheet["rows"] + 1) * _CELL + line * 14, ", ".join(part), 11)
    return canvas.svg(state)


def _asteroid(canvas: Canvas, left: float, top: float, sheet: Json, mine: Json) -> None:
    def centre(row: int, column: int) -> tuple[float, float]:
        return left + (column + 0.5) * _CELL, top + (row + 0.5) * _CELL

    dug = {(mark.row, mark.column): mark.letter or str(mark.round) for mark in marks(mine)}
    for square in sheet["boulders"]:
        canvas.disc(*centre(*spot(square)), _CELL / 2 - 3, "#8d8799", DEEP)
    for square, element in sheet["ground"].items():
        x, y = centre(*spot(square))
        written = dug.get(spot(square), "")
        rim = BRASS if square in sheet["openings"] else "none"
        canvas.box(x, y, _CELL - 3, DEEP if written else _ROCK, rim)
        canvas.mark(x, y, written, 12, LIGHT)
        if element is not None and not written:
            canvas.disc(x, y, 9, _fill(element))
            canvas.mark(x, y, CODES[element], 10)


def _fill(element: int) -> str:
    """Metals, Gold, gems and fuel."""
    if element <= GOLD:
        return "yellow" if element == GOLD else "white"
    return "teal" if element < LITHIUM else "orange"

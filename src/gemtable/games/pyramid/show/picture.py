"""Pyramid in a notebook: each layer from above, with its open places ringed."""

from collections.abc import Iterator

from gemtable.core.contract import State
from gemtable.core.svg import BRASS, DEEP, Canvas
from gemtable.core.text import Json

_CELL = 24
_WIDEST = 420


def svg(state: State) -> str:
    box, view, canvas = state.game.components(), state.view(None), Canvas()
    left = top = 0.0
    for layer in range(1, box["side"] + 1):
        side = box["side"] - layer + 1
        if left + side * _CELL > _WIDEST:
            left, top = 0, canvas.bottom + _CELL / 2
        canvas.mark(left + side * _CELL / 2, top + 6, str(layer), 11, BRASS)
        for place, cube in enumerate(view["board"]):
            level, row, position = box["places"][place]["spot"]
            if level != layer:
                continue
            indent = (side - row) / 2 if box["shape"] == "triangle" else 0
            x, y = left + (indent + position - 0.5) * _CELL, top + (row + 0.2) * _CELL
            fill = DEEP if cube is None else "white" if cube == "clear" else cube
            canvas.box(x, y, _CELL - 4, fill, BRASS if place in view["open_places"] else "none")
            canvas.mark(x, y, cube[0].upper() if cube else "", 11)
        left += (side + 0.5) * _CELL
    canvas.standings(canvas.right + 18, 10, state, _lines(view))
    return canvas.svg(state)


def _lines(view: Json) -> Iterator[str]:
    yield f"bag {sum(view['bag'].values())}, deck {len(view['deck'])}"
    yield from (f"open: {card}" for card in view["row"] if card)
    if view["card"]:
        yield f"taken: {view['card']}"
    yield from (f"in hand: {count} {kind}" for kind, count in view["hand"].items() if count)
    if view["wrong"]:
        yield f"mistake: {view['wrong']}"

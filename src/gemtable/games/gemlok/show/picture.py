"""Gemlok in a notebook. A pawn shows the points under it, and a locked one is square."""

from collections.abc import Iterator

from gemtable.core.contract import State
from gemtable.core.squares import column_name, read_square
from gemtable.core.svg import BRASS, DEEP, LIGHT, Canvas
from gemtable.core.text import Json, Message

_CELL = 28
_GEM_FILLS = ("purple", "yellow", "orange", "pink", "teal", "blue", "red", "green", "white")


def svg(state: State) -> str:
    box, view, canvas = state.game.components(), state.view(None), Canvas()
    rows, columns = box["rows"], box["columns"]

    def centre(column: int, row: int) -> tuple[float, float]:
        return (column + 1.2) * _CELL, (rows - row - 0.5) * _CELL

    for square, gem in enumerate(box["gems"]):
        x, y = centre(square % columns, square // columns)
        canvas.box(x, y, _CELL - 2, DEEP)
        if gem:
            canvas.gem(x, y, 9, _GEM_FILLS[gem - 1], str(box["points"][gem]))
    for row in range(rows):
        canvas.mark(6, centre(0, row)[1], str(row + 1), 11, BRASS)
    for column in range(columns):
        canvas.mark(centre(column, 0)[0], rows * _CELL + 8, column_name(column), 11, BRASS)
    for seat in range(state.game.players):
        colour = state.game.colour(seat)
        for square in view["pawns"][seat] + view["locked"][seat]:
            column, row = read_square(square, columns, rows)
            x, y = centre(column, row)
            if square in view["locked"][seat]:
                canvas.box(x, y, _CELL - 5, colour, BRASS)
            else:
                canvas.disc(x, y, _CELL / 2 - 2, colour, LIGHT)
            points = box["points"][box["gems"][row * columns + column]]
            canvas.mark(x, y, f"{colour[0].upper()}{points or ''}", 11)
    canvas.standings(canvas.right + 18, 10, state, _lines(state, box, view))
    return canvas.svg(state)


def _lines(state: State, box: Json, view: Json) -> Iterator[str]:
    yield f"round {view['round']}" if view["round"] else "setting up"
    for die, face in enumerate(view["dice"]):
        if view["unused"][die] and not view["due"][die]:
            name = box["dice"][die][face]["name"]
            yield f"die {die + 1}: {Message.from_json(name)}"
    if held := view["held"]:
        yield f"{state.game.colour(held['seat'])} is bumped from {held['square']}"
    if view["declarer"] is not None:
        yield f"{state.game.colour(view['declarer'])} has declared the end"

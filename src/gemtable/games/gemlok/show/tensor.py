"""Gemlok's view as numbers. Planes run row by row from a1, as the actions' squares do."""

import numpy as np

from gemtable.core.squares import read_square
from gemtable.core.tensor import Parts, Sight, Tensor, one_hot, zeros
from gemtable.games.gemlok.rules.constants import PHASES


def encode(sight: Sight) -> Parts:
    box, view, seats = sight.components, sight.view, sight.seats
    rows, columns = box["rows"], box["columns"]

    def plane(squares: list[str]) -> Tensor:
        marked = zeros(rows, columns)
        for square in squares:
            column, row = read_square(square, columns, rows)
            marked[row, column] = 1
        return marked

    held = view["held"]
    worth = np.take(box["points"], box["gems"]).reshape(rows, columns)
    faces = range(max(len(die) for die in box["dice"]))
    return {
        "pawns": [plane(view["pawns"][seat]) for seat in seats],
        "locked": [plane(view["locked"][seat]) for seat in seats],
        "worth": worth / max(1, worth.max()),
        "bumped_from": plane([held["square"]] if held else []),
        "bumped": one_hot(held["seat"] if held else None, seats),
        "dice": [one_hot(face, faces) for face in view["dice"]],
        "due": view["due"],
        "unused": view["unused"],
        "phase": one_hot(view["phase"], PHASES),
        "round": [view["round"] / (box["rounds"] + 1)],
        "turn": one_hot(view["turn"], seats),
        "starter": one_hot(view["starter"], seats),
        "declarer": one_hot(view["declarer"], seats),
    }

"""Hens' view as numbers. Planes run row by row from a1; lines are the rows and then the columns."""

import numpy as np

from gemtable.core.squares import column_name, read_square
from gemtable.core.tensor import Parts, Sight, Tensor, counts, one_hot, zeros
from gemtable.core.text import Json
from gemtable.games.hens.rules.constants import CARDS, DIRECTIONS, FACES, GEMS, LONGEST_MOVE, PHASES

_FACES = range(1, FACES + 1)
_STEPS = LONGEST_MOVE + 1
"""A Wanderer goes one further."""
_PUSHES = ("push 1", "push 2", "push 3", "push w1", "push w2", "push w3", "power tough")


def encode(sight: Sight) -> Parts:
    return {**_garden(sight), **_hens(sight), **_moment(sight)}


def _plane(box: Json, squares: dict[str | None, float]) -> Tensor:
    plane = zeros(box["rows"], box["columns"])
    for square, value in squares.items():
        if square is not None:
            column, row = read_square(square, box["columns"], box["rows"])
            plane[row, column] = value
    return plane


def _lines(box: Json) -> list[str]:
    columns = [f"col {column_name(column)}" for column in range(box["columns"])]
    return [*(f"row {row + 1}" for row in range(box["rows"])), *columns]


def _garden(sight: Sight) -> Parts:
    box, view = sight.components, sight.view
    feed = zeros(len(GEMS), box["rows"], box["columns"])
    for square, gems in view["feed"].items():
        column, row = read_square(square, box["columns"], box["rows"])
        feed[:, row, column] = counts(gems, GEMS)
    marks = [view["marks"].get(line, {}) for line in _lines(box)]
    return {
        "feed": feed,
        "hens": [_plane(box, {view["hens"][seat]["square"]: 1}) for seat in sight.seats],
        "ramps": _plane(box, dict.fromkeys(box["ramps"], 1)),
        "marks": [
            [
                mark.get("farmer", 0),
                mark.get("die", 0) / FACES,
                *one_hot(mark.get("seat"), sight.seats),
            ]
            for mark in marks
        ],
        "bag": [view["bag"][gem["name"]] / max(1, gem["count"]) for gem in box["gems"]],
        "cards": [counts(view["deck"], CARDS), counts(view["offer"], CARDS)],
    }


def _hens(sight: Sight) -> Parts:
    box = sight.components
    hens = [sight.view["hens"][seat] for seat in sight.seats]
    cap = max(1, sight.options["rerolls"])
    return {
        "dice": [counts(hen["dice"] or [], _FACES) for hen in hens],
        "locked": [counts(hen["locked"] or [], _FACES) for hen in hens],
        "rolling": [
            [
                hen["dice"] is None,
                (hen["to_roll"] or 0) / box["dice"],
                (hen["rerolls"] or 0) / cap,
                hen["stopped"],
                hen["total"] / 20,
                (hen["roll_off"] or 0) / FACES,
            ]
            for hen in hens
        ],
        "place": [one_hot(hen["place"], range(1, len(hens) + 1)) for hen in hens],
        "card": [[*one_hot(hen["card"], CARDS), hen["used"]] for hen in hens],
        "egg": [
            [
                np.divide(counts(decoration["gems"], GEMS), size)
                for decoration, size in zip(hen["egg"], box["egg"], strict=True)
            ]
            for hen in hens
        ],
        "unused": [counts(hen["unused"], GEMS) for hen in hens],
        "points": [
            np.divide([*(each["points"] for each in hen["egg"]), hen["unused_points"]], 10)
            for hen in hens
        ],
    }


def _moment(sight: Sight) -> Parts:
    box, view = sight.components, sight.view
    feeding, eating = view["feeding"] or {}, view["eating"] or {}
    seats = (view["turn"], view["due"], view["rival"], eating.get("seat"))
    route, trail = [*view["route"], *[None] * _STEPS], [*view["trail"], *[None] * _STEPS]
    return {
        "round": [view["round"] / box["rounds"]],
        "phase": [one_hot(view["phase"], PHASES), one_hot(eating.get("then"), PHASES)],
        "ending": one_hot(view["ending"], ("rounds", "egg", "bag")),
        "who": [one_hot(seat, sight.seats) for seat in seats],
        "spent": counts(view["spent"], _FACES),
        "route": [one_hot(step, DIRECTIONS[1:]) for step in route[:_STEPS]],
        "trail": [_plane(box, {square: 1}) for square in trail[:_STEPS]],
        "push": one_hot(view["push"], _PUSHES),
        "fight": [view["may_fight"], (view["fight_roll"] or 0) / FACES],
        "feeding": [
            *one_hot(feeding.get("line"), _lines(box)),
            feeding.get("crossed", 0) / len(_lines(box)),
            feeding.get("owed", 0),
        ],
        "plates": [_plane(box, {step.get("square"): 1}) for step in (feeding, eating)],
        "beak": counts(eating.get("gems", []), GEMS),
    }

"""Galactic's view as numbers. Planes run row by row from a1; elements go as `elements.NAMES`."""

import numpy as np

from gemtable.core.tensor import Parts, Sight, Tensor, counts, one_hot, zeros
from gemtable.core.text import Json
from gemtable.games.galactic.rules.constants import ELEMENTS, GETTERITE, PHASES
from gemtable.games.galactic.show.marks import marks, spot
from gemtable.games.galactic.show.view import LETTERS

_USUAL_SIDE = 12
"""Planes are this large, unless a sheet in play is larger."""
_FACES = range(1, 7)
_BONUSES = list(LETTERS.values())
_ELEMENTS = range(ELEMENTS)


def encode(sight: Sight) -> Parts:
    box, view, seats = sight.components, sight.view, sight.seats
    mines = [view["mines"][seat] for seat in seats]
    sheet = box["sheets"][box["seats"][seats[0]]]
    goals = range(max(len(each["goals"]) for each in box["sheets"]))
    bonuses = [goal["bonus"] for goal in sheet["goals"]]
    bonuses += [[]] * (len(goals) - len(bonuses))
    side = max(_USUAL_SIDE, *(max(each["rows"], each["columns"]) for each in box["sheets"]))
    lengths = np.maximum(1, box["lengths"])
    return {
        "sheet": _sheet(sheet, side),
        "goal_bonuses": [counts(bonus, _ELEMENTS) for bonus in bonuses],
        "sheets": [one_hot(box["seats"][seat], range(len(box["sheets"]))) for seat in seats],
        "digs": [_digs(mine, box["rounds"], side) for mine in mines],
        "complete": [counts(mine["complete"], goals) for mine in mines],
        "tracks": [mine["counts"] / lengths for mine in mines],
        "numbers": [_faces(mine["numbers"], box["lengths"][GETTERITE]) for mine in mines],
        "multiplier": [one_hot(mine["multiplier"], _ELEMENTS) for mine in mines],
        "bought": [one_hot(mine["bought"], _ELEMENTS) for mine in mines],
        "spent": [mine["spent"] / 4 for mine in mines],
        "points": [np.divide(mine["points"], 30) for mine in mines],
        "times": [np.divide(mine["times"], 10) for mine in mines],
        "round": [view["round"] / box["rounds"], view["over"]],
        "roll": _faces(view["roll"], 2),
        "dice": _faces(view["dice"], 2 * box["rounds"]),
        **_turn(box, view["turn"] or {}),
    }


def _faces(numbers: list[int], size: int) -> Tensor:
    faces = zeros(size, len(_FACES))
    for index, number in enumerate(numbers):
        faces[index, number - 1] = 1
    return faces


def _sheet(sheet: Json, side: int) -> Tensor:
    """Ground, boulders and open edges, and then a plane for each element."""
    planes = zeros(3 + ELEMENTS, side, side)
    for plane, name in enumerate(("ground", "boulders", "openings")):
        for square in sheet[name]:
            planes[plane][spot(square)] = 1
    for square, element in sheet["ground"].items():
        if element is not None:
            planes[3 + element][spot(square)] = 1
    return planes


def _digs(mine: Json, rounds: int, side: int) -> Tensor:
    """Dug, in which round, by which piece, flown, and then a plane for each kind of bonus."""
    planes = zeros(4 + len(_BONUSES), side, side)
    for mark in marks(mine):
        features = [1, mark.round / rounds, mark.piece / 40, mark.flown]
        planes[:, mark.row, mark.column] = [*features, *one_hot(mark.letter, _BONUSES)]
    return planes


def _turn(box: Json, turn: Json) -> Parts:
    """The observer's unfinished round; all 0 if it has none."""
    pieces = max(len(pattern["pieces"]) for pattern in box["patterns"])
    return {
        "phase": one_hot(turn.get("phase"), PHASES),
        "flags": [turn.get(flag, False) for flag in ("single", "flying", "may_buy")],
        "pattern": one_hot(turn.get("pattern"), range(len(box["patterns"]))),
        "left": counts(turn.get("left", []), range(pieces)),
        "pending": counts(turn.get("pending", []), range(len(box["rewards"]))),
        "haul": turn.get("haul", [0] * ELEMENTS),
    }

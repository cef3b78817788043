"""One network for any sheet. It has a row for each *trait*, and a feature's row is a sum of those."""

import math
from typing import TypeAlias

from gemtable.core.network import Matrix
from gemtable.games.galactic.bot.features import ALIKE, FACES, NEAR, SIZES
from gemtable.games.galactic.rules import constants as el
from gemtable.games.galactic.rules.actions import EXPLODE
from gemtable.games.galactic.rules.shapes import Square
from gemtable.games.galactic.rules.sheets import DigSheet
from gemtable.games.galactic.rules.tables import Asteroid

Traits: TypeAlias = list[tuple[tuple[str, int], float]]
"""Those of one feature, each with how far it has it."""

_RINGS = 7
_COUNTS = {
    "circle": el.ELEMENTS * 8,
    "different": FACES,
    "spent": 4,
    "pieces": SIZES * ALIKE,
    "dig": SIZES,
    "blast": SIZES,
    "multiplier": el.ELEMENTS,
    "may buy": 1,
    "ring": _RINGS,
    "holds": el.ELEMENTS,
    "beside": el.ELEMENTS,
    "toward": el.ELEMENTS,
    "part of": 2,
    "goal": 2 * NEAR,
    "bonus": el.ELEMENTS * NEAR,
}
TRAITS = {
    trait: place
    for place, trait in enumerate(
        (name, n) for name, count in _COUNTS.items() for n in range(count)
    )
}


def traits(asteroid: Asteroid) -> list[list[tuple[int, float]]]:
    """For each feature, in the order of `Features`: its traits by their places in `TRAITS`."""
    sheet, lengths = asteroid.sheet, asteroid.tracks.lengths
    plain = [("circle", 8 * e + min(n, 7)) for e, count in enumerate(lengths) for n in range(count)]
    plain += [("different", n) for n in range(FACES)]
    plain += [("spent", min(n, 3)) for n in range(lengths[el.URANIUM])]
    plain += [("pieces", n) for n in range(SIZES * ALIKE)]
    for piece in asteroid.rewards.pieces:
        plain.append(("blast" if piece.verb == EXPLODE else "dig", min(piece.area, SIZES) - 1))
    plain += [*(("multiplier", element) for element in asteroid.multipliers), ("may buy", 0)]
    features: list[Traits] = [[(trait, 1.0)] for trait in plain]
    features += [_square(sheet, square) for square, _ in sheet.ground]
    features += [
        [(("goal", (goal.kind == "boulder") * NEAR + n), 1.0)]
        + [(("bonus", element * NEAR + n), 1.0) for element in goal.bonus]
        for goal in sheet.goals
        for n in range(NEAR)
    ]
    return [[(TRAITS[trait], share) for trait, share in some] for some in features]


def _square(sheet: DigSheet, square: Square) -> Traits:
    ring = int(math.dist(square, ((sheet.rows - 1) / 2, (sheet.columns - 1) / 2)))
    found: Traits = [(("ring", min(ring, _RINGS - 1)), 1.0)]
    for other, element in sheet.ground:
        steps = abs(other[0] - square[0]) + abs(other[1] - square[1])
        if element != el.NOTHING and steps <= 2:
            found.append(
                (("beside", element), 0.25 / steps) if steps else (("holds", element), 1.0)
            )
    for goal in sheet.goals:
        if square in goal.squares:
            found.append((("part of", int(goal.kind == "boulder")), 2 / len(goal.squares)))
            found += [(("toward", element), 2 / len(goal.squares)) for element in goal.bonus]
    return found


def rows_for(asteroid: Asteroid, by_trait: Matrix) -> Matrix:
    """The features' rows."""
    parts = ([[share * n for n in by_trait[t]] for t, share in some] for some in traits(asteroid))
    return [[round(math.fsum(column), 4) for column in zip(*part, strict=True)] for part in parts]

"""One network for any sheet. It has a row for each *trait*, and a feature's row is a sum of those."""

import math
from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

from gemtable.core.network import Matrix
from gemtable.games.galactic.bot.features import ALIKE, FACES, NEAR, SIZES, Features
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
_NAMED = [(name, n) for name, count in _COUNTS.items() for n in range(count)]
TRAITS = {trait: place for place, trait in enumerate(_NAMED)}


def traits(asteroid: Asteroid) -> list[list[tuple[int, float]]]:
    """For each feature: its traits by their places in `TRAITS`."""
    sheet, lengths, first = asteroid.sheet, asteroid.tracks.lengths, Features(asteroid)
    found: dict[int, Traits] = {}

    def plain(start: int, each: Iterable[tuple[str, int]]) -> None:
        found.update({place: [(trait, 1.0)] for place, trait in enumerate(each, start)})

    for element, count in enumerate(lengths):
        plain(first.tracks[element], (("circle", 8 * element + min(n, 7)) for n in range(count)))
    plain(first.different, (("different", n) for n in range(FACES)))
    plain(first.spent, (("spent", min(n, 3)) for n in range(lengths[el.URANIUM])))
    plain(first.pieces, (("pieces", n) for n in range(SIZES * ALIKE)))
    rewards = [(piece.verb == EXPLODE, min(piece.area, SIZES)) for piece in asteroid.rewards.pieces]
    plain(first.pending, (("blast" if blast else "dig", area - 1) for blast, area in rewards))
    plain(first.multiplier, (("multiplier", element) for element in asteroid.multipliers))
    plain(first.may_buy, [("may buy", 0)])
    found.update(enumerate((_square(sheet, square) for square, _ in sheet.ground), first.squares))
    for place, (goal, n) in enumerate(product(sheet.goals, range(NEAR)), first.goals):
        bonuses = [(("bonus", element * NEAR + n), 1.0) for element in goal.bonus]
        found[place] = [(("goal", (goal.kind == "boulder") * NEAR + n), 1.0), *bonuses]
    return [[(TRAITS[trait], share) for trait, share in found[n]] for n in range(first.count)]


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

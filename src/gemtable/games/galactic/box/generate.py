"""New dig sheets from a seed, in the form that an edition's `dig_sheets` take."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from gemtable.core.rng import Rng, derive_seed
from gemtable.core.text import Json
from gemtable.games.galactic.rules.constants import CODES
from gemtable.games.galactic.rules.shapes import Square, around, beside
from gemtable.games.galactic.rules.sheets import BOULDER, OUTWARD, ROCK, SIDES, SPACE

STANDARD_SUPPLY = (7, 7, 7, 8, 7, 6, 6, 4, 3, 5, 3, 3, 7, 5, 4)
"""The lengths of the standard edition's tracks."""

_SIDE = 12
_AREA = 95
_BOULDERS = 5
_OPENING = 3
_SHUFFLES = 40

_Item = TypeVar("_Item")


def dig_sheet(seed: int, name: str | None = None, supply: Sequence[int] = STANDARD_SUPPLY) -> Json:
    """A valid sheet of 90 squares and five boulders, with an open edge on each side.

    Its squares and bonuses hold each element as often as `supply` says, which is an edition's
    `tracks.lengths`, as far as there is room. One seed always gives one sheet.
    """
    rng = Rng(derive_seed("galactic dig sheet", seed))
    while True:
        rock = _outline(rng)
        boulders, openings = _boulders(rock, rng), _openings(rock, rng)
        if len(boulders) == _BOULDERS and len(openings) == 4 * _OPENING:
            break
    ground = sorted(rock - set(boulders))
    rows = range(max(row for row, _ in rock) + 1)
    columns = range(max(column for _, column in rock) + 1)
    lengths = [sum(square[0] == row for square in ground) for row in rows]
    lengths += [sum(square[1] == column for square in ground) for column in columns]
    stock = _shuffled([code for code, n in zip(CODES, supply, strict=True) for _ in range(n)], rng)
    # A boulder counts as the longest of lines, so that it is the first to give two elements.
    bonuses = _bonuses([*lengths, *[_SIDE + 1] * _BOULDERS], stock, len(ground) // 2)
    cells = dict.fromkeys(ground, ROCK) | dict.fromkeys(boulders, BOULDER)
    cells |= _scatter(stock[: len(ground)], ground, rng)
    cells |= {square: cells[square] + arrow for square, arrow in openings.items()}
    drawn = [" ".join(f"{cells.get((r, c), SPACE):3}" for c in columns).rstrip() for r in rows]
    return {
        "name": name or f"Asteroid {seed}",
        "map": "\n".join(drawn) + "\n",
        "rows": bonuses[: len(rows)],
        "columns": bonuses[len(rows) : -_BOULDERS],
        "boulders": bonuses[-_BOULDERS:],
    }


def _shuffled(items: Sequence[_Item], rng: Rng) -> list[_Item]:
    return sorted(items, key=lambda _: rng.bits())


def _outline(rng: Rng) -> set[Square]:
    """The squares nearest the middle, by a distance that swells and shrinks with the direction."""
    waves = [(lobes, 0.11 * rng.fraction(), math.tau * rng.fraction()) for lobes in (2, 3, 4, 5)]
    middle = 5 + rng.fraction(), 5 + rng.fraction()

    def distance(square: Square) -> float:
        down, right = square[0] - middle[0], square[1] - middle[1]
        angle = math.atan2(down, right)
        swell = sum(height * math.cos(lobes * angle + turn) for lobes, height, turn in waves)
        # Rounded, so that no difference between machines' cosines can change the order.
        return round(math.hypot(down, right) / (1 + swell), 6)

    box = [(row, column) for row in range(_SIDE) for column in range(_SIDE)]
    rock = sorted(box, key=distance)[:_AREA]
    top, left = min(row for row, _ in rock), min(column for _, column in rock)
    return {(row - top, column - left) for row, column in rock}


def _boulders(rock: set[Square], rng: Rng) -> list[Square]:
    """Boulders whose surrounding squares are all their own. There may be too few."""
    boulders: list[Square] = []
    for square in _shuffled(sorted(rock), rng):
        clear = all(max(abs(square[0] - r), abs(square[1] - c)) >= 3 for r, c in boulders)
        if clear and rock.issuperset(around(square)):
            boulders.append(square)
    return sorted(boulders[:_BOULDERS])


def _openings(rock: set[Square], rng: Rng) -> dict[Square, str]:
    """A straight stretch on each outermost row and column; too few where one has no room."""
    if any(sum(other in rock for other in beside(square)) < 2 for square in rock):
        return {}
    openings: dict[Square, str] = {}
    for arrow, side in SIDES.items():
        down, right = OUTWARD[side]
        farthest = max(row * down + column * right for row, column in rock)
        rim = sorted(s for s in rock if s[0] * down + s[1] * right == farthest)
        runs = [rim[start : start + _OPENING] for start in range(len(rim) - _OPENING + 1)]
        runs = [run for run in runs if math.dist(run[0], run[-1]) == _OPENING - 1]
        if runs:
            openings |= dict.fromkeys(runs[rng.below(len(runs))], arrow)
    return openings


def _bonuses(lengths: list[int], stock: list[str], keep: int) -> list[str]:
    """Take one element from the stock for each goal, then a second for the longest, down to `keep`."""
    bonuses = [stock.pop() if stock else "" for _ in lengths]
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        if len(stock) > keep:
            bonuses[index] += f" {stock.pop()}"
    return bonuses


def _scatter(stock: list[str], ground: list[Square], rng: Rng) -> dict[Square, str]:
    """The most even of several scatterings: few elements side by side, and like ones far apart."""

    def crowding(layout: dict[Square, str]) -> float:
        touching = sum(other in layout for square in layout for other in beside(square))
        alike = [(a, b) for a, b in combinations(layout, 2) if layout[a] == layout[b]]
        return touching / 4 + sum(math.dist(a, b) < 3 for a, b in alike)

    layouts = [dict(zip(_shuffled(ground, rng), stock, strict=False)) for _ in range(_SHUFFLES)]
    return min(layouts, key=crowding)

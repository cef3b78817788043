"""An edition's values as the built-in file spells them, for the editor; and new sheets for it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gemtable.core.squares import column_name
from gemtable.core.text import Json
from gemtable.games.galactic.box.generate import dig_sheet
from gemtable.games.galactic.edition import Edition, Tracks
from gemtable.games.galactic.rules import constants, shapes
from gemtable.games.galactic.rules.constants import CODES, METALS, NAMES
from gemtable.games.galactic.rules.sheets import (
    DICE,
    FACES,
    SPACE,
    DigSheet,
    Pieces,
    RollSheet,
    name_of,
    signs,
)


def terms() -> Json:
    """The elements in the order of their tracks, by the letters that stand for them in a map."""
    return {"elements": dict(zip(CODES, NAMES, strict=True))}


def generate(data: Json, edition: Edition, seeds: Iterable[int]) -> Json:
    return data | {"dig_sheets": [dig_sheet(seed, supply=edition.tracks.lengths) for seed in seeds]}


def rewards(tracks: Tracks, element: int, circle: int) -> Pieces:
    """The bonus digs that a circle gives."""
    return tuple(r.shape for r in tracks.rewards if (r.element, r.circle) == (element, circle))


def form(edition: Edition) -> Json:
    tracks = edition.tracks

    def digs(element: int, circle: int) -> str:
        pieces = rewards(tracks, element, circle)
        return "/".join(shapes.draw(pieces)) if pieces else ""

    values: Json = {"rounds": edition.rounds, "metals": {"points": list(tracks.points[0])}}
    values["metals"] |= {NAMES[metal]: digs(metal, tracks.lengths[metal]) for metal in METALS}
    for element in range(constants.GOLD, constants.LITHIUM):
        values[NAMES[element]] = {"points": list(tracks.points[element])}
    values["gold"] |= {"purchase_at": tracks.purchase_at, "purchase": _names(tracks.purchases)}
    values["space_pearls"]["multiply"] = _names(tracks.multipliers)
    values["nebulite"] |= {"at_least": tracks.gems_needed, "gems": _names(tracks.gems)}
    for fuel in (constants.LITHIUM, constants.EXPLODIUM):
        values[NAMES[fuel]] = {"digs": [digs(fuel, n + 1) for n in range(tracks.lengths[fuel])]}
    circles = tracks.lengths[constants.URANIUM]
    values["uranium"] = {"circles": circles, "unused": tracks.unused_uranium}
    values["dig_sheets"] = [_dig_sheet(sheet) for sheet in edition.dig_sheets]
    values["roll_sheets"] = [_roll_sheet(sheet) for sheet in edition.roll_sheets]
    return values


def _names(listed: Sequence[int]) -> list[str]:
    return [NAMES[element] for element in listed]


def _dig_sheet(sheet: DigSheet) -> Json:
    cells = signs(sheet)
    rows, columns = range(sheet.rows), range(sheet.columns)
    drawn = [" ".join(f"{cells.get((r, c), SPACE):3}" for c in columns).rstrip() for r in rows]
    bonus = {goal.name: " ".join(CODES[element] for element in goal.bonus) for goal in sheet.goals}
    return {
        "name": sheet.name,
        "map": "\n".join(drawn) + "\n",
        "rows": [bonus.get(str(row + 1), "") for row in rows],
        "columns": [bonus.get(column_name(column), "") for column in columns],
        "boulders": [bonus[name_of(boulder)] for boulder in sheet.boulders],
    }


def _roll_sheet(sheet: RollSheet) -> Json:
    values: Json = {"name": sheet.name}
    for die in DICE:
        values[die] = {
            str(face): _face([p.pieces for p in sheet.patterns if (p.die, p.face) == (die, face)])
            for face in range(1, FACES + 1)
        }
    return values


def _face(options: list[Pieces]) -> str:
    drawings = [shapes.draw(pieces) for pieces in options]
    widths = [len(drawing[0]) for drawing in drawings]
    return "".join(
        " | ".join(strip.ljust(width, ".") for strip, width in zip(row, widths, strict=True)) + "\n"
        for row in zip_longest(*drawings, fillvalue="")
    )

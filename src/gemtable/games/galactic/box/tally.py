"""A finished paper sheet: the circles of each track, and what the multipliers count."""

from gemtable.core.fields import Field
from gemtable.core.tally import Line, Result, Tally
from gemtable.core.text import Message
from gemtable.core.words import whole_number
from gemtable.games.galactic.edition import Edition, Tracks
from gemtable.games.galactic.rules import constants, scoring
from gemtable.games.galactic.rules.constants import GETTERITE, METALS, NAMES, NOTHING, SPACE_PEARLS
from gemtable.games.galactic.rules.sheets import FACES

KEYS = (*NAMES, "pearls_multiply", "uranium_unused", "rows", "columns", "boulders")
LISTS = ("getterite",)

_USUAL_SIDE = 12
"""A paper sheet may be this large although none of the edition's is."""


def score(tally: Tally) -> Result:
    edition: Edition = tally.components
    sheets = [_read(player, edition) for player in tally.players]
    return Result([_lines(edition.tracks, sheet) for sheet in sheets])


def _limits(edition: Edition) -> tuple[int, int]:
    """The most rows or columns, and the most boulders, that a sheet can have."""
    sheets = edition.dig_sheets
    side = max(_USUAL_SIDE, *(max(sheet.rows, sheet.columns) for sheet in sheets))
    return side, max(len(sheet.boulders) for sheet in sheets)


def _read(player: Field, edition: Edition) -> scoring.Tally:
    tracks = edition.tracks
    numbers = _numbers(player["getterite"], tracks.lengths[GETTERITE])
    counts = [
        len(numbers) if element == GETTERITE else _circles(player[name], element, tracks)
        for element, name in enumerate(NAMES)
    ]
    unused = _circles(player["uranium_unused"], constants.URANIUM, tracks)
    if unused > counts[constants.URANIUM]:
        cause = Message("galactic.tally.uranium", unused=unused, count=counts[constants.URANIUM])
        player["uranium_unused"].report(cause)
    side, boulders = _limits(edition)
    return scoring.Tally(
        counts=counts,
        numbers=numbers,
        multiplier=_multiplier(player["pearls_multiply"], counts[SPACE_PEARLS], tracks),
        lines=player["rows"].integer(0, side, 0) + player["columns"].integer(0, side, 0),
        boulders=player["boulders"].integer(0, boulders, 0),
        uranium_unused=unused,
    )


def _circles(field: Field, element: int, tracks: Tracks) -> int:
    length = tracks.lengths[element]
    found = whole_number(field.value) or 0
    if found > length:
        field.report(_too_many(element, length, found))
    return field.integer(0, length, default=0)


def _too_many(element: int, length: int, found: int) -> Message:
    return Message(
        "galactic.tally.full", element=constants.label(element), limit=length, found=found
    )


def _numbers(field: Field, length: int) -> list[int]:
    if whole_number(field.value) == 0:
        return []
    if isinstance(field.value, int):
        field.report(Message("galactic.tally.numbers"))
    entries = field.words()
    if len(entries) > length:
        field.report(_too_many(GETTERITE, length, len(entries)))
    return [entry.integer(1, FACES) for entry in entries[:length]]


def _multiplier(field: Field, pearls: int, tracks: Tracks) -> int:
    known = [NAMES[element] for element in tracks.multipliers]
    if field.present and field.value not in ("", 0, "0"):
        return NAMES.index(field.choice(known))
    if pearls:
        choices = [constants.label(element) for element in tracks.multipliers]
        field.report(Message("galactic.tally.multiplier", elements=choices))
    return NOTHING


def _lines(tracks: Tracks, sheet: scoring.Tally) -> list[Line]:
    return [
        Line(part.name, Message(f"galactic.part.{part.name}"), part.points, _working(part, sheet))
        for part in scoring.parts(tracks, sheet)
    ]


def _working(part: scoring.Part, sheet: scoring.Tally) -> Message | str:
    if part.times is not None:
        key = f"galactic.tally.times.{part.name}"
        counted = "" if sheet.multiplier == NOTHING else constants.label(sheet.multiplier)
        is_idle = not (part.times if part.name == "uranium" else part.value)
        return "" if is_idle else Message(key, value=part.value, count=part.times, element=counted)
    if part.name == "metals":
        key, count = "sets", min(sheet.counts[metal] for metal in METALS)
    elif part.name == "getterite":
        key, count = "different", len(set(sheet.numbers))
    else:
        key, count = "collected", sheet.counts[NAMES.index(part.name)]
    return Message(f"galactic.tally.{key}", count=count) if count else ""

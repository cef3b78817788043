"""An edition: the score tracks, the dig sheets and the roll sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from gemtable.core.fields import Field
from gemtable.core.text import Message
from gemtable.core.words import fold
from gemtable.games.galactic.rules import constants
from gemtable.games.galactic.rules.constants import LONGEST_TRACK, METALS, NAMES
from gemtable.games.galactic.rules.shapes import Shape
from gemtable.games.galactic.rules.sheets import (
    DigSheet,
    RollSheet,
    read_dig_sheet,
    read_pieces,
    read_roll_sheet,
)

MAX_ROUNDS = 30
MAX_SHEETS = 50
MAX_REWARDS = 60
MAX_POINTS = 999


class Reward(NamedTuple):
    """One piece of a bonus dig, earned by filling a circle. Explodium's pieces are explosions."""

    element: int
    circle: int
    """Counted from 1."""
    shape: Shape


class Tracks(NamedTuple):
    """The scoring sections, which all dig sheets share. Elements are numbered as in `constants`."""

    lengths: tuple[int, ...]
    """The most of each element that can be collected."""
    points: tuple[tuple[int, ...], ...]
    """For each element, the number above each circle. The metals share theirs; fuel has none."""
    rewards: tuple[Reward, ...]
    purchase_at: int
    """The Gold circle that buys an element."""
    purchases: tuple[int, ...]
    multipliers: tuple[int, ...]
    """What Space Pearls may count."""
    gems: tuple[int, ...]
    """The kinds that Nebulite counts, each from `gems_needed` up."""
    gems_needed: int
    unused_uranium: int
    """The points for each."""


class Edition(NamedTuple):
    rounds: int
    tracks: Tracks
    dig_sheets: tuple[DigSheet, ...]
    roll_sheets: tuple[RollSheet, ...]


def read(root: Field) -> Edition:
    """The edition, once it is known to be playable."""
    rounds = root["rounds"].integer(1, MAX_ROUNDS)
    tracks = _read_tracks(root)
    roll_fields = root["roll_sheets"].items(1, MAX_SHEETS)
    dig_fields = root["dig_sheets"].items(1, MAX_SHEETS)
    roll_sheets = tuple(read_roll_sheet(sheet) for sheet in roll_fields)
    dig_sheets = tuple(read_dig_sheet(sheet) for sheet in dig_fields)
    _check_names(roll_fields, [sheet.name for sheet in roll_sheets])
    _check_names(dig_fields, [sheet.name for sheet in dig_sheets])
    return Edition(rounds, tracks, dig_sheets, roll_sheets)


def _read_tracks(root: Field) -> Tracks:
    points = [_read_points(root["metals"])] * len(METALS)
    points += [_read_points(root[name]) for name in NAMES[constants.GOLD : constants.LITHIUM]]
    lengths = [len(track) for track in points]
    rewards = [
        Reward(metal, lengths[metal], shape)
        for metal in METALS
        for shape in read_pieces(root["metals"][NAMES[metal]])
    ]
    for fuel in (constants.LITHIUM, constants.EXPLODIUM):
        circles = root[NAMES[fuel]]["digs"].items(1, LONGEST_TRACK)
        lengths.append(len(circles))
        for circle, drawing in enumerate(circles, 1):
            rewards += [Reward(fuel, circle, shape) for shape in read_pieces(drawing)]
    if len(rewards) > MAX_REWARDS:
        root["lithium"].report(Message("galactic.edition.rewards", limit=MAX_REWARDS))
    lengths.append(root["uranium"]["circles"].integer(1, LONGEST_TRACK))
    return Tracks(
        lengths=tuple(lengths),
        points=(*points, (), (), ()),
        rewards=tuple(rewards),
        purchase_at=root["gold"]["purchase_at"].integer(
            1, lengths[constants.GOLD] or LONGEST_TRACK
        ),
        purchases=_read_elements(root["gold"]["purchase"], 0),
        multipliers=_read_elements(root["space_pearls"]["multiply"], 1),
        gems=_read_elements(root["nebulite"]["gems"], 1),
        gems_needed=root["nebulite"]["at_least"].integer(1, LONGEST_TRACK),
        unused_uranium=root["uranium"]["unused"].integer(0, MAX_POINTS),
    )


def _read_points(track: Field) -> tuple[int, ...]:
    return tuple(item.integer(0, MAX_POINTS) for item in track["points"].items(1, LONGEST_TRACK))


def _read_elements(field: Field, fewest: int) -> tuple[int, ...]:
    found = [NAMES.index(item.choice(NAMES)) for item in field.items(fewest, len(NAMES))]
    return tuple(dict.fromkeys(found))


def _check_names(sheets: Sequence[Field], names: Sequence[str]) -> None:
    folded = [fold(name) for name in names]
    for index, sheet in enumerate(sheets):
        if folded[index] in folded[:index]:
            sheet["name"].report(Message("galactic.edition.same_name", name=names[index]))

"""Gemlok's components: the board, what its gems are worth, the two dice and the counts."""

from typing import NamedTuple, TypeAlias

from gemtable.core.fields import Field
from gemtable.core.squares import MAX_COLUMNS
from gemtable.core.text import Message
from gemtable.core.words import shown

GEMS = ("amethyst", "citrine", "topaz", "opal", "jade", "sapphire", "ruby", "emerald", "diamond")
"""Gem number 1 is the first of these; 0 stands for a blank square."""
COMPASS = {
    "N": (0, 1),
    "NE": (1, 1),
    "E": (1, 0),
    "SE": (1, -1),
    "S": (0, -1),
    "SW": (-1, -1),
    "W": (-1, 0),
    "NW": (-1, 1),
}
MIN_SIDE = 4
MAX_PAWNS = 14
MAX_PATTERNS = 19
MAX_STEPS = 5

_MARKS = ".123456789"

Path: TypeAlias = tuple[tuple[int, int], ...]
"""The squares that a pattern visits, each as (to the right, forward) from where it starts."""


class Die(NamedTuple):
    patterns: tuple[Path, ...]
    gemloks: int
    """How many of its faces show GEMLOK."""


class Edition(NamedTuple):
    columns: int
    rows: int
    gems: tuple[int, ...]
    """Each square's gem number, row by row from a1."""
    points: tuple[int, ...]
    """The worth of each gem number, starting with 0 for a blank square."""
    dice: tuple[Die, ...]
    pawns: int
    rounds: int
    bump: int


def read(root: Field) -> Edition:
    """The edition in a file, checked to be playable by two, three and four."""
    board = _board(root["board"])
    edition = Edition(
        columns=len(board[0]) if board else 0,
        rows=len(board),
        gems=tuple(gem for row in reversed(board) for gem in row),
        points=(0, *(root["points"][gem].integer(0, 99) for gem in GEMS)),
        dice=tuple(_die(die) for die in root["dice"].items(2, 2)),
        pawns=root["pawns"].integer(1, MAX_PAWNS),
        rounds=root["rounds"].integer(0, 100),
        bump=root["bump"].integer(1, 6),
    )
    root.raise_problems()
    _check_playable(root, edition)
    return edition


def _board(field: Field) -> list[list[int]]:
    rows: list[list[int]] = []
    for line in field.lines(MIN_SIDE, MAX_COLUMNS):
        marks = "".join(line.text().split()).replace("0", ".")
        strange = [mark for mark in marks if mark not in _MARKS]
        if strange:
            line.report(Message("gemlok.edition.mark", mark=shown(strange[0])))
        elif not MIN_SIDE <= len(marks) <= MAX_COLUMNS:
            limits = {"low": MIN_SIDE, "high": MAX_COLUMNS}
            line.report(Message("gemlok.edition.width", found=len(marks), **limits))
        elif rows and len(marks) != len(rows[0]):
            line.report(Message("gemlok.edition.ragged", found=len(marks), first=len(rows[0])))
        else:
            rows.append([_MARKS.index(mark) for mark in marks])
    return rows


def _die(field: Field) -> Die:
    patterns = tuple(_path(pattern) for pattern in field["patterns"].items(1, MAX_PATTERNS))
    return Die(patterns, field["gemloks"].integer(1, 6, default=1))


def _path(field: Field) -> Path:
    steps = field.text().upper().replace(",", " ").split()
    strange = [step for step in steps if step not in COMPASS]
    if strange:
        field.report(Message("gemlok.edition.step", word=shown(strange[0]), known=list(COMPASS)))
        return ()
    if not 1 <= len(steps) <= MAX_STEPS:
        field.report(Message("gemlok.edition.steps", found=len(steps), high=MAX_STEPS))
    visited = [(0, 0)]
    for step in steps:
        (x, y), (right, forward) = visited[-1], COMPASS[step]
        visited.append((x + right, y + forward))
    if len(set(visited)) < len(visited):
        field.report(Message("gemlok.edition.loop"))
    return tuple(visited[1:])


def _check_playable(root: Field, edition: Edition) -> None:
    short, long = sorted((edition.columns, edition.rows))
    if edition.pawns > short - 2:
        root["pawns"].report(Message("gemlok.edition.crowded", count=short - 2))
    if not any(edition.points[gem] for gem in edition.gems):
        root["board"].report(Message("gemlok.edition.no_gems"))
    for number, die in enumerate(edition.dice):
        for path in die.patterns:
            spans = sorted(max(0, *axis) - min(0, *axis) for axis in zip(*path, strict=True))
            if spans[0] >= short or spans[1] >= long:
                root["dice"].report(Message("gemlok.edition.too_long", die=number + 1))

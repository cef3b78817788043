"""The types of what `view` sends. The client's are generated from them, and play never loads them."""

from typing_extensions import TypedDict

from gemtable.core.schema import Pair, Text
from gemtable.games.gemlok.rules.constants import Phase


class Face(TypedDict):
    path: list[Pair]
    """Steps to the right and forward from where the pattern starts; empty for GEMLOK."""
    name: Text


class Edge(TypedDict):
    side: int
    """Counted clockwise from row 1."""
    home: list[str]
    standard: list[str]
    """The middle squares of `home`, one for each pawn."""


class Components(TypedDict):
    columns: int
    rows: int
    gems: list[int]
    """Each square's gem number, row by row from a1; 0 is a blank square."""
    points: list[int]
    """By gem number."""
    dice: list[list[Face]]
    """By die and face."""
    pawns: int
    rounds: int
    declare_early: bool
    bump: int
    seats: list[Edge]


class Held(TypedDict):
    """A bumped pawn, and the square that it lost."""

    seat: int
    square: str


class View(TypedDict):
    phase: Phase
    turn: int
    round: int
    starter: int | None
    declarer: int | None
    dice: list[int | None]
    due: list[bool]
    unused: list[bool]
    pawns: list[list[str]]
    """The squares of each seat's unlocked pawns."""
    locked: list[list[str]]
    held: Held | None


class Preview(TypedDict):
    """An action's text says it all."""

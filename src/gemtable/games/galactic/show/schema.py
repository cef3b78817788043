"""The types of what `view` sends. The client's are generated from them, and play never loads them."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from gemtable.core.schema import Pair
from gemtable.games.galactic.rules.constants import ElementName, Phase
from gemtable.games.galactic.rules.sheets import Die, GoalKind, Side

Shape: TypeAlias = list[Pair]
"""Squares as a row and a column."""


class Goal(TypedDict):
    kind: GoalKind
    name: str
    squares: list[str]
    bonus: list[int]


class Sheet(TypedDict):
    name: str
    rows: int
    columns: int
    ground: dict[str, int | None]
    """The element on each square that can be dug."""
    boulders: list[str]
    openings: dict[str, Side]
    goals: list[Goal]


class Pattern(TypedDict):
    name: str
    """As in the notation: `white 3b`."""
    die: Die
    face: int
    pieces: list[Shape]


class Reward(TypedDict):
    element: int
    circle: int
    shape: Shape


class Track(TypedDict):
    kind: Literal["metal", "plain", "multiplied", "fuel"]
    part: int | None
    """Its place in a mine's `points`. The metals share one."""
    times: int | None
    """Its place in a mine's `times`."""


class Components(TypedDict):
    rounds: int
    elements: list[ElementName]
    """Everywhere else an element is its place in this list."""
    tracks: list[Track]
    lengths: list[int]
    points: list[list[int]]
    rewards: list[Reward]
    purchase_at: int
    purchases: list[int]
    multipliers: list[int]
    gems: list[int]
    gems_needed: int
    unused_uranium: int
    roll_sheet: str
    patterns: list[Pattern]
    sheets: list[Sheet]
    seats: list[int]
    """Each seat's place in `sheets`."""


class Mine(TypedDict):
    digs: str
    """Parted by commas: `3 c4 d4` in round 3, `3L c6` for a Lithium bonus, `3X* e1 e2` if flown."""
    counts: list[int]
    numbers: list[int]
    multiplier: int | None
    bought: int | None
    spent: int
    complete: list[int]
    """Places in the sheet's `goals`."""
    points: list[int]
    """The lines of the sum."""
    times: list[int]
    """The multipliers of the lines that have one."""


class Turn(TypedDict):
    phase: Phase
    single: bool
    """No rolled pattern fits, so the seat may dig one square."""
    flying: bool
    pattern: int | None
    left: list[int]
    """Places in the pattern's `pieces`."""
    pending: list[int]
    """Places in `rewards`."""
    haul: list[int]
    may_buy: bool


class View(TypedDict):
    round: int
    over: bool
    roll: list[int]
    dice: list[int]
    """Every die rolled so far, blue and white by turns."""
    mines: list[Mine]
    seat: int | None
    turn: Turn | None


class Preview(TypedDict, total=False):
    uranium: int
    collects: list[int]
    wastes: list[int]
    destroys: list[int]
    completes: list[int]
    earns: list[int]
    points: int

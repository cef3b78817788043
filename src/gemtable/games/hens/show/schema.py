"""The types of what `view` sends. The client's are generated from them, and play never loads them."""

from typing import Literal, NotRequired, Required

from typing_extensions import TypedDict

from gemtable.games.hens.rules.constants import Ending, Phase


class GemRow(TypedDict):
    name: str
    count: int
    points: list[int]
    """For a complete decoration of 2, 3, 4 and 5 gems."""
    unused: int


class Options(TypedDict):
    rerolls: int
    stacked: bool
    power_chickens: bool
    fights: bool
    pink_penalty: Literal["complete", "incomplete"]
    incomplete: Literal["zero", "unused"]
    whole_hand: NotRequired[bool]
    push_in_step: NotRequired[bool]


class Components(TypedDict):
    rows: int
    columns: int
    capacity: int
    ramps: list[str]
    rounds: int
    dice: int
    farmer_dice: list[int]
    egg: list[int]
    gems: list[GemRow]
    pink_penalty: int
    options: Options


class Decoration(TypedDict):
    gems: list[str]
    points: int


class Hen(TypedDict):
    """`dice`, `locked`, `to_roll` and `rerolls` are null while the seat's roll is hidden."""

    square: str | None
    dice: list[int] | None
    locked: list[int] | None
    to_roll: int | None
    rerolls: int | None
    stopped: bool
    total: int
    roll_off: int | None
    place: int
    card: str | None
    used: bool
    egg: list[Decoration]
    unused: list[str]
    unused_points: int


class FarmerMark(TypedDict):
    farmer: int
    """How many of his dice lie beside the line."""


class ScratchMark(TypedDict):
    seat: int
    die: int


class Scratching(TypedDict):
    line: str
    crossed: int


class Scattering(TypedDict):
    square: str | None
    owed: int


class Eating(TypedDict):
    seat: int
    gems: list[str]
    square: str | None
    then: Phase


class View(TypedDict):
    round: int
    phase: Phase
    turn: int | None
    due: int | None
    ending: Ending | None
    bag: dict[str, int]
    feed: dict[str, list[str]]
    marks: dict[str, FarmerMark | ScratchMark]
    deck: list[str]
    offer: list[str]
    hens: list[Hen]
    spent: list[int]
    may_fight: bool
    trail: list[str]
    route: list[str]
    rival: int | None
    push: str | None
    fight_roll: int | None
    feeding: Scratching | Scattering | None
    eating: Eating | None


class Effect(TypedDict, total=False):
    """What an action would do."""

    route: list[str]
    """A walk's directions."""
    path: list[str]
    """The squares that a walk or a push reaches."""
    bumps: str | None
    """The square of a hen that could then be pushed."""
    eats: list[str]
    slides_to: str | None
    offers: list[str]
    """What a pushed hen could eat."""
    rival: int
    spaces: int
    feeds: list[str]
    points: int
    removes: list[str]
    owner: int
    """Whose egg a fight's prize comes from."""


class Preview(Effect, total=False):
    """An `Effect`, with what the action names."""

    kind: Required[str]
    die: int
    card: str
    gem: str
    decoration: int
    square: str
    line: str
    old_line: str

"""The types of what `view` sends. The client's are generated from them, and play never loads them."""

from typing import Literal

from typing_extensions import TypedDict

from gemtable.core.schema import Text, Triple
from gemtable.games.pyramid.rules.constants import Phase
from gemtable.games.pyramid.rules.cubes import Colour, Kind


class Place(TypedDict):
    name: str
    spot: Triple
    """Layer, row and position, each from 1."""
    under: list[int]


class Group(TypedDict):
    colours: list[Colour]
    limit: int
    bonus: int


class Card(TypedDict):
    groups: list[Group]
    words: Text


class ScoreCard(TypedDict):
    pick: list[int]
    build: list[int]


class ScoreCards(TypedDict):
    basic: ScoreCard
    special: ScoreCard


class Components(TypedDict):
    shape: Literal["triangle", "square"]
    side: int
    places: list[Place]
    cubes: dict[Kind, int]
    cards: dict[str, Card]
    """By their texts."""
    score_cards: ScoreCards
    behind: int | None
    """The gap to the leader that earns the special score card, if any does."""
    resets: int
    reset_points: int
    resets_hand: bool
    rounds: int | None
    target: int | None
    """The rounds, or the score, at which the game ends, if either was agreed."""


class Risk(TypedDict):
    """The colours that would be a mistake, and their share of the bag."""

    colours: list[Colour]
    wrong: int
    of: int


class Due(TypedDict):
    """What a hand pays at the end of the turn: its holder's bonus, and each seat's pick."""

    bonus: int
    picks: list[int]


class Player(TypedDict):
    score: int
    parts: dict[str, int]
    """`build`, `bonus` and `picks`, and once the game is over `resets`."""
    resets: int
    special: bool


class View(TypedDict):
    phase: Phase
    seat: int
    round: int | None
    """From 1, where a number of rounds was agreed."""
    board: list[Kind | None]
    open_places: list[int]
    bag: dict[Kind, int]
    deck: list[str]
    row: list[str | None]
    card: str | None
    hand: dict[Kind, int]
    wrong: Kind | None
    counted: dict[Colour, int]
    risk: Risk | None
    due: Due
    seats: list[Player]


class Preview(TypedDict, total=False):
    """A build has `points` and `colours`; a clear cube's name has what would then be `Due`."""

    points: int
    colours: int
    bonus: int
    picks: list[int]

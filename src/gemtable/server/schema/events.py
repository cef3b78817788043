"""Club nights and their seasons. Entrants are numbered from 0, and rounds and tables from 1."""

from typing import Annotated

from pydantic import Field

from gemtable.club.event import MOST_ENTRANTS, MOST_ROUNDS
from gemtable.club.seating import LARGEST_TABLE
from gemtable.server.schema.base import Data, Id, Model, Name, TurnSeconds, Word
from gemtable.server.schema.games import EditionQuery

Title = Annotated[str, Field(max_length=80)]
Score = Annotated[int, Field(gt=-(10**9), lt=10**9)]


class NewEvent(EditionQuery):
    id: Id | None = None
    """With an id, a repeat of the request gives the same event."""
    game: Word
    title: Title = ""
    season: Title = ""
    """An organiser's events that name the same season add up."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 3
    """How many are planned. The organiser may play fewer or more."""
    table_size: Annotated[int, Field(ge=2, le=LARGEST_TABLE)] = 4
    same_dice: bool = False
    """Every table of a round gets the same dice, and is seen by its own players alone."""
    options: Data = Field(default={})
    turn_seconds: TurnSeconds | None = None


class Joining(Model):
    name: Name


class Attendance(Model):
    present: bool


class NewRound(Model):
    number: Annotated[int, Field(ge=1, le=MOST_ROUNDS + 1)]
    """A repeat of the request starts no further round."""
    boxes: Annotated[int, Field(ge=0, le=MOST_ENTRANTS)] = 0
    """How many tables, from the first, play on a real box."""


class PadReport(Model):
    tally: Data
    """As for the score pad, with the players in their seats' order."""


class NewScores(Model):
    scores: Annotated[list[Score], Field(max_length=LARGEST_TABLE)]
    note: Word = ""


class Closing(Model):
    closed: bool


class EventEntrant(Model):
    name: str
    """Empty for a player who has deleted themselves."""
    present: bool


class EventCorrection(Model):
    before: list[int] | None
    """The scores that stood; none if the table had no result yet."""
    note: str


class EventTable(Model):
    seats: list[int | None]
    """Entrants; null is a bot that fills the table."""
    box: bool
    table: str | None
    """The live table's id, for those who may see it."""
    scores: list[int] | None
    points: list[float]
    forfeits: list[int]
    """Seats that were left or handed to a bot. They get no points."""
    corrections: list[EventCorrection]


class EventStanding(Model):
    place: int
    entrant: int
    points: float
    rivals: float
    """The mean points of those whom they met, which settles a tie."""
    games: int
    wins: int


class EventCard(Model):
    id: str
    """Also the code to type."""
    title: str
    game: str
    created: int
    closed: bool
    season: str
    season_id: str | None


class EventView(EventCard):
    planned_rounds: int
    same_dice: bool
    organiser: bool
    """Whether the visitor is."""
    mine: list[int]
    """The entrants on the visitor's device."""
    entrants: list[EventEntrant]
    rounds: list[list[EventTable]]
    standings: list[EventStanding]


class EventRules(Model):
    edition: Data | None
    """Null for the built-in one."""
    options: Data


class EventList(Model):
    events: list[EventCard]


class SeasonStanding(Model):
    place: int
    name: str
    points: float
    events: list[float | None]
    """Their points at each; null where they did not play."""


class SeasonView(Model):
    events: list[EventCard]
    standings: list[SeasonStanding]

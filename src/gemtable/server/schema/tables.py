"""Making and finding tables."""

from typing import Annotated, Literal

from pydantic import Field

from gemtable.server.schema.base import Data, Id, Model, Name, Status, TurnSeconds, Word
from gemtable.server.schema.games import EditionQuery


class NewSeat(Model):
    kind: Literal["here", "open", "bot"]
    """A person at this device, a seat for a guest to take, or a bot."""
    name: Name = ""
    bot: Word = "normal"


class Settings(Model):
    """What the host may change during a game."""

    hints: bool = True
    undo: bool = True
    """When off, every action is final at once and nothing is confirmed."""
    turn_seconds: TurnSeconds | None = None
    """The turn clock. When it runs out, a bot finishes the turn. Solo games have none."""


class Origin(Model):
    """The position to play on from. It supplies the game's edition and options."""

    table: Word | None = None
    """Refused while its game runs with hints off."""
    record: str | None = None
    """A record's text, if no `table` is named."""
    events: Annotated[int, Field(ge=0)]
    """How many of its events to keep."""


class NewTable(EditionQuery):
    """A table with open seats waits in the lobby until they are taken or the host starts it."""

    id: Id | None = None
    """With an id, a repeat of the request gives the same table."""
    game: Word
    seats: Annotated[list[NewSeat], Field(min_length=1, max_length=1000)]
    options: Data = Field(default={}, max_length=100)
    settings: Settings = Field(default_factory=Settings)
    timed: bool = True
    """Whether a game's race runs against the clock. Left out with an `origin`, as it did there."""
    race_seconds: Annotated[float, Field(ge=1, le=300)] | None = None
    """The game's own time unless given."""
    series: Annotated[int, Field(ge=1, le=99)] = 1
    """The number of games."""
    seed: Word | None = None
    """Chosen dice. Everybody at the table is told that they were chosen."""
    daily: bool = False
    """A solo game with today's dice."""
    guided: bool = False
    """Kept for the client, which then teaches the game."""
    origin: Origin | None = None


class TableLink(Model):
    id: str


class Seat(Model):
    name: str
    """Empty where none was given: the client then names the seat by its colour or its bot."""
    kind: Literal["person", "open", "bot"]
    bot: str | None
    """Who plays a bot's seat, or stands in for a person."""
    colour: str
    side: int
    """The lowest seat of those that win together with this one."""
    number: int | None = None
    """In a series where people change seats, the seat from 1 in which this player began."""


class StandIn(Model):
    """A bot that has chosen moves in a seat's name."""

    seat: int
    why: Literal["clock", "asked", "failed"]
    """The turn clock ran out, the seat was handed to it, or the seat's own bot gave no move."""
    bot: str
    moves: int | None
    """How many, once the game is over."""


class Former(Model):
    """Somebody who had a seat before its present player."""

    seat: int
    name: str
    until: int
    """How many events there had been when the seat changed hands."""


class Help(Model):
    """Who else has had a hand in the seats' games."""

    stand_ins: list[StandIn]
    hinted: list[int]
    former: list[Former]
    before: bool
    """Whether the player had help in an earlier game with these daily dice."""


class TableSummary(Model):
    id: str
    game: str
    status: Status
    """A `broken` table cannot be replayed, but can be exported and deleted."""
    seats: list[Seat]
    mine: list[int]
    host: bool
    waiting: list[int]
    scores: list[int]
    winners: list[int]
    daily: str | None
    guided: bool
    series_game: int
    """Which game of its series this is, from 1."""
    series_length: int
    continued: bool
    """Whether a rematch or the series' next game follows it."""
    prepared: bool
    """Whether it began from a chosen position or a chosen seed."""
    hints: bool
    help: Help | None
    created: float
    updated: float


class TableList(Model):
    tables: list[TableSummary]
    """The last played first."""
    before: float | None
    """Pass it back for older tables; null when there are none."""

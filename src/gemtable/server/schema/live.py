"""A live table, as a socket is told of it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from gemtable.server.schema.base import Data, Model, Status, Text
from gemtable.server.schema.tables import Help, Seat, Settings


class TableInfo(Model):
    """What never changes once the game has begun."""

    id: str
    game: str
    players: int
    options: Data
    edition: str
    """The edition's own name."""
    code: str
    """What guests type to join."""
    invite: str
    """The link that joins."""
    race_seconds: float | None
    daily: str | None
    guided: bool
    dice_hash: str
    """The SHA-256 of `Result.seed`, in hexadecimal."""
    chosen_seed: bool
    first_event: int
    """How many events came from the record that this game plays on from."""


class Offer(BaseModel):
    """A legal action, with whatever the game's `preview` adds."""

    model_config = ConfigDict(extra="allow")
    text: str


class LogEntry(Model):
    actor: int
    """A seat, or -1 for chance."""
    text: str
    lines: list[Text]
    early: int | None = None
    """The seat that has seen it already, among its pending entries."""


class Part(Model):
    label: Text
    points: int


class Result(Model):
    winners: list[int]
    breakdown: list[list[Part]]
    """For each seat."""
    seed: str


class SeriesGame(Model):
    table: str
    scores: list[int]
    """By the present game's seats."""
    winners: list[int]
    names: list[str] | None = None
    """As they were in that game."""
    deleted: bool = False


class Series(Model):
    length: int
    games: list[SeriesGame]
    """The finished ones, this one included once it is over."""
    totals: list[int]
    winners: list[int]
    """Empty until the last game is over."""


class Race(Model):
    """The timed phase. People who share a device roll in separate heats, each with a ready check."""

    phase: Literal["ready", "countdown", "running"]
    seats: list[int]
    """Those in this heat."""
    ready: list[int]
    seconds: float
    """The time that the heat gets: less than the whole after a restart."""
    starts: float | None
    ends: float | None


class Guest(Model):
    id: str
    name: str


class Live(Model):
    """The table as one socket sees it."""

    status: Status
    seats: list[Seat]
    """Once the game is over, as it left them."""
    settings: Settings
    series: Series
    next: str | None
    """The table of the rematch or of the series' next game, for the same people."""
    host: bool
    removed: list[Guest]
    """For the host: those who may not return."""
    awaited: list[int]
    """The seats whose people have not come over from the game before. Turn clocks wait for them."""
    help: Help
    mine: list[int]
    """The seats that this visitor holds."""
    connected: list[int]
    """People's seats whose device is here."""
    watching: int
    waiting: list[int]
    """The seats that must act, confirm or get ready."""
    deadlines: list[tuple[int, float]]
    """Seats on the turn clock, each with the time when it runs out."""
    late: list[int]
    """The seats whose time has run out, for which a bot is finishing the turn."""
    missed: list[int]
    """The seats whose time has run out since their person last acted."""
    race: Race | None
    seat: int | None
    """Whose view this is: of `mine`, the holder. Null for a spectator, and until one's heat runs."""
    cover: int | None
    """The seat to which a shared device is being passed. With `covers=1`, `seat` is null meanwhile."""
    version: int
    view: Data
    """With the seat's draft played."""
    scores: list[int]
    prompt: Text | None
    offers: list[Offer]
    drafted: int
    """How many actions can be taken back."""
    confirm: bool
    """Whether the draft is a whole turn, which waits for `confirm`."""
    next_roll: float | None
    """In a race, when the paced action is next taken. One sent sooner waits until then."""
    result: Result | None


_optional: Data = {name: (field.annotation, None) for name, field in Live.model_fields.items()}
Changes = create_model(
    "Changes", __base__=Model, __doc__="The fields of `Live` that changed.", **_optional
)


class Snapshot(Model):
    """Replaces all that the client knew. It comes first, and may come again at any time."""

    type: Literal["snapshot"]
    now: float
    table: TableInfo
    components: Data
    live: Live
    log: list[LogEntry]
    """The latest public events."""
    log_start: int
    """How many came before them."""
    pending: list[LogEntry]
    """What only this seat sees so far: its secret events, then its draft."""


class Pending(Model):
    """Keep the first `keep` pending entries, and add these."""

    keep: int
    add: list[LogEntry]


class Update(Model):
    """What changed for this socket. With an `id`, it also says that the command is on disk."""

    type: Literal["update"]
    id: str | None = None
    changes: Changes  # type: ignore[valid-type]
    view_changes: Data | None = None
    """Top-level entries of `view` to replace, where `changes` has no whole new view."""
    log: list[LogEntry] | None = None
    """New public events."""
    pending: Pending | None = None


class Refused(Model):
    """The request changed nothing. Without an `id`, it could not be read."""

    type: Literal["refused"]
    id: str | None
    error: Text


class Hint(Model):
    text: str
    words: Text | None
    """The move in plain words, if the game has any for it."""
    lead: float
    chance: float | None
    reason: Text


class Answer(Model):
    """The reply to a question, with the field that belongs to it."""

    type: Literal["answer"]
    id: str
    now: float | None = None
    reason: Text | None = None
    """Null if the action is legal."""
    hints: list[Hint] | None = None
    parts: list[Part] | None = None
    key: str | None = None


class Closed(Model):
    """The last message of a socket that the server ends: no such table, removed, broken, full."""

    type: Literal["closed"]
    error: Text
    retry: bool
    """Whether connecting again later may help."""


ServerMessage = Annotated[
    Snapshot | Update | Refused | Answer | Closed, Field(discriminator="type")
]

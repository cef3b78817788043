"""The protocol. `python -m gemtable.server.schema` prints it as JSON Schema for the client's types.

| Route                                 | Takes          | Gives                                   |
|---------------------------------------|----------------|-----------------------------------------|
| `GET /healthz`                        |                | 200                                     |
| `GET /api/site`                       |                | `Site`                                  |
| `POST /api/games/{game}`              | `EditionQuery` | `GameInfo` for that edition             |
| `GET /api/games/{game}/messages/{language}` |          | the game's catalogue                    |
| `GET /api/games/{game}/bests`         |                | `Bests`                                 |
| `GET /api/tables?before=`             |                | `TableList`, the visitor's own          |
| `POST /api/tables`                    | `NewTable`     | `TableLink`                             |
| `GET /api/join/{code}`                |                | `TableLink`                             |
| `GET /api/tables/{id}`                |                | `TableSummary`                          |
| `DELETE /api/tables/{id}`             |                | 204; for a guest it only leaves the list|
| `GET /api/tables/{id}/record`         |                | the record's file, without secrets      |
| `GET /api/tables/{id}/replay?start=`  |                | `Replay`                                |
| `POST /api/replay?start=`             | a record's bytes | `Replay`                              |
| `POST /api/review`                    | a record's bytes | lines of progress, then the review    |
| `GET /api/qr.svg?path=`               |                | a QR code of `Site.address` + path      |
| `WS /api/tables/{id}/socket?watch=1`  | `Request`s     | `Snapshot`, then any `ServerMessage`    |

Every other path is the client's page, which has a table at `/t/{id}` and joins at `/join/{code}`.
A failed request gives a 4xx or 5xx status and a `Failure`.

A visitor is an unguessable token. The server sets it as an HttpOnly cookie on the first response, so a
page does nothing; a program may send `Authorization: Bearer` with 22 or more characters of its own.
With `watch=1` a socket is a spectator's, whatever seats its visitor holds.

Each request on a socket has an `id`, and is answered by exactly one message with that `id`, in order
(only `hint` and `ping` may be answered out of turn). After a reconnect, send the unanswered ones again: a repeat
acts once. Times are milliseconds since 1970 on the server's clock.
"""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.json_schema import models_json_schema

Data = dict[str, Any]
Id = Annotated[str, Field(min_length=1, max_length=40)]
Name = Annotated[str, Field(max_length=40)]
Word = Annotated[str, Field(max_length=200)]
SeatNumber = Annotated[int, Field(ge=0, lt=1000)]
TurnSeconds = Annotated[float, Field(ge=1, le=14 * 24 * 3600)]
Status = Literal["lobby", "playing", "over", "broken"]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Text(Model):
    """Something to read: a catalogue's key, and values that may be `Text`s or lists themselves."""

    key: str
    values: Data


class Failure(Model):
    error: Text
    problems: list[Text]
    """Every mistake of a file, the first of which is `error`."""
    text: str
    """The same in English."""


# Games.


class OptionInfo(Model):
    name: str
    kind: Literal["flag", "number", "choice", "seats", "per_seat"]
    default: Any
    choices: list[str]
    from_edition: bool
    """Whether the choices are names from the edition, which have no entry in a catalogue."""
    low: int
    high: int
    players: int | None
    """The only player count at which it may leave its default."""
    needs: str | None
    """A flag that must be on before it may leave its default."""


class RaceInfo(Model):
    """The game's timed phase."""

    seconds: float
    paced: str
    """The action that takes `pace` seconds."""
    pace: float
    cap: str
    """The option that a timed table sets by itself."""


class GameInfo(Model):
    name: str
    min_players: int
    max_players: int
    options: list[OptionInfo]
    editions: list[str]
    """The names of the built-in editions, `standard` first."""
    race: RaceInfo | None


class Site(Model):
    version: str
    games: list[GameInfo]
    bots: list[str]
    """The levels, weakest first, then any that the host named."""
    address: str
    """What to put before a path in a link for another device, such as `http://192.168.1.5:8437`."""
    shared: bool
    """Whether other devices can reach this server."""
    today: str
    """The date of the daily challenge, in UTC."""


class EditionQuery(Model):
    edition: Data | Word | None = None
    """An edition's data, or the name of a built-in one."""


class Best(Model):
    """The visitor's best solo score for one edition, set of options and, if daily, date."""

    options: Data
    edition: str
    daily: str | None
    score: int
    table: str
    at: float


class Bests(Model):
    bests: list[Best]


# Making and finding tables.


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
    options: Data = {}
    settings: Settings = Field(default_factory=Settings)
    timed: bool = True
    """Whether a game's race runs against the clock."""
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
    created: float
    updated: float


class TableList(Model):
    tables: list[TableSummary]
    """The last played first."""
    before: float | None
    """Pass it back for older tables; null when there are none."""


# A live table.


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
    winners: list[int]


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


class Live(Model):
    """The table as one socket sees it."""

    status: Status
    seats: list[Seat]
    settings: Settings
    series: Series
    next: str | None
    """The table of the rematch or of the series' next game, where everybody has the same seat."""
    host: bool
    mine: list[int]
    """The seats that this visitor holds."""
    connected: list[int]
    """People's seats whose device is here."""
    watching: int
    waiting: list[int]
    """The seats that must act, confirm or get ready."""
    deadlines: list[tuple[int, float]]
    """Seats on the turn clock, each with the time when it runs out."""
    race: Race | None
    seat: int | None
    """Whose view this is: of `mine`, the one to act. Null for a spectator, and until one's heat runs."""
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


class Asking(Model):
    id: Id


class Move(Asking):
    """A seat's command, refused if the seat's view has changed since it was made."""

    seat: SeatNumber
    version: int
    after: Id | None = None
    """For quick taps: the seat's previous command, not yet answered, whose outcome replaces `version`."""


class Act(Move):
    """Take all of these actions, or none."""

    type: Literal["act"]
    texts: Annotated[list[Word], Field(min_length=1, max_length=64)]
    confirm: bool = False
    """Confirm too, if they finish the turn."""


class Undo(Move):
    type: Literal["undo"]
    count: Annotated[int, Field(ge=1)] = 1
    """More than were drafted takes back all."""


class Confirm(Move):
    type: Literal["confirm"]


class Ready(Asking):
    """This device's seat in the heat is ready."""

    type: Literal["ready"]


class Sit(Asking):
    """Take an open seat, the first unless one is named; or rename one's own."""

    type: Literal["sit"]
    seat: SeatNumber | None = None
    name: Name


class Vacate(Asking):
    """Open a seat: one's own, or as the host a bot's or a guest's. A removed guest cannot return."""

    type: Literal["vacate"]
    seat: SeatNumber


class SetBot(Asking):
    """The host or the seat's holder hands it to a bot, or with null back to its person."""

    type: Literal["bot"]
    seat: SeatNumber
    bot: Word | None


class Start(Asking):
    """The host begins: this bot fills the open seats, or with null they are taken away."""

    type: Literal["start"]
    bot: Word | None = "normal"


class Configure(Asking):
    type: Literal["settings"]
    settings: Settings


class Rematch(Asking):
    """Once the game is over, make the series' next game or a new series. It sets `Live.next`."""

    type: Literal["rematch"]


class Transfer(Asking):
    """Answers with a `key` that moves a seat, or with null all that this visitor holds here."""

    type: Literal["transfer"]
    seat: SeatNumber | None = None


class Claim(Asking):
    """Use a transfer's key, which works once. The client's link for it is `/t/{id}#key={key}`."""

    type: Literal["claim"]
    key: Word


class Look(Asking):
    """Show another of one's own seats, where several of them may act."""

    type: Literal["look"]
    seat: SeatNumber


class WhyNot(Asking):
    """Answers with the `reason` that `act` would refuse these actions."""

    type: Literal["why"]
    seat: SeatNumber
    texts: Annotated[list[Word], Field(min_length=1, max_length=64)]


class AskHints(Asking):
    """Answers with `hints` for the seat's next action, best first."""

    type: Literal["hint"]
    seat: SeatNumber


class Explain(Asking):
    """Answers with the `parts` of any seat's score, as this socket sees it."""

    type: Literal["explain"]
    seat: SeatNumber


class Ping(Asking):
    """Answers at once with `now`, to set the client's clock and show that the line is alive."""

    type: Literal["ping"]


Command = Act | Undo | Confirm | Ready | Sit | Vacate | SetBot | Start | Configure | Rematch | Claim
Question = Transfer | Look | WhyNot | AskHints | Explain | Ping
Request = Annotated[Command | Question, Field(discriminator="type")]
ServerMessage = Annotated[
    Snapshot | Update | Refused | Answer | Closed, Field(discriminator="type")
]


# Replays.


class Frame(Model):
    """The position after an event; frame 0 is the start."""

    event: LogEntry | None
    seat: int | None
    """Whose view this is: the seat whose secret the event was, else a spectator's."""
    view: Data
    scores: list[int]
    waiting: list[int]


class Replay(Model):
    """A page of frames: up to 1,000, and fewer where views are large."""

    game: str
    options: Data
    seats: list[Seat]
    components: Data
    events: int
    """In the whole record, which so has one frame more."""
    winners: list[int]
    breakdown: list[list[Part]]
    """At the record's end."""
    start: int
    frames: list[Frame]
    record: str | None
    """On the first page, the record's text, as `Origin.record` takes it."""


class Socket(Model):
    """Names the two directions of a socket for the generated types."""

    request: Request
    message: ServerMessage


def json_schema() -> Data:
    """Every model, under `$defs`."""
    http = (Failure, Site, EditionQuery, Bests, NewTable, TableLink, TableList, Replay)
    roots: tuple[type[BaseModel], ...] = (*http, Socket)
    return models_json_schema([(model, "validation") for model in roots], title="Protocol")[1]


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=1))

"""The kinds of entry in a table's journal. Each is stored as `[kind, time, *fields]`.

Entries hold outcomes, such as the dice that fell, so replaying them needs no clock, no bot and no
policy. A field that joins a kind has a default, and is stored only when it differs from that.
"""

from typing import Any, Literal, NamedTuple, TypeAlias, get_args

Why: TypeAlias = Literal["clock", "asked", "failed", "confirmed", "time_up"]
"""Why the table acted for a seat. A bot chose since the turn `clock` ran out, since it was `asked`
to stand in, or since the seat's own bot `failed`. Nobody chose where a finished draft was
`confirmed`, or where a race's `time_up` stopped the seat."""


# The game.


class Start(NamedTuple):
    kept: list[int]
    """The seats that play; the others are taken away."""


class Draft(NamedTuple):
    seat: int
    texts: list[str]


class Undo(NamedTuple):
    seat: int
    actions: int


class Commit(NamedTuple):
    seat: int
    texts: list[str]
    """The seat's draft, and whatever follows it."""
    by_person: bool
    why: Why | None = None
    bot: str | None = None
    """The stand-in that chose the last of the texts."""


class Chance(NamedTuple):
    text: str


class Done(NamedTuple):
    """A command has been run, and a repeat of it does nothing."""

    visitor: str
    command: str
    seat: int | None


class Hinted(NamedTuple):
    """The seat has had its first hint."""

    seat: int


# Time.


class Ready(NamedTuple):
    seats: list[int]


class Countdown(NamedTuple):
    """A heat's ready check is complete."""


class Beat(NamedTuple):
    """A heat is running at this time."""


class Restart(NamedTuple):
    """No server had the table since the entry before."""


class Late(NamedTuple):
    """These seats' turn clocks have run out."""

    seats: list[int]


class Overtime(NamedTuple):
    """A late seat's person takes the turn back from the bot."""

    seat: int
    seconds: float


# People.


class Seated(NamedTuple):
    number: int
    name: str
    owner: str | None
    bot: str | None


class Remove(NamedTuple):
    visitor: str
    name: str | None = None
    """Where the visitor has no seat to be named after."""


class Readmit(NamedTuple):
    visitor: str


class Arrive(NamedTuple):
    """Somebody who was brought along from the game before has opened this one."""

    visitor: str


class Offer(NamedTuple):
    key: str
    giver: str
    seat: int | None
    expires: float


class Claim(NamedTuple):
    key: str
    taker: str


class Moved(NamedTuple):
    """A claim at an earlier table of the same people holds here too."""

    giver: str
    seat: int | None
    taker: str


class Pass(NamedTuple):
    """A shared device is handed toward this seat's person."""

    seat: int


class Hold(NamedTuple):
    """The seat's person has the shared device."""

    seat: int


# The table.


class Configure(NamedTuple):
    hints: bool
    undo: bool
    turn_seconds: float | None


class Next(NamedTuple):
    table: str | None
    """The rematch or the series' next game; None once that has been deleted."""


class Deleted(NamedTuple):
    """An earlier game of the series can no longer be opened."""

    table: str


Change: TypeAlias = (
    Start
    | Draft
    | Undo
    | Commit
    | Chance
    | Done
    | Hinted
    | Ready
    | Countdown
    | Beat
    | Restart
    | Late
    | Overtime
    | Seated
    | Remove
    | Readmit
    | Arrive
    | Offer
    | Claim
    | Moved
    | Pass
    | Hold
    | Configure
    | Next
    | Deleted
)
Entry: TypeAlias = list[Any]
"""A change with its time, as it is stored."""

_STORED_AS = {Seated: "seat", Configure: "settings"}
KINDS: dict[type, str] = {
    kind: _STORED_AS.get(kind, kind.__name__.lower()) for kind in get_args(Change)
}
_BY_NAME = {name: kind for kind, name in KINDS.items()}


def stored(change: Change, now: float) -> Entry:
    entry = [KINDS[type(change)], now, *change]
    for _ in change._field_defaults:
        if entry[-1] is None:
            entry.pop()
    return entry


def read(entry: Entry) -> Change:
    change: Change = _BY_NAME[entry[0]](*entry[2:])
    return change

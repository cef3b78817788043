"""A record as frames for the replay viewer."""

from gemtable.server.schema.base import Data, Model, Text
from gemtable.server.schema.live import LogEntry, Part
from gemtable.server.schema.tables import Seat


class Frame(Model):
    """The position after an event; frame 0 is the start."""

    event: LogEntry | None
    caption: list[Text]
    """Sentences for an event of which the game's log says nothing; else none."""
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

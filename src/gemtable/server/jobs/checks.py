"""Checks of what visitors upload. They run in a worker process, where a slow one can be stopped."""

from gemtable.core.text import Json, Message
from gemtable.games import find
from gemtable.server.jobs import replay
from gemtable.table.errors import Refusal


def edition(game: str, data: Json) -> Json:
    return find(game).read_edition(data)


def origin(raw: bytes, events: int) -> Json:
    """A record's data, cut to its first events, from which a game can go on."""
    record = replay.read(raw)
    if events > len(record.events):
        raise Refusal(Message("table.origin.short", events=len(record.events)))
    del record.events[events:]
    if not record.replay().actors():
        raise Refusal(Message("core.over"))
    return record.to_json()

"""A record as frames for the replay viewer, and as a review. This runs in a worker process."""

import time
from collections.abc import Callable

from gemtable.bots.review import REVIEW_SECONDS
from gemtable.bots.wording import caption
from gemtable.core import files
from gemtable.core.contract import CHANCE, PUBLIC, State
from gemtable.core.records import Record
from gemtable.core.text import Json
from gemtable.games import find
from gemtable.table import advice
from gemtable.table.annals import Annals
from gemtable.table.encoding import Raw, dumps
from gemtable.table.play import log_entry, score_parts
from gemtable.table.seats import Seat

PAGE_FRAMES = 1000
PAGE_CHARACTERS = 3_000_000


def read(raw: bytes) -> Record:
    """The record in an uploaded file, checked event by event."""
    return Record.loads(files.decode(raw, "record"), "record", find)


def reviewed(
    raw: bytes, progress: Callable[[float], None], seconds: float = REVIEW_SECONDS
) -> Json:
    """The review, within `seconds` that include the reading of the record."""
    deadline = time.monotonic() + seconds
    record = read(raw)
    return advice.reviewed(record, progress, deadline - time.monotonic())


def page(raw: bytes, start: int) -> str:
    """The JSON of a page of frames, from the one after `start` events."""
    record = read(raw)
    game, state = record.game, record.game.start()
    frames = [_frame(state, {"event": None, "caption": []}, None)] if start == 0 else []
    size, annals = 0, Annals(record.meta)
    for number, (actor, text) in enumerate(record.events, 1):
        action = state.parse(actor, text)
        if number < start or len(frames) >= PAGE_FRAMES or size > PAGE_CHARACTERS:
            state.play(actor, action)
            continue
        told, confidant = _told(annals, number, state, actor, action), state.secret(actor)
        state.play(actor, action)
        frames.append(_frame(state, told, None if confidant == PUBLIC else confidant))
        size += len(frames[-1])
    seats = range(game.players)
    return dumps(
        {
            "game": game.name,
            "options": game.options,
            "seats": [_seat(record, seat).to_json(game, seat) for seat in seats],
            "components": game.components(),
            "events": len(record.events),
            "winners": state.winners(),
            "breakdown": [score_parts(state, seat) for seat in seats],
            "start": start,
            "frames": [Raw(frame) for frame in frames],
            "record": record.dumps() if start == 0 else None,
        }
    )


def _told(annals: Annals, number: int, state: State, actor: int, action: int) -> Json:
    """An event's log entry, and a caption if the game's log passes over it."""
    entry = log_entry(state, actor, action, state.write(actor, action))
    said = []
    if not entry["lines"]:
        said = annals.tell({"lines": [caption(state, actor, action).to_json()]}, number)["lines"]
    return {"event": annals.tell(entry, number), "caption": said}


def _frame(state: State, told: Json, seat: int | None) -> str:
    waiting = [actor for actor in state.actors() if actor != CHANCE]
    view, scores = state.view(seat), state.seen_by(seat).scores()
    return dumps({**told, "seat": seat, "view": view, "scores": scores, "waiting": waiting})


def _seat(record: Record, number: int) -> Seat:
    name = record.names[number] if number < len(record.names) else ""
    if name == record.game.colour(number).capitalize():
        name = ""  # The client says it in its own language.
    bots = record.meta.get("bots")
    bot = bots[number] if isinstance(bots, list) and number < len(bots) else None
    return Seat(name, bot=bot) if isinstance(bot, str) else Seat(name, owner="somebody")

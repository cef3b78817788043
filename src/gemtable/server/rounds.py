"""An event's live tables: founding them, and taking in their results.

An event is stored first and its tables after, so each look at it completes whatever a process that
stopped in between left undone. No process has to remember an event.
"""

import asyncio
import contextlib
import random
from functools import partial

from gemtable.club import seating
from gemtable.club.event import Event, Meeting, Result, Round
from gemtable.core.text import Json
from gemtable.games import find
from gemtable.server.context import Server
from gemtable.table import commands
from gemtable.table.encoding import digest
from gemtable.table.errors import NotFound, Refusal
from gemtable.table.seats import Seat
from gemtable.table.setup import CODE_LENGTH, CODE_LETTERS, Settings, TableSetup, new_id, new_seed
from gemtable.table.storage import events, players
from gemtable.table.table import Table

STAND_IN = "normal"
_FOUNDING_SECONDS = 10
"""How long the process that began a round is left alone to found its tables."""


def code_from(secret: str, length: int) -> str:
    return "".join(random.Random(secret).choices(CODE_LETTERS, k=length))


async def start(server: Server, event: Event, boxes: int) -> None:
    """Seat the next round, unless somebody else has meanwhile."""
    event.check_next_round()
    seed, before = new_seed(), len(event.rounds)
    tables = await server.jobs.run(seating.seat, event, new_seed())
    meetings = [Meeting(seats, event.layouts[len(seats)], new_id()) for seats in tables]
    for meeting in [one for one in meetings if None not in one.seats][:boxes]:
        meeting.table = None

    def add(current: Event) -> None:
        if len(current.rounds) == before and current.present() == event.present():
            current.check_next_round()
            current.rounds.append(Round(seed, server.hall.clock.now(), meetings))

    saved = await server.hall.store.ask(events.change, event.id, add)
    if len(saved.rounds) == before:
        await start(server, saved, boxes)
    elif saved.rounds[-1].seed == seed:
        await _found(server, saved, meetings)


async def look(server: Server, event_id: str, visitor: str) -> events.Look:
    """The event, brought up to date with its tables."""
    ask = server.hall.store.ask
    found = await ask(events.look, event_id, visitor)
    event, statuses = found.event, found.statuses
    missing = [one for one in event.playing() if one.table and one.table not in statuses]
    overdue = missing and server.hall.clock.now() > event.rounds[-1].started + _FOUNDING_SECONDS
    finished = [key for key, status in statuses.items() if status == "over"]
    if overdue:
        await _found(server, event, missing)
    if finished:
        results = {key: _result(await server.summary(key)) for key in finished}

        def take_in(current: Event) -> None:
            for meeting in current.playing():
                meeting.result = results.get(meeting.table or "")

        await ask(events.change, event_id, take_in)
    return await ask(events.look, event_id, visitor) if overdue or finished else found


async def set_stand_in(server: Server, event: Event, entrant: int) -> None:
    """A bot plays on for somebody who has gone, until they are back."""
    bot = None if event.entrant(entrant).present else STAND_IN
    for meeting in event.playing():
        if meeting.table and entrant in meeting.seats:
            command = partial(commands.set_bot, number=meeting.seats.index(entrant), bot=bot)
            # The game may have ended meanwhile.
            with contextlib.suppress(Refusal, NotFound):
                await server.hall.run(meeting.table, _host(event), command)


async def _found(server: Server, event: Event, meetings: list[Meeting]) -> None:
    ask, seed = server.hall.store.ask, event.rounds[-1].seed
    terms = await ask(events.terms_of, event.id)
    devices = await ask(players.devices, [one.player for one in event.entrants if one.player])

    def seat_for(number: int | None) -> Seat:
        if number is None:
            return Seat(bot=STAND_IN)
        one = event.entrants[number]
        owner = devices.get(one.player or "")
        return Seat(one.name, owner, None if owner and one.present else STAND_IN)

    async def found(table_id: str, seats: list[Seat]) -> None:
        setup = TableSetup(
            await server.build(find(event.game), len(seats), terms["edition"], terms["options"]),
            _host(event),
            seats,
            Settings(hints=False, turn_seconds=terms["turn_seconds"]),
            code_from(f"{seed} code {table_id}", CODE_LENGTH),
            digest(f"{seed} dice {'' if event.same_dice else table_id}")[:32],
            race_seconds=terms["race_seconds"],
            awaited=[seat.owner for seat in seats if seat.owner],
        )
        await server.hall.found(Table(table_id, setup))

    live = [(one.table, list(map(seat_for, one.seats))) for one in meetings if one.table]
    await asyncio.gather(*(found(*table) for table in live))


def _host(event: Event) -> str:
    """Nobody's visitor, so that no player can turn hints on or delete a result."""
    return f"event {event.id}"


def _result(summary: Json) -> Result:
    had = summary["help"]
    handed = {one["seat"] for one in had["stand_ins"] if one["why"] == "asked"}
    forfeits = sorted(handed | {one["seat"] for one in had["former"]})
    return Result(summary["scores"], summary["winners"], forfeits)

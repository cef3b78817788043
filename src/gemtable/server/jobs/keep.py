"""A table on its way to another gemtable: its journal's rows, with nobody's identity in them.

A finished or solo game travels whole. Any other would give away its dice and its secrets, so it
travels as a table that plays on from what its visitor may know, and gets new dice where it arrives.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict, get_type_hints

import msgspec

from gemtable.core.contract import CHANCE
from gemtable.core.errors import BadSetup, GemtableError
from gemtable.core.text import Json, Message
from gemtable.table import entries, referee, results
from gemtable.table.encoding import digest, dumps, loads
from gemtable.table.entries import Change
from gemtable.table.live.journal import Journal
from gemtable.table.live.ports import Batch
from gemtable.table.seats import Seat, tidy_name
from gemtable.table.setup import TableSetup, new_seed
from gemtable.table.table import Table

ME = "me"
_PEOPLE = ("visitor", "owner", "giver", "taker", "key")
"""The fields of entries that say who somebody is, or would let a reader take a seat."""
_LONGEST_NAME = 50

Event = tuple[int, str]
Timed = tuple[Change, float]


class _EarlierGame(TypedDict):
    table: str
    scores: list[int]
    winners: list[int]


class Place(NamedTuple):
    """Where an arriving table goes, and whose it becomes."""

    table_id: str
    code: str
    created: float
    visitor: str
    bots: tuple[str, ...]
    """Those that may be loaded here."""
    now: float


def pack(rows: Sequence[str], visitor: str) -> list[str]:
    table = Journal.replay("", rows).table
    setup, changes = table.setup, _changes(rows)
    if table.status != "over" and (table.play.game.players > 1 or not table.started):
        setup, changes = _so_far(table, _events(setup, changes), visitor)
    aliases = {visitor: ME}
    setup, changes = _renamed(
        setup, changes, lambda one: aliases.setdefault(one, f"{len(aliases)}")
    )
    return [dumps(setup.to_json()), *_rows(changes)]


def compare(ours: Sequence[str], visitor: str, arriving: Sequence[str]) -> str:
    """Whether the arriving table is `known` already, has `continued` ours, or `differs`."""
    mine, theirs = (_events(*_read(rows)) for rows in (pack(ours, visitor), arriving))
    if mine[: len(theirs)] == theirs:
        return "known"
    return "continued" if theirs[: len(mine)] == mine else "differs"


def unpack(rows: Sequence[str], place: Place) -> tuple[Batch, Json]:
    """What to store, and the terms that a new table's form would have had to meet."""
    try:
        table = _arrived(*_read(rows), place)
        results.series(table)
        batch, written = Batch(), _rows([(entries.read(one), one[1]) for one in table.unsaved])
        Journal(table).save(batch, 0, table.time)
    except BadSetup:
        raise
    except Exception as error:
        raise _damaged(error) from error
    first = batch.rows[0]
    batch.rows = [first, *({**first, "number": n, "data": row} for n, row in enumerate(written, 1))]
    batch.founded[0] |= {"created": min(place.created, table.time), "rows": len(batch.rows)}
    setup = table.setup
    terms = {"race_seconds": setup.race_seconds, "series": setup.series_length}
    return batch, {**terms, "settings": msgspec.to_builtins(table.settings)}


def _so_far(table: Table, events: list[Event], visitor: str) -> tuple[TableSetup, list[Timed]]:
    play, seats, held = table.play, table.seating.seats, table.seating.held_by(visitor)
    drafts = [entries.Draft(seat, play.drafted(seat)) for seat in held if play.drafted(seat)]
    if table.seating.members() != {visitor}:
        events, hidden = events[: play.public], events[play.public :]
        if any(actor == CHANCE for actor, _ in hidden):
            drafts = []
        else:
            events += [event for event in hidden if event[0] in held]
    setup = replace(
        table.setup,
        game=play.game,
        seats=[seat if seat.kind == "bot" else replace(seat, owner=visitor) for seat in seats],
        settings=table.settings,
        seed="",
        chosen_seed=False,
        earlier_games=table.earlier_games,
        events=events if table.started else table.setup.events,
        # No turn clock runs until the table is opened.
        awaited=[visitor],
    )
    changes: list[Change] = [entries.Start(list(range(len(seats)))), *drafts]
    return setup, [(change, table.time) for change in changes]


def _arrived(setup: TableSetup, changes: list[Timed], place: Place) -> Table:
    """Every person's seat ends as the visitor's, so that the game can go on at one device."""

    def known_here(alias: str) -> str:
        return place.visitor if alias == ME else digest(f"{place.visitor} {alias}")[:32]

    def fit(name: str, bot: str | None) -> Json:
        if bot is not None and bot not in place.bots:
            name, bot = name or bot, referee.STAND_IN
        return {"name": tidy_name(name)[:_LONGEST_NAME], "bot": bot}

    setup, changes = _renamed(setup, changes, known_here)
    seats = [replace(seat, **fit(seat.name, seat.bot)) for seat in setup.seats]
    own = {"host": place.visitor, "code": place.code, "seed": setup.seed or new_seed()}
    table = Table(place.table_id, replace(setup, seats=seats, **own))  # type: ignore[arg-type]
    for change, time in changes:
        if isinstance(change, entries.Seated):
            change = change._replace(**fit(change.name, change.bot))
        table.write(change, min(time, place.now))
    for other in sorted(table.seating.members() - {place.visitor}):
        table.write(entries.Moved(other, None, place.visitor), table.time)
    # Whoever wrote the file knows this seed, and must not play others with it.
    will_be_rolled = setup.daily or table.status != "over"
    if not table.started or (setup.seed and will_be_rolled and len(seats) > 1):
        raise ValueError("an unfinished game with its seed")
    return table


def _renamed(
    setup: TableSetup, changes: list[Timed], alias: Callable[[str], str]
) -> tuple[TableSetup, list[Timed]]:
    def seated(seat: Seat) -> Seat:
        return replace(seat, owner=seat.owner and alias(seat.owner))

    def changed(change: Change) -> Change:
        fields = change._asdict()
        named: Json = {name: alias(fields[name]) for name in _PEOPLE if fields.get(name)}
        return change._replace(**named)

    seats, awaited = [*map(seated, setup.seats)], [*map(alias, setup.awaited)]
    setup = replace(setup, host=alias(setup.host), seats=seats, awaited=awaited)
    return setup, [(changed(change), time) for change, time in changes]


def _read(rows: Sequence[str]) -> tuple[TableSetup, list[Timed]]:
    """Rows that anybody may have written, with every value of its proper type."""
    try:
        stored = loads(rows[0])
        setup = TableSetup.from_json(stored)
        kinds = {**get_type_hints(TableSetup), "earlier_games": list[_EarlierGame]}
        for name in kinds.keys() & stored.keys() - {"game"}:
            msgspec.convert(stored[name], kinds[name])
        return setup, [
            (msgspec.convert(list(change), type(change)), msgspec.convert(time, float))
            for change, time in _changes(rows)
        ]
    except BadSetup:
        raise
    except Exception as error:
        raise _damaged(error) from error


def _changes(rows: Sequence[str]) -> list[Timed]:
    timed = ((entries.read(entry), entry[1]) for row in rows[1:] for entry in loads(row))
    return [one for one in timed if not isinstance(one[0], entries.Done)]


def _rows(changes: list[Timed]) -> list[str]:
    return [dumps([entries.stored(*one)]) for one in changes]


def _events(setup: TableSetup, changes: list[Timed]) -> list[Event]:
    events = [(actor, text) for actor, text in setup.events]
    for change, _ in changes:
        if isinstance(change, entries.Chance):
            events.append((CHANCE, change.text))
        elif isinstance(change, entries.Commit):
            events += [(change.seat, text) for text in change.texts]
    return events


def _damaged(error: Exception) -> GemtableError:
    why: Any = error.message if isinstance(error, GemtableError) else str(error)[:100]
    return GemtableError(Message("server.keep.damaged", why=why))

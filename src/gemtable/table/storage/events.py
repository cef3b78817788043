"""A club's events, each stored whole. Pass each function to `Store.ask`."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Column, Connection, Select, func, select

from gemtable.club.event import Event
from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.table.encoding import digest, dumps, loads
from gemtable.table.errors import NotFound
from gemtable.table.storage.schema import entrants, events, players, sealed, tables

MOST_IN_A_SEASON = 100
LISTED = 50


class Look(NamedTuple):
    """An event as a visitor finds it."""

    event: Event
    season: str | None
    organises: bool
    players: set[str]
    """Those on the visitor's device."""
    statuses: dict[str, str]
    """Of the live tables that have no result yet, as far as they are founded."""


def create(connection: Connection, organiser: str, event: Event, terms: Json) -> None:
    """An organiser's events with one season's name make that season. A repeat changes nothing."""
    if connection.scalar(select(events.c.id).where(events.c.id == event.id)):
        return
    season = _season_id(connection, organiser, event.season) if event.season else None
    count = select(func.count()).where(events.c.season == season)
    if season and (connection.scalar(count) or 0) >= MOST_IN_A_SEASON:
        raise GemtableError(Message("club.season_full", limit=MOST_IN_A_SEASON))
    row = {"id": event.id, "organiser": organiser, "season": season, "created": event.created}
    connection.execute(events.insert().values(**row, terms=dumps(terms), data=event.dumps()))


def look(connection: Connection, event_id: str, visitor: str) -> Look:
    event = _read(connection, event_id)
    its = select(events.c.season, events.c.organiser).where(events.c.id == event_id)
    season, organiser = connection.execute(its).one()
    playing = [meeting.table for meeting in event.playing()]
    found = connection.execute(select(tables.c.id, tables.c.status).where(tables.c.id.in_(playing)))
    statuses = {row.id: row.status for row in found}
    here = set(connection.scalars(_on_device(visitor)))
    return Look(event, season, organiser == visitor, here, statuses)


def terms_of(connection: Connection, event_id: str) -> Json:
    found: Json = loads(_column(connection, events.c.terms, event_id))
    return found


def change(connection: Connection, event_id: str, edit: Callable[[Event], None]) -> Event:
    """Edit an event while no other request or process can."""
    its = events.c.id == event_id
    connection.execute(events.update().where(its).values(created=events.c.created))
    event = _read(connection, event_id)
    edit(event)
    connection.execute(events.update().where(its).values(data=event.dumps()))
    _unlist(connection, event_id)
    for table, values in (
        (entrants, [{"player": one.player} for one in event.entrants if one.player]),
        (sealed, [{"table_id": table_id} for table_id in event.sealed_tables()]),
    ):
        if values:
            connection.execute(table.insert().values(event_id=event_id), values)
    return event


def delete(connection: Connection, event_id: str) -> None:
    """Its tables stay with their players."""
    connection.execute(events.delete().where(events.c.id == event_id))
    _unlist(connection, event_id)


def is_sealed(connection: Connection, table_id: str) -> bool:
    return bool(connection.scalar(select(sealed.c.event_id).where(sealed.c.table_id == table_id)))


def of_visitor(connection: Connection, visitor: str) -> list[tuple[str, str | None]]:
    """The latest that the visitor organised or has a player in: each one's text and season."""
    entered = select(entrants.c.event_id).where(entrants.c.player.in_(_on_device(visitor)))
    query = select(events.c.data, events.c.season).order_by(events.c.created.desc()).limit(LISTED)
    theirs = (events.c.organiser == visitor) | events.c.id.in_(entered)
    return [(row.data, row.season) for row in connection.execute(query.where(theirs))]


def of_player(connection: Connection, player: str) -> list[str]:
    """The ids of those that the player has entered."""
    return list(connection.scalars(select(entrants.c.event_id).where(entrants.c.player == player)))


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    """Another device organises all that one did."""
    connection.execute(events.update().where(events.c.organiser == giver).values(organiser=taker))


def of_season(connection: Connection, season: str) -> list[str]:
    """Each one's text, the earliest first."""
    query = select(events.c.data).where(events.c.season == season).order_by(events.c.created)
    return list(connection.scalars(query))


def _season_id(connection: Connection, organiser: str, name: str) -> str:
    """It starts with a digest of the name, and does not change with the organiser's device."""
    mark = digest(fold(name))[:8]
    theirs = select(events.c.season).where(events.c.organiser == organiser)
    found: str | None = connection.scalar(theirs.where(events.c.season.startswith(mark)).limit(1))
    return found or mark + secrets.token_hex(8)


def _on_device(visitor: str) -> Select[str]:
    return select(players.c.id).where(players.c.visitor == visitor)


def _read(connection: Connection, event_id: str) -> Event:
    return Event.loads(_column(connection, events.c.data, event_id))


def _column(connection: Connection, column: Column[str], event_id: str) -> str:
    text: str | None = connection.scalar(select(column).where(events.c.id == event_id))
    if text is None:
        raise NotFound(Message("club.not_found"))
    return text


def _unlist(connection: Connection, event_id: str) -> None:
    for table in (entrants, sealed):
        connection.execute(table.delete().where(table.c.event_id == event_id))

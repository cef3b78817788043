"""What the database does without a journal. Pass each function to `Store.ask`."""

from typing import Any

from sqlalchemy import Connection, exists, or_, select

from gemtable.core.text import Json
from gemtable.table.clock import milliseconds
from gemtable.table.encoding import loads
from gemtable.table.storage.schema import bests, members, tables

PAGE = 50
BESTS_LISTED = 500

# Rematches keep their code, so the tables of one code are one company's games, in order of founding.
_kin = tables.alias("kin")
_IS_LATER = (_kin.c.code == tables.c.code) & (_kin.c.created > tables.c.created)
_SUMMARIES = select(tables, exists().where(_IS_LATER).label("continued"))


def summary(connection: Connection, table_id: str, visitor: str) -> Json | None:
    row = connection.execute(_SUMMARIES.where(tables.c.id == table_id)).first()
    return None if row is None else _summary(row, visitor)


def tables_of(
    connection: Connection, visitor: str, before: float | None, unfinished: bool = False
) -> Json:
    """A page of the visitor's tables, the last played first. `before` is in milliseconds."""
    query = _SUMMARIES.join(members, members.c.table_id == tables.c.id)
    query = query.where(members.c.visitor == visitor).order_by(tables.c.updated.desc())
    if unfinished:
        query = query.where(tables.c.status.in_(["lobby", "playing"]))
    if before is not None:
        query = query.where(tables.c.updated < before / 1000)
    rows = list(connection.execute(query.limit(PAGE + 1)))
    oldest = None
    if len(rows) > PAGE:
        # Tables of one instant stay on one page, since the next begins before that instant.
        oldest = rows[PAGE - 1].updated
        rows = list(connection.execute(query.where(tables.c.updated >= oldest)))
    return {"tables": [_summary(row, visitor) for row in rows], "before": milliseconds(oldest)}


def unlist(connection: Connection, table_id: str, visitor: str) -> None:
    """Take a table that cannot be replayed off a guest's list."""
    listing = (members.c.table_id == table_id, members.c.visitor == visitor)
    connection.execute(members.delete().where(*listing))


def table_with_code(connection: Connection, code: str) -> str | None:
    """Rematches keep their code, so it leads to the newest."""
    query = select(tables.c.id).where(tables.c.code == code).order_by(tables.c.created.desc())
    found: str | None = connection.scalar(query.limit(1))
    return found


def relatives(connection: Connection, table_id: str) -> list[str]:
    """The tables that may lead to this one: the game before it, and the rest of its series."""
    own = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if own is None:
        return []
    card = loads(own.card)
    kin = select(tables.c.id).where(tables.c.code == own.code, tables.c.id != table_id)
    before = kin.where(tables.c.created <= own.created).order_by(tables.c.created.desc()).limit(1)
    after = kin.where(tables.c.created > own.created).order_by(tables.c.created)
    rest = after.limit(card["series_length"] - card["series_game"])
    return [*connection.scalars(before), *connection.scalars(rest)]


def links(connection: Connection, table_id: str, linked: list[str]) -> tuple[list[str], str | None]:
    """Which of the linked tables are deleted, and the first table after this one that is not."""
    found = set(connection.scalars(select(tables.c.id).where(tables.c.id.in_(linked))))
    later = select(_kin.c.id).where(tables.c.id == table_id, _IS_LATER).order_by(_kin.c.created)
    return [one for one in linked if one not in found], connection.scalar(later.limit(1))


def public_events(connection: Connection, table_id: str) -> int | None:
    """How many of a table's events are no secret; None if there is no such table."""
    progress = connection.scalar(select(tables.c.progress).where(tables.c.id == table_id))
    return None if progress is None else int(loads(progress)["public"])


def bests_of(connection: Connection, visitor: str, game: str) -> list[Json]:
    kept = exists().where(tables.c.id == bests.c.table_id).label("kept")
    query = select(bests, kept).where(bests.c.visitor == visitor, bests.c.game == game)
    rows = connection.execute(query.order_by(bests.c.at.desc()).limit(BESTS_LISTED))
    return [
        {
            "helped": False,
            **loads(row.terms),
            "deleted": not row.kept,
            "score": row.score,
            "table": row.table_id,
            "at": milliseconds(row.at),
        }
        for row in rows
    ]


def due(connection: Connection, process: int, soon: float, neglected: float) -> list[str]:
    """Tables with a bot or a clock to attend to: ours by `soon`, and anybody's by `neglected`."""
    query = select(tables.c.id).where(
        tables.c.wake <= soon, or_(tables.c.writer == process, tables.c.wake <= neglected)
    )
    return list(connection.scalars(query.order_by(tables.c.wake)))


def _summary(row: Any, visitor: str) -> Json:
    card, progress = loads(row.card), loads(row.progress)
    owners, host = card.pop("owners"), card.pop("host")
    del progress["public"]
    return {
        "id": row.id,
        "status": row.status,
        "continued": bool(row.continued),
        "prepared": False,
        "hints": True,
        "help": None,
        **card,
        **progress,
        "mine": [seat for seat, owner in enumerate(owners) if owner == visitor],
        "host": host == visitor,
        "created": milliseconds(row.created),
        "updated": milliseconds(row.updated),
    }

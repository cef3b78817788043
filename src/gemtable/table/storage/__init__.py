"""The database: SQLite for one process, PostgreSQL for several."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.table.storage.sqlite import SqliteStore
from gemtable.table.storage.store import Store


def open_store(database: str | Path) -> Store:
    """The store at a URL, or in the SQLite file at a path, with its schema brought up to date."""
    if isinstance(database, Path):
        return SqliteStore(URL.create("sqlite", database=str(database)))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise BadSetup(Message("table.database.url")) from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return SqliteStore(url.set(drivername="sqlite"))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadSetup(Message("table.database.url"))
    try:
        from gemtable.table.storage.postgres import PostgresStore
    except ImportError:
        raise BadSetup(Message("table.database.extra")) from None
    return PostgresStore(url.set(drivername="postgresql+psycopg"))

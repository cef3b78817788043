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
    url = _url(database)
    if url.drivername == "sqlite":
        return SqliteStore(url)
    try:
        from gemtable.table.storage.postgres import PostgresStore
    except ImportError:
        raise BadSetup(Message("table.database.extra")) from None
    return PostgresStore(url)


def sqlite_file(database: str | Path) -> Path | None:
    """The file by its one true name; None for PostgreSQL."""
    url = _url(database)
    return Path(str(url.database)).resolve() if url.drivername == "sqlite" else None


def _url(database: str | Path) -> URL:
    if isinstance(database, Path):
        return URL.create("sqlite", database=str(database))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise BadSetup(Message("table.database.url")) from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadSetup(Message("table.database.url"))
    return url.set(drivername="postgresql+psycopg")

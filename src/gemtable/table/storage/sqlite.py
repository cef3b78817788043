"""SQLite, for one server process."""

import contextlib
import os
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import OperationalError

from gemtable.table.live.ports import Batch, Listener
from gemtable.table.storage.store import Store

RESERVE_BYTES = 8 * 2**20
"""Twice the size at which SQLite folds its log into the database."""


class SqliteStore(Store):
    """Deleting is writing, so a file beside the database keeps room for it on a full disk."""

    def __init__(self, url: URL) -> None:
        engine = create_engine(url, connect_args={"timeout": 10})
        event.listen(engine, "connect", _configure)
        self._reserve = Path(f"{url.database}-reserve")
        super().__init__(engine)

    async def listen(self, listener: Listener) -> None:
        await self._in_writer(self._keep_reserve)

    async def erase(self, table_id: str) -> None:
        await super().erase(table_id)
        await self._in_writer(self._keep_reserve)

    def _commit(self, connection: Connection, batch: Batch) -> None:
        try:
            super()._commit(connection, batch)
        except (OperationalError, sqlite3.OperationalError):
            connection.rollback()
            # After a failed commit, SQLAlchemy leaves it to the driver, which may not have.
            connection.connection.rollback()
            if batch.deleted:
                self._reserve.unlink(missing_ok=True)
            # Once it is folded in, the log starts again in the room that it has.
            connection.exec_driver_sql("PRAGMA wal_checkpoint(RESTART)").close()
            super()._commit(connection, batch)

    def _execute_many(self, connection: Connection, text: str, rows: list[Any]) -> None:
        """Past SQLAlchemy, since the event loop waits meanwhile."""
        if not connection.in_transaction():
            connection.begin()
        connection.connection.cursor().executemany(text, rows)

    def _keep_reserve(self) -> None:
        """As much of it as there is room for."""
        with contextlib.suppress(OSError), self._reserve.open("ab", buffering=0) as file:
            while file.tell() < RESERVE_BYTES:
                # Zeros would take no room on a disk that compresses.
                file.write(os.urandom(2**20))

    def _lock_schema(self, connection: Connection) -> None:
        # The driver begins no transaction for DDL. This also finds out now if writing is impossible.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _insert(self, table: Any) -> Any:
        return insert(table)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    # A commit returns only after fsync, so an acknowledged move survives a power cut as well.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")

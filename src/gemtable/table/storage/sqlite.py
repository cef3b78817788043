"""SQLite, for one server process."""

import sqlite3
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.dialects.sqlite import insert

from gemtable.table.storage.store import Store


class SqliteStore(Store):
    def __init__(self, url: URL) -> None:
        engine = create_engine(url, connect_args={"timeout": 10})
        event.listen(engine, "connect", _configure)
        super().__init__(engine)

    def _lock_schema(self, connection: Connection) -> None:
        # The driver begins no transaction for DDL. This also finds out now if writing is impossible.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _insert(self, table: Any) -> Any:
        return insert(table)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    # A commit returns only after fsync, so an acknowledged move survives a power cut as well.
    connection.execute("PRAGMA synchronous = FULL")

"""SQLite in the browser's storage. Tabs share it as a server's processes share PostgreSQL."""

import asyncio
import sqlite3
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, create_engine
from sqlalchemy.dialects.sqlite import insert

from gemtable.core.text import Json, Message
from gemtable.offline.browser import Browser
from gemtable.table.encoding import dumps
from gemtable.table.errors import Unavailable
from gemtable.table.live.ports import Batch, Tail
from gemtable.table.storage import migrations
from gemtable.table.storage.store import Store

T = TypeVar("T")


class BrowserStore(Store):
    """It touches nothing until `open`, so that it can be part of the worker's image."""

    shared = True

    def __init__(self) -> None:
        super().__init__(create_engine("sqlite:///gemtable.db", creator=self._connect))
        self._turn = asyncio.Lock()
        self._round: object = None
        """The task that is between `begin` and `commit`, while the other tabs wait."""

    async def open(self, browser: Browser) -> None:
        self._browser = browser
        self.process = browser.process
        await self._in_writer(self._bring_up_to_date)

    async def begin(self, known: dict[str, int]) -> dict[str, Tail]:
        self._round = asyncio.current_task()
        try:
            return await super().begin(known)
        except Unavailable:
            self._end_round()
            raise

    async def commit(self, batch: Batch) -> None:
        try:
            await super().commit(batch)
        finally:
            self._end_round()
        if changed := [row["key"] for row in batch.progress] + batch.deleted:
            self.announce({"changed": changed})

    async def processes(self) -> set[int]:
        return {self.process, *map(int, (await self._browser.awake()).split())}

    def announce(self, news: Json) -> None:
        self._browser.announce(dumps([self.process, news]))

    def _end_round(self) -> None:
        if self._round is asyncio.current_task():
            self._round = None
            if not self._turn.locked():
                self._browser.disk.release()

    async def _in_writer(self, work: Callable[[], T]) -> T:
        # A caller who gives up must not leave the file changed and unsaved.
        return await asyncio.shield(self._on_disk(work))

    _in_reader = _in_writer

    async def _on_disk(self, work: Callable[[], T]) -> T:
        disk = self._browser.disk
        async with self._turn:
            try:
                await self._step(disk.hold, "table.database.failed")
                result = work()
                await self._step(disk.save, "table.not_saved")
                return result
            finally:
                if self._round is None:
                    disk.release()

    async def _step(self, step: Callable[[], Any], failure: str) -> None:
        try:
            await step()
        except Exception as error:
            # SQLite's caches may hold what the disk does not.
            self._disconnect()
            self.engine.dispose()
            raise Unavailable(Message(failure, why=str(error).partition(":")[0])) from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._browser.disk.path)
        # The disk makes each transaction whole and lasting, so SQLite need not.
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    def _migrate(self) -> None:
        """Left to `open`."""

    def _bring_up_to_date(self) -> None:
        """Alembic is slow to import, so the file remembers which migrations it has seen."""
        names = sorted(path.name for path in Path(migrations.__path__[0]).glob("versions/*.py"))
        mark = zlib.crc32(" ".join(names).encode()) >> 1
        with self.engine.connect() as connection:
            seen = connection.exec_driver_sql("PRAGMA user_version").scalar()
            if not seen:
                # So that deleting a game gives its room back.
                connection.exec_driver_sql("PRAGMA auto_vacuum = FULL")
        if seen != mark:
            super()._migrate()
            with self.engine.connect() as connection:
                connection.exec_driver_sql(f"PRAGMA user_version = {mark}")

    def _lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _insert(self, table: Any) -> Any:
        return insert(table)

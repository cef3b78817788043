"""PostgreSQL, which several server processes share.

Row locks put the writers of a table in order, and NOTIFY tells the others to catch up. Each process
holds an advisory lock for as long as it lives, which is how the others know that it does.
"""

import asyncio
import contextlib
import copy
import logging
import queue
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine, event, func, select, text
from sqlalchemy.dialects.postgresql import insert

from gemtable.core.text import Json
from gemtable.table.encoding import dumps, loads
from gemtable.table.live.ports import Batch, Listener, Writer
from gemtable.table.storage.store import Store

logger = logging.getLogger(__name__)

CHANNEL = "gemtable"
_LOCKS = 0x67656D73
"""The first half of our advisory locks' keys. The second is a process, or 0 for the schema."""
_IDS_A_NOTICE = 200
"""A notice holds under 8,000 bytes."""
_POLL_SECONDS = 0.1
_SIDE_WRITERS = 6
# A frozen process must not hold its tables' locks for ever, nor a lost server hold us.
_CONNECTION: Json = {"connect_timeout": 10, "keepalives_idle": 10}
_SESSION = {"idle_in_transaction_session_timeout": "20s", "synchronous_commit": "on"}
_LIVING = text(
    "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = :locks AND granted"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
).bindparams(locks=_LOCKS)


class PostgresStore(Store):
    shared = True

    def __init__(self, url: URL) -> None:
        options = {key: value for key, value in _CONNECTION.items() if key not in url.query}
        engine = create_engine(url, connect_args=options, pool_pre_ping=True)
        if "options" not in url.query:
            event.listen(engine, "connect", _configure)
        super().__init__(engine)
        self._side_writers: asyncio.LifoQueue[PostgresStore] = asyncio.LifoQueue()
        for _ in range(_SIDE_WRITERS):
            # It has a thread and, from its first use, a connection of its own.
            writer = copy.copy(self)
            writer._thread = ThreadPoolExecutor(1, "side store")
            self._side_writers.put_nowait(writer)
        self._outgoing: queue.SimpleQueue[Json] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._listening = threading.Event()
        self._ear: threading.Thread | None = None

    @contextlib.asynccontextmanager
    async def apart(self) -> AsyncIterator[Writer]:
        writer = await self._side_writers.get()
        try:
            yield writer
        finally:
            self._side_writers.put_nowait(writer)

    async def processes(self) -> set[int]:
        living = await self.ask(lambda connection: set(connection.scalars(_LIVING)))
        return living | {self.process}

    async def listen(self, listener: Listener) -> None:
        arguments = (asyncio.get_running_loop(), listener)
        self._ear = threading.Thread(target=self._keep_listening, args=arguments, daemon=True)
        self._ear.start()
        await asyncio.to_thread(self._listening.wait, 10)

    def announce(self, news: Json) -> None:
        if self._listening.is_set():
            self._outgoing.put(news)

    async def close(self) -> None:
        self._closing.set()
        if self._ear:
            await asyncio.to_thread(self._ear.join, 2)
        while not self._side_writers.empty():
            writer = self._side_writers.get_nowait()
            await writer._in_writer(writer._disconnect)
            writer._thread.shutdown()
        await super().close()

    def _lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_LOCKS, 0)))

    def _insert(self, table: Any) -> Any:
        return insert(table)

    def _notify(self, connection: Connection, batch: Batch) -> None:
        changed = [row["key"] for row in batch.progress] + batch.deleted
        for start in range(0, len(changed), _IDS_A_NOTICE):
            notice = self._notice({"changed": changed[start : start + _IDS_A_NOTICE]})
            connection.execute(select(func.pg_notify(CHANNEL, notice)))

    def _notice(self, news: Json) -> str:
        return dumps([self.process, news])

    def _keep_listening(self, loop: asyncio.AbstractEventLoop, listener: Listener) -> None:
        arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
        options = {**_CONNECTION, **options, "autocommit": True}
        while not self._closing.is_set():
            try:
                with psycopg.connect(*arguments, **options) as connection:
                    self._relay(connection, loop, listener)
            except psycopg.Error as error:
                logger.warning("lost the database's notices, and will try again: %s", error)
                self._listening.clear()
                self._closing.wait(1)

    def _relay(
        self, connection: psycopg.Connection, loop: asyncio.AbstractEventLoop, listener: Listener
    ) -> None:
        def hear(notice: psycopg.Notify) -> None:
            process, news = loads(notice.payload)
            if process != self.process:
                loop.call_soon_threadsafe(listener.heard, process, news)

        connection.execute("SELECT pg_advisory_lock(%s::int, %s::int)", (_LOCKS, self.process))
        connection.execute(f"LISTEN {CHANNEL}")
        self._listening.set()
        loop.call_soon_threadsafe(listener.missed_news)
        while not self._closing.is_set():
            for notice in connection.notifies(timeout=_POLL_SECONDS):
                hear(notice)
            while not self._outgoing.empty():
                news = self._notice(self._outgoing.get())
                connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, news))


def _configure(connection: psycopg.Connection, _record: object) -> None:
    """With statements, since PgBouncer refuses the start-up parameter `options`."""
    for setting in _SESSION.items():
        connection.execute("SELECT set_config(%s, %s, false)", setting)
    connection.commit()

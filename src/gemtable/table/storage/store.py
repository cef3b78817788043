"""Journals on disk. One thread does the hall's writing, a whole group of changes in a transaction."""

import asyncio
import contextlib
import secrets
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, Connection, Engine, Exists, bindparam, exists, func, select
from sqlalchemy.exc import SQLAlchemyError

from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.table.errors import Unavailable
from gemtable.table.live.ports import Batch as Batch
from gemtable.table.live.ports import Listener as Listener
from gemtable.table.live.ports import Tail as Tail
from gemtable.table.live.ports import Writer
from gemtable.table.storage import queries
from gemtable.table.storage.schema import bests, journal, members, tables

T = TypeVar("T")

PAGE_ROWS = 1000
"""A journal is read and erased so many rows at a time, and other tables have their turn between."""
READERS = 4
HEAD_START_SECONDS = 0.003
"""The longest that the event loop stands still while SQLite's writer gets to the disk. The driver
gives up the interpreter at every row, and beside a busy loop would wait each time to have it back."""

_CHANGE_TABLE = tables.update().where(tables.c.id == bindparam("key"))
_DROP_MEMBER = members.delete().where(
    members.c.visitor == bindparam("visitor"), members.c.table_id == bindparam("table_id")
)
_ADD_TABLE, _ADD_ROWS = tables.insert(), journal.insert()
_DROP_ROWS = journal.delete().where(journal.c.table_id == bindparam("key"))


class Store:
    """The hall's `Journals`, and `ask` for everybody else."""

    shared = False

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.place = str(engine.url.database)
        self.process = secrets.randbelow(2**31 - 1) + 1
        self._thread = ThreadPoolExecutor(1, "store")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._connection: Connection | None = None
        self._at_the_disk = threading.Event()
        self._add_member = self._insert(members).on_conflict_do_nothing()
        self._compiled: dict[tuple[object, ...], tuple[str, Callable[[Json], Any]]] = {}
        try:
            self._migrate()
        except SQLAlchemyError as error:
            place = self.place if not self.shared else engine.url.render_as_string()
            raise BadSetup(Message("table.database.open", place=place, why=_why(error))) from None

    async def begin(self, known: dict[str, int]) -> dict[str, Tail]:
        read = partial(self._tails, known=known)
        if self._connection is not None:
            # It may have been cut since its last use, and reading is safe to try again.
            with contextlib.suppress(Unavailable):
                return await self._write(read)
        return await self._write(read)

    async def commit(self, batch: Batch) -> None:
        if len(batch.rows) > PAGE_ROWS and len(batch.founded) == 1 and not batch.progress:
            # A long journal that is brought in goes ahead in pages, unseen until its table is listed.
            await self.erase(batch.founded[0]["id"])
            for start in range(0, len(batch.rows), PAGE_ROWS):
                await self.commit(Batch(rows=batch.rows[start : start + PAGE_ROWS]))
            batch = replace(batch, rows=[])
        await self._write(lambda connection: self._commit(connection, batch))

    @contextlib.asynccontextmanager
    async def apart(self) -> AsyncIterator[Writer]:
        """Where `begin` takes no locks, no transaction stays open and one writer serves all."""
        yield self

    async def rows(self, table_id: str) -> list[str]:
        rows: list[str] = []
        while True:
            page = await self.ask(journal_rows, table_id, len(rows), PAGE_ROWS)
            rows += page
            if len(page) < PAGE_ROWS:
                return rows

    async def erase(self, table_id: str) -> None:
        def page(connection: Connection) -> bool:
            found = _erase_page(connection, table_id)
            connection.commit()
            return found

        # The table is gone already. Rows that a full disk leaves behind belong to nothing.
        with contextlib.suppress(Unavailable):
            while await self._write(page):
                pass

    async def due(self, soon: float, neglected: float) -> list[str]:
        return await self.ask(queries.due, self.process, soon, neglected)

    async def ask(self, query: Callable[..., T], *arguments: Any) -> T:
        """Call `query(connection, *arguments)` beside the writer, never holding it up.

        A query only reads or writes, and a bounded amount: other visitors wait for these threads.
        """

        def run() -> T:
            try:
                with self.engine.begin() as connection:
                    return query(connection, *arguments)
            except SQLAlchemyError as error:
                raise Unavailable(Message("table.database.failed", why=_why(error))) from error

        return await self._in_reader(run)

    async def processes(self) -> set[int]:
        return {self.process}

    async def listen(self, listener: Listener) -> None:
        """Pass on the other processes' news from now on."""

    def announce(self, news: Json) -> None:
        """Tell the other processes something that is not worth storing."""

    async def close(self) -> None:
        await self._in_writer(self._disconnect)
        self._thread.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    # What a kind of database supplies.

    def _lock_schema(self, connection: Connection) -> None:
        raise NotImplementedError

    def _insert(self, table: Any) -> Any:
        """The dialect's INSERT, which knows ON CONFLICT."""
        raise NotImplementedError

    def _notify(self, connection: Connection, batch: Batch) -> None:
        """Tell the other processes, as part of the transaction, which tables it changes."""

    # The threads.

    async def _in_writer(self, work: Callable[[], T]) -> T:
        self._at_the_disk.clear()
        done = asyncio.get_running_loop().run_in_executor(self._thread, work)
        if not self.shared:
            self._at_the_disk.wait(HEAD_START_SECONDS)
        return await done

    async def _in_reader(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def _write(self, work: Callable[[Connection], T]) -> T:
        return await self._in_writer(partial(self._guarded, work))

    def _guarded(self, work: Callable[[Connection], T]) -> T:
        try:
            self._connection = self._connection or self.engine.connect()
            return work(self._connection)
        except Exception as error:
            # Whatever went wrong, half a batch must not go out with the next one.
            self._disconnect()
            raise Unavailable(Message("table.not_saved", why=_why(error))) from error
        finally:
            self._at_the_disk.set()

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()
            connection.close()

    def _tails(self, connection: Connection, known: dict[str, int]) -> dict[str, Tail]:
        # In one order everywhere, so that two processes never wait for each other.
        heads = (
            select(tables.c.id, tables.c.rows, tables.c.writer, tables.c.status)
            .where(tables.c.id.in_(list(known)))
            .order_by(tables.c.id)
            .with_for_update()
        )
        return {
            key: Tail(journal_rows(connection, key, known[key]) if rows > known[key] else [], *rest)
            for key, rows, *rest in connection.execute(heads).all()
        }

    def _commit(self, connection: Connection, batch: Batch) -> None:
        write = partial(self._write_directly, connection)
        # A deleted table of the same id may not have been erased to the end.
        write(_DROP_ROWS, [{"key": row["table_id"]} for row in batch.rows if row["number"] == 0])
        write(_ADD_TABLE, batch.founded)
        write(_ADD_ROWS, batch.rows)
        for changes in (batch.progress, batch.cards, batch.marks):
            write(_CHANGE_TABLE, changes)
        write(self._add_member, batch.joined)
        write(_DROP_MEMBER, batch.left)
        for score in batch.scores:
            better = {name: score[name] for name in ("score", "table_id", "at")}
            keep_best = self._insert(bests).on_conflict_do_update(
                index_elements=list(bests.primary_key),
                set_=better,
                where=bests.c.score < score["score"],
            )
            connection.execute(keep_best, score)
        if batch.deleted:
            for column in (members.c.table_id, tables.c.id):
                connection.execute(column.table.delete().where(column.in_(batch.deleted)))
            for table_id in batch.deleted:
                _erase_page(connection, table_id)
        self._notify(connection, batch)
        self._at_the_disk.set()
        connection.commit()

    def _write_directly(
        self, connection: Connection, statement: ClauseElement, rows: list[Json]
    ) -> None:
        """With the driver's `executemany`, since SQLAlchemy's work on a row outweighs the database's."""
        if not rows:
            return
        key = (statement, *rows[0])
        if key not in self._compiled:
            compiled: Any = statement.compile(self.engine, column_keys=list(rows[0]))
            names = compiled.positiontup
            self._compiled[key] = str(compiled), _in_order(names) if names else dict
        text, values = self._compiled[key]
        self._execute_many(connection, text, list(map(values, rows)))

    def _execute_many(self, connection: Connection, text: str, rows: list[Any]) -> None:
        connection.exec_driver_sql(text, rows)

    def _migrate(self) -> None:
        from alembic.command import upgrade
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        folder = Path(__file__).parent / "migrations"
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        with self.engine.begin() as connection:
            self._lock_schema(connection)
            config.attributes["connection"] = connection
            try:
                upgrade(config, "head")
            except CommandError:
                raise BadSetup(Message("table.database.newer")) from None


def journal_rows(
    connection: Connection, table_id: str, first: int = 0, most: int | None = None
) -> list[str]:
    query = (
        select(journal.c.data)
        .where(journal.c.table_id == table_id, journal.c.number >= first, _is_listed(table_id))
        .order_by(journal.c.number)
    )
    return list(connection.scalars(query.limit(most)))


def _erase_page(connection: Connection, table_id: str) -> bool:
    """Remove the last rows of a deleted table; says whether there were any."""
    its = journal.c.table_id == table_id
    last = connection.scalar(select(func.max(journal.c.number)).where(its, ~_is_listed(table_id)))
    if last is not None:
        page = (its, journal.c.number > last - PAGE_ROWS, ~_is_listed(table_id))
        connection.execute(journal.delete().where(*page))
    return last is not None


def _in_order(names: list[str]) -> Callable[[Json], Any]:
    return itemgetter(*names) if len(names) > 1 else lambda row: (row[names[0]],)


def _is_listed(table_id: str) -> Exists:
    return exists().where(tables.c.id == table_id)


def _why(error: Exception) -> str:
    """The driver's own first line, without the statement or its values."""
    cause = error if isinstance(error, sqlite3.Error) else getattr(error, "orig", None)
    return str(cause or type(error).__name__).partition("\n")[0]

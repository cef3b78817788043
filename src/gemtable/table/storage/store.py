"""Journals on disk. One thread does the hall's writing, a whole group of changes in a transaction."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection, Engine, Executable, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.table.errors import Unavailable
from gemtable.table.storage.schema import bests, journal, members, tables

T = TypeVar("T")

_CHANGE_TABLE = tables.update().where(tables.c.id == bindparam("key"))
_ADD_ROWS = journal.insert()
_DROP_MEMBER = members.delete().where(
    members.c.visitor == bindparam("visitor"), members.c.table_id == bindparam("table_id")
)


class Tail(NamedTuple):
    """The rows of a journal that a process lacks, and who wrote the last."""

    rows: list[str]
    writer: int
    status: str


@dataclass
class Batch:
    """What one transaction writes: rows for the schema's tables. `key` names the one to change."""

    founded: list[Json] = field(default_factory=list)
    rows: list[Json] = field(default_factory=list)
    progress: list[Json] = field(default_factory=list)
    cards: list[Json] = field(default_factory=list)
    marks: list[Json] = field(default_factory=list)
    joined: list[Json] = field(default_factory=list)
    left: list[Json] = field(default_factory=list)
    scores: list[Json] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def extend(self, other: "Batch") -> None:
        for name, rows in vars(other).items():
            if rows:
                getattr(self, name).extend(rows)


class Listener(Protocol):
    """Hears, on the event loop, what other processes do."""

    def heard(self, process: int, news: Json) -> None: ...

    def missed_news(self) -> None: ...


class Store:
    shared = False
    """Whether other processes write too, so that every group must begin by locking and catching up."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.process = secrets.randbelow(2**31 - 1) + 1
        self._thread = ThreadPoolExecutor(1, "store")
        self._connection: Connection | None = None
        try:
            self._migrate()
        except SQLAlchemyError as error:
            place = engine.url.database if not self.shared else engine.url.render_as_string()
            raise BadSetup(
                Message("table.database.open", place=str(place), why=_why(error))
            ) from None

    async def begin(self, known: dict[str, int]) -> dict[str, Tail]:
        """For each table that exists, its rows from that number on. `commit` must follow."""
        read = partial(self._tails, known=known)
        if self._connection is not None:
            # It may have been cut since its last use, and reading is safe to try again.
            with contextlib.suppress(Unavailable):
                return await self._write(read)
        return await self._write(read)

    async def commit(self, batch: Batch) -> None:
        """Returns once the batch is on disk, or raises Unavailable."""
        await self._write(lambda connection: self._commit(connection, batch))

    async def ask(self, query: Callable[..., T], *arguments: Any) -> T:
        """Call `query(connection, *arguments)` beside the writer, never holding it up."""

        def run() -> T:
            try:
                with self.engine.begin() as connection:
                    return query(connection, *arguments)
            except SQLAlchemyError as error:
                raise Unavailable(Message("table.database.failed", why=_why(error))) from error

        return await asyncio.to_thread(run)

    async def processes(self) -> set[int]:
        """Those that are serving this database now."""
        return {self.process}

    async def listen(self, listener: Listener) -> None:
        """Pass on the other processes' news from now on."""

    def announce(self, news: Json) -> None:
        """Tell the other processes something that is not worth storing."""

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()
        self.engine.dispose()

    # What a kind of database supplies.

    def _lock_schema(self, connection: Connection) -> None:
        raise NotImplementedError

    def _insert(self, table: Any) -> Any:
        """The dialect's INSERT, which knows ON CONFLICT."""
        raise NotImplementedError

    def _notify(self, connection: Connection, batch: Batch) -> None:
        """Tell the other processes, as part of the transaction, which tables it changes."""

    # The writer's thread.

    async def _write(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._guarded, work)

    def _guarded(self, work: Callable[[Connection], T]) -> T:
        try:
            self._connection = self._connection or self.engine.connect()
            return work(self._connection)
        except Exception as error:
            # Whatever went wrong, half a batch must not go out with the next one.
            self._disconnect()
            raise Unavailable(Message("table.not_saved", why=_why(error))) from error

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
        def write(statement: Executable, rows: list[Json]) -> None:
            if rows:
                connection.execute(statement, rows)

        if batch.founded:
            write(tables.insert(), batch.founded)
        write(_ADD_ROWS, batch.rows)
        for changes in (batch.progress, batch.cards, batch.marks):
            write(_CHANGE_TABLE, changes)
        if batch.joined:
            write(self._insert(members).on_conflict_do_nothing(), batch.joined)
        write(_DROP_MEMBER, batch.left)
        for score in batch.scores:
            better = {name: score[name] for name in ("score", "table_id", "at")}
            keep_best = self._insert(bests).on_conflict_do_update(
                index_elements=list(bests.primary_key),
                set_=better,
                where=bests.c.score < score["score"],
            )
            write(keep_best, [score])
        if batch.deleted:
            for column in (journal.c.table_id, members.c.table_id, tables.c.id):
                connection.execute(column.table.delete().where(column.in_(batch.deleted)))
        self._notify(connection, batch)
        connection.commit()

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


def journal_rows(connection: Connection, table_id: str, first: int = 0) -> list[str]:
    query = (
        select(journal.c.data)
        .where(journal.c.table_id == table_id, journal.c.number >= first)
        .order_by(journal.c.number)
    )
    return list(connection.scalars(query))


def _why(error: Exception) -> str:
    """The driver's own first line, without the statement or its values."""
    return str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]

"""What a hall is handed: a store, workers, and somewhere to do dear work.

A server has a database, processes and threads for these. The offline app has none of them.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from gemtable.core.text import Json

T = TypeVar("T")

ASKER: ContextVar[str] = ContextVar("asker", default="")
"""The visitor or table for whom a task works. Workers and threads are shared fairly among them."""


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


class Writer(Protocol):
    """Makes one transaction at a time."""

    async def begin(self, known: dict[str, int]) -> dict[str, Tail]:
        """For each table that exists, its rows from that number on. `commit` must follow."""

    async def commit(self, batch: Batch) -> None:
        """Returns once the batch is on disk, or raises Unavailable."""


class Journals(Writer, Protocol):
    """What a hall needs of a store."""

    process: int
    place: str
    """The database's name or file."""
    shared: bool
    """Whether other processes write too, so that every round must begin by locking and catching up."""

    def apart(self) -> AbstractAsyncContextManager[Writer]:
        """A writer whose transaction may stay open without holding up the store's own."""

    async def rows(self, table_id: str) -> list[str]:
        """A table's whole journal; nothing if there is no such table."""

    async def erase(self, table_id: str) -> None:
        """Remove what is left of a deleted table's journal."""

    async def ask(self, query: Callable[..., T], *arguments: Any) -> T:
        """For routes: `query(connection, *arguments)`, where a query is one of `storage`'s."""

    async def due(self, soon: float, neglected: float) -> list[str]:
        """Tables with a bot or a clock to attend to: ours by `soon`, anybody's by `neglected`."""

    async def processes(self) -> set[int]:
        """Those that are serving this database now."""

    async def listen(self, listener: Listener) -> None:
        """Pass on the other processes' news from now on."""

    def announce(self, news: Json) -> None:
        """Tell the other processes something that is not worth storing."""

    async def close(self) -> None: ...


class Pool(Protocol):
    """Calls module-level functions on copies of their arguments, where they can be stopped."""

    @property
    def load(self) -> float:
        """How many calls there are for each worker, counting the next; at least 1."""

    def check_room(self) -> None:
        """Raise Busy if the queue is full."""

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        progress: Callable[..., object] | None = None,
        always: bool = False,
    ) -> T:
        """The function's result. Cancelling the call stops it.

        With `progress`, the function gets a keyword of that name whose calls are passed back. Its
        GemtableError is raised here; a crash or an overrun is Unavailable, and a full queue Busy
        unless `always`.
        """

    async def close(self) -> None: ...


class Aside(Protocol):
    """Does work on this process's own tables and games while the event loop goes on."""

    async def __call__(self, work: Callable[[], T], long: bool = False) -> T:
        """`long` work builds or replays. It never delays the rest, and may be refused as Busy."""


async def in_place(work: Callable[[], T], long: bool = False) -> T:
    """The `Aside` of a process that serves one person."""
    return work()

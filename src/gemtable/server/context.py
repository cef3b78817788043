"""What every route may use: the running server, and who is asking.

    @router.post("/api/example")
    async def example(server: TheServer, request: Request) -> Response:
        return json_response(await server.jobs.run(function, await request.body()))

A GemtableError that a route raises becomes a `Failure`, and bodies are limited before they reach it.
Nothing whose cost depends on the request is done in the route itself, or in a thread: it is a job.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import StreamingResponse

from gemtable.bots import LEVELS
from gemtable.core.contract import Game
from gemtable.core.errors import BadFile, BadSetup, GemtableError
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import match, unknown
from gemtable.server.addresses import Reach
from gemtable.server.throttle import Throttle
from gemtable.table.encoding import dumps
from gemtable.table.errors import NotFound
from gemtable.table.journal import export
from gemtable.table.live.hall import Hall
from gemtable.table.live.ports import Pool
from gemtable.table.storage import queries


class Server:
    def __init__(
        self,
        hall: Hall,
        reach: Reach,
        guest_bots: tuple[str, ...] = (),
        jobs: Pool | None = None,
        long_jobs: Pool | None = None,
    ) -> None:
        """The pools default to processes."""
        limits = hall.limits
        if jobs is None:
            from gemtable.table.live import pools

            jobs, long_jobs = pools.for_jobs(limits), pools.for_long_jobs(limits)
        self.hall = hall
        self.reach = reach
        self.bots = (*LEVELS, *guest_bots)
        self.jobs = jobs
        """For everything whose cost depends on the request."""
        self.long_jobs = long_jobs or jobs
        self.thinkers = hall.workers
        """For hints, which share the bots' workers."""
        self.aside = hall.aside
        self.sockets: Counter[str] = Counter()
        """How many each address has open."""
        self.new_tables = Throttle(limits.new_tables, "server.busy.new_tables")
        self.wrong_codes = Throttle(limits.wrong_codes, "server.busy.codes")

    def bot_named(self, name: str) -> str:
        """Only a level, or a class that the host named, is ever loaded."""
        found = name if name in self.bots else match(name, LEVELS)
        if found is None:
            raise BadSetup(Message("bots.unknown", cause=unknown(name, self.bots)))
        return found

    async def build(
        self, spec: GameSpec, players: int, edition: Json | None, options: Json
    ) -> Game:
        """The game for a new table, built off the event loop."""

        def built_in() -> Game | None:
            return build() if edition is None or spec.is_built_in(edition) else None

        build = partial(spec.build, players, edition, options)
        return await self.aside(built_in) or await self.aside(build, long=True)

    async def summary(self, table_id: str, visitor: str = "") -> Json:
        summary = await self.hall.store.ask(queries.summary, checked_id(table_id), visitor)
        if summary is None:
            raise NotFound(Message("table.not_found"))
        return summary

    async def record(self, table_id: str, visitor: str = "") -> bytes:
        """A table's record as a file, without what is still secret."""
        store, summary = self.hall.store, await self.summary(table_id, visitor)
        public = await store.ask(queries.public_events, table_id) or 0
        rows = await store.rows(table_id)
        return (await self.jobs.run(export, rows, public, summary)).encode()

    def with_progress(self, function: Callable[..., object], *arguments: object) -> Response:
        """Run `function(*arguments, progress=...)` as a long job, and answer as `reporting` does."""
        self.long_jobs.check_room()
        return reporting(lambda report: self.long_jobs.run(function, *arguments, progress=report))


def reporting(job: Callable[[Callable[..., None]], Awaitable[object]]) -> Response:
    """Await `job(progress)`, and answer in lines of JSON.

    Each call of `progress` gives `{"progress": [its arguments]}`, and the last line is
    `{"result": ...}` or `{"failure": Failure}`. If the client leaves, the job is stopped.
    """
    lines: asyncio.Queue[Json] = asyncio.Queue()

    def report(*values: object) -> None:
        lines.put_nowait({"progress": values})

    async def work() -> None:
        try:
            lines.put_nowait({"result": await job(report)})
        except GemtableError as error:
            lines.put_nowait({"failure": failure(error)})

    async def stream() -> AsyncIterator[str]:
        task = asyncio.create_task(work())
        try:
            while "progress" in (line := await lines.get()):
                yield dumps(line) + "\n"
            yield dumps(line) + "\n"
        finally:
            task.cancel()

    # Compression and proxies would hold the lines back.
    headers = {"content-encoding": "identity", "x-accel-buffering": "no"}
    return StreamingResponse(stream(), headers=headers, media_type="application/x-ndjson")


def checked_id(table_id: str) -> str:
    if not (table_id.isascii() and table_id.isalnum() and len(table_id) <= 40):
        raise NotFound(Message("table.not_found"))
    return table_id


def failure(error: GemtableError) -> Json:
    problems = error.problems if isinstance(error, BadFile) else (error.message,)
    listed = [problem.to_json() for problem in problems]
    return {"error": listed[0], "problems": listed, "text": str(error)}


def json_response(value: object, status: int = 200) -> Response:
    return Response(dumps(value), status, media_type="application/json")


def client_address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


async def _visitor(connection: HTTPConnection) -> str:
    visitor: str = connection.scope["visitor"]
    return visitor


TheServer = Annotated[Server, Depends(_server)]
Visitor = Annotated[str, Depends(_visitor)]

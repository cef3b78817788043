"""The requests on one socket, taken in order and each answered once."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import TypeVar

from fastapi import WebSocket
from pydantic import TypeAdapter, ValidationError

from gemtable.core.contract import State
from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.server import links, schema
from gemtable.server.context import Server
from gemtable.server.founding import bot_for, settings
from gemtable.server.throttle import Throttle
from gemtable.table import commands
from gemtable.table.clock import milliseconds
from gemtable.table.commands import Call, Move
from gemtable.table.encoding import dumps, loads
from gemtable.table.errors import Busy
from gemtable.table.live import thinking
from gemtable.table.live.room import Room
from gemtable.table.play import score_parts
from gemtable.table.viewer import Viewer

T = TypeVar("T")

HINTS_AT_ONCE = 2


class Conversation:
    def __init__(self, server: Server, table_id: str, viewer: Viewer, address: str) -> None:
        self._server = server
        self._table_id = table_id
        self._viewer = viewer
        self._address = address
        self._throttle = Throttle(server.hall.limits.messages, "server.busy.messages")
        self._hints: set[asyncio.Task[None]] = set()

    async def listen(self, websocket: WebSocket) -> None:
        """Until the device leaves."""
        try:
            await self.open()
            while (event := await websocket.receive())["type"] == "websocket.receive":
                await self.take(event.get("text") or event.get("bytes") or "")
        finally:
            self.close()

    async def open(self) -> None:
        """Call once the viewer has joined. If the table fails, the hall tells the viewer."""

        def welcome(call: Call) -> list[str]:
            commands.arrive(call)
            return commands.linked_tables(call)

        with contextlib.suppress(GemtableError):
            await links.mend(self._server, self._table_id, await self._run(welcome))

    def close(self) -> None:
        for task in self._hints:
            task.cancel()

    async def take(self, data: str | bytes) -> None:
        """Answer one request."""
        try:
            self._throttle.spend()
            limit = self._server.hall.limits.message_bytes
            if len(data) > limit:
                raise GemtableError(Message("server.too_large", limit=limit // 1024))
            request = _requests().validate_json(data)
            # By name, since pydantic makes `isinstance` slow.
            if request.type == "act" or request.type == "undo" or request.type == "confirm":
                await self._command(request, self._move(request), request.seat)
            else:
                await self._answer(request)
        except ValidationError as error:
            self._refuse(_id_in(data), malformed(error.errors()[0]))
        except GemtableError as error:
            self._refuse(_id_in(data), error.message)

    async def _answer(self, request: schema.Command | schema.Question) -> None:
        match request:
            case schema.Ping():
                self._reply(request.id, now=milliseconds(self._server.hall.clock.now()))
            case schema.WhyNot(seat=seat, texts=texts):
                reason = await self._run(partial(commands.why_not, seat=seat, texts=texts))
                self._reply(request.id, reason=reason and reason.to_json())
            case schema.Explain(seat=seat):
                self._reply(request.id, parts=await self._run(partial(self._explain, seat)))
            case schema.Transfer():
                key = await self._run(partial(commands.offer_handover, seat=request.seat))
                self._reply(request.id, key=key)
            case schema.Look(seat=seat):
                await self._run(partial(commands.look, seat=seat), request.id)
            case schema.Claim():
                await self._claim(request)
            case schema.AskHints(seat=seat):
                await self._ask_for_hints(request.id, seat)
            case _:
                await self._command(request, self._arrangement(request), None)

    def _move(self, request: schema.Act | schema.Undo | schema.Confirm) -> Callable[[Call], None]:
        move = Move(request.seat, request.version, request.after)
        if request.type == "act":
            return partial(commands.act, move=move, texts=request.texts, confirm=request.confirm)
        if request.type == "undo":
            return partial(commands.undo, move=move, count=request.count)
        return partial(commands.confirm, move=move)

    def _arrangement(self, request: schema.Command) -> Callable[[Call], None]:
        match request:
            case schema.Ready():
                return commands.ready
            case schema.Sit(seat=seat, name=name):
                return partial(commands.sit, number=seat, name=name)
            case schema.Vacate(seat=seat):
                return partial(commands.vacate, number=seat)
            case schema.SetBot(seat=number, bot=bot):
                return lambda call: commands.set_bot(call, number, self._bot(call, bot))
            case schema.Start(bot=bot):
                return lambda call: commands.start(call, self._bot(call, bot))
            case schema.Configure():
                return partial(commands.configure, settings=settings(request.settings))
            case schema.Resume(seat=seat):
                return partial(commands.resume, number=seat)
            case schema.Readmit(guest=guest):
                return partial(commands.readmit, guest=guest)
            case schema.Hold(seat=seat):
                return partial(commands.hold, seat=seat)
            case _:
                return self._rematch

    def _bot(self, call: Call, name: str | None) -> str | None:
        return None if name is None else bot_for(self._server, call.table.play.game.spec, name)

    async def _claim(self, request: schema.Claim) -> None:
        claims: list[tuple[str | None, commands.Handed]] = []

        def claim(call: Call) -> None:
            claims.append((call.table.next, commands.claim(call, request.key)))

        await self._command(request, claim, None)
        for following, handed in claims:
            await links.carry(self._server, following, self._viewer.player, handed)

    def _rematch(self, call: Call) -> None:
        if call.table.next is None:
            self._server.new_tables.spend(self._address)
        commands.rematch(call)

    def _explain(self, seat: int, call: Call) -> object:
        commands.check_seat(call.table, seat)
        return score_parts(call.table.play.seen(self._viewer.seat), seat)

    async def _ask_for_hints(self, request_id: str, seat: int) -> None:
        """The answer comes when it is ready, and the seat may go on meanwhile."""

        async def think(state: State) -> None:
            try:
                hints = await self._server.thinkers.run(thinking.advise, state, seat)
                self._reply(request_id, hints=hints)
            except GemtableError as error:
                self._refuse(request_id, error.message)

        if len(self._hints) >= HINTS_AT_ONCE:
            raise Busy(Message("table.busy.workers"))
        state = await self._run(lambda call: commands.position_for_hints(call, seat))
        task = asyncio.create_task(think(state))
        self._hints.add(task)
        task.add_done_callback(self._hints.discard)

    def _command(
        self, request: schema.Asking, work: Callable[[Call], None], seat: int | None
    ) -> Awaitable[None]:
        return self._run(lambda call: commands.once(call, request.id, seat, work), request.id)

    def _run(self, work: Callable[[Call], T], acknowledging: str | None = None) -> Awaitable[T]:
        viewer = self._viewer

        def acknowledge(room: Room) -> None:
            viewer.answering = acknowledging

        return self._server.hall.run(self._table_id, viewer.player, work, acknowledge)

    def _reply(self, request_id: str, **fields: object) -> None:
        self._viewer.line.send(dumps({"type": "answer", "id": request_id, **fields}))

    def _refuse(self, request_id: str | None, why: Message) -> None:
        self._viewer.line.send(dumps({"type": "refused", "id": request_id, "error": why.to_json()}))


def malformed(problem: object) -> Message:
    """One of pydantic's errors as a message."""
    assert isinstance(problem, dict)
    place = ".".join(shown(part) for part in problem["loc"]) or "request"
    why = problem["msg"].encode(errors="replace").decode()[:200]
    return Message("server.malformed", place=place, why=why)


@cache
def _requests() -> TypeAdapter[schema.Command | schema.Question]:
    return TypeAdapter(schema.Request)


def _id_in(data: str | bytes) -> str | None:
    try:
        found = loads(data)["id"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return found if isinstance(found, str) and len(found) <= 40 else None

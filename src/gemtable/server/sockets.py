"""A table's WebSocket: its limits, and sending to a device that may be slow."""

import asyncio
import contextlib
from collections import deque
from threading import get_ident
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.server.context import Server, checked_id, client_address
from gemtable.server.conversation import Conversation
from gemtable.server.sealing import check_unsealed
from gemtable.server.site import address_for
from gemtable.table.encoding import dumps
from gemtable.table.errors import Busy, Unavailable
from gemtable.table.viewer import Viewer

FAREWELL_SECONDS = 5
WIRE = "gemtable.wire"
"""The ASGI extension through which a server offers a shorter way: see `wire.py`."""

router = APIRouter()
_due: "WeakKeyDictionary[asyncio.AbstractEventLoop, list[Outbox]]" = WeakKeyDictionary()
"""The outboxes that each loop will flush at its next turn."""


def farewell(reason: Message, retry: bool) -> str:
    """A socket's last message."""
    return dumps({"type": "closed", "error": reason.to_json(), "retry": retry})


class Outbox:
    """Messages wait here, so that nobody else waits for this device. Too many end the line."""

    def __init__(self, websocket: WebSocket, limit: int) -> None:
        self._websocket = websocket
        self._write = _wire(websocket).get("write")
        self._limit = limit
        self._queue: deque[str] = deque()
        self._size = 0
        self._loop = asyncio.get_running_loop()
        self._due = _due.setdefault(self._loop, [])
        self._thread = get_ident()
        """A dear table's viewers are updated from another."""
        self._filled: asyncio.Future[None] = self._loop.create_future()
        self.closed: asyncio.Future[None] = self._loop.create_future()

    def send(self, message: str) -> None:
        if get_ident() != self._thread:
            self._loop.call_soon_threadsafe(self.send, message)
            return
        if self.closed.done():
            return
        if self._size > self._limit:
            self._queue.clear()
            self.close(Message("server.too_slow"), retry=True)
            return
        if not self._size:
            # Not at once: a round's messages are made sooner without system calls between them.
            if not self._due:
                self._loop.call_soon(_flush_all, self._due)
            self._due.append(self)
        self._queue.append(message)
        self._size += len(message)

    def _flush(self) -> None:
        queue = self._queue
        while queue and self._write and self._write(queue[0]):
            self._size -= len(queue.popleft())
        if queue:
            self._wake()

    def close(self, reason: Message, retry: bool) -> None:
        if get_ident() != self._thread:
            self._loop.call_soon_threadsafe(self.close, reason, retry)
        elif not self.closed.done():
            self._queue.append(farewell(reason, retry))
            self._wake()
            self.closed.set_result(None)

    def _wake(self) -> None:
        if not self._filled.done():
            self._filled.set_result(None)

    async def deliver(self) -> None:
        """Until the line is closed at either end."""
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
            while self._queue or not self.closed.done():
                await self._filled
                self._filled = self._loop.create_future()
                while self._queue:
                    message = self._queue.popleft()
                    await self._websocket.send({"type": "websocket.send", "text": message})
                    self._size -= len(message)
            await self._websocket.close()


def _flush_all(due: list[Outbox]) -> None:
    while due:
        due.pop()._flush()


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(websocket: WebSocket) -> None:
    server: Server = websocket.app.state.server
    table_id, address = websocket.path_params["table_id"], client_address(websocket)
    watching, covers = (
        websocket.query_params.get(key) in ("1", "true") for key in ("watch", "covers")
    )
    await websocket.accept()
    outbox = Outbox(websocket, server.hall.limits.unread_bytes)
    viewer = Viewer(
        outbox, websocket.scope["visitor"], address_for(server, websocket), watching, covers
    )
    conversation = Conversation(server, table_id, viewer, address)
    delivery = asyncio.create_task(outbox.deliver())
    tasks: list[asyncio.Future[Any]] = [delivery, outbox.closed]
    server.sockets[address] += 1
    try:
        _check_room(server, address)
        if not server.hall.seats(checked_id(table_id), viewer.visitor):
            await check_unsealed(server, table_id, viewer.visitor)
        await server.hall.join(table_id, viewer)
        tasks.append(asyncio.create_task(_listen(websocket, conversation)))
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    except GemtableError as error:
        outbox.close(error.message, retry=isinstance(error, Busy | Unavailable))
    finally:
        server.sockets[address] -= 1
        if not server.sockets[address]:
            del server.sockets[address]
        server.hall.leave(table_id, viewer)
        for task in tasks[2:]:
            task.cancel()
        if outbox.closed.done():
            await asyncio.wait([delivery], timeout=FAREWELL_SECONDS)
        delivery.cancel()


async def _listen(websocket: WebSocket, conversation: Conversation) -> None:
    """Until the device leaves."""
    receive = _wire(websocket).get("receive", websocket.receive)
    try:
        await conversation.open()
        while (event := await receive())["type"] == "websocket.receive":
            await conversation.take(event.get("text") or event.get("bytes") or "")
    finally:
        conversation.close()


def _wire(websocket: WebSocket) -> Json:
    found: Json = websocket.scope.get("extensions", {}).get(WIRE, {})
    return found


def _check_room(server: Server, address: str) -> None:
    limits, sockets = server.hall.limits, server.sockets
    if sockets[address] > limits.address_sockets:
        raise Busy(Message("server.busy.address", limit=limits.address_sockets))
    if sockets.total() > limits.sockets:
        raise Busy(Message("server.busy.sockets", limit=limits.sockets))

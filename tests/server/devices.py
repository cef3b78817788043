"""Visitors and their devices, which speak the protocol as the browser client does."""

import asyncio
import itertools
import json
import secrets

import httpx
from pydantic import TypeAdapter
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from gemtable.server import schema
from tests.table.screens import Screen

PATIENCE = 90
MESSAGES = TypeAdapter(schema.ServerMessage)
HERE, OPEN = {"kind": "here"}, {"kind": "open"}

_numbers = itertools.count()


def bot(level="normal"):
    return {"kind": "bot", "bot": level}


class Visitor:
    def __init__(self, server, token=None):
        self.server = server
        self.token = token or secrets.token_urlsafe(24)
        self.headers = {"authorization": f"Bearer {self.token}"}

    def at(self, server):
        """The same visitor, calling another process."""
        return Visitor(server, self.token)

    async def http(self, method, path, headers=None, **arguments):
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as client:
            headers = {**self.headers, **(headers or {})}
            return await client.request(
                method, self.server.url + path, headers=headers, **arguments
            )

    async def get(self, path, model=None):
        response = await self.http("GET", path)
        assert response.status_code == 200, response.text
        if model:
            model.model_validate_json(response.content, strict=True)
        return response.json()

    async def create(self, game, seats, **form):
        response = await self.http(
            "POST", "/api/tables", json={"game": game, "seats": seats, **form}
        )
        assert response.status_code == 200, response.text
        return response.json()["id"]

    async def events(self, table):
        return (await self.get(f"/api/tables/{table}/record"))["events"]

    def socket(self, table, query="", **arguments):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/socket{query}"
        options = {"proxy": None, "max_size": None, "open_timeout": PATIENCE, "ping_interval": None}
        return connect(url, additional_headers=self.headers, **options, **arguments)

    async def open(self, table, query="", checked=True):
        """A device that has its snapshot, or has been turned away."""
        device = Device(self, table, await self.socket(table, query), checked)
        await device.until(lambda: device.live or device.closed)
        return device


class Device(Screen):
    """Unless told otherwise, it checks every message against the schema."""

    def __init__(self, visitor, table, socket, checked):
        super().__init__()
        self.visitor, self.table, self.socket, self.checked = visitor, table, socket, checked
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        try:
            async for text in self.socket:
                if self.checked:
                    MESSAGES.validate_json(text, strict=True)
                self.send(text)
                self._news.set()
        except ConnectionClosed:
            pass
        finally:
            self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                if self._reader.done():
                    self._reader.result()
                    raise ConnectionError(self.closed)
                self._news.clear()
                await self._news.wait()
        return result

    def request(self, kind, **fields):
        """A request with a fresh id, and for a move this device's seat and version."""
        if kind in ("act", "undo", "confirm"):
            fields = {"seat": self.seat, "version": self.version, **fields}
        return {"type": kind, "id": f"r{next(_numbers)}", **fields}

    async def submit(self, request):
        """The message that answers the request."""
        self.replies.pop(request["id"], None)
        await self.socket.send(json.dumps(request))
        return await self.until(lambda: self.replies.get(request["id"]))

    async def do(self, kind, **fields):
        reply = await self.submit(self.request(kind, **fields))
        assert reply["type"] != "refused", reply
        return reply

    async def refusal(self, kind, **fields):
        """The key of the reason that a request is refused."""
        reply = await self.submit(self.request(kind, **fields))
        assert reply["type"] == "refused", reply
        return reply["error"]["key"]

    async def act(self, *texts, **fields):
        return await self.do("act", texts=texts, **fields)

    def next_request(self, rng):
        """Something legal to do now, if there is anything."""
        race = self.race
        if race and race["phase"] == "ready" and set(self.mine) & set(self.waiting):
            return self.request("ready")
        if self.confirm:
            return self.request("confirm")
        if self.offers:
            return self.request("act", texts=[rng.choice(self.offers)["text"]])
        return None

    async def play(self, rng, until=None):
        """Make random moves until the game is over, or until something else holds."""
        done = until or (lambda: self.status == "over")
        while True:
            request = await self.until(lambda: done() or self.next_request(rng))
            if done():
                return
            reply = await self.submit(request)
            assert reply["type"] == "update", reply

    async def leave(self):
        """Drop the line without a word, as a device that falls asleep does."""
        self.socket.transport.abort()
        await self._reader

    async def back(self):
        await self.leave()
        return await self.visitor.open(self.table, checked=self.checked)


async def seated(server, game, players, checked=True, **form):
    """A table under way, with a device for each seat; the first is the host's."""
    host = Visitor(server)
    table = await host.create(game, [HERE] + [OPEN] * (players - 1), **form)
    devices = [await host.open(table, checked=checked)]
    for seat in range(1, players):
        devices.append(await Visitor(server).open(table, checked=checked))
        await devices[-1].do("sit", name=f"Guest {seat}")
    for device in devices:
        await device.until(lambda device=device: device.status == "playing")
    return devices

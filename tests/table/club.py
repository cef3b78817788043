"""A server in the test's own process, reached through its routes and conversations.

Only the test moves its clock, and its built-in bots all play at random, which is quick.
"""

import asyncio
import heapq
import itertools
import json

from pydantic import TypeAdapter

from gemtable.bots import LEVELS
from gemtable.core.errors import GemtableError
from gemtable.server import schema, tables
from gemtable.server.addresses import Reach
from gemtable.server.context import Server
from gemtable.server.conversation import Conversation
from gemtable.server.founding import setup_for
from gemtable.table.limits import Limits
from gemtable.table.live import thinking
from gemtable.table.live.hall import Hall
from gemtable.table.setup import new_id
from gemtable.table.storage import queries
from gemtable.table.table import Table
from gemtable.table.viewer import Viewer
from tests.table.scenes import HandClock
from tests.table.screens import Screen

MESSAGES = TypeAdapter(schema.ServerMessage)
OPEN = {"kind": "open"}
ODD_BOTS = ("tests.table.club:Crasher", "tests.table.club:OnlyHens")

_numbers = itertools.count()


class Crasher:
    def choose(self, state, seat):
        raise ZeroDivisionError


class OnlyHens(Crasher):
    games = ("hens",)


def here(name=""):
    return {"kind": "here", "name": name}


def bot(level="easy"):
    return {"kind": "bot", "bot": level}


class Workers:
    """Does its work in place. While its gate is closed, bots go on thinking."""

    load = 1

    def __init__(self):
        self.gate = asyncio.Event()
        self.gate.set()

    def check_room(self):
        pass

    async def run(self, function, *arguments, always=False):
        if function is thinking.advise:
            return []
        if function is not thinking.plans:
            return function(*arguments)
        await self.gate.wait()
        state, orders, seconds = arguments
        quick = [one._replace(bot="random") if one.bot in LEVELS else one for one in orders]
        return function(state, quick, seconds)

    async def close(self):
        pass


class Borrowed:
    """A store that outlives the halls that use it."""

    def __init__(self, store):
        self._store = store

    def __getattr__(self, name):
        return getattr(self._store, name)

    async def close(self):
        pass


class Club:
    def __init__(self, store):
        self.store = store
        self.clock = HandClock(1_800_000_000.0)
        self.devices = []

    async def open(self):
        self.workers = Workers()
        limits = Limits(messages=10**6)
        self.hall = Hall(Borrowed(self.store), limits, self.clock, 0, self.workers)
        self.server = Server(self.hall, Reach("http://127.0.0.1"), ODD_BOTS, self.workers)
        await self.hall.open()

    async def close(self):
        await self.hall.close()

    async def restart(self, down_for=5):
        await self.close()
        self.store.process += 1
        self.clock = HandClock(self.clock.time + down_for)
        await self.open()
        for device in self.devices:
            await device.connect()
        await self.settle()

    async def found(self, host, game, seats, **form):
        """The host's device at a new table."""
        form = schema.NewTable(game=game, seats=seats, **{"seed": "1", **form})
        table = Table(new_id(), await setup_for(self.server, form, host))
        await self.hall.found(table)
        return await self.visit(host, table.id)

    async def seat(self, game, *names, **form):
        """A device for each of these people, in a game under way. The first is the host."""
        host, *guests = names
        devices = [await self.found(host, game, [here(host), *[OPEN] * len(guests)], **form)]
        for name in guests:
            devices.append(await self.visit(name, devices[0].table))
            await devices[-1].do("sit", name=name)
        return devices

    async def visit(self, visitor, table, covers=True):
        self.devices.append(device := Device(self, visitor, table, covers))
        await device.connect()
        await self.settle()
        return device

    async def delete(self, visitor, table):
        await tables.delete(table, self.server, visitor)
        await self.settle()

    async def listed(self, visitor):
        found = await self.store.ask(queries.tables_of, visitor, None)
        schema.TableList.model_validate(found)
        return {table["id"]: table for table in found["tables"]}

    async def bests(self, visitor):
        return await self.store.ask(queries.bests_of, visitor, "galactic")

    async def record(self, table):
        return json.loads(await self.server.record(table))

    async def settle(self):
        """Until no bot has anything to do. No two steps of a test happen in one instant."""
        await asyncio.sleep(0)
        while self.workers.gate.is_set():
            bots = [room.thinking for room in self.hall.rooms.values() if room.thinking]
            if not bots:
                break
            await asyncio.wait(bots)
        self.clock.time = round(self.clock.time + 0.001, 3)

    async def wait(self, seconds):
        clock = self.clock
        end = round(clock.time + seconds, 3)
        while clock.alarms and clock.alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(clock.alarms)
            clock.time = max(clock.time, when)
            alarm.callback()
            for table, room in list(self.hall.rooms.items()):
                if room.journal:
                    await self.hall.run(table, None, lambda call: None)
            await self.settle()
        clock.time = max(clock.time, end)

    async def finish(self, *devices):
        """Take the last offer until the game is over."""
        while devices[0].status != "over":
            assert any([await device.step() for device in devices]), "nobody can move"


class Device(Screen):
    def __init__(self, club, visitor, table, covers):
        super().__init__()
        self.club, self.visitor, self.table, self.covers = club, visitor, table, covers
        self.viewer = None

    def send(self, text):
        MESSAGES.validate_json(text, strict=True)
        super().send(text)

    async def connect(self):
        """Load the page, or load it again."""
        hall, self.closed = self.club.hall, None
        if self.viewer:
            hall.leave(self.table, self.viewer)
        self.viewer = Viewer(self, self.visitor, covers=self.covers)
        self.talk = Conversation(self.club.server, self.table, self.viewer, "")
        try:
            await hall.join(self.table, self.viewer)
        except GemtableError as error:
            self.closed = error.message.key
        else:
            await self.talk.open()

    async def ask(self, kind, **fields):
        if kind in ("act", "undo", "confirm"):
            fields = {"seat": self.seat or 0, "version": self.version, **fields}
        request = f"c{next(_numbers)}"
        await self.talk.take(json.dumps({"type": kind, "id": request, **fields}))
        await self.club.settle()
        return self.replies[request]

    async def do(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] != "refused", reply
        return reply

    async def refusal(self, kind, **fields):
        return (await self.ask(kind, **fields))["error"]["key"]

    @property
    def must_get_ready(self):
        checking = self.race and self.race["phase"] == "ready"
        return bool(checking and set(self.mine) & set(self.waiting))

    async def step(self, choice=-1):
        """Do the next thing that the page offers; says whether there was one."""
        if self.cover is not None:
            await self.do("hold", seat=self.cover)
        elif self.must_get_ready:
            await self.do("ready")
        elif self.confirm:
            await self.do("confirm")
        elif texts := [text for text in self.texts if not (self.race and text == "reroll")]:
            await self.do("act", texts=[texts[choice % len(texts)]])
        else:
            return False
        return True

    async def draft_turn(self):
        while not self.confirm:
            assert await self.step(0)

    @property
    def clocks(self):
        """The whole seconds left on each running clock."""
        return {seat: round(when / 1000 - self.club.clock.time) for seat, when in self.deadlines}

    @property
    def names(self):
        return [seat["name"] for seat in self.seats]

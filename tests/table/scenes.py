"""A hall on a real database, with a clock that only the test moves."""

import asyncio
import heapq
import itertools
from functools import partial

from gemtable.table import commands
from gemtable.table.clock import Clock
from gemtable.table.commands import Move
from gemtable.table.limits import Limits
from gemtable.table.live.hall import Hall
from gemtable.table.seats import Seat
from gemtable.table.setup import TableSetup, new_id
from gemtable.table.storage import open_store
from gemtable.table.table import Table
from gemtable.table.viewer import Viewer
from tests.table.screens import Screen

_numbers = itertools.count()


class _Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = lambda: None


class HandClock(Clock):
    def __init__(self, time):
        self.time = time
        self.alarms = []

    def now(self):
        return self.time

    def call_at(self, when, callback):
        alarm = _Alarm(callback)
        heapq.heappush(self.alarms, (when, next(_numbers), alarm))
        return alarm


class Scene:
    def __init__(self, path):
        self.path = path
        self.clock = HandClock(1_800_000_000.0)
        self.table = None

    async def open(self, pace=0):
        self.hall = Hall(open_store(self.path), Limits(bot_seconds=90), self.clock, pace)
        await self.hall.open()

    async def restart(self, down_for):
        await self.hall.close()
        self.clock = HandClock(self.clock.time + down_for)
        await self.open()

    async def found(self, game, *players, **terms):
        """Each player is a visitor's name or a `Seat`; the first is the host."""
        seats = [one if isinstance(one, Seat) else Seat(one, owner=one) for one in players]
        self.table = new_id()
        await self.hall.found(
            Table(self.table, TableSetup(game, players[0], seats, seed="1", **terms))
        )

    async def join(self, visitor):
        player = Player(self, visitor)
        await self.hall.join(self.table, player.viewer)
        return player

    async def settle(self):
        """Until the table has nothing left to do at this time."""
        await asyncio.sleep(0)
        while self.table in self.hall.rooms:
            await self.hall.run(self.table, None, lambda call: None)
            thinking = self.hall.rooms[self.table].thinking
            if thinking is None:
                return
            await thinking

    async def wait(self, seconds):
        clock = self.clock
        end = round(clock.time + seconds, 3)
        while clock.alarms and clock.alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(clock.alarms)
            clock.time = max(clock.time, when)
            alarm.callback()
            await self.settle()
        clock.time = end

    def left_until(self, milliseconds):
        return round(milliseconds / 1000 - self.clock.time, 3)


class Player(Screen):
    def __init__(self, scene, visitor):
        super().__init__()
        self.scene = scene
        self.viewer = Viewer(self, visitor)

    async def do(self, command, **arguments):
        work = partial(command, **arguments)
        once = partial(commands.once, command=str(next(_numbers)), seat=None, run=work)
        await self.scene.hall.run(self.scene.table, self.viewer.player, once)

    async def move(self, command, **arguments):
        await self.do(command, move=Move(self.seat, self.version), **arguments)

    async def act(self, *texts, **arguments):
        await self.move(commands.act, texts=texts, **arguments)

    async def ready(self):
        await self.do(commands.ready)

    def leave(self):
        self.scene.hall.leave(self.scene.table, self.viewer)

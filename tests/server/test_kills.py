"""`kill -9` at random moments under load."""

import asyncio
import contextlib
import random

import pytest
from websockets.exceptions import ConnectionClosed

from gemtable.games import BUILT_IN
from tests.server.devices import HERE, Visitor, bot

pytestmark = pytest.mark.anyio

KILLS = 50
"""In each of four runs, which can go side by side."""


class Player:
    """Plays table after table as fast as the server answers, and remembers what it was told."""

    def __init__(self, server, game, seats, seed, **form):
        self.visitor, self.rng = Visitor(server), random.Random(seed)
        self.form = {"game": game, "seats": seats, **form}
        self.device = None
        self.unanswered = None
        self.acknowledged = 0
        self.tables = []

    async def come_back(self):
        """Reconnect, and check that all that was ever shown is still so."""
        old = self.device
        if old is not None:
            self.device = await old.back()
            self._check(old, self.device)
        if old is None or self.device.status == "over":
            self.tables.append(await self.visitor.create(**self.form))
            self.device = await self.visitor.open(self.tables[-1], checked=False)
            self.unanswered = None

    def _check(self, old, new):
        shown = dict(enumerate(old.events, old.log_start))
        stored = dict(enumerate(new.events, new.log_start))
        assert len(new.log) + new.log_start >= len(old.log) + old.log_start
        assert all(stored[number] == event for number, event in shown.items() if number in stored)
        if (new.seat, new.version) == (old.seat, old.version):
            assert new.pending == old.pending
        elif new.seat == old.seat:
            assert new.version > old.version

    async def play(self, moved):
        """Until the server dies."""
        device = self.device
        with contextlib.suppress(ConnectionError, ConnectionClosed):
            while True:
                self.unanswered = self.unanswered or await device.until(
                    lambda: device.next_request(self.rng)
                )
                reply = await device.submit(self.unanswered)
                assert reply["type"] == "update", (self.unanswered, reply)
                self.unanswered = None
                self.acknowledged += 1
                moved.set()


@pytest.mark.parametrize("run", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
async def test_after_many_kills_every_acknowledged_action_is_there(start_server, run):
    server, rng = start_server(), random.Random(run)
    players = [
        Player(server, "magpie", [HERE, HERE], 1, options={"turns": 20}),
        Player(server, "magpie", [HERE, HERE], 2, options={"turns": 20}),
        Player(server, BUILT_IN[run], [HERE, HERE], 3, timed=False),
    ]
    for _ in range(KILLS):
        await asyncio.gather(*(player.come_back() for player in players))
        moved = asyncio.Event()
        playing = asyncio.gather(*(player.play(moved) for player in players))
        await asyncio.wait(
            [playing, asyncio.create_task(moved.wait())], return_when="FIRST_COMPLETED"
        )
        await asyncio.sleep(rng.uniform(0, 0.02))
        server.kill()
        await playing
        server.start()
    await asyncio.gather(*(player.come_back() for player in players))
    assert sum(player.acknowledged for player in players) >= KILLS
    assert "Traceback" not in server.output


@pytest.mark.slow
async def test_bots_and_clocks_go_on_after_each_kill_though_nobody_returns(start_server):
    server, rng = start_server(), random.Random(2)
    visitor = Visitor(server)
    clocked = {"settings": {"turn_seconds": 1}, "options": {"turns": 2}}
    tables = [
        await visitor.create("magpie", [bot(), bot("random")], options={"turns": 20}),
        await visitor.create("gemlok", [bot("random"), bot("random")]),
        await visitor.create("magpie", [HERE, bot()], **clocked),
    ]
    for _ in range(10):
        await asyncio.sleep(rng.uniform(0, 0.5))
        server.restart()
    async with asyncio.timeout(90):
        while {t["status"] for t in (await visitor.get("/api/tables"))["tables"]} != {"over"}:
            await asyncio.sleep(0.2)
    for table in tables:
        assert (await visitor.get(f"/api/tables/{table}/replay"))["winners"]


@pytest.mark.slow
async def test_a_timed_roll_survives_a_kill_with_its_remaining_time(start_server):
    server = start_server()
    visitor = Visitor(server)
    host = await visitor.open(await visitor.create("hens", [HERE, bot("random")], race_seconds=200))
    await host.do("ready")
    await host.until(lambda: host.offers)
    await host.act("reroll")
    dice = host.pending
    server.restart()
    host = await host.back()
    assert host.race["phase"] == "ready"
    assert 100 < host.race["seconds"] <= 200 - 0.7
    await host.do("ready")
    await host.until(lambda: host.offers)
    assert host.pending == dice

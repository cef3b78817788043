"""Nobody waits for somebody else's work: lanes, worker pools and side threads."""

import asyncio
import os
import threading
import time
from pathlib import Path

import pytest

import gemtable
from gemtable.table.errors import Busy, Unavailable
from gemtable.table.live.journal import Journal
from gemtable.table.live.lanes import Lane
from gemtable.table.live.ports import ASKER, Batch
from gemtable.table.live.threads import Threads
from gemtable.table.live.workers import Workers
from gemtable.table.seats import Seat
from gemtable.table.storage import store
from gemtable.table.storage.schema import journal

pytestmark = pytest.mark.anyio

OWN = {**gemtable.load("gemlok").edition, "name": "Own"}


def as_visitor(name, work):
    async def run():
        ASKER.set(name)
        return await work

    return asyncio.create_task(run())


async def test_askers_take_turns_however_many_calls_one_has_made():
    lane, order = Lane(1), []

    async def call(asker):
        await lane.enter(asker)
        await asyncio.sleep(0)
        order.append(asker)
        lane.leave(asker)

    await asyncio.gather(*map(call, "aaaabbc"))
    assert "".join(order) == "abcabaa"


async def test_the_last_place_is_for_a_newcomer_and_one_who_gives_up_keeps_none():
    lane = Lane(3)
    assert [lane.try_enter(asker) for asker in "aaabc"] == [True, True, False, True, False]
    waiting = asyncio.create_task(lane.enter("c"))
    await asyncio.sleep(0)
    lane.leave("b")
    waiting.cancel()
    await asyncio.wait([waiting])
    assert lane.try_enter("d")


def work_until(file):
    while not os.path.exists(file):
        pass
    return Path(file).name


def hoard():
    hoarded = b"x" * 300_000_000
    time.sleep(600)
    return hoarded


async def test_a_short_call_never_queues_behind_long_ones_and_they_all_end(tmp_path):
    pool, file = Workers(1, 10, 600, 0, 60, short_seconds=0.1), tmp_path / "done"
    long = [as_visitor(name, pool.run(work_until, file)) for name in "ab"]
    assert await as_visitor("c", pool.run(abs, -1)) == 1
    assert not any(task.done() for task in long)
    file.touch()
    assert await asyncio.gather(*long) == ["done", "done"]
    await pool.close()


async def test_one_asker_fills_half_the_queue_and_a_worker_that_hoards_is_stopped():
    pool = Workers(1, 4, 600, 0, 60, megabytes=200)
    calls = [as_visitor("a", pool.run(time.sleep, 600)) for _ in range(4)]
    with pytest.raises(Busy):
        await calls[3]
    pool.check_room()
    for call in calls:
        call.cancel()
    with pytest.raises(Unavailable, match="more than 200 MB"):
        await pool.run(hoard)
    await pool.close()


async def test_past_the_limit_on_memory_only_long_work_is_refused():
    aside = Threads(megabytes=1)
    assert await aside(lambda: 1) == 1
    with pytest.raises(Busy, match="its limit is 1 MB"):
        await aside(lambda: 1, long=True)


async def test_a_plain_table_plays_on_while_a_dear_one_is_stuck_in_a_step(scene):
    scene.hall.aside = Threads(megabytes=10**6)
    await scene.found(gemtable.load("gemlok", edition=OWN), "ann", "bob")
    go_on = threading.Event()
    stuck = asyncio.create_task(scene.hall.run(scene.table, None, lambda call: go_on.wait(120)))
    await scene.found(gemtable.load("gemlok"), "cat", "dan")
    cat = await scene.join("cat")
    await cat.act(cat.texts[0])
    go_on.set()
    assert await stuck


async def test_a_new_table_is_made_and_played_while_another_is_being_replayed(scene, monkeypatch):
    await scene.found(gemtable.load("gemlok", edition=OWN), "ann", "bob")
    await scene.restart(down_for=1)
    scene.hall.aside, go_on, replay = Threads(megabytes=10**6), threading.Event(), Journal.replay
    monkeypatch.setattr(Journal, "replay", lambda *given: go_on.wait(120) and replay(*given))
    opening = asyncio.create_task(scene.hall.run(scene.table, None, lambda call: call.table.status))
    await scene.found(gemtable.load("gemlok"), "cat", "dan")
    cat = await scene.join("cat")
    await cat.act(cat.texts[0])
    go_on.set()
    assert await opening == "playing"


async def test_a_long_journal_is_read_brought_in_and_erased_in_pages(scene, monkeypatch):
    monkeypatch.setattr(store, "PAGE_ROWS", 2)
    await scene.found(gemtable.load("gemlok"), "ann", "bob")
    ann, kept = await scene.join("ann"), scene.hall.store
    for _ in range(5):
        await ann.act(ann.texts[0])
    rows, batch = await kept.rows(scene.table), Batch()
    assert len(rows) == 7
    Journal(scene.hall.rooms[scene.table].journal.table).save(batch, 1, 0)
    batch.rows = [{"table_id": scene.table, "number": n, "data": d} for n, d in enumerate(rows)]
    await scene.hall.delete(scene.table)
    assert await kept.ask(lambda connection: connection.execute(journal.select()).all()) == []
    await kept.commit(batch)
    assert (await scene.join("ann")).pending == ann.pending


class Recorder:
    """A pool that works in place, and notes the seats and the seconds of each call."""

    def __init__(self, load):
        self.load, self.calls = load, []

    async def run(self, function, state, orders, seconds, always):
        self.calls.append(([order.seat for order in orders], seconds))
        return function(state, orders, seconds)


@pytest.mark.parametrize(("load", "seconds"), [(1, 2.5), (3, 0.5)])
async def test_a_bots_turn_is_one_call_whose_time_shrinks_with_the_queue(scene, load, seconds):
    pool = scene.hall.scheduler.workers = Recorder(load)
    await scene.found(gemtable.load("gemlok"), "ann", Seat(bot="random"))
    ann = await scene.join("ann")
    await ann.act(*ann.texts[:8], confirm=True)
    await scene.settle()
    assert pool.calls[0] == ([1], seconds)
    assert sum(text.startswith("place") for seat, text in ann.events if seat == 1) == 8
    assert len(pool.calls) <= 2


async def test_bots_that_act_at_once_share_a_turns_time_and_go_to_a_worker_together(scene):
    pool = scene.hall.scheduler.workers = Recorder(1)
    await scene.found(gemtable.load("galactic", players=26), "ann", *[Seat(bot="random")] * 25)
    await scene.settle()
    assert [seats for seats, _ in pool.calls[:2]] == [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert sum(len(seats) * seconds for seats, seconds in pool.calls) == pytest.approx(2.5)
    assert (await scene.join("ann")).waiting == [0]

"""Drafts, versions, turn clocks and bots' pauses."""

import asyncio
import random

import pytest

import gemtable
import magpie
from gemtable import IllegalAction
from gemtable.table import commands
from gemtable.table.errors import Refusal, Unavailable
from gemtable.table.seats import Seat
from gemtable.table.setup import Settings

pytestmark = pytest.mark.anyio

GEMLOK = gemtable.load("gemlok")


async def two_at(scene, game=GEMLOK, **terms):
    await scene.found(game, "ann", "bob", **terms)
    return await scene.join("ann"), await scene.join("bob")


async def finish_turn(player):
    while not player.confirm:
        await player.act(player.texts[0])


async def test_a_slip_can_be_taken_back_and_nobody_else_sees_it(scene):
    ann, bob = await two_at(scene)
    before, told = ann.view, len(bob.received)
    await ann.act(ann.texts[0])
    await ann.act(ann.texts[0])
    assert (ann.drafted, len(ann.pending)) == (2, 2)
    assert ann.view != before
    await ann.move(commands.undo)
    assert (ann.drafted, len(ann.pending)) == (1, 1)
    await ann.move(commands.undo, count=99)
    assert (ann.view, ann.pending, len(bob.received)) == (before, [], told)


async def test_a_finished_turn_waits_for_its_confirm_and_is_then_final(scene):
    ann, bob = await two_at(scene)
    with pytest.raises(Refusal, match="not finished"):
        await ann.move(commands.confirm)
    await finish_turn(ann)
    assert (ann.drafted, ann.offers, bob.waiting, bob.log) == (8, [], [0], [])
    await ann.move(commands.confirm)
    assert (bob.waiting, len(bob.log), ann.pending) == ([1], 8, [])
    with pytest.raises(Refusal, match="nothing to take back"):
        await ann.move(commands.undo)


async def test_nothing_is_taken_back_across_a_roll(scene):
    ann, bob = await two_at(scene, magpie.SPEC.build())
    await ann.act("roll")
    assert [actor for actor, _ in bob.events] == [0, gemtable.CHANCE]
    with pytest.raises(Refusal, match="nothing to take back"):
        await ann.move(commands.undo)


async def test_with_undo_off_every_action_is_final_at_once(scene):
    ann, bob = await two_at(scene, settings=Settings(undo=False))
    await ann.act(ann.texts[0])
    assert (ann.drafted, len(bob.log)) == (0, 1)


async def test_several_actions_are_taken_all_or_none(scene):
    ann, _ = await two_at(scene)
    before = ann.picture()
    with pytest.raises(IllegalAction):
        await ann.act(ann.texts[0], ann.texts[0])
    assert (await scene.join("ann")).picture() == before


async def test_a_shared_device_follows_the_turn(scene):
    await scene.found(GEMLOK, "ann", "ann")
    both = await scene.join("ann")
    await finish_turn(both)
    assert both.seat == 0
    await both.move(commands.confirm)
    assert (both.mine, both.seat, bool(both.offers)) == ([0, 1], 1, True)


async def test_when_the_turn_clock_runs_out_a_bot_finishes_that_turn_only(scene):
    ann, _ = await two_at(scene, settings=Settings(turn_seconds=30))
    await scene.wait(10)
    begun = ann.texts[0]
    await ann.act(begun)
    assert [(seat, scene.left_until(when)) for seat, when in ann.deadlines] == [(0, 20)]
    await scene.wait(20)
    assert (ann.events[0], len(ann.events), ann.waiting) == ([0, begun], 8, [1])
    assert [(seat, scene.left_until(when)) for seat, when in ann.deadlines] == [(1, 30)]
    assert ann.seats[0]["bot"] is None


async def test_a_finished_turn_is_confirmed_when_its_clock_runs_out(scene):
    ann, _ = await two_at(scene, settings=Settings(turn_seconds=30))
    await finish_turn(ann)
    drafted = [[entry["actor"], entry["text"]] for entry in ann.pending]
    await scene.wait(30)
    assert ann.events == drafted


async def test_nobody_loses_a_turn_to_the_time_that_the_server_was_down(scene):
    await two_at(scene, settings=Settings(turn_seconds=30))
    await scene.restart(down_for=3600)
    ann = await scene.join("ann")
    await scene.settle()
    assert (ann.events, scene.left_until(ann.deadlines[0][1])) == ([], 30)


async def test_an_idle_table_leaves_memory_and_its_clock_still_wakes_it(scene):
    for player in await two_at(scene, settings=Settings(turn_seconds=86400)):
        player.leave()
    await scene.settle()
    await scene.wait(61)
    await scene.hall.sweep()
    assert scene.hall.rooms == {}
    await scene.wait(86400)
    await scene.hall.sweep()
    await scene.settle()
    assert scene.hall.rooms[scene.table].journal.table.waiting() == [1]


async def test_a_bot_pauses_so_that_people_can_follow(scene):
    await scene.hall.close()
    await scene.open(pace=1)
    await scene.found(magpie.SPEC.build(), "ann", Seat(bot="random"))
    ann = await scene.join("ann")
    while 0 in ann.waiting:
        await ann.act(ann.texts[-1], confirm=True)
    hers = len(ann.log)
    while not scene.clock.alarms:
        await asyncio.sleep(0)
    ((when, _, alarm),) = scene.clock.alarms
    assert (len(ann.log), round(when - scene.clock.time, 3)) == (hers, 0.9)
    thinking = scene.hall.rooms[scene.table].thinking
    alarm.callback()
    await thinking
    assert ann.events[hers] == [1, "roll"]


async def test_a_fault_in_the_middle_of_a_command_leaves_the_table_as_it_is_stored(scene):
    ann, _ = await two_at(scene)
    before = ann.picture()

    def half_done(call):
        call.enter("draft", 0, [ann.texts[0]])
        raise ZeroDivisionError

    with pytest.raises(Unavailable):
        await ann.do(half_done)
    assert (await scene.join("ann")).picture() == ann.picture() == before


async def test_a_fault_while_a_change_is_made_ready_for_the_disk_stores_none_of_it(
    scene, monkeypatch
):
    ann, _ = await two_at(scene)
    with monkeypatch.context() as patch:
        patch.setattr("gemtable.table.live.journal.progress", lambda table: 1 / 0)
        with pytest.raises(Unavailable):
            await ann.act(ann.texts[0])
    assert (await scene.join("ann")).pending == []
    await ann.act(ann.texts[0])
    assert len(ann.pending) == 1


@pytest.mark.parametrize("name", gemtable.games.BUILT_IN)
async def test_at_every_step_the_journal_replays_to_what_the_updates_built(scene, name):
    players = await two_at(scene, gemtable.load(name))
    rng = random.Random(name)
    for step in range(120):
        movers = [player for player in players if player.offers or player.confirm]
        if not movers:
            break
        player = rng.choice(movers)
        if player.drafted and rng.random() < 0.15:
            await player.move(commands.undo)
        elif player.confirm:
            await player.move(commands.confirm)
        else:
            await player.act(rng.choice(player.texts))
        if step % 4 == 0:
            scene.hall.rooms[scene.table].journal = None
        fresh = await scene.join(player.viewer.visitor)
        assert fresh.picture() == player.picture()
        fresh.leave()

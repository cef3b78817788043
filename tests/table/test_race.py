"""Gem Hens' timed roll, on a clock that the tests move."""

import asyncio

import pytest

import gemtable
from gemtable.table import commands
from gemtable.table.commands import Move
from gemtable.table.errors import Refusal
from gemtable.table.race import rolls_allowed
from gemtable.table.seats import Seat
from gemtable.table.setup import Settings

pytestmark = pytest.mark.anyio


async def found(scene, *players, **terms):
    game = gemtable.load("hens", len(players), rerolls=28)
    await scene.found(game, *players, race_seconds=20, **terms)
    return [await scene.join(name) for name in dict.fromkeys(players) if isinstance(name, str)]


async def under_way(scene, *players, **terms):
    devices = await found(scene, *players, **terms)
    for device in devices:
        await device.ready()
    await scene.wait(3)
    return devices


def own(device, seat, text):
    return device.events.count([seat, text])


def test_twenty_seconds_allow_28_rolls_and_more_time_allows_more():
    spec = gemtable.load("hens").spec
    assert [rolls_allowed(spec, spec.race, seconds) for seconds in (20, 21, 60)] == [28, 30, 85]


async def test_nobody_sees_or_touches_their_dice_until_all_are_ready_and_the_countdown_ends(scene):
    ann, bob = await found(scene, "ann", "bob")
    watcher = await scene.join("cat")
    await ann.ready()
    await scene.wait(600)
    assert (ann.race["phase"], ann.race["ready"], ann.waiting) == ("ready", [0], [1])
    await bob.ready()
    await scene.wait(2.9)
    assert (ann.race["phase"], ann.offers, ann.pending) == ("countdown", [], [])
    assert ann.view == watcher.view
    with pytest.raises(Refusal, match="has not started"):
        await ann.do(commands.act, move=Move(0, ann.version), texts=["stop"])
    await scene.wait(0.1)
    assert (ann.race["phase"], scene.left_until(ann.race["ends"])) == ("running", 20)
    assert {"reroll", "stop"} <= set(ann.texts) & set(bob.texts)
    assert len(ann.pending) == 8


async def test_a_reload_at_12_seconds_shows_8(scene):
    ann, _ = await under_way(scene, "ann", "bob")
    await scene.wait(12)
    ann.leave()
    again = await scene.join("ann")
    assert scene.left_until(again.race["ends"]) == 8
    assert again.picture() == ann.picture()


async def test_if_everybody_leaves_the_last_roll_stands_at_the_deadline(scene):
    ann, bob = await under_way(scene, "ann", "bob")
    await scene.wait(1)
    await ann.act("reroll")
    last_roll = [[entry["actor"], entry["text"]] for entry in ann.pending]
    for device in (ann, bob):
        device.leave()
    await scene.wait(18.9)
    table = scene.hall.rooms[scene.table].journal.table
    assert table.play.state.racing()
    await scene.wait(0.1)
    assert not table.play.state.racing()
    ann = await scene.join("ann")
    hers = [[e["actor"], e["text"]] for e in ann.log if e.get("early") == 0]
    assert hers == [*last_roll, [0, "stop"]]


async def test_a_lock_that_arrives_after_the_deadline_is_refused_though_no_alarm_has_rung(scene):
    ann, _ = await under_way(scene, "ann", "bob")
    lock = next(text for text in ann.texts if text.startswith("lock"))
    scene.clock.time += 20
    with pytest.raises(Refusal):
        await ann.act(lock)
    assert own(ann, 0, lock) == 0


async def test_a_script_gets_no_more_than_one_roll_in_seven_tenths_of_a_second(scene):
    ann, _ = await under_way(scene, "ann", "bob")
    times = []

    async def hammer():
        while "reroll" in ann.texts:
            await ann.act("reroll")
            times.append(round(20 - scene.left_until(ann.race["ends"]), 3))

    script = asyncio.create_task(hammer())
    for _ in range(199):
        await scene.settle()
        await scene.settle()
        await scene.wait(0.1)
    await script
    assert times == [round(0.7 * number, 3) for number in range(1, 29)]


async def test_after_a_restart_the_seats_get_their_remaining_time_after_a_new_ready_check(scene):
    await under_way(scene, "ann", "bob")
    await scene.wait(12)
    await scene.restart(down_for=300)
    ann, bob = await scene.join("ann"), await scene.join("bob")
    assert (ann.race["phase"], ann.race["seconds"], ann.waiting) == ("ready", 8, [0, 1])
    assert (ann.seat, ann.pending) == (None, [])
    await scene.restart(down_for=5)
    ann, bob = await scene.join("ann"), await scene.join("bob")
    await ann.ready()
    await bob.ready()
    await scene.wait(3)
    assert scene.left_until(ann.race["ends"]) == 8
    await scene.wait(8)
    assert ann.race is None


async def test_people_who_share_a_device_each_get_their_own_twenty_seconds(scene):
    shared, cat = await under_way(scene, "ann", "ann", "cat")
    assert (shared.race["seats"], shared.seat) == ([0, 2], 0)
    with pytest.raises(Refusal, match="has not started"):
        await shared.do(commands.act, move=Move(1, shared.version), texts=["stop"])
    await scene.wait(20)
    assert (shared.race["phase"], shared.race["seats"], shared.seat) == ("ready", [1], None)
    assert cat.waiting == [1]
    await shared.ready()
    await scene.wait(3)
    assert (shared.seat, scene.left_until(shared.race["ends"])) == (1, 20)
    await shared.act("stop")
    assert shared.race is None


async def test_bots_get_no_more_rolls_than_a_quick_person(scene, monkeypatch):
    async def always_roll(room, errand):
        return [["reroll"]]

    monkeypatch.setattr(scene.hall.scheduler, "_decide", always_roll)
    (ann,) = await under_way(scene, "ann", Seat(bot="normal"))
    await ann.act("stop")
    assert (own(ann, 1, "reroll"), own(ann, 1, "stop")) == (10, 1)


async def test_a_bot_plans_for_the_rolls_that_it_gets(scene):
    (ann,) = await under_way(scene, "ann", Seat(bot="normal"))
    await ann.act("stop")
    assert own(ann, 1, "reroll") <= 10
    assert any(actor == 1 and text.startswith("lock") for actor, text in ann.events)


async def test_a_seat_handed_to_a_bot_no_longer_holds_up_the_ready_check(scene):
    ann, _ = await found(scene, "ann", "bob")
    await ann.ready()
    await ann.do(commands.set_bot, number=1, bot="random")
    assert (ann.race["phase"], ann.race["seats"]) == ("countdown", [0])


async def test_a_turn_clock_ends_the_ready_check_but_does_not_shorten_the_roll(scene):
    ann, _ = await found(scene, "ann", "bob", settings=Settings(turn_seconds=5))
    await ann.ready()
    await scene.wait(5 + 3 + 19)
    assert (ann.race["phase"], ann.waiting) == ("running", [0, 1])


async def test_with_the_time_turned_off_everybody_simply_rolls(scene):
    await scene.found(gemtable.load("hens"), "ann", "bob")
    ann = await scene.join("ann")
    for _ in range(3):
        await ann.act("reroll")
    await scene.wait(600)
    assert (ann.race, "reroll" in ann.texts, 1 in ann.waiting) == (None, False, True)

"""A shared device has one holder at a time."""

import pytest

from tests.table.club import OPEN, here

pytestmark = pytest.mark.anyio

TWO = [here("Ann"), here("Bo")]


async def test_a_reload_shows_neither_the_others_round_nor_lifts_the_cover(club):
    device = await club.found("home", "galactic", TWO)
    watcher = await club.visit("cat", device.table)
    await device.draft_turn()
    secret = device.pending
    await device.do("look", seat=1)
    for again in (device.connect, club.restart):
        await again()
        assert (device.cover, device.seat, device.pending, device.offers) == (1, None, [], [])
        assert (device.view, device.scores) == (watcher.view, watcher.scores)
        assert await device.refusal("hold", seat=0) == "table.outdated"
    await device.do("hold", seat=1)
    await device.connect()
    assert (device.cover, device.seat, device.pending) == (None, 1, [])

    await device.draft_turn()
    await device.do("confirm")
    assert (device.cover, device.pending, device.scores) == (0, [], watcher.scores)
    parts = [(await one.do("explain", seat=0))["parts"] for one in (device, watcher)]
    assert parts[0] == parts[1]
    await device.do("hold", seat=0)
    assert (device.pending, device.confirm) == (secret, True)


async def test_only_the_holders_clock_runs_and_each_gets_the_whole_time(club):
    device = await club.found("home", "galactic", TWO, settings={"turn_seconds": 30})
    await club.wait(20)
    assert device.clocks == {0: 10}
    await device.do("look", seat=1)
    await club.wait(25)
    assert (device.clocks, device.help["stand_ins"]) == ({1: 5}, [])
    await device.draft_turn()
    await device.do("confirm")
    assert device.clocks == {0: 10}


async def test_when_the_holders_time_runs_out_the_next_gets_the_device_covered(club):
    device = await club.found("home", "galactic", TWO, settings={"turn_seconds": 30})
    await club.wait(30)
    assert (device.cover, device.pending, device.clocks) == (1, [], {1: 30})


async def test_people_who_take_open_turns_pass_the_device_uncovered(club):
    device = await club.found("home", "gemlok", TWO)
    await device.draft_turn()
    await device.do("confirm")
    assert (device.cover, device.seat) == (None, 1)


async def test_untimed_dice_are_covered_too(club):
    device = await club.found("home", "hens", TWO, timed=False)
    await device.do("act", texts=["stop"])
    assert (device.cover, device.pending) == (1, [])


@pytest.mark.parametrize("away", ["bot", "vacate", "move"])
async def test_losing_the_holders_seat_does_not_uncover_the_other(club, away):
    device = await club.found("home", "galactic", TWO)
    await device.draft_turn()
    await device.do("look", seat=1)
    await device.do("hold", seat=1)
    if away == "move":
        key = (await device.do("transfer", seat=1))["key"]
        await (await club.visit("phone", device.table)).do("claim", key=key)
    else:
        await device.do(away, seat=1, **({"bot": "easy"} if away == "bot" else {}))
    assert (device.cover, device.pending) == (0, [])


async def test_a_second_person_who_sits_down_does_not_take_the_device(club):
    ann = await club.found("ann", "galactic", [OPEN, here("Ann")])
    bo = await club.visit("bo", ann.table)
    await bo.do("sit", name="Bo")
    await bo.do("vacate", seat=0)
    await ann.do("sit", name="Cy")
    assert (ann.mine, ann.seat) == ([0, 1], 1)


async def test_a_program_that_has_no_cover_plays_all_its_seats_as_before(club):
    table = (await club.found("home", "galactic", TWO)).table
    program = await club.visit("home", table, covers=False)
    await program.do("look", seat=1)
    assert program.seat == 1
    while program.status != "over":
        await program.do("act", texts=program.texts[-1:], confirm=True)

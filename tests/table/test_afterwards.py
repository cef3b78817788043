"""What is over stays as it was, and nothing leads to a dead end."""

import json

import pytest

from gemtable.core.text import Message
from gemtable.table.annals import Annals
from gemtable.table.errors import Refusal
from tests.table.club import OPEN, bot, here

pytestmark = pytest.mark.anyio

SHORT = {"options": {"turns": 1}}


async def next_game(club, device):
    await club.finish(device)
    await device.do("rematch")
    return await club.visit(device.visitor, device.next)


def told(device, log=None):
    lines = [line for entry in log or device.log for line in entry["lines"]]
    return " ".join(Message.from_json(line).render(device.names) for line in lines)


async def test_a_deleted_next_game_can_be_made_again(club):
    first = await club.found("ann", "magpie", [here(), bot()], series=2, **SHORT)
    await club.finish(first)
    assert not (await club.listed("ann"))[first.table]["continued"]
    second = await next_game(club, first)
    assert (await club.listed("ann"))[first.table]["continued"]
    await club.delete("ann", second.table)
    assert (first.next, (await club.listed("ann"))[first.table]["continued"]) == (None, False)
    assert len((await next_game(club, first)).series["games"]) == 1


async def test_a_series_leads_past_a_deleted_game_and_keeps_its_scores(club):
    first = await club.found("ann", "magpie", [here(), bot()], series=3, **SHORT)
    second = await next_game(club, first)
    third = await next_game(club, second)
    totals = third.series["totals"]
    await club.delete("ann", second.table)
    assert (first.next, third.series["totals"]) == (third.table, totals)
    assert [game.get("deleted") for game in third.series["games"]] == [None, True]


async def test_a_link_that_an_older_server_left_dead_is_mended_when_the_table_opens(club):
    first = await club.found("ann", "magpie", [here(), bot()], **SHORT)
    await club.hall.delete((await next_game(club, first)).table)
    await first.connect()
    assert first.next is None


async def test_a_best_score_outlives_its_game_without_a_link(club):
    ann = await club.found("ann", "galactic", [here()], seed=None)
    await club.finish(ann)
    assert [best["deleted"] for best in await club.bests("ann")] == [False]
    await club.delete("ann", ann.table)
    assert [(b["deleted"], b["score"]) for b in await club.bests("ann")] == [(True, ann.scores[0])]


async def test_nobody_puts_their_name_on_a_finished_game(club):
    ann, bo = await club.seat("magpie", "Ann", "Bo", **SHORT)
    await club.finish(ann, bo)
    before = ann.seats, await club.record(ann.table)
    await ann.do("vacate", seat=1)
    cy = await club.visit("cy", ann.table)
    assert await cy.refusal("sit", seat=1, name="Cy") == "table.seats_final"
    assert await ann.refusal("sit", seat=0, name="Champion") == "table.seats_final"
    assert await ann.refusal("bot", seat=1, bot="expert") == "table.seats_final"
    await club.restart()
    assert (ann.seats, await club.record(ann.table)) == before
    again = await next_game(club, ann)
    assert (again.status, again.names) == ("lobby", ["Ann", ""])


async def test_a_series_sheet_keeps_the_name_of_whoever_made_each_score(club):
    ann, bo = await club.seat("magpie", "Ann", "Bo", series=2, **SHORT)
    await club.finish(ann, bo)
    await club.delete("Bo", bo.table)
    cy = await club.visit("cy", (await next_game(club, ann)).table)
    await cy.do("sit", name="Cy")
    assert (cy.names, cy.series["games"][0]["names"]) == (["Ann", "Cy"], ["Ann", "Bo"])


async def test_past_moves_keep_the_name_of_whoever_made_them(club):
    ann, bo = await club.seat("gemlok", "Ann", "Bo")
    for device in (ann, bo):
        await device.draft_turn()
        await device.do("confirm")
    before, plain = told(ann), ann.log
    await ann.do("vacate", seat=1)
    assert (told(ann), ann.seats[1]["kind"]) == (before, "open")
    cy = await club.visit("cy", ann.table)
    await cy.do("sit", name="Cy")
    assert ("Bo" in before, told(ann), told(cy)) == (True, before, before)
    annals = Annals((await club.record(ann.table))["meta"])
    assert told(cy, [annals.tell(entry, n) for n, entry in enumerate(plain, 1)]) == before
    await ann.do("sit", seat=0, name="Anna")
    assert told(cy) == before.replace("Ann", "Anna")


async def test_the_host_lets_a_removed_guest_back_into_their_seat(club):
    ann, bo, cy = await club.seat("magpie", "Ann", "Bo", "Cy")
    await ann.do("vacate", seat=1)
    ((guest, name),) = [(one["id"], one["name"]) for one in ann.removed]
    assert (name, bo.closed, cy.removed) == ("Bo", "table.removed", [])
    assert await cy.refusal("readmit", guest=guest) == "table.host_only"
    await ann.do("readmit", guest=guest)
    await bo.connect()
    assert (bo.closed, bo.mine, bo.names[1], bo.help["former"]) == (None, [1], "Bo", [])


async def test_a_removal_holds_in_the_rematch_and_can_be_lifted_there(club):
    ann, bo = await club.seat("magpie", "Ann", "Bo", **SHORT)
    await club.finish(ann, bo)
    await ann.do("vacate", seat=1)
    ann = await next_game(club, ann)
    assert (await club.visit("Bo", ann.table)).closed == "table.removed"
    assert ann.removed[0]["name"] == "Bo"
    await ann.do("readmit", guest=ann.removed[0]["id"])
    await (await club.visit("Bo", ann.table)).do("sit", name="Bo")
    assert ann.status == "playing"


@pytest.mark.parametrize("seat", [None, 0])
async def test_a_seat_that_moves_after_the_rematch_is_made_moves_there_too(club, seat):
    old = await club.found("old", "magpie", [here("Ann"), here("Bo")], **SHORT)
    key = (await old.do("transfer", seat=seat))["key"]
    third = await next_game(club, await next_game(club, old))
    await (await club.visit("new", old.table)).do("claim", key=key)
    new = await club.visit("new", third.table)
    assert (new.mine, new.host, third.mine) == (
        ([0], False, [1]) if seat == 0 else ([0, 1], True, [])
    )


async def test_a_guest_who_deletes_a_game_gives_up_the_seat_and_any_player_can_fill_it(club):
    ann, bo, cy = await club.seat("magpie", "Ann", "Bo", "Cy", **SHORT)
    await club.delete("Bo", bo.table)
    assert (await club.listed("Bo"), ann.seats[1]["kind"], ann.names[1]) == ({}, "open", "Bo")
    stranger = await club.visit("di", ann.table)
    assert await stranger.refusal("bot", seat=1, bot="easy") == "table.host_only"
    await cy.do("bot", seat=1, bot="easy")
    await club.finish(ann, cy)


@pytest.mark.parametrize(
    ("form", "seconds", "rerolls"),
    [
        ({"timed": False}, None, 3),
        ({"timed": False, "options": {"rerolls": 10}}, None, 10),
        ({}, 20, 28),
        ({"race_seconds": 120}, 120, 171),
    ],
)
async def test_playing_on_keeps_the_games_clock(club, form, seconds, rerolls):
    seats = [here(), here()]
    table = (await club.found("ann", "hens", seats, **form)).table
    record = await club.record(table)
    without_notes = {**record, "meta": {}}
    for origin in ({"table": table}, *({"record": json.dumps(r)} for r in (record, without_notes))):
        info = (await club.found("ann", "hens", seats, origin={**origin, "events": 0})).info
        assert (info["race_seconds"], info["options"]["rerolls"]) == (seconds, rerolls)


async def test_nobody_plays_on_from_a_running_table_that_has_hints_off(club):
    ann, bo = await club.seat("magpie", "Ann", "Bo", settings={"hints": False}, **SHORT)
    origin = {"table": ann.table, "events": 0}
    for visitor in ("Bo", "stranger"):
        with pytest.raises(Refusal, match="hints are off"):
            await club.found(visitor, "magpie", [here(), here()], origin=origin)
    await club.finish(ann, bo)
    await club.found("Bo", "magpie", [here(), here()], origin=origin)


async def test_a_name_that_is_taken_gets_a_number_and_its_first_bearer_keeps_it(club):
    ann = await club.found("ann", "magpie", [OPEN, here("Ann"), here("ANN")])
    await (await club.visit("other", ann.table)).do("sit", name="Ann")
    await ann.do("sit", seat=1, name="Ann")
    expected = ["Ann (3)", "Ann", "ANN (2)"]
    assert (ann.names, (await club.record(ann.table))["names"]) == (expected, expected)


async def test_each_player_opens_a_game_of_a_pyramid_series_and_keeps_what_is_theirs(club):
    seats = [here("Ann"), here("Bo"), here()]
    device = await club.found("home", "pyramid", seats, series=3, options={"special": [1]})
    key = (await device.do("transfer", seat=2))["key"]
    first, openers, totals = device, [], dict.fromkeys(device.names, 0)
    for number in (1, 2, 3):
        openers.append(device.names[device.seat])
        assert [device.names[seat] for seat in device.info["options"]["special"]] == ["Bo"]
        for seat in range(3):
            await device.do("bot", seat=seat, bot="easy") if device.status != "over" else None
        await club.finish(device)
        for name, score in zip(device.names, device.scores, strict=True):
            totals[name] += score
        assert dict(zip(device.names, device.series["totals"], strict=True)) == totals
        if number < 3:
            device = await next_game(club, device)
    assert openers == ["Ann", "Bo", ""]
    assert (await club.record(device.table))["names"] == ["Player 3", "Ann", "Bo"]
    await (await club.visit("phone", first.table)).do("claim", key=key)
    assert device.mine == [1, 2]

"""Taking games to another gemtable. Here that is another visitor, or the same after a deletion."""

import json
import random

import pytest

from tests.server.devices import HERE, OPEN, Visitor, bot, seated

pytestmark = pytest.mark.anyio


async def packed(device):
    return await device.visitor.get(f"/api/keep/tables/{device.table}")


async def take_in(visitor, table):
    response = await visitor.http("POST", "/api/keep/tables", json=table)
    assert response.status_code == 200, response.text
    return response.json()["id"], response.json()["outcome"]


async def started(server, seats=(HERE, HERE), game="magpie", **form):
    visitor = Visitor(server)
    return await visitor.open(await visitor.create(game, seats, **form))


async def advance(device, events):
    goal = len(device.events) + events
    await device.play(random.Random(goal), until=lambda: len(device.events) >= goal)


async def test_a_finished_game_arrives_whole_with_its_best_score_and_only_once(server):
    device = await started(server, [HERE], "galactic")
    await device.play(random.Random(1))
    table, other = await packed(device), Visitor(server)
    copy, outcome = await take_in(other, table)
    assert (outcome, await take_in(other, table)) == ("added", (copy, "known"))
    assert await take_in(device.visitor, table) == (device.table, "known")
    [before], [after] = [
        (await one.get("/api/tables"))["tables"] for one in (device.visitor, other)
    ]
    assert after == {**before, "id": copy, "updated": after["updated"]}
    record = await device.visitor.get(f"/api/tables/{device.table}/record")
    assert await other.get(f"/api/tables/{copy}/record") == record
    [best] = (await other.get("/api/games/galactic/bests"))["bests"]
    assert (best["score"], best["table"]) == (device.scores[0], copy)


async def test_a_game_goes_on_elsewhere_and_comes_back_further_on(server):
    home = await started(server)
    await advance(home, 3)
    other = Visitor(server)
    away = await other.open((await take_in(other, await packed(home)))[0])
    assert away.events == home.events
    await away.play(random.Random(1))
    returning = {**await packed(away), "id": home.table}
    assert await take_in(home.visitor, returning) == (home.table, "continued")
    assert await home.visitor.events(home.table) == away.events


async def test_two_ways_of_going_on_are_both_kept(server):
    device = await started(server, game="gemlok", settings={"undo": False})
    table, (one, another) = await packed(device), (offer["text"] for offer in device.offers[:2])
    await device.act(one)
    other = Visitor(server)
    away = await other.open((await take_in(other, table))[0])
    await away.act(another)
    rival = {**await packed(away), "id": device.table}
    copy, outcome = await take_in(device.visitor, rival)
    assert (outcome, await take_in(device.visitor, rival)) == ("added", (copy, "known"))
    firsts = [(await device.visitor.events(each))[0] for each in (device.table, copy)]
    assert firsts == [[0, one], [0, another]]


async def test_a_running_game_gives_away_no_dice_no_secret_and_no_visitor(server):
    host, guest = await seated(server, "galactic", 2, seed="a secret seed")
    await guest.play(random.Random(1), until=lambda: 1 not in guest.waiting)
    await host.play(random.Random(2), until=lambda: host.confirm)
    public = await host.visitor.events(host.table)
    for device in (host, guest):
        table = await packed(device)
        setup = json.loads(table["rows"][0])
        assert "a secret seed" not in json.dumps(table)
        assert {setup["host"], *(seat["owner"] for seat in setup["seats"])} <= {"me", "1"}
        assert {actor for actor, _ in setup["events"][len(public) :]} == {device.seat} - {0}
    other = Visitor(server)
    away = await other.open((await take_in(other, await packed(host)))[0])
    assert (away.mine, away.seat, away.confirm) == ([0, 1], 0, True)
    assert away.view == host.view


async def test_a_guest_owns_their_copy_and_the_code_still_leads_to_the_original(server):
    host, guest = await seated(server, "magpie", 2)
    table, other = await packed(guest), Visitor(server)
    copy, _ = await take_in(other, {**table, "created": table["created"] + 1000})
    assert (await other.get(f"/api/tables/{copy}"))["host"]
    assert (await other.get(f"/api/join/{table['code']}"))["id"] == host.table
    stranger = await Visitor(server).http("GET", f"/api/keep/tables/{host.table}")
    assert stranger.status_code == 403


async def test_a_lobby_arrives_ready_to_play_at_one_device(server):
    other = Visitor(server)
    table = await packed(await started(server, [HERE, OPEN, bot()]))
    away = await other.open((await take_in(other, table))[0])
    assert (away.status, away.mine) == ("playing", [0, 1])


async def test_a_bot_that_this_server_does_not_offer_is_never_loaded(server):
    table, other = await packed(await started(server, [HERE, bot("easy")])), Visitor(server)
    table["rows"][0] = table["rows"][0].replace('"easy"', '"mine.py:Bot"')
    summary = await other.get(f"/api/tables/{(await take_in(other, table))[0]}")
    assert (summary["seats"][1]["name"], summary["seats"][1]["bot"]) == ("mine.py:Bot", "normal")


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"events": [[0, "fly"]]}, "server.keep.damaged"),
        ({"guided": "yes"}, "server.keep.damaged"),
        ({"series_length": 1000}, "server.keep.damaged"),
        ({"earlier_games": [{"table": "a", "scores": [], "winners": []}]}, "server.keep.damaged"),
        ({"seed": "known to me"}, "server.keep.damaged"),
        ({"game": "chess"}, "core.no_game"),
        ({"format": 99}, "core.newer"),
    ],
)
async def test_a_changed_game_is_refused_with_its_cause_and_nothing_is_stored(server, change, key):
    table, other = await packed(await started(server)), Visitor(server)
    table["rows"][0] = json.dumps(json.loads(table["rows"][0]) | change)
    response = await other.http("POST", "/api/keep/tables", json=table)
    assert (response.status_code, response.json()["error"]["key"]) == (400, key)
    assert (await other.get("/api/tables"))["tables"] == []

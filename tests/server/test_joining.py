"""Guests, spectators, and what the host can do."""

import asyncio
import random

import pytest

from tests.server.devices import HERE, OPEN, Visitor, bot, seated

pytestmark = pytest.mark.anyio


async def lobby(server, game="magpie", seats=(HERE, OPEN, OPEN), **form):
    host = Visitor(server)
    return await host.open(await host.create(game, seats, **form))


async def test_a_guest_types_the_code_takes_a_seat_and_bots_fill_the_rest(server):
    host, visitor = await lobby(server), Visitor(server)
    code = host.info["code"]
    assert host.info["invite"] == f"{server.url}/join/{code}"
    found = await visitor.get(f"/api/join/{code[:3].lower()} {code[3:]}")
    guest = await visitor.open(found["id"])
    assert (guest.status, guest.mine, host.offers) == ("lobby", [], [])
    assert await host.refusal("act", texts=["roll"]) == "table.not_started"
    await guest.do("sit", name="  Bo\u202e\n <b> ")
    assert await guest.refusal("start") == "table.host_only"
    await host.do("start", bot="easy")
    assert [(seat["kind"], seat["name"], seat["bot"]) for seat in host.seats] == [
        ("person", "", None),
        ("person", "Bo <b>", None),
        ("bot", "", "easy"),
    ]
    await asyncio.gather(host.play(random.Random(1)), guest.play(random.Random(2)))
    assert (await visitor.get("/api/tables"))["tables"][0]["mine"] == [1]


async def test_of_two_guests_who_reach_for_the_last_seat_one_gets_it(server):
    host = await lobby(server, seats=[HERE, OPEN])
    guests = [await Visitor(server).open(host.table) for _ in range(2)]
    replies = await asyncio.gather(*(g.submit(g.request("sit", seat=1, name="")) for g in guests))
    assert sorted(reply["type"] for reply in replies) == ["refused", "update"]
    assert await host.until(lambda: host.status == "playing")


async def test_the_host_can_start_without_the_empty_seats(server):
    host = await lobby(server, seats=[HERE, OPEN, OPEN, OPEN])
    assert await host.refusal("start", bot=None) == "core.players"
    guest = await Visitor(server).open(host.table)
    await guest.do("sit", seat=2, name="Bo")
    await host.do("start", bot=None)
    await guest.until(lambda: guest.status == "playing")
    assert (guest.info["players"], guest.mine, len(guest.scores)) == (2, [1], 2)
    assert (await host.visitor.get(f"/api/tables/{host.table}/record"))["players"] == 2


async def test_everybody_sees_who_is_connected_and_who_is_waited_for(server):
    host, guest = await seated(server, "magpie", 2)
    screen = await host.visitor.open(host.table, "?watch=1")
    assert (screen.connected, screen.watching, screen.waiting) == ([0, 1], 1, [0])
    assert (screen.mine, screen.host, screen.offers) == ([], False, [])
    assert await screen.refusal("act", seat=0, version=0, texts=["roll"]) == "table.watching"
    await guest.leave()
    await screen.until(lambda: screen.connected == [0])


async def test_nobody_acts_for_a_seat_without_its_token(server):
    host, guest = await seated(server, "magpie", 2)
    stranger = await Visitor(server).open(host.table)
    for device in (guest, stranger):
        for kind, fields in [
            ("act", {"version": host.version, "texts": ["roll"]}),
            ("undo", {"version": host.version}),
            ("confirm", {"version": host.version}),
            ("why", {"texts": ["roll"]}),
            ("hint", {}),
            ("look", {}),
            ("transfer", {}),
        ]:
            assert await device.refusal(kind, seat=0, **fields) == "table.not_your_seat"
        assert await device.refusal("sit", seat=0, name="") == "table.seat_taken"
        assert await device.refusal("vacate", seat=0) == "table.host_only"
        assert await device.refusal("bot", seat=0, bot="easy") == "table.host_only"
        assert await device.refusal("settings", settings={}) == "table.host_only"
    assert await host.refusal("act", seat=1, texts=["roll"]) == "table.not_your_seat"
    assert (await stranger.visitor.http("DELETE", f"/api/tables/{host.table}")).status_code == 403
    assert await host.visitor.events(host.table) == []


async def test_a_seat_moves_to_another_device_with_a_key_that_works_once(server):
    host, old = await seated(server, "magpie", 2)
    key = (await old.do("transfer", seat=1))["key"]
    new, late = [await Visitor(server).open(host.table) for _ in range(2)]
    assert await new.refusal("claim", key=key[::-1]) == "table.bad_key"
    await new.do("claim", key=key)
    await old.until(lambda: old.mine == [])
    assert (new.mine, new.seats[1]["name"]) == ([1], "Guest 1")
    assert await late.refusal("claim", key=key) == "table.bad_key"
    assert (await old.visitor.get("/api/tables"))["tables"] == []
    await late.do("claim", key=(await host.do("transfer"))["key"])
    assert (late.mine, late.host) == ([0], True)


async def test_a_removed_guest_loses_the_seat_and_cannot_return(server):
    host, guest = await seated(server, "magpie", 2)
    key = (await guest.do("transfer"))["key"]
    await host.do("vacate", seat=1)
    assert await guest.until(lambda: guest.closed) == "table.removed"
    assert (await guest.visitor.open(host.table)).closed == "table.removed"
    other = await Visitor(server).open(host.table)
    assert await other.refusal("claim", key=key) == "table.bad_key"
    await other.do("sit", name="Cy")
    assert (other.mine, other.status) == ([1], "playing")


async def test_an_absent_seat_goes_to_a_bot_and_back(server):
    host, guest = await seated(server, "magpie", 2)
    await guest.leave()
    await host.do("bot", seat=1, bot="random")
    await host.play(random.Random(1), until=lambda: host.view["turn"] == 2)
    guest = await guest.back()
    assert (guest.mine, guest.seats[1]["bot"]) == ([1], "random")
    await guest.do("bot", seat=1, bot=None)
    await host.play(random.Random(1), until=lambda: host.waiting == [1])
    assert await guest.until(lambda: guest.texts) == ["roll"]


async def test_a_rematch_carries_the_players_along_and_keeps_the_code(server):
    host, guest = devices = await seated(server, "magpie", 2)
    await asyncio.gather(*(device.play(random.Random(1)) for device in devices))
    stranger = await Visitor(server).open(host.table)
    assert await stranger.refusal("rematch") == "table.not_yours"
    await asyncio.gather(host.do("rematch"), guest.do("rematch"))
    assert host.next == guest.next
    again = await guest.visitor.open(guest.next)
    assert (again.status, again.mine, again.seats) == ("playing", [1], guest.seats)
    assert (await stranger.visitor.get(f"/api/join/{host.info['code']}"))["id"] == host.next


async def test_a_guest_takes_a_table_off_their_list_and_the_host_deletes_it(server):
    host, guest = await seated(server, "magpie", 2)
    path = f"/api/tables/{host.table}"
    assert (await guest.visitor.http("DELETE", path)).status_code == 204
    assert (await guest.visitor.get("/api/tables"))["tables"] == []
    await host.act("roll")
    assert (await host.visitor.http("DELETE", path)).status_code == 204
    assert await guest.until(lambda: guest.closed) == "table.deleted"
    assert (await host.visitor.http("GET", f"{path}/record")).status_code == 404
    assert (await host.visitor.open(host.table)).closed == "table.not_found"


async def test_a_bot_that_the_host_named_takes_a_seat(start_server):
    name = "tests.server.odd_bots:Homebody"
    server = start_server("--bot", name)
    assert (await Visitor(server).get("/api/site"))["bots"][-1] == name
    host = await lobby(server, seats=[HERE, bot(name)])
    await host.play(random.Random(1))
    assert host.events.count([1, "roll"]) == 4
    assert "gave no move" not in server.output

"""Faults that other game servers have had, each against a real server process."""

import asyncio
import json
import random
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest

import gemtable
from tests.server.devices import HERE, Visitor, bot, seated
from tests.systems import linux_only

pytestmark = pytest.mark.anyio


async def all_told(devices):
    """Until every device has had all that was sent to it."""
    for device in devices:
        await device.do("ping")


@pytest.mark.parametrize("game", gemtable.games.BUILT_IN)
async def test_a_device_that_was_cut_off_in_any_phase_returns_to_the_true_view(server, game):
    devices = await seated(server, game, 2, seed="1", timed=False)
    # A second device for each seat, which never leaves, shows what is true.
    twins = [await device.visitor.open(device.table) for device in devices]
    rng, prompts = random.Random(1), set()
    while twins[0].status != "over":
        seat = rng.choice(twins[0].waiting)
        twin = twins[seat]
        if twin.prompt["key"] not in prompts or rng.random() < 0.03:
            prompts.add(twin.prompt["key"])
            await devices[1 - seat].leave()
            devices[seat] = await devices[seat].back()
            assert devices[seat].picture() == twin.picture()
        assert (await twin.submit(twin.next_request(rng)))["type"] == "update"
        await all_told(twins)
    assert (await devices[0].back()).picture() == twins[0].picture()


async def test_a_command_sent_twice_acts_once_also_across_a_reconnect_and_a_restart(start_server):
    server = start_server()
    host, _ = await seated(server, "magpie", 2, seed="1")
    roll = host.request("act", texts=["roll"])
    for _ in range(2):
        await host.socket.send(json.dumps(roll))
    await host.until(lambda: sum(roll["id"] in text for text in host.received) == 2)
    host = await host.back()
    assert (await host.submit(roll))["type"] == "update"
    server.restart()
    host = await host.back()
    assert (await host.submit(roll))["type"] == "update"
    assert [actor for actor, _ in await host.visitor.events(host.table)] == [0, gemtable.CHANCE]


async def test_a_move_made_on_an_outdated_view_is_refused_with_the_reason(server):
    host, guest = await seated(server, "gemlok", 2)
    early = guest.version
    await host.act(host.texts[0])
    stale = host.request("act", texts=[host.texts[0]])
    await host.do("undo")
    assert stale["texts"][0] in host.texts
    assert (await host.submit(stale))["error"]["key"] == "table.outdated"
    await host.act(*host.texts[:8], confirm=True)
    await guest.until(lambda: guest.offers)
    assert await guest.refusal("act", texts=guest.texts[:1], version=early) == "table.outdated"


async def test_quick_taps_need_not_wait_for_each_other_but_fall_together(server):
    host, _ = await seated(server, "gemlok", 2)
    first, second, third = host.texts[:3]
    taps, after = [], None
    for text in (first, second, second, third):
        taps.append(host.request("act", texts=[text], after=after))
        after = taps[-1]["id"]
    replies = await asyncio.gather(*(host.submit(tap) for tap in taps))
    assert [reply["type"] for reply in replies] == ["update", "update", "refused", "refused"]
    assert [entry["text"] for entry in host.pending] == [first, second]


@pytest.mark.slow
async def test_100_galactic_seats_acting_in_the_same_instant_all_succeed(server):
    devices = await seated(server, "galactic", 100, checked=False)
    rng, shown = random.Random(1), len(devices[0].log)
    while len(devices[0].log) == shown:
        requests = [(device, device.next_request(rng)) for device in devices]
        replies = await asyncio.gather(*(d.submit(request) for d, request in requests if request))
        assert {reply["type"] for reply in replies} == {"update"}
        await all_told(devices[:1])
    assert {actor for actor, _ in devices[0].events} == {gemtable.CHANCE, *range(100)}
    await asyncio.gather(*(device.leave() for device in devices))


async def test_four_hens_seats_rolling_in_the_same_instant_all_succeed(server):
    devices = await seated(server, "hens", 4, race_seconds=200)
    await asyncio.gather(*(device.do("ready") for device in devices))
    await asyncio.gather(*(device.until(lambda d=device: d.offers) for device in devices))
    for text in ("reroll", "reroll", "stop"):
        requests = [device.request("act", texts=[text]) for device in devices]
        replies = await asyncio.gather(*map(type(devices[0]).submit, devices, requests))
        assert {reply["type"] for reply in replies} == {"update"}
    events = await devices[0].visitor.events(devices[0].table)
    assert [events.count([seat, "reroll"]) for seat in range(4)] == [2] * 4


@linux_only
async def test_a_full_disk_gives_an_error_and_no_acknowledgement_and_play_resumes(start_server):
    server = start_server()
    host, guest = await seated(server, "magpie", 2, seed="1")
    process, before = psutil.Process(server.pid), guest.picture()
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))
    roll = host.request("act", texts=["roll"])
    for _ in range(2):
        assert (await host.submit(roll))["error"]["key"] == "table.not_saved"
    form = {"game": "magpie", "seats": [HERE, HERE]}
    assert (await host.visitor.http("POST", "/api/tables", json=form)).status_code == 503
    assert (await host.back()).log == []
    await all_told([guest])
    assert guest.picture() == before
    process.rlimit(psutil.RLIMIT_FSIZE, room)
    host = await host.back()
    await host.act("roll")
    server.restart()
    assert await host.visitor.events(host.table) == host.events
    assert len(host.events) == 2


@linux_only
async def test_a_table_can_be_deleted_when_no_file_can_grow(start_server):
    server = start_server()
    visitor = Visitor(server)
    kept, doomed = [await visitor.create("magpie", [HERE, HERE]) for _ in range(2)]
    process = psutil.Process(server.pid)
    size = max((server.data / f"gemtable.sqlite3{end}").stat().st_size for end in ("", "-wal"))
    process.rlimit(psutil.RLIMIT_FSIZE, (size, process.rlimit(psutil.RLIMIT_FSIZE)[1]))
    assert (await visitor.http("DELETE", f"/api/tables/{doomed}")).status_code == 204
    await (await visitor.open(kept)).act("roll")
    assert [one["id"] for one in (await visitor.get("/api/tables"))["tables"]] == [kept]


@pytest.mark.parametrize("game", ["galactic", "hens"])
async def test_nothing_sent_during_a_secret_round_depends_on_a_rivals_secrets(server, game):
    async def all_that_others_get(choices):
        rival, other = await seated(server, game, 2, seed="1", timed=False)
        watcher = await Visitor(server).open(rival.table)
        await all_told([other])
        marks = [len(device.received) for device in (other, watcher)]
        await rival.play(random.Random(choices), until=lambda: rival.waiting == [1])
        secrets = [entry["text"] for entry in rival.pending]
        seen = []
        for device, mark in zip((other, watcher), marks, strict=True):
            parts = (await device.do("explain", seat=0))["parts"]
            seen += [device.received[mark:-1], parts]
        seen += [(await device.back()).picture() for device in (other, watcher)]
        path = f"/api/tables/{rival.table}"
        seen += [await watcher.visitor.events(rival.table)]
        seen += [(await watcher.visitor.get(f"{path}/replay"))["frames"]]
        seen += [(await watcher.visitor.get(path))["scores"]]
        assert "seed" not in (await watcher.visitor.get(f"{path}/record"))["meta"]
        return secrets, seen

    (one, first), (two, second) = await all_that_others_get(1), await all_that_others_get(5)
    assert one != two
    assert first == second


@pytest.mark.parametrize(
    "damage",
    [
        "replace(data, 'roll', 'fly') WHERE number > 0",
        "replace(data, '\"rules\":1', '\"rules\":99')",
        "'{not json' WHERE number > 1",
        "'' WHERE number = 0",
    ],
)
async def test_a_table_that_cannot_be_replayed_harms_no_other(start_server, damage):
    server = start_server()
    host, _ = await seated(server, "magpie", 2)
    await host.act("roll")
    server.kill()
    with closing(sqlite3.connect(server.data / "gemtable.sqlite3")) as database, database:
        database.execute(f"UPDATE journal SET data = {damage}")
    server.start()
    visitor, path = host.visitor, f"/api/tables/{host.table}"
    assert (await host.back()).closed == "table.broken"
    sound, _ = await seated(server, "magpie", 2)
    await sound.act("roll")
    assert (await visitor.get(path))["status"] == "broken"
    exported = await visitor.http("GET", f"{path}/record")
    assert exported.json()["game"] == "magpie"
    assert (host.events[1][1] in exported.text) == ("not json" not in damage)
    assert (await visitor.http("DELETE", path)).status_code == 204
    assert (await visitor.get("/api/tables"))["tables"] == []


@pytest.mark.parametrize("kind", ["Hangs", "Dies", "Cheats"])
async def test_a_bot_that_fails_gives_way_to_a_legal_move(start_server, kind):
    name = f"tests.server.odd_bots:{kind}"
    server = start_server("--bot", name, limits="bot_seconds=1")
    visitor = Visitor(server)
    host = await visitor.open(await visitor.create("magpie", [HERE, bot(name)], seed="1"))
    await host.play(random.Random(1))
    assert f"bot {name} at table {host.table} gave no move" in server.output
    assert len(psutil.Process(server.pid).children()) <= 1


async def test_a_client_that_stops_reading_slows_nobody_and_is_dropped(start_server):
    server = start_server(limits="unread_bytes=20000")
    visitor = Visitor(server)
    table = await visitor.create("galactic", [HERE, *[{**HERE, "name": "名" * 40}] * 99])
    host = await visitor.open(table, checked=False)
    line = socket.create_connection(("127.0.0.1", server.port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf = await Visitor(server).socket(host.table, sock=line)
    deaf.transport.pause_reading()
    await host.until(lambda: host.watching == 1)
    # Each new name sends everybody all the seats, until the buffers on the way are full.
    for number in range(5000):
        await host.do("sit", seat=0, name=str(number))
        if host.watching == 0:
            break
    assert host.watching == 0
    deaf.transport.abort()

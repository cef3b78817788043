"""Several server processes on one real PostgreSQL."""

import asyncio
import random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gemtable.table.storage import open_store
from gemtable.table.storage.schema import metadata
from tests.server.cluster import Cluster
from tests.server.devices import HERE, OPEN, Visitor, bot

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.fixture
def pair(cluster, start_server):
    url = cluster.new_database()
    servers = [start_server("--database", url) for _ in range(2)]
    yield servers
    assert not any("Traceback" in server.output for server in servers), [s.output for s in servers]


async def spread(servers, game, people, bots=0, **form):
    """A table whose people are on the processes in turn."""
    host = Visitor(servers[0])
    table = await host.create(game, [HERE] + [OPEN] * (people - 1) + [bot("random")] * bots, **form)
    devices = [await host.open(table)]
    for seat in range(1, people):
        devices.append(await Visitor(servers[seat % 2]).open(table))
        await devices[-1].do("sit", name=str(seat))
    for device in devices:
        await device.until(lambda d=device: d.status == "playing" and len(d.connected) == people)
    return devices


def test_the_migrations_make_the_same_schema_on_postgres(cluster):
    engine = open_store(cluster.new_database()).engine
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


async def test_players_on_different_processes_finish_a_game_though_one_is_killed(pair):
    host, guest = await spread(pair, "gemlok", 2, bots=1)
    rng = random.Random(1)
    await asyncio.gather(*(d.play(rng, until=lambda d=d: len(d.log) > 45) for d in (host, guest)))
    pair[0].kill()
    await guest.until(lambda: guest.connected == [1])
    shown = host.events
    host = await host.visitor.at(pair[1]).open(host.table)
    await asyncio.gather(host.play(rng), guest.play(rng))
    events = await guest.visitor.events(guest.table)
    assert events == guest.events
    assert events[: len(shown)] == shown
    await guest.do("rematch")
    pair[0].start()
    assert (await host.visitor.at(pair[0]).open(guest.next)).mine == [0]


@pytest.mark.slow
async def test_the_bots_of_a_killed_process_are_taken_over(cluster, start_server):
    url = cluster.new_database()
    stalling = start_server("--database", url, GEMTABLE_PACE="1000")
    other = start_server("--database", url)
    table = await Visitor(stalling).create("magpie", [bot("random"), bot("random")])
    watcher = await Visitor(other).open(table)
    await watcher.do("ping")
    assert watcher.log == []
    stalling.kill()
    await watcher.until(lambda: watcher.status == "over")


async def test_a_command_sent_to_both_processes_at_once_acts_once(pair):
    host, _ = await spread(pair, "magpie", 2)
    twin = await host.visitor.at(pair[1]).open(host.table)
    roll = host.request("act", texts=["roll"])
    replies = await asyncio.gather(host.submit(roll), twin.submit(roll))
    assert [reply["type"] for reply in replies] == ["update", "update"]
    assert len(await host.visitor.events(host.table)) == 2
    await twin.visitor.http("DELETE", f"/api/tables/{host.table}")
    assert await host.until(lambda: host.closed) == "table.not_found"


@pytest.mark.slow
async def test_seats_that_dig_at_once_on_two_processes_all_succeed(pair):
    # So many make a dear table, which has transactions of its own.
    devices = await spread(pair, "galactic", 9)
    await asyncio.gather(*(device.play(random.Random(device.seat)) for device in devices))
    assert len({str(device.scores) for device in devices}) == 1


@pytest.mark.slow
async def test_a_timed_roll_goes_on_when_the_process_that_timed_it_is_killed(pair):
    host, guest = await spread(pair, "hens", 2, race_seconds=4)
    await guest.do("ready")
    await host.do("ready")
    pair[0].kill()
    await guest.until(lambda: guest.race is None)
    assert {(0, "stop"), (1, "stop")} <= set(map(tuple, guest.events))


async def test_while_the_database_is_down_nothing_is_acknowledged_and_then_play_resumes(
    cluster, pair
):
    host, guest = await spread(pair, "magpie", 2)
    cluster.crash()
    assert await host.refusal("act", texts=["roll"]) == "table.not_saved"
    cluster.start()
    await asyncio.gather(host.play(random.Random(1)), guest.play(random.Random(2)))
    assert await host.visitor.events(host.table) == guest.events


async def test_two_processes_share_a_game_through_pgbouncer(cluster, start_server):
    with cluster.bouncer() as url:
        servers = [start_server("--database", url) for _ in range(2)]
        host, guest = await spread(servers, "magpie", 2)
        await asyncio.gather(host.play(random.Random(1)), guest.play(random.Random(2)))
        assert await host.visitor.events(host.table) == guest.events
        engine = open_store(url).engine
        with engine.connect() as connection:
            timeout = connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout")
            assert timeout.scalar() == "20s"
        engine.dispose()


async def test_best_scores_are_kept(pair):
    visitor = Visitor(pair[0])
    scores = []
    for seed in (1, 2):
        device = await visitor.open(await visitor.create("galactic", [HERE]))
        await device.play(random.Random(seed))
        scores += device.scores
    (best,) = (await visitor.at(pair[1]).get("/api/games/galactic/bests"))["bests"]
    assert best["score"] == max(scores)


async def test_a_backup_taken_during_a_game_is_restored(cluster, start_server, tmp_path):
    url, backup = cluster.new_database(), tmp_path / "backup.dump"
    server = start_server("--database", url)
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create("magpie", [HERE, HERE]))
    await device.act("roll")
    then = device.picture()
    cluster.tool("pg_dump", "-Fc", "-f", backup, url)
    await device.play(random.Random(1))
    server.kill()
    cluster.tool("pg_restore", "--clean", "--if-exists", "-d", url, backup)
    server.start()
    assert (await device.back()).picture() == then

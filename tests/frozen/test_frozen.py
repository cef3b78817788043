"""What earlier releases stored opens whole. Each numbered folder is one release's, never changed.

Its `stored.json` has what that release said of its records and tables when it wrote them.
"""

import asyncio
import json
import random
import shutil
from pathlib import Path

import pytest

import gemtable
from gemtable.games import BUILT_IN
from tests.server.devices import Visitor
from tests.server.running import running

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/stored.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def stored(release):
    return json.loads((release / "stored.json").read_bytes())


@every_release
def test_records_replay_to_their_scores(release):
    for name, scores in stored(release)["records"].items():
        state = gemtable.read_record(release / name).replay()
        assert (state.actors(), state.scores()) == ((), scores)


@every_release
@pytest.mark.parametrize("name", BUILT_IN)
def test_editions_play_their_releases_games(release, name):
    record = gemtable.read_record(release / f"{name}-plain.json")
    game = gemtable.load(name, record.game.players, release / f"{name}.toml")
    scores = gemtable.Record(game, record.events).replay().scores()
    assert scores == stored(release)["records"][f"{name}-plain.json"]


@every_release
def test_the_database_lists_its_tables_and_unfinished_ones_play_on(release, tmp_path):
    tables = stored(release)["tables"]

    async def visit(host):
        listed = (await host.get("/api/tables"))["tables"]
        assert {table["id"] for table in listed} == set(tables)
        for table, then in tables.items():
            device = await host.open(table)
            assert len(await host.events(table)) == then["events"]
            now = {"status": device.status, "drafted": device.drafted, "scores": device.scores}
            assert now == {key: then[key] for key in now}
            await device.play(random.Random(1))
            await device.leave()

    shutil.copy(release / "gemtable.sqlite3", tmp_path)
    with running(tmp_path) as server:
        asyncio.run(visit(Visitor(server, stored(release)["token"])))

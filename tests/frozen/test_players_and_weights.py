"""The stored forms that begin with release 2. `said` in its `stored.json` has what routes answered."""

import asyncio
import json
import shutil
from pathlib import Path

import gemtable
from gemtable.core.weights import origin_of
from gemtable.games import find
from gemtable.learning.training import adopt
from tests.server.devices import Visitor
from tests.server.running import running

RELEASE = Path(__file__).with_name("2")


def holds(now, then):
    """Whether an answer has all that it had, but for what today's bots decide."""
    if isinstance(then, dict):
        return all(holds(now[key], then[key]) for key in then.keys() - {"bots", "even_match"})
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_database_answers_as_it_did(tmp_path):
    stored = json.loads((RELEASE / "stored.json").read_bytes())
    assert stored["said"]

    async def visit(host):
        for path, then in stored["said"].items():
            assert holds(await host.get(path), then), path

    shutil.copy(RELEASE / "gemtable.sqlite3", tmp_path)
    with running(tmp_path) as server:
        asyncio.run(visit(Visitor(server, stored["token"])))


def test_exported_weights_are_taken_in(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMTABLE_DATA", str(tmp_path))
    adopt(find("hens"), RELEASE / "hens.weights.json")
    assert origin_of(gemtable.load("hens", 2, RELEASE / "hens.toml")) == "trained"

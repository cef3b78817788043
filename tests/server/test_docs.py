"""The examples and the limits in the manual are true."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from gemtable.table.limits import Limits
from tests.server.devices import HERE, Visitor, bot

DOCS = Path(__file__).parents[2] / "docs"
PLAY, CHECK = re.findall(r"```py\n(.*?)```", (DOCS / "protocol.md").read_text(), re.DOTALL)


def run(program, argument):
    command = [sys.executable, "-c", program, str(argument)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=300, env={"no_proxy": "*"}
    )


def test_the_example_client_plays_a_whole_game(server):
    result = run(PLAY, f"127.0.0.1:{server.port}")
    assert re.fullmatch(r"Final scores: \[\d+, \d+\]\n", result.stdout), result.stderr


@pytest.mark.anyio
async def test_the_example_checks_the_dice_and_notices_another_seed(server, tmp_path):
    visitor, file = Visitor(server), tmp_path / "record.json"
    device = await visitor.open(await visitor.create("pyramid", [bot("random")] * 2))
    await device.until(lambda: device.result)
    record = (await visitor.http("GET", f"/api/tables/{device.table}/record")).text
    file.write_text(record)
    assert "draws follow from the seed" in run(CHECK, file).stdout
    file.write_text(record.replace(device.result["seed"], "another"))
    assert "AssertionError" in run(CHECK, file).stderr


def test_the_stated_limits_are_the_real_ones():
    stated = dict(re.findall(r"\| `(\w+)` \| (\d+) \|", (DOCS / "hosting.md").read_text()))
    real = {name: str(value) for name, value in asdict(Limits()).items() if name != "bot_workers"}
    assert stated == real


@pytest.mark.anyio
async def test_a_backup_of_sqlite_taken_during_a_game_is_restored(start_server):
    server = start_server()
    visitor, file = Visitor(server), server.data / "gemtable.sqlite3"
    device = await visitor.open(await visitor.create("gemlok", [HERE, HERE]))
    await device.act(device.texts[0])
    then, backup = device.picture(), file.with_name("backup")
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(backup)) as copy:
        live.backup(copy)
    await device.act(device.texts[0])
    server.kill()
    for old in server.data.glob("gemtable.sqlite3*"):
        old.unlink()
    backup.rename(file)
    server.start()
    assert (await device.back()).picture() == then

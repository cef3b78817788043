"""The examples and the limits in the manual are true."""

import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from gemtable.table.limits import Limits
from tests.server.devices import Visitor, bot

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

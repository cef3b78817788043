import os
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable

EXAMPLES = Path(__file__).parents[1] / "examples"
SOURCE = Path(gemtable.__file__).parents[1]
"""Commands run the copy of gemtable that the tests import."""


@pytest.fixture
def gemtable_command(tmp_path):
    """Runs `gemtable ARGUMENTS` as a user would, in an empty folder, with the example game added."""

    def run(*arguments, typed="", **variables):
        env = {
            **os.environ,
            "GEMTABLE_GAMES": "magpie",
            "GEMTABLE_DATA": str(tmp_path / "data"),
            "PYTHONPATH": os.pathsep.join([str(EXAMPLES), str(SOURCE)]),
            "PYTHONIOENCODING": "utf-8",
            **variables,
        }
        return subprocess.run(
            [sys.executable, "-m", "gemtable", *map(str, arguments)],
            input=typed,
            cwd=tmp_path,
            env=env,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run

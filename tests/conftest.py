import os
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable

EXAMPLES = Path(__file__).parents[1] / "examples"
SOURCE = Path(gemtable.__file__).parents[1]
"""Commands run the copy of gemtable that the tests import."""
QUICK = (
    "core",
    "gemlok",
    "pyramid",
    "galactic",
    "hens",
    "conformance",
    "table",
    "surface",
    "test_docs.py",
)
"""What a change usually breaks: the rules, the bots' play, the table, and the public surface."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        if folder in QUICK and not item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.quick)


@pytest.fixture(autouse=True, scope="session")
def no_data_of_the_user(tmp_path_factory):
    """Their trained weights would change how `expert` plays."""
    os.environ["GEMTABLE_DATA"] = str(tmp_path_factory.mktemp("data"))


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

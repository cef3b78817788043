"""Compiled modules are used while they match their source, and never after."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable

SOURCE = Path(gemtable.__file__).parents[1]
PROGRAM = (
    "import gemtable, gemtable.core.rng as rng\n"
    "print(gemtable.COMPILED, rng.__file__.endswith('.py'), hasattr(rng, 'EDITED'))"
)


@pytest.mark.skipif(not gemtable.COMPILED and not os.environ.get("CI"), reason="not compiled")
def test_a_stale_compiled_module_never_shadows_newer_source(tmp_path):
    shutil.copytree(SOURCE, tmp_path / "src", ignore=shutil.ignore_patterns("static"))

    def run():
        return subprocess.check_output(
            [sys.executable, "-c", PROGRAM], cwd=tmp_path / "src"
        ).split()

    assert run() == [b"True", b"False", b"False"]
    with (tmp_path / "src/gemtable/core/rng.py").open("a") as file:
        file.write("EDITED = True\n")
    assert run() == [b"False", b"True", b"True"]

"""Setting up works on the machines that people own, or ends in one line that says what to do."""

import ast
import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from setuptools import Extension

from tests.systems import posix_only

ROOT = Path(__file__).parents[2]
AS_PYTHON_3_9 = (
    "import runpy, sys; sys.version_info = (3, 9, 6); sys.argv = sys.argv[1:]\n"
    "runpy.run_path(sys.argv[0], run_name='__main__')"
)


@pytest.fixture
def building(monkeypatch):
    """Imports a module of `building/`."""
    monkeypatch.syspath_prepend(ROOT / "building")
    monkeypatch.chdir(ROOT)
    return importlib.import_module


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def run_as_old_python(path):
    command = [sys.executable, "-c", AS_PYTHON_3_9, ROOT / "run.py", "play"]
    env = {**os.environ, "PATH": str(path)}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_an_old_python_is_told_in_one_line_what_to_get(tmp_path):
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 7))
    ran = run_as_old_python(tmp_path)
    assert ran.returncode == 1
    (line,) = ran.stderr.splitlines()
    assert "Python 3.9; install 3.11 or later" in line


@posix_only
def test_an_old_python_hands_over_to_the_newest_that_runs(tmp_path):
    script(tmp_path / "python3.14", "exit 127")
    script(tmp_path / "python3.13", '[ "$1" = -c ] || echo "3.13 runs $2"')
    script(tmp_path / "python3.12", '[ "$1" = -c ] || echo "3.12 runs $2"')
    assert run_as_old_python(tmp_path).stdout == "3.13 runs play\n"


@posix_only
@pytest.mark.parametrize(
    ("version", "fit"),
    [
        ("18.20.4", False),
        ("20.9.0", False),
        ("20.19.0", True),
        ("22.11.0", False),
        ("24.1.0", True),
    ],
)
def test_a_node_that_is_too_old_counts_as_none(building, monkeypatch, tmp_path, version, fit):
    script(tmp_path / "node", f"echo v{version}")
    script(tmp_path / "npm", "")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert building("client").has_node() == fit


@posix_only
@pytest.mark.slow
def test_a_broken_venv_is_made_anew_in_a_folder_with_spaces(tmp_path):
    project = tmp_path / "my games" / "gem table"
    shutil.copytree(ROOT / "building", project / "building")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, project)
    script(project / ".venv/bin/python", "exit 1")
    program = (
        "import environment as e; e.enter()\n"
        "e.pip_install = lambda *what: e.run('python', '-c', 'import sys; print(sys.prefix)')\n"
        "e.install('dev'); e.install('dev'); e.install()"
    )
    said = subprocess.check_output([sys.executable, "-c", program], cwd=project / "building")
    assert said.decode().splitlines()[1:] == [str(project.resolve() / ".venv")]


def test_a_compile_that_fails_after_the_probe_leaves_the_source_to_run(
    building, monkeypatch, tmp_path, capsys
):
    native = building("native")
    (tmp_path / native.PACKAGE).mkdir(parents=True)
    (tmp_path / "broken.c").write_text("#error out of heap space\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(native, "extensions", lambda paths: [Extension("broken", ["broken.c"])])
    native.compile_in_place([])
    assert "so the rules will run uncompiled" in capsys.readouterr().out.splitlines()[-1]
    assert not (tmp_path / native.PACKAGE / native.MANIFEST).exists()
    native.compile_in_place([])
    assert "to try again" in capsys.readouterr().out


def test_a_wheel_whose_compile_fails_is_packed_uncompiled(building, monkeypatch, tmp_path):
    backend = building("backend")

    def pack(*_):
        if os.environ.get(backend.native.WANTED):
            raise SystemExit("error: command 'cl.exe' failed")
        return "plain.whl"

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(backend, "_SKIP", False)
    monkeypatch.setattr(backend.client, "build", lambda: None)
    monkeypatch.setattr(backend.native, "can_compile", lambda: True)
    monkeypatch.setattr(backend.build_meta, "build_wheel", pack)
    assert backend.build_wheel("dist") == "plain.whl"


def test_the_makefile_offers_every_task(building):
    line = next(line for line in (ROOT / "Makefile").read_text().splitlines() if "TASKS :=" in line)
    assert line.split()[2:] == list(building("tasks").TASKS)

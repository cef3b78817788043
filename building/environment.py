"""The project's own `.venv`: making it, filling it, and running programs in it."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


class Failed(Exception):
    """A step that cannot go on, with one line that says why."""


def enter() -> None:
    """From here on this process and its children work in the project's folder and its `.venv`."""
    os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    os.environ["PYTHON"] = str(PYTHON)
    # Every worker process and command test would otherwise compile its imports anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def run(program: str | Path, *arguments: str, **variables: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise Failed(f"{program} is not installed, or not on PATH")
    if subprocess.call([path, *arguments], env={**os.environ, **variables}):
        raise Failed(f"`{' '.join([Path(program).name, *arguments])}` failed; see above")


def python(*arguments: str, **variables: str) -> None:
    run(PYTHON, *arguments, **variables)


def pip_install(*requirements: str) -> None:
    quietly = ["--quiet", "--no-compile", "--disable-pip-version-check"]
    pinned = ["-c", "constraints.txt"]
    python("-m", "pip", "install", *quietly, *pinned, *requirements, GEMTABLE_SKIP_BUILD="1")


def install(extra: str = "") -> None:
    """Install the project, with one of its extras, unless nothing has changed since it was."""
    if not _works():
        _create()
    lists = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([os.fsencode(ROOT), *lists])).hexdigest()
    stamp = VENV / f"installed-{extra or 'plain'}"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print("gemtable: installing into .venv", flush=True)
        pip_install("-e", f".[{extra}]" if extra else ".", "mypy", "setuptools")
        for done in (VENV / "installed-plain", stamp):
            done.write_text(wanted, encoding="utf-8")


def _works() -> bool:
    """False for a `.venv` that is missing or half made, or whose Python is too old or gone."""
    probe = "import pip, tomllib"
    try:
        return subprocess.call([PYTHON, "-c", probe], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def _create() -> None:
    made = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], capture_output=True)
    if made.returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        raise Failed(
            f"Python could not make {VENV}; check that the folder can be written, "
            "and on Debian or Ubuntu install python3-venv"
        )

"""The tasks of `run.py`, which are also the Makefile's targets."""

import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import client as web
import environment
import programs
from environment import Failed, install, pip_install, python, run

Task = Callable[[], None]
TASKS: dict[str, Task] = {}
_INTERRUPTED = 130


def task(function: Task) -> Task:
    TASKS[function.__name__.replace("_", "-")] = function
    return function


@task
def play() -> None:
    """install into .venv, build, and open the game"""
    install()
    _together(native, client)
    # Ctrl-C reaches the server too, which must be left to close its tables.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([environment.PYTHON, "-m", "gemtable"]))


@task
def test() -> None:
    """install the test tools too, lint, check types, and run the tests"""
    _prepare(lint, _uncompiled_app, lambda: _npm("test"))
    _pytest()


@task
def quick() -> None:
    """lint, and run the tests that a change usually breaks"""
    install("dev")
    _together(lint, lambda: _pytest("-m", "quick"))
    _npm("test")


@task
def slow() -> None:
    """run the tests that are too long for `test`"""
    _prepare(client, _uncompiled_app)
    _pytest("-m", "slow")


@task
def lint() -> None:
    """run ruff, mypy, import-linter, Biome and tsc"""
    install("dev")
    client()
    python("-m", "ruff", "check", ".")
    python("-m", "ruff", "format", "--check", ".")
    python("-m", "mypy")
    run("lint-imports")
    _npm("run", "check")


@task
def native() -> None:
    """compile the rules, if they have changed"""
    install()
    python("building/native.py")


@task
def client() -> None:
    """build the web client"""
    install()
    if not web.has_node():
        pip_install(web.NODE_REQUIREMENT)
    python("building/client.py")


@task
def app() -> None:
    """build the offline app in dist/app, compiled if Emscripten is on PATH"""
    client()
    python("building/app.py")


@task
def system() -> None:
    """install the programs that the tests drive"""
    _together(lambda: install("dev"), programs.install_packages)
    programs.install_browser()


@task
def wheel() -> None:
    """build a wheel in dist/, which needs neither Node nor a compiler to install"""
    install("dev")
    python("-m", "build")


@task
def check_install() -> None:
    """install from a wheel, from git and with no compiler, and open a game in each"""
    system()
    run("bash", "building/check-install.sh")


@task
def check_app() -> None:
    """build the compiled app, compare its bots' play with the pinned signatures, and test it"""
    _in_turn(system, client)
    python("building/app.py", "--compiled")
    python("-m", "tests.offline.signatures", "dist/app")
    python("-m", "pytest", "-q", "tests/offline", "-m", "", GEMTABLE_APP="dist/app")


@task
def check_workflows() -> None:
    """check .github/workflows with actionlint, which must be on PATH"""
    run("actionlint")


@task
def constraints() -> None:
    """pin the newest dependencies in constraints.txt"""
    install()
    pip_install("uv")
    everywhere = ["--universal", "--python-version", "3.11", "--extra", "dev"]
    plain = ["--quiet", "--no-header", "--no-annotate", "-o", "constraints.txt"]
    python("-m", "uv", "pip", "compile", "--upgrade", *everywhere, *plain, "pyproject.toml")


def _uncompiled_app() -> None:
    python("building/app.py", "--uncompiled", "--out", "build/app/uncompiled")


def _prepare(*builds: Task) -> None:
    system()
    _together(native, lambda: _in_turn(*builds))
    python(
        "-c",
        "import gemtable, sys; sys.exit(0 if gemtable.COMPILED else 'the engine must compile')",
    )


def _together(*steps: Task) -> None:
    with ThreadPoolExecutor() as pool:
        for started in [pool.submit(step) for step in steps]:
            started.result()


def _in_turn(*steps: Task) -> None:
    for step in steps:
        step()


def _npm(*arguments: str) -> None:
    run("npm", "--prefix", "web", *arguments)


def _pytest(*arguments: str) -> None:
    python("-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments)


def main(names: list[str]) -> int | str:
    """Run the named tasks in turn. The result is for `sys.exit`."""
    if not names or any(name not in TASKS for name in names):
        listed = [f"  {name:<16} {function.__doc__}" for name, function in TASKS.items()]
        return "\n".join([f"Usage: python {sys.argv[0]} TASK ...", *listed])
    environment.enter()
    try:
        _in_turn(*(TASKS[name] for name in names))
    except Failed as cause:
        return f"gemtable: {cause}"
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0

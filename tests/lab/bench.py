"""A small game, bots with known habits, and the command line as a user runs it."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import magpie
from magpie.game import HOME, ROLL
from tests.conftest import EXAMPLES, SOURCE

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "from gemtable.cli import main; main()"]
ENV = {
    **os.environ,
    "GEMTABLE_GAMES": "magpie",
    "PYTHONPATH": os.pathsep.join(map(str, [ROOT, EXAMPLES, SOURCE])),
}


def table(players=2, edition=None, **options):
    return magpie.SPEC.build(players, edition, options)


class Timid:
    """Flies home with its first gem."""

    limit = 1

    def choose(self, state, seat):
        return HOME if state.view(seat)["carried"] >= self.limit else ROLL


class Bold(Timid):
    limit = 8


class Gated(Bold):
    """Signs a register for each game that it sits down to, and stalls while the register is full.

    The register is in the folder GATE. Removing the file `shut` there lets the bot go on.
    """

    signed = False
    full = 60

    def choose(self, state, seat):
        if not self.signed:
            self.signed, gate = True, Path(os.environ["GATE"])
            with (gate / "register").open("a") as register:
                register.write(f"{os.getpid()}\n")
            if len(signatures(gate)) > Gated.full:
                (gate / f"stalled-{os.getpid()}").touch()
                wait_until(lambda: not (gate / "shut").exists())
        return super().choose(state, seat)


class Cheat:
    def choose(self, state, seat):
        return HOME


class Fatal:
    def choose(self, state, seat):
        os._exit(1)


TIMID, BOLD, GATED, CHEAT, FATAL = (
    f"tests.lab.bench:{name}" for name in ("Timid", "Bold", "Gated", "Cheat", "Fatal")
)


def signatures(gate):
    return (gate / "register").read_text().split()


def run(*words, status=0, **env):
    command = [*COMMAND, *map(str, words)]
    done = subprocess.run(command, env={**ENV, **env}, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


@contextmanager
def started(command, stderr=subprocess.PIPE, **env):
    """A process that is gone when the block ends."""
    with subprocess.Popen(
        [str(word) for word in command],
        env={**ENV, **env},
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        # A test run in the background hands down a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)

"""Real server processes for tests.

    with running(tmp_path) as server:
        server.url        # http://127.0.0.1:PORT
        server.restart()  # kill -9, then the same port and data

Each is `gemtable serve`, forked from a process that has done the imports, so it starts in a moment.
"""

import itertools
import multiprocessing
import os
import re
import signal
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 120
ROOT = Path(__file__).parents[2]
_numbers = itertools.count()

if "forkserver" in multiprocessing.get_all_start_methods():
    _forks = multiprocessing.get_context("forkserver")
    _forks.set_forkserver_preload(["tests.server.warm"])
else:
    _forks = multiprocessing.get_context("spawn")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def _serve(arguments, variables, log):
    from gemtable.cli import main

    os.environ.clear()
    os.environ.update(variables)
    sys.path += [str(ROOT), str(ROOT / "examples")]
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for number, name in ((1, "stdout"), (2, "stderr")):
        os.dup2(output, number)
        setattr(sys, name, os.fdopen(number, "w", 1, encoding="utf-8", closefd=False))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv = ["gemtable", *arguments]
    main()


class Server:
    def __init__(self, data, *arguments, **variables):
        """`arguments` follow `gemtable serve`, and `variables` are added to its environment."""
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self.arguments = [str(argument) for argument in arguments]
        self.variables = {"GEMTABLE_DATA": str(data), "GEMTABLE_PACE": "0", **variables}
        self.port = 0
        self.process = None
        self._log = self.data / f"server-{next(_numbers)}.log"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self.process.pid

    @property
    def output(self):
        """All that the server has printed, over every start."""
        return self._log.read_text("utf-8")

    def start(self):
        printed = len(self.output)
        port = [] if "--port" in self.arguments else ["--port", str(self.port)]
        arguments = ["serve", *port, *self.arguments]
        self.process = _forks.Process(
            target=_serve,
            args=(arguments, {**os.environ, **self.variables}, self._log),
            daemon=True,
        )
        self.process.start()
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in (news := self.output[printed:]):
            assert self.process.is_alive(), self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.01)
        self.port = int(re.search(r"is at http://\S+:(\d+)", news)[1])
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.join()

    def stop(self):
        """As Ctrl-C does; gives the exit status."""
        if self.process.is_alive():
            os.kill(self.pid, signal.SIGINT)
        self.process.join(PATIENCE)
        return self.process.exitcode

    def restart(self):
        self.kill()
        self.start()


@contextmanager
def running(data, *arguments, **variables):
    server = Server(data, *arguments, **variables)
    try:
        yield server.start()
    finally:
        if server.process:
            server.kill()

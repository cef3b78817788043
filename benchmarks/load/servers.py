"""Server processes, and driving load at one."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent
# All the load comes from one address, far faster than people play.
LIMITS = "messages=10000000,requests=10000000,new_tables=1000000,address_sockets=5000,bot_workers=2"


class Server(NamedTuple):
    kind: str
    process: psutil.Process
    port: int
    start_up: float
    """The CPU seconds that it took to start."""

    def cpu(self) -> float:
        """Of the server alone, without its bots."""
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        """Resident, with its workers."""
        family = [self.process, *self.process.children()]
        return sum(one.memory_info().rss for one in family) / 1e6


class Load(NamedTuple):
    rate: float
    """Moves a second."""
    cost: float
    """The server's CPU microseconds a move."""
    p50: float
    p99: float
    """Milliseconds from a move to its acknowledgement."""
    megabytes: float


@contextmanager
def gemtable_server(data: Path, pace: float = 0) -> Iterator[Server]:
    command = [sys.executable, "-m", "gemtable", "serve", "--port", "0"]
    variables = {"GEMTABLE_DATA": str(data), "GEMTABLE_LIMITS": LIMITS, "GEMTABLE_PACE": str(pace)}
    with _running("gemtable", command, variables) as server:
        yield server


@contextmanager
def peer_server() -> Iterator[Server]:
    with _running("peer", ["node", str(HERE / "peer.js")], {"NODE_ENV": "production"}) as server:
        yield server


def install() -> None:
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=HERE, check=True)


def drive(server: Server, tables: int, seconds: float, every: float = 0, bots: int = 0) -> Load:
    terms = {"kind": server.kind, "port": server.port, "tables": tables, "seconds": seconds}
    command = ["node", str(HERE / "drive.js"), json.dumps({**terms, "every": every, "bots": bots})]
    with _process(command, {}) as driver:
        assert driver.stdout
        if not driver.stdout.readline():
            raise SystemExit("the load could not be started")
        before = server.cpu()
        # Before the end, while the sockets are still open.
        time.sleep(seconds * 0.9)
        megabytes = server.megabytes()
        result = json.loads(driver.stdout.readline())
        cost = (server.cpu() - before) / result["moves"] * 1e6
    return Load(result["moves"] / result["elapsed"], cost, result["p50"], result["p99"], megabytes)


@contextmanager
def _running(kind: str, command: list[str], variables: dict[str, str]) -> Iterator[Server]:
    with _process(command, variables) as process:
        assert process.stdout
        found = next(filter(None, (re.search(r"is at \S+:(\d+)", line) for line in process.stdout)))
        watched = psutil.Process(process.pid)
        yield Server(kind, watched, int(found[1]), sum(watched.cpu_times()[:2]))


@contextmanager
def _process(command: list[str], variables: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    environment = {**os.environ, **variables}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()

"""`python -m benchmarks.load.bystander [BURDEN ...]`: what one visitor's heavy work costs another.

A bystander moves at a table of Gemlok 40 times a second. After every fourth move they make a new
table and join it. Meanwhile another process lays a burden on the server.
"""

import argparse
import contextlib
import math
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

import gemtable
from benchmarks.load import burdens
from benchmarks.load.servers import Server, gemtable_server
from benchmarks.load.visitors import HERE, Device, Visitor

PAUSE = 0.025


def stand_by(server: Server, is_done: Callable[[], bool]) -> str:
    visitor, rng = Visitor(server.port), random.Random(1)
    waits: dict[str, list[float]] = defaultdict(list)
    megabytes = 0.0

    @contextlib.contextmanager
    def timed(what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        waits[what].append((time.perf_counter() - began) * 1000)

    device = Device(visitor, visitor.create("gemlok", [HERE, HERE]))
    while not is_done():
        for _ in range(4):
            time.sleep(PAUSE)
            if device.live["offers"]:
                with timed("move"):
                    device.move(rng)
        with timed("new table"):
            table = visitor.create("gemlok", [HERE, HERE])
        with timed("join"):
            newer = Device(visitor, table)
        if not device.live["offers"]:
            device, newer = newer, device
        newer.socket.close()
        with contextlib.suppress(psutil.Error):
            megabytes = max(megabytes, server.megabytes())
    device.socket.close()
    figures = [
        f"{what} {sorted(times)[math.ceil(0.99 * len(times)) - 1]:.0f} ({max(times):.0f})"
        for what, times in waits.items()
    ]
    return f"{', '.join(figures)}; {megabytes:.0f} MB"


def _give_way() -> None:
    """The burden's own process stands for other people's devices, and should not take our cores."""
    if sys.platform != "win32":
        os.nice(10)


def main() -> None:
    known = {burden.__name__: burden for burden in burdens.BURDENS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("burdens", nargs="*", metavar="BURDEN", help=", ".join(known))
    parser.add_argument("--folder", type=Path, default=".", help="on the disk to be measured")
    arguments = parser.parse_args()
    chosen = arguments.burdens or list(known)
    if unknown := set(chosen) - set(known):
        parser.error(f"no such burden: {', '.join(unknown)}")
    print("compiled" if gemtable.COMPILED else "uncompiled")
    print("The bystander's p99 (and worst) in ms; the peak memory of the server with its workers.")
    with (
        tempfile.TemporaryDirectory(prefix="load-", dir=arguments.folder) as folder,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _give_way) as other,
    ):
        if {"reopening", "large_bodies", "reviews"} & set(chosen):
            other.submit(burdens.store_heavy_tables, Path(folder)).result()
        for name in chosen:
            with gemtable_server(Path(folder), pace=1) as server:
                burden = other.submit(known[name], server.port)
                print(f"{name:<14}{stand_by(server, burden.done)}")
                print(f"{'':<14}{burden.result()}", flush=True)


if __name__ == "__main__":
    main()

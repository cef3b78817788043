"""Measures for `benchmarks.speed` that need a process of their own."""

import os
import statistics
import subprocess
import sys
import time

import gemtable

WORKER_SECONDS = 24.0
"""About how long the one-worker run lasts."""
WORKER_ROUNDS = 3
"""The median counts, since a virtual machine's speed drifts from one run to the next."""


def _simulate(name: str, bot: str, games: int, workers: int = 1) -> tuple[float, int]:
    """The wall-clock seconds and the peak memory in bytes of a whole `gemtable simulate` command."""
    command = [sys.executable, "-c", "from gemtable.cli import main; main()", "simulate", name]
    command += [f"--bots={bot}", f"--games={games}", f"--workers={workers}", "--seed=1", "--json"]
    # Linux carries a process's peak across exec, so a small interpreter starts the command.
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    seconds, peak = subprocess.check_output([sys.executable, "-c", launcher, *command]).split()
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024)


def memory(name: str) -> str:
    few, many = (_simulate(name, "random", games)[1] / 1e6 for games in (10_000, 100_000))
    return f"  peak memory: {few:.1f} MB for 10,000 games, {many:.1f} MB for 100,000"


def two_workers(name: str) -> str:
    """The command's own start-up counts on both sides. It means little on a busy machine."""
    from gemtable.lab import simulate

    start, trial = time.process_time(), 0
    while time.process_time() - start < 1:
        simulate(gemtable.load(name), ["normal"], games=4, seed=trial)
        trial += 4
    games = round(trial * WORKER_SECONDS / (time.process_time() - start))
    load = os.getloadavg()[0]
    rounds = [
        [_simulate(name, "normal,normal", games, workers)[0] for workers in (1, 2)]
        for _ in range(WORKER_ROUNDS)
    ]
    times = ", ".join(f"{one:.1f} and {two:.1f} s" for one, two in rounds)
    ratio = statistics.median(one / two for one, two in rounds)
    return (
        f"  two workers: {ratio:.2f} times one; {games:,} games of normal bots in "
        f"{times}; load before {load:.1f}"
    )


def import_time() -> str:
    code = (
        "import time; wall, cpu = time.perf_counter(), time.process_time(); import gemtable;"
        "print(time.perf_counter() - wall, time.process_time() - cpu)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", code]).split() for _ in range(9)]
    wall, cpu = (1000 * statistics.median(map(float, times)) for times in zip(*runs, strict=True))
    return f"import gemtable: {wall:.0f} ms, {cpu:.0f} ms of CPU, median of 9"

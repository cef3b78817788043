"""Numbered jobs on this process, several, or a Dask cluster, with the results always in order."""

import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

MAX_WORKERS = 256
_WINDOWS_WORKERS = 61
"""The most that a process pool takes there."""
_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 200
_BATCHES_AHEAD = 16
"""How many batches a worker may have finished or waiting, which is what keeps memory flat."""


class Workers:
    """Whoever does the jobs. With no executor, that is the caller."""

    def __init__(
        self, executor: Executor | None = None, size: Callable[[], int] = lambda: 1
    ) -> None:
        """`size` tells how many workers there are, which on a cluster can change."""
        self._executor = executor
        self.size = size

    def map(self, job: Callable[[int], T], numbers: range) -> Iterator[T]:
        """`job(number)` for each number."""
        if self._executor is None:
            yield from map(job, numbers)
            return
        try:
            yield from self._in_batches(self._executor, _packed(job), numbers)
        except BrokenExecutor:
            raise BadSetup(Message("lab.worker_died")) from None

    def _in_batches(self, executor: Executor, job: bytes, numbers: range) -> Iterator[T]:
        queue: deque[Future[tuple[list[T], float]]] = deque()
        batch = 1
        while numbers or queue:
            size = max(1, self.size())
            busy = [future for future in queue if not future.done()]
            while numbers and len(busy) < 2 * size and len(queue) < _BATCHES_AHEAD * size:
                # Batches shrink toward the end, so that the workers finish together.
                take = max(1, min(batch, len(numbers) // (2 * size)))
                busy.append(executor.submit(_do_batch, job, numbers[:take]))
                queue.append(busy[-1])
                numbers = numbers[take:]
            if not queue[0].done():
                wait(busy, return_when=FIRST_COMPLETED)
            while queue and queue[0].done():
                results, seconds = queue.popleft().result()
                fitting = int(len(results) * _BATCH_SECONDS / max(seconds, 1e-6))
                batch = min(fitting, 4 * len(results), _LARGEST_BATCH)
                yield from results


def _packed(job: object) -> bytes:
    try:
        return pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise BadSetup(Message("lab.cannot_send", why=str(error))) from error


def _do_batch(packed: bytes, numbers: range) -> tuple[list[T], float]:
    start = time.perf_counter()
    job = pickle.loads(packed)
    return [job(number) for number in numbers], time.perf_counter() - start


@contextmanager
def hire(workers: int = 1, scheduler: str | None = None) -> Iterator[Workers]:
    """That many processes of this machine, or the workers of the Dask scheduler at an address."""
    if not 1 <= workers <= MAX_WORKERS:
        raise BadSetup(Message("lab.range", name="workers", value=workers, high=MAX_WORKERS))
    if scheduler is not None:
        from gemtable.lab.cluster import connect

        with connect(scheduler) as (executor, size):
            yield Workers(executor, size)
    elif workers == 1:
        yield Workers()
    else:
        count = min(workers, _WINDOWS_WORKERS) if sys.platform == "win32" else workers
        with _processes(count) as executor:
            yield Workers(executor, lambda: count)


@contextmanager
def _processes(count: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Forking starts at once and needs no `__main__` guard, but is safe only without threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    dismissal, dismiss = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _start_worker, (dismissal,))
    with dismissal, dismiss, pool:
        try:
            yield pool
        except BaseException:
            dismiss.send(None)
            raise


def _start_worker(dismissal: "Connection") -> None:
    """A worker leaves Ctrl-C to its parent, and stops in mid-game when that gives up or dies."""
    import multiprocessing.connection

    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        multiprocessing.connection.wait([dismissal, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()

"""A Dask cluster as an executor. Dask itself repeats the work of a worker that is lost."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import shown

CONNECT_SECONDS = 10
WORKER_SECONDS = 60
"""How long a run waits for its first worker."""
_RECOUNT_SECONDS = 2.0
_LOGGERS = ("distributed", "distributed.client", "tornado.application", "asyncio")


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """The cluster's executor, and a function that counts its threads as they come and go."""
    try:
        import distributed
    except ImportError:
        raise BadSetup(Message("lab.no_dask")) from None
    dask: Any = distributed
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        client = dask.Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = Message("lab.no_scheduler", address=shown(address), why=str(error))
        raise BadSetup(cause) from None
    with _quiet_client(), client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise BadSetup(Message("lab.no_workers", seconds=WORKER_SECONDS)) from None
        try:
            yield client.get_executor(pure=False), _thread_counter(client)
        except dask.KilledWorker:
            raise BadSetup(Message("lab.worker_died")) from None
        except ImportError as error:
            raise BadSetup(Message("lab.worker_lacks", why=str(error))) from None
        except Exception as error:
            # What a lost scheduler raises depends on the call that meets the loss first.
            cut_off = (CancelledError, dask.comm.CommClosedError, dask.client.ClosedClientError)
            if not isinstance(error, cut_off) and client.status == "running":
                raise
            raise BadSetup(Message("lab.scheduler_lost", address=shown(address))) from None


@contextmanager
def _quiet_client() -> Iterator[None]:
    """Dask logs tracebacks for a lost scheduler, which reaches the caller as one error."""
    logs = [logging.getLogger(name) for name in _LOGGERS]
    levels = [log.level for log in logs]
    for log in logs:
        log.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for log, level in zip(logs, levels, strict=True):
            log.setLevel(level)


def _thread_counter(client: Any) -> Callable[[], int]:
    threads, due = 1, 0.0

    def count() -> int:
        nonlocal threads, due
        if time.monotonic() >= due:
            threads, due = sum(client.nthreads().values()), time.monotonic() + _RECOUNT_SECONDS
        return threads

    return count

"""Processes for whatever would hold up the event loop.

The standard library's pools cannot end one call that hangs, and start all their processes together.
These start when needed, are killed when they overrun, and leave when idle.
"""

import asyncio
import contextlib
import logging
import math
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

import psutil

from gemtable.core.errors import BadFile
from gemtable.core.files import MAX_DEPTH
from gemtable.core.text import Message
from gemtable.table.errors import Busy, Unavailable
from gemtable.table.live import worker
from gemtable.table.live.lanes import Lane
from gemtable.table.live.ports import ASKER

logger = logging.getLogger(__name__)

T = TypeVar("T")

START_SECONDS = 60
WATCH_SECONDS = 0.1
"""How often a busy worker's memory and time are looked at."""
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[3:]; "
    "from gemtable.table.live.worker import main; main(*map(int, sys.argv[1:3]))"
)


class _Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self.process, self.requests, self.replies = process, process.stdin, process.stdout
        self.retirement: asyncio.TimerHandle | None = None

    async def greet(self) -> None:
        self._watched = psutil.Process((await self._receive())[1])

    async def outcome(self, progress: Callable[..., object] | None) -> tuple[int, Any]:
        while (reply := await self._receive())[0] == worker.PROGRESS:
            if progress:
                progress(*reply[1])
        return reply

    def cpu_seconds(self) -> float:
        return sum(self._watched.cpu_times()[:2])

    def megabytes(self) -> float:
        return self._watched.memory_info().rss / 1e6

    def kill(self) -> None:
        self.requests.close()
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()

    async def _receive(self) -> tuple[int, Any]:
        (size,) = worker.LENGTH.unpack(await self.replies.readexactly(worker.LENGTH.size))
        reply: tuple[int, Any] = pickle.loads(await self.replies.readexactly(size))
        return reply


class Workers:
    """A `Pool` in which short calls never queue behind long ones.

    Nobody knows a call's cost beforehand, so each begins in the short lane. One that works for more
    than `short_seconds` moves to the long lane. If that is full it is stopped, and begins again
    when it has a place there, so a function must be safe to call twice.
    """

    def __init__(
        self,
        count: int,
        queue: int,
        seconds: float,
        niceness: int,
        idle: float,
        short_seconds: float = math.inf,
        megabytes: float = math.inf,
    ) -> None:
        """`count` processes a lane and `queue` waiting calls; a call may take `seconds`."""
        self.seconds = seconds
        self._count = count
        self._queue = queue
        self._niceness = niceness
        self._idle_seconds = idle
        self._short_seconds = short_seconds
        self._megabytes = megabytes
        self._short, self._long = Lane(count), Lane(count)
        self._calls: Counter[str] = Counter()
        self._idle: list[_Process] = []
        self._all: set[_Process] = set()

    @property
    def load(self) -> float:
        return max((self._calls.total() + 1) / self._count, 1)

    def check_room(self) -> None:
        """One asker may fill half the queue."""
        waiting, own = self._calls.total() - self._count, self._calls[ASKER.get()] - self._count
        if waiting >= self._queue or own >= self._queue / 2:
            raise Busy(Message("table.busy.workers"))

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        progress: Callable[..., object] | None = None,
        always: bool = False,
    ) -> T:
        if not always:
            self.check_room()
        try:
            request = worker.packed((function, arguments, progress is not None))
        except RecursionError:
            raise BadFile(Message("core.file.deep", limit=MAX_DEPTH)) from None
        asker = ASKER.get()
        self._calls[asker] += 1
        try:
            reply = await self._attempt(self._short, request, progress)
            while reply is None:
                reply = await self._attempt(self._long, request, progress)
        except (OSError, EOFError, psutil.Error) as error:
            raise Unavailable(Message("table.worker.failed")) from error
        finally:
            self._calls -= Counter([asker])
        kind, value = reply
        if kind == worker.REFUSED:
            raise value
        if kind == worker.FAILED:
            logger.error("a worker's call failed:\n%s", value)
            raise Unavailable(Message("table.worker.failed"))
        result: T = value
        return result

    async def close(self) -> None:
        everyone = list(self._all)
        for process in everyone:
            self._dismiss(process)
        await asyncio.gather(*(one.process.wait() for one in everyone))

    async def _attempt(
        self, lane: Lane, request: bytes, progress: Callable[..., object] | None
    ) -> tuple[int, Any] | None:
        """The call's outcome, or None if it turned out long while the long lane was full."""
        asker = ASKER.get()
        await lane.enter(asker)
        with contextlib.ExitStack() as stack:
            stack.callback(lambda: lane.leave(asker))
            process = await self._take()
            outcome = asyncio.create_task(process.outcome(progress))
            stack.callback(self._release, process, outcome)
            began, worked = time.monotonic(), process.cpu_seconds()
            process.requests.write(request)
            while not (await asyncio.wait([outcome], timeout=WATCH_SECONDS))[0]:
                elapsed = time.monotonic() - began
                self._check_limits(process, elapsed)
                # By its own work, so that a busy machine makes no call long; but a sleeper is too.
                used = max(process.cpu_seconds() - worked, elapsed / 5)
                if lane is self._short and used > self._short_seconds:
                    if not self._long.try_enter(asker):
                        return None
                    lane.leave(asker)
                    lane = self._long
            return outcome.result()

    def _check_limits(self, process: _Process, elapsed: float) -> None:
        if elapsed > self.seconds:
            raise Unavailable(Message("table.worker.slow", seconds=self.seconds))
        if process.megabytes() > self._megabytes:
            raise Unavailable(Message("table.worker.large", limit=self._megabytes))

    def _release(self, process: _Process, outcome: "asyncio.Task[Any]") -> None:
        """Keep a worker that has answered, unless it is one too many or has grown."""
        with contextlib.suppress(psutil.Error):
            answered = not outcome.cancel() and not outcome.cancelled() and not outcome.exception()
            wanted = len(self._idle) < self._count
            if answered and wanted and process.megabytes() < self._megabytes / 2:
                loop = asyncio.get_running_loop()
                process.retirement = loop.call_later(self._idle_seconds, self._dismiss, process)
                self._idle.append(process)
                return
        self._dismiss(process)

    async def _take(self) -> _Process:
        while self._idle:
            # The last used, so that a surplus process grows idle and leaves.
            process = self._idle.pop()
            if process.retirement:
                process.retirement.cancel()
            if not process.replies.at_eof() and not process.requests.is_closing():
                return process
            self._dismiss(process)
        pipe = asyncio.subprocess.PIPE
        command = (sys.executable, "-c", _PROGRAM, str(self._niceness), str(os.getpid()), *sys.path)
        process = _Process(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe))
        self._all.add(process)
        try:
            await asyncio.wait_for(process.greet(), START_SECONDS)
        except BaseException:
            self._dismiss(process)
            raise
        return process

    def _dismiss(self, process: _Process) -> None:
        if process in self._idle:
            self._idle.remove(process)
        if process.retirement:
            process.retirement.cancel()
        self._all = {one for one in self._all if one.process.returncode is None}
        process.kill()

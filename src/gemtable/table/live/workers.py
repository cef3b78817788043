"""Processes for whatever would hold up the event loop.

The standard library's pools cannot end one call that hangs, and start all their processes together.
These start when needed, are killed when they overrun, and leave when idle.
"""

import asyncio
import contextlib
import logging
import pickle
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from gemtable.core.text import Message
from gemtable.table.errors import Busy, Unavailable
from gemtable.table.live import worker

logger = logging.getLogger(__name__)

T = TypeVar("T")

START_SECONDS = 60
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from gemtable.table.live.worker import main; main(int(sys.argv[1]))"
)


class _Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self.process, self.requests, self.replies = process, process.stdin, process.stdout
        self.retirement: asyncio.TimerHandle | None = None

    async def receive(self) -> tuple[int, Any]:
        (size,) = worker.LENGTH.unpack(await self.replies.readexactly(worker.LENGTH.size))
        reply: tuple[int, Any] = pickle.loads(await self.replies.readexactly(size))
        return reply

    def kill(self) -> None:
        self.requests.close()
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()


class Workers:
    def __init__(self, count: int, queue: int, seconds: float, niceness: int, idle: float) -> None:
        """At most `count` processes and `queue` waiting calls; a call may take `seconds`."""
        self.seconds = seconds
        self._room = count + queue
        self._niceness = niceness
        self._idle_seconds = idle
        self._turns = asyncio.Semaphore(count)
        self._calls = 0
        self._idle: list[_Process] = []
        self._all: set[_Process] = set()

    def check_room(self) -> None:
        """Raise Busy if the queue is full."""
        if self._calls >= self._room:
            raise Busy(Message("table.busy.workers"))

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        progress: Callable[..., object] | None = None,
        always: bool = False,
    ) -> T:
        """Call a module-level function in a worker. Cancelling the call kills that worker.

        With `progress`, the function gets a keyword of that name whose calls are passed back. Its
        GemtableError is raised here; a crash or an overrun is Unavailable, and a full queue Busy
        unless `always`.
        """
        if not always:
            self.check_room()
        request = worker.packed((function, arguments, progress is not None))
        self._calls += 1
        try:
            async with self._turns:
                kind, value = await self._call(request, progress)
        except TimeoutError:
            raise Unavailable(Message("table.worker.slow", seconds=self.seconds)) from None
        except (OSError, EOFError) as error:
            raise Unavailable(Message("table.worker.failed")) from error
        finally:
            self._calls -= 1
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

    async def _call(
        self, request: bytes, progress: Callable[..., object] | None
    ) -> tuple[int, Any]:
        process = await self._take()
        try:
            process.requests.write(request)
            async with asyncio.timeout(self.seconds):
                while (reply := await process.receive())[0] == worker.PROGRESS:
                    if progress:
                        progress(*reply[1])
        except BaseException:
            self._dismiss(process)
            raise
        loop = asyncio.get_running_loop()
        process.retirement = loop.call_later(self._idle_seconds, self._dismiss, process)
        self._idle.append(process)
        return reply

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
        command = (sys.executable, "-c", _PROGRAM, str(self._niceness), *sys.path)
        process = _Process(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe))
        self._all.add(process)
        try:
            await asyncio.wait_for(process.receive(), START_SECONDS)
        except BaseException:
            self._dismiss(process)
            raise
        return process

    def _dismiss(self, process: _Process) -> None:
        if process in self._idle:
            self._idle.remove(process)
        if process.retirement:
            process.retirement.cancel()
        self._all.discard(process)
        process.kill()

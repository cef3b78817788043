"""Pools of helpers, in place of a server's processes."""

import asyncio
import itertools
import logging
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from gemtable.core.text import Message
from gemtable.offline.browser import Browser
from gemtable.table.errors import Busy, Unavailable
from gemtable.table.live import worker

logger = logging.getLogger(__name__)

T = TypeVar("T")

QUEUE = 200
IDLE_SECONDS = 120
MOST_IDLE = 2
"""Each helper is a whole Python, and a phone has little memory."""


class Crew:
    """The helpers that are alive. The pools share those that are idle."""

    browser: Browser

    def __init__(self) -> None:
        self._numbers = itertools.count()
        self._busy: dict[int, asyncio.Queue[bytes | None]] = {}
        self._idle: dict[int, asyncio.TimerHandle] = {}

    def heard(self, helper: int, reply: bytes | None) -> None:
        """None says that the helper has died."""
        if helper in self._busy:
            self._busy[helper].put_nowait(reply)
        elif reply is None:
            self._dismiss(helper)

    def take(self, preferred: int | None) -> int:
        if not self._idle:
            self.browser.hire(helper := next(self._numbers))
            return helper
        helper = preferred if preferred in self._idle else next(iter(self._idle))
        self._idle.pop(helper).cancel()
        return helper

    async def call(
        self, helper: int, call: bytes, progress: Callable[..., object] | None
    ) -> tuple[int, Any]:
        """The call's outcome. Cancelling it ends the helper, which cannot be interrupted."""
        replies = self._busy[helper] = asyncio.Queue()
        try:
            self.browser.order(helper, call)
            while (reply := await replies.get()) is not None:
                kind, value = pickle.loads(reply)
                if kind != worker.PROGRESS:
                    self._rest(helper)
                    return kind, value
                if progress:
                    progress(*value)
            raise Unavailable(Message("table.worker.failed"))
        except BaseException:
            self._dismiss(helper)
            raise
        finally:
            del self._busy[helper]

    def _rest(self, helper: int) -> None:
        loop = asyncio.get_running_loop()
        self._idle[helper] = loop.call_later(IDLE_SECONDS, self._dismiss, helper)
        if len(self._idle) > MOST_IDLE:
            self._dismiss(next(iter(self._idle)))

    def _dismiss(self, helper: int) -> None:
        if retirement := self._idle.pop(helper, None):
            retirement.cancel()
        self.browser.dismiss(helper)


class Helpers:
    """A `Pool` that makes one call at a time, of at most `seconds`."""

    def __init__(self, crew: Crew, seconds: float) -> None:
        self._crew = crew
        self._seconds = seconds
        self._turn = asyncio.Lock()
        self._calls = 0
        self._last: int | None = None
        """A bot remembers its turn's plan in the helper that made it."""

    @property
    def load(self) -> float:
        return self._calls + 1

    def check_room(self) -> None:
        if self._calls >= QUEUE:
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
        call = pickle.dumps((function, arguments, progress is not None))
        self._calls += 1
        try:
            async with self._turn, asyncio.timeout(self._seconds):
                self._last = self._crew.take(self._last)
                kind, value = await self._crew.call(self._last, call, progress)
        except TimeoutError:
            raise Unavailable(Message("table.worker.slow", seconds=self._seconds)) from None
        finally:
            self._calls -= 1
        if kind == worker.REFUSED:
            raise value
        if kind == worker.FAILED:
            logger.error("a helper's call failed:\n%s", value)
            raise Unavailable(Message("table.worker.failed"))
        result: T = value
        return result

    async def close(self) -> None:
        """Helpers end with the page."""

"""The table's time, which tests replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Seconds since 1970. Journals keep these, so that a deadline outlives the process."""

    def now(self) -> float:
        return round(time.time(), 3)

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        # The loop's timers are rounded to milliseconds, and an alarm must not ring early.
        delay = max(when - self.now(), 0) + 0.002
        return asyncio.get_running_loop().call_later(delay, callback)

    async def sleep_until(self, when: float) -> None:
        if when <= self.now():
            return
        rung = asyncio.Event()
        alarm = self.call_at(when, rung.set)
        try:
            await rung.wait()
        finally:
            alarm.cancel()


def milliseconds(seconds: float | None) -> int | None:
    """A time as clients are told it."""
    return None if seconds is None else round(seconds * 1000)

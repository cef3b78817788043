"""Token buckets: a minute's allowance, which may be spent at once and refills evenly."""

import time
from collections.abc import Callable

from gemtable.core.text import Message
from gemtable.table.errors import Busy

_REMEMBERED = 10_000


class Throttle:
    def __init__(
        self, per_minute: int, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`refusal` is the key of the message that Busy carries."""
        self._size = per_minute
        self._refusal = refusal
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def check(self, who: str = "") -> float:
        """What is left of the allowance, or Busy if that is less than one."""
        now = self._clock()
        left, then = self._buckets.get(who, (self._size, now))
        left = min(left + (now - then) * self._size / 60, self._size)
        if left < 1:
            raise Busy(Message(self._refusal))
        return left

    def spend(self, who: str = "") -> None:
        """Take one, or raise Busy."""
        left = self.check(who)
        if len(self._buckets) >= _REMEMBERED and who not in self._buckets:
            del self._buckets[next(iter(self._buckets))]
        self._buckets[who] = (left - 1, self._clock())

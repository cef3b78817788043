"""Sharing a limited time among many tasks, whose cost is known only once some are done."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

Task = TypeVar("Task")

_MOST_FOR_ONE = 0.15
"""The share of a stage's time that one task may take while all seem to fit."""
_TRIAL = 0.15
"""The share that goes to tasks done in full before their mean cost is believed."""
_LEEWAY = 2.0
"""How many times its even share a task may take once they do not."""


class Allowance(NamedTuple):
    """What one task may use."""

    effort: float
    """A share of the full work, up to 1."""
    seconds: float | None


class Pace:
    """A deadline, and stages of work that each get a share of what is left before it."""

    def __init__(self, seconds: float | None, progress: Callable[[float], None] | None) -> None:
        self._began = time.monotonic()
        self._seconds = math.inf if seconds is None else max(seconds, 1e-9)
        self._progress = progress
        self._reached = self._told = 0.0
        self._stage_end = self._began + self._seconds
        #: The longest that any work has run on unchecked. No more starts within that of the end.
        self._longest = 0.0
        self._checked = self._began
        #: The time that the task in hand was allowed, which it keeps to by itself.
        self._granted = 0.0

    def left(self) -> float:
        return self._began + self._seconds - time.monotonic()

    def stage_is_over(self) -> bool:
        """Asked before each task. A long task may ask between its own steps too."""
        now = time.monotonic()
        self._longest = max(self._longest, now - self._checked - self._granted)
        self._checked, self._granted = now, 0.0
        return now >= min(self._stage_end, self._began + self._seconds - self._longest)

    def stage(self, tasks: Sequence[Task], share: float, until: float) -> Iterator[Task]:
        """The tasks, for up to that share of the time left. The progress goes on to `until`."""
        start = self._reached
        self._stage_end = time.monotonic() + share * self.left()
        for done, task in enumerate(tasks, 1):
            if self.stage_is_over():
                break
            yield task
            self.tell(start + (until - start) * done / len(tasks))
        self._reached = until

    def rationed(
        self, tasks: Sequence[Task], share: float, until: float
    ) -> Iterator[tuple[Task, Allowance]]:
        """A stage whose tasks can be done less well. Those done in full show what the rest cost."""
        spent, in_full = 0.0, 0
        for done, task in enumerate(self.stage(tasks, share, until)):
            began = time.monotonic()
            left = max(0.0, min(self._stage_end - began, self.left() - self._longest))
            even = left / (len(tasks) - done)
            if spent > max(_TRIAL * left, even * in_full):
                self._granted = min(_LEEWAY * even, (left + even) / 2)
                yield task, Allowance(even * in_full / spent, self._granted)
                continue
            self._granted = max(even, _MOST_FOR_ONE * left)
            yield task, Allowance(1.0, None if math.isinf(left) else self._granted)
            spent, in_full = spent + time.monotonic() - began, in_full + 1

    def tell(self, done: float) -> None:
        """Report the share done, or that of the time if it is larger, about a hundred times."""
        if done < 1:
            done = min(0.99, max(done, (time.monotonic() - self._began) / self._seconds))
        if self._progress is not None and (done == 1 or done >= self._told + 0.01):
            self._told = done
            self._progress(done)

"""Side threads for work on tables that must stay in this process but would hold up its event loop."""

import asyncio
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import psutil

from gemtable.core.spec import rebuild
from gemtable.core.text import Message
from gemtable.table.errors import Busy
from gemtable.table.live.lanes import Lane
from gemtable.table.live.ports import ASKER

T = TypeVar("T")

SHORT_PLACES, LONG_PLACES = 3, 2
SWITCH_SECONDS = 0.0002
"""The longest that a side thread keeps the interpreter from the event loop, which asks for it
some twenty times a move. Python's own 5 ms would add up to a wait that people notice."""


class Threads:
    """An `Aside`. Long work is refused while the process holds more than `megabytes`."""

    def __init__(self, megabytes: int) -> None:
        self._megabytes = megabytes
        self._executor = ThreadPoolExecutor(SHORT_PLACES + LONG_PLACES, "aside")
        self._short, self._long = Lane(SHORT_PLACES), Lane(LONG_PLACES)
        self._running = 0
        self._usual_switch = sys.getswitchinterval()

    async def __call__(self, work: Callable[[], T], long: bool = False) -> T:
        lane, asker = self._long if long else self._short, ASKER.get()

        def checked() -> T:
            if long:
                self._check_memory()
            return work()

        def finished(_future: object) -> None:
            lane.leave(asker)
            self._running -= 1
            if not self._running:
                sys.setswitchinterval(self._usual_switch)

        await lane.enter(asker)
        self._running += 1
        sys.setswitchinterval(SWITCH_SECONDS)
        future = asyncio.get_running_loop().run_in_executor(self._executor, checked)
        future.add_done_callback(finished)
        # A thread cannot be stopped, so it keeps its place though its caller leaves.
        return await asyncio.shield(future)

    def _check_memory(self) -> None:
        if self._is_full():
            rebuild.cache_clear()
            gc.collect(1)
        if self._is_full():
            raise Busy(Message("table.busy.memory", limit=self._megabytes))

    def _is_full(self) -> bool:
        return psutil.Process().memory_info().rss > self._megabytes * 1e6

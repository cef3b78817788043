"""A few places for work, shared fairly among those who ask."""

import asyncio
from collections import Counter, deque


class Lane:
    """Askers take turns, and one who has a place never takes the last free one."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._held: Counter[str] = Counter()
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """In the order in which they are served."""

    def try_enter(self, asker: str) -> bool:
        if self._free <= (asker in self._held):
            return False
        self._free -= 1
        self._held[asker] += 1
        return True

    async def enter(self, asker: str) -> None:
        if self.try_enter(asker):
            return
        admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker, deque()).append(admitted)
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():
                self.leave(asker)
            raise

    def leave(self, asker: str) -> None:
        self._free += 1
        self._held -= Counter([asker])
        if asker in self._waiting:
            self._waiting[asker] = self._waiting.pop(asker)
        for one, queue in list(self._waiting.items()):
            while queue and (queue[0].cancelled() or self.try_enter(one)):
                if not (admitted := queue.popleft()).cancelled():
                    admitted.set_result(None)
            if not queue:
                del self._waiting[one]

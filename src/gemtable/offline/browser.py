"""What the worker's script, `web/src/offline/worker/main.ts`, does for Python."""

from typing import Protocol


class Bytes(Protocol):
    """A JavaScript array."""

    def to_bytes(self) -> bytes: ...


class Disk(Protocol):
    """A file in memory that the browser stores, and that its tabs share."""

    path: str

    async def hold(self) -> None:
        """Keep the other tabs out until `release`, and bring the file up to date."""

    async def save(self) -> None:
        """Store the changes. If this raises, the next `hold` undoes them."""

    def release(self) -> None: ...


class Browser(Protocol):
    address: str
    """What links begin with."""
    process: int
    disk: Disk

    # Other tabs.

    def announce(self, text: str) -> None: ...

    async def awake(self) -> str:
        """The process numbers of the tabs that are showing, with spaces between."""

    # Replies to the page's requests and sockets, by their numbers.

    def head(self, number: int, status: int, headers: str) -> None: ...

    def body(self, number: int, data: bytes) -> None: ...

    def text(self, number: int, text: str) -> None: ...

    def end(self, number: int) -> None: ...

    # Helpers, which are further workers.

    def hire(self, helper: int) -> None: ...

    def order(self, helper: int, call: bytes) -> None: ...

    def dismiss(self, helper: int) -> None: ...

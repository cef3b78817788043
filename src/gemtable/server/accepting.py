"""An event loop for Windows that goes on listening.

CPython's closes the listening socket for good when one accept fails, as it does when a phone gives
up in the middle of connecting.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.01


async def accept_patiently(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> Any:
    """The next connection that succeeds."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            logger.debug("a connection failed before it was accepted: %s", error)
            await asyncio.sleep(PAUSE_SECONDS)


def with_patience(proactor: Any) -> Any:
    """The same `IocpProactor`, whose accepts are now tried again."""
    accept = proactor.accept
    proactor.accept = lambda listener: asyncio.ensure_future(accept_patiently(accept, listener))
    return proactor


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(with_patience(asyncio.IocpProactor()))

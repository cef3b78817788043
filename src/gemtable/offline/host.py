"""The table's worker: the server's own application, hall and store."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import anyio.to_thread

from gemtable.offline import helper
from gemtable.offline.browser import Browser, Bytes
from gemtable.offline.gateway import Gateway
from gemtable.offline.helpers import Crew, Helpers
from gemtable.offline.store import BrowserStore
from gemtable.server.addresses import Reach
from gemtable.server.app import create_app
from gemtable.server.context import Server
from gemtable.table.limits import Limits
from gemtable.table.live.hall import Hall

_PLENTY = 10**9
LIMITS = Limits(messages=_PLENTY, requests=_PLENTY, new_tables=_PLENTY, bot_seconds=60)
"""There is nobody to share with, and the device may be slow."""


@dataclass(frozen=True)
class _OwnPage(Reach):
    def address_for(self, scheme: str, host: str) -> str:
        return self.local


class Offline:
    """All that is slow happens as it is made, and the worker's image is taken before `open`."""

    def __init__(self) -> None:
        # FastAPI would give each route that is not `async` a thread.
        anyio.to_thread.run_sync = _without_thread  # type: ignore[assignment]
        self.store = BrowserStore()
        self.crew = Crew()
        thinkers = Helpers(self.crew, LIMITS.bot_seconds)
        jobs, long_jobs = (Helpers(self.crew, LIMITS.job_seconds) for _ in range(2))
        self.hall = Hall(self.store, LIMITS, workers=thinkers)
        self.server = Server(self.hall, _OwnPage(""), jobs=jobs, long_jobs=long_jobs)
        self.app = create_app(self.server)
        helper.settle()

    async def open(self, browser: Browser) -> None:
        # Every start from the image would otherwise draw the same numbers.
        random.seed()
        self.crew.browser = browser
        self.server.reach = _OwnPage(browser.address)
        self.gateway = Gateway(self.app, browser)
        await self.store.open(browser)
        await self.hall.open()

    def helper_said(self, number: int, reply: Bytes | None = None) -> None:
        self.crew.heard(number, None if reply is None else reply.to_bytes())

    def tab_said(self, text: str) -> None:
        self.hall.heard(*json.loads(text))


async def _without_thread(function: Callable[..., Any], *arguments: Any, **_how: Any) -> Any:
    return function(*arguments)

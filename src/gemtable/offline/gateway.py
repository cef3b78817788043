"""An ASGI server whose requests and sockets are the page's messages."""

import asyncio
import json
import logging
from urllib.parse import unquote

from starlette.types import ASGIApp, Scope
from starlette.types import Message as Event

from gemtable.offline.browser import Browser, Bytes

logger = logging.getLogger(__name__)


class Gateway:
    """`headers` are pairs, as JSON."""

    def __init__(self, app: ASGIApp, browser: Browser) -> None:
        self._app = app
        self._browser = browser
        self._open: dict[int, tuple[Scope, asyncio.Queue[Event], asyncio.Task[None]]] = {}

    def request(self, number: int, method: str, path: str, headers: str, body: Bytes) -> None:
        scope = {**_scope(path, headers), "type": "http", "scheme": "http", "method": method}
        self._begin(number, scope, {"type": "http.request", "body": body.to_bytes()})

    def connect(self, number: int, path: str, headers: str) -> None:
        scope = {**_scope(path, headers), "type": "websocket", "scheme": "ws"}
        self._begin(number, scope, {"type": "websocket.connect"})

    def text(self, number: int, text: str) -> None:
        if number in self._open:
            self._open[number][1].put_nowait({"type": "websocket.receive", "text": text})

    def end(self, number: int) -> None:
        """The page has lost interest."""
        if number in self._open:
            scope, events, _ = self._open[number]
            events.put_nowait({"type": f"{scope['type']}.disconnect", "code": 1000})

    def _begin(self, number: int, scope: Scope, first: Event) -> None:
        events: asyncio.Queue[Event] = asyncio.Queue()
        events.put_nowait(first)
        self._open[number] = (scope, events, asyncio.create_task(self._run(number, scope, events)))

    async def _run(self, number: int, scope: Scope, events: asyncio.Queue[Event]) -> None:
        browser = self._browser

        async def send(event: Event) -> None:
            match event["type"]:
                case "http.response.start":
                    pairs = [[part.decode("latin-1") for part in pair] for pair in event["headers"]]
                    browser.head(number, event["status"], json.dumps(pairs))
                case "http.response.body" if event.get("body"):
                    browser.body(number, event["body"])
                case "websocket.send":
                    browser.text(number, event["text"])

        try:
            await self._app(scope, events.get, send)
        except Exception:
            logger.exception("%s failed", scope["path"])
        finally:
            del self._open[number]
            browser.end(number)


def _scope(target: str, headers: str) -> Scope:
    path, _, query = target.partition("?")
    pairs = [("host", "localhost"), *json.loads(headers)]
    return {
        # Up to this version a streamed response watches for the client's leaving, and stops its job.
        "asgi": {"version": "3.0", "spec_version": "2.3"},
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode("latin-1"), value.encode("latin-1")) for name, value in pairs],
        "client": ("127.0.0.1", 0),
    }

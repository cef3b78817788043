"""A bound on the JSON that routes parse on the event loop. Files are read by jobs, and may hold more."""

from collections.abc import Iterable

from fastapi import APIRouter
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from gemtable.core.text import Message
from gemtable.server.guard import TooLarge, refusal, replaying


class FormLimit:
    """Stands behind the `Guard`, and refuses a form with more than so many `values`, unparsed."""

    def __init__(self, app: ASGIApp, routers: Iterable[APIRouter], values: int) -> None:
        self.app = app
        self._values = values
        self._paths = [
            route.path_regex
            for router in routers
            for route in router.routes
            if isinstance(route, APIRoute) and route.body_field
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_body = scope["type"] == "http" and scope["method"] not in ("GET", "HEAD")
        if has_body and any(path.match(scope["path"]) for path in self._paths):
            event = await receive()
            receive = replaying(event, receive)
            if has_more_values(event.get("body", b""), self._values):
                error = TooLarge(Message("server.too_many_values", limit=self._values))
                await refusal(error)(scope, receive, send)
                return
        await self.app(scope, receive, send)


def has_more_values(json: bytes, most: int) -> bool:
    """By the commas and opening brackets that lie outside strings."""
    if len(json) <= most:
        return False
    parts = json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 4 * most + 1)
    # A value has at most a key and a text, with two quotes each.
    return len(parts) > 4 * most + 1 or sum(map(b"".join(parts[::2]).count, b",[{")) > most

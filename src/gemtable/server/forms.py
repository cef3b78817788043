"""A bound on the JSON that routes parse on the event loop. Files are read by jobs, and may hold more."""

import json
from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.server.guard import TooLarge, refusal, replaying

MOST_MISTAKES = 1000
"""FastAPI describes every mistake in a form, which costs far more than finding them."""


class FormLimit:
    """Stands behind the `Guard`, and refuses a form with more than so many `values`, unparsed."""

    def __init__(self, app: ASGIApp, routers: Iterable[APIRouter], values: int) -> None:
        self.app = app
        self._values = values
        self._forms = [
            (route, route.body_field.field_info.annotation)
            for router in routers
            for route in router.routes
            if isinstance(route, APIRoute) and route.body_field
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route, model in self._forms if scope["type"] == "http" else ():
            if scope["method"] in (route.methods or ()) and route.path_regex.match(scope["path"]):
                event = await receive()
                receive = replaying(event, receive)
                if error := self._fault(event.get("body", b""), model):
                    await refusal(error)(scope, receive, send)
                    return
        await self.app(scope, receive, send)

    def _fault(self, body: bytes, model: Any) -> GemtableError | None:
        values = _values_in(body, self._values)
        if values > self._values:
            return TooLarge(Message("server.too_many_values", limit=self._values))
        if values > MOST_MISTAKES and (count := _mistakes_in(body, model)) > MOST_MISTAKES:
            return GemtableError(Message("server.too_many_mistakes", mistakes=count))
        return None


def _mistakes_in(body: bytes, model: Any) -> int:
    try:
        TypeAdapter(model).validate_python(json.loads(body))
    except ValidationError as error:
        return error.error_count()
    except (ValueError, RecursionError):
        return 1
    return 0


def _values_in(body: bytes, most: int) -> int:
    """By the commas and opening brackets that lie outside strings. It stops counting past `most`."""
    # A value has at most a key and a text, with two quotes each.
    parts = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 4 * most + 1)
    if len(parts) > 4 * most + 1:
        return most + 1
    return sum(map(b"".join(parts[::2]).count, b",[{"))

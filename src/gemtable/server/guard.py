"""What stands before every route: checks of Host, Origin, rate and size, and the visitor's token."""

import re
import secrets
from urllib.parse import urlsplit

from fastapi import Response
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.server.addresses import Reach
from gemtable.server.context import failure, json_response
from gemtable.server.throttle import Throttle
from gemtable.table.encoding import digest
from gemtable.table.errors import Broken, Busy, Forbidden, NotFound, Unavailable
from gemtable.table.limits import Limits
from gemtable.table.live.ports import ASKER

COOKIE = "gemtable"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each load of the page renews it."""
_TOKEN = re.compile(r"[\w-]{22,200}", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class TooLarge(GemtableError):
    """A body beyond the limit."""


_STATUS = {Forbidden: 403, NotFound: 404, Broken: 409, TooLarge: 413, Busy: 429, Unavailable: 503}


def refusal(error: GemtableError) -> Response:
    return json_response(failure(error), _STATUS.get(type(error), 400))


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach, limits: Limits) -> None:
        self.app = app
        self.reach = reach
        self.limits = limits
        self.requests = Throttle(limits.requests, "server.busy.requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        given = _token(headers)
        token = given or secrets.token_urlsafe(24)
        scope["visitor"] = digest(token)[:32]
        ASKER.set(scope["visitor"])
        if scope["type"] == "http":
            send = _with_headers(send, scope, token, is_new=not given and _bearer(headers) is None)
        try:
            self._check(scope, headers)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._read_body(headers, receive)
        except GemtableError as error:
            if scope["type"] == "http":
                await refusal(error)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return
        await self.app(scope, receive, send)

    def _check(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        # A balancer asks for health by whatever name it has for the process.
        if scope["path"] != "/healthz" and not self.reach.knows(host):
            raise Forbidden(Message("server.wrong_host", host=shown(host)))
        if (bearer := _bearer(headers)) is not None and not _TOKEN.fullmatch(bearer):
            raise GemtableError(Message("server.bad_token"))
        if origin is not None and origin != self.reach.public and not _same_place(origin, host):
            raise Forbidden(Message("server.wrong_origin"))
        self.requests.spend(scope["client"][0] if scope.get("client") else "")

    async def _read_body(self, headers: Headers, receive: Receive) -> Receive:
        """Read the body within the limit, and give what hands it over again."""
        limit = self.limits.upload_bytes
        too_large = TooLarge(Message("server.too_large", limit=limit // 1024))
        if int(headers.get("content-length", 0)) > limit:
            raise too_large
        body = bytearray()
        while (event := await receive())["type"] == "http.request":
            body += event.get("body", b"")
            if len(body) > limit:
                raise too_large
            if not event.get("more_body"):
                event = {"type": "http.request", "body": bytes(body)}
                break
        return replaying(event, receive)


def replaying(event: Event, receive: Receive) -> Receive:
    """What gives an event that has been read already, and then the rest."""
    unread = [event]

    async def again() -> Event:
        return unread.pop() if unread else await receive()

    return again


def _bearer(headers: Headers) -> str | None:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _token(headers: Headers) -> str | None:
    token = _bearer(headers) or cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def _same_place(origin: str, host: str) -> bool:
    try:
        return urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


def _with_headers(send: Send, scope: Scope, token: str, is_new: bool) -> Send:
    async def sending(event: Event) -> None:
        if event["type"] == "http.response.start":
            headers = MutableHeaders(scope=event)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
            headers.setdefault("cache-control", "no-store")
            if _sets_cookie(scope, headers, is_new):
                secure = "; Secure" if scope["scheme"] == "https" else ""
                terms = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
                headers.append("set-cookie", f"{COOKIE}={token}; {terms}")
        await send(event)

    return sending


def _sets_cookie(scope: Scope, response: MutableHeaders, is_new: bool) -> bool:
    """Browsers withhold the cookie from some requests, and a new one would then cost the old its seats."""
    request = Headers(scope=scope)
    if "origin" in request and not _same_place(request["origin"], request.get("host", "")):
        return False
    if response.get("content-type", "").startswith("text/html"):
        return True
    return is_new and scope["path"].startswith("/api/")

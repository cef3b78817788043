"""The club's password. A browser types it once and then shows a cookie, on WebSockets too."""

import hashlib
import html
import re
import secrets
import unicodedata
from base64 import b64encode
from pathlib import Path
from string import Template
from urllib.parse import parse_qs, quote, unquote

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.server.context import client_address
from gemtable.server.guard import COOKIE_SECONDS, refusal
from gemtable.server.sockets import farewell
from gemtable.server.throttle import Throttle
from gemtable.table.encoding import digest
from gemtable.table.errors import Busy, Forbidden

COOKIE = "gemtable_club"
HEADER = "gemtable-password"
_OPEN_PATHS = ("/healthz", "/icon.svg")
_REMEMBERED = 10_000
_PAGE = Template((Path(__file__).parent / "club.html").read_text("utf-8"))
_STYLE = _PAGE.template.partition("<style>")[2].partition("</style>")[0]
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}'; "
    "img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Door:
    """Stands behind the `Guard`, and lets in only those who know the password."""

    def __init__(self, app: ASGIApp, password: str, guesses: int) -> None:
        """An address may make so many wrong `guesses` a minute."""
        self.app = app
        self._password = _as_typed(password)
        # The same in every process and after a restart, but slow to turn back into the password.
        self._pass = hashlib.pbkdf2_hmac("sha256", self._password, COOKIE.encode(), 100_000).hex()
        self._guesses = Throttle(guesses, "server.busy.passwords")
        self._verdicts: dict[str, bool] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] in _OPEN_PATHS:
            await self.app(scope, receive, send)
            return
        try:
            self._check(HTTPConnection(scope))
        except GemtableError as error:
            await self._turn_away(error, scope, receive, send)
        else:
            await self.app(scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        if typed := connection.headers.get(HEADER):
            self._judge(connection, _as_typed(unquote(typed)), self._password)
        elif shown := connection.cookies.get(COOKIE):
            self._judge(connection, shown.encode(errors="replace"), self._pass.encode())
        else:
            raise Forbidden(Message("server.password.needed"))

    def _judge(self, connection: HTTPConnection, given: bytes, right: bytes) -> None:
        """Only a new guess counts, so neither a stale cookie nor a neighbour locks a member out."""
        key = digest(repr((connection.scope["visitor"], given, right)))
        if key not in self._verdicts:
            self._guesses.check(client_address(connection))
            if len(self._verdicts) >= _REMEMBERED:
                del self._verdicts[next(iter(self._verdicts))]
            self._verdicts[key] = secrets.compare_digest(given, right)
            if not self._verdicts[key]:
                self._guesses.spend(client_address(connection))
        if not self._verdicts[key]:
            raise Forbidden(Message("server.password.needed"))

    async def _turn_away(
        self, error: GemtableError, scope: Scope, receive: Receive, send: Send
    ) -> None:
        if scope["type"] == "websocket":
            # A page cannot read why a handshake failed, so the reason is the socket's one message.
            websocket = WebSocket(scope, receive, send)
            await websocket.accept()
            await websocket.send_text(farewell(error.message, isinstance(error, Busy)))
            await websocket.close()
        elif scope["path"].startswith("/api/"):
            await refusal(error)(scope, receive, send)
        else:
            await (await self._ask(Request(scope, receive)))(scope, receive, send)

    async def _ask(self, request: Request) -> Response:
        """The form posts to the page that was asked for, so an invitation still leads to its table."""
        if request.method != "POST":
            return _page(request, None)
        form = parse_qs((await request.body())[:4096].decode(errors="replace"))
        try:
            self._judge(request, _as_typed(form.get("password", [""])[0]), self._password)
        except Busy as error:
            return _page(request, error.message)
        except Forbidden:
            return _page(request, Message("server.password.wrong"))
        path, query = quote(request.scope["path"].lstrip("/")), request.scope["query_string"]
        response = RedirectResponse(f"/{path}?{query.decode('latin-1')}".removesuffix("?"), 303)
        secure = request.scope["scheme"] == "https"
        response.set_cookie(COOKIE, self._pass, COOKIE_SECONDS, secure=secure, httponly=True)
        return response


def _as_typed(password: str) -> bytes:
    """Keyboards differ in how they compose letters, and phones add a space."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="replace")


def _page(request: Request, problem: Message | None) -> Response:
    wished = re.search(r"\b(en|ko|ja)\b", request.headers.get("accept-language", ""))
    language = wished[1] if wished else "en"
    words = {
        "title": Message("server.password.title"),
        "help": Message("server.password.help"),
        "label": Message("server.password.label"),
        "enter": Message("server.password.enter"),
        "problem": problem,
    }
    texts = {name: one.render(language=language) if one else "" for name, one in words.items()}
    filled = {name: html.escape(text[:1].upper() + text[1:]) for name, text in texts.items()}
    page = _PAGE.substitute(filled, language=language)
    return HTMLResponse(page, 403, {"content-security-policy": _POLICY})

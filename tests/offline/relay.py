"""A server's face on the app's worker, so that the protocol's own tests can speak to it.

Each request and socket is handed to a page, which puts it through the app's transport.
"""

import asyncio
import base64
import itertools
import pickle
import pickletools
import socket
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import uvicorn
from playwright.sync_api import sync_playwright
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from tests.offline.device import Device, hurry, python, table_worker

MAGPIE = Path(__file__).parents[2] / "examples" / "magpie"

_PAGE = """(address) => new Promise((opened) => {
  const relay = new WebSocket(address);
  const lines = new Map();
  const tell = (id, message) => relay.send(JSON.stringify({ id, ...message }));
  relay.onopen = () => opened();
  relay.onmessage = async ({ data }) => {
    const { id, kind, path, method, headers, body, text } = JSON.parse(data);
    if (kind === "request") {
      const sent = body ? Uint8Array.from(atob(body), (char) => char.charCodeAt(0)) : undefined;
      const reply = await transport.fetch(path, { method, headers, body: sent });
      tell(id, { status: reply.status, headers: [...reply.headers], text: await reply.text() });
    } else if (kind === "connect") {
      const listener = { heard: (text) => tell(id, { text }), cut: () => tell(id, {}) };
      lines.set(id, transport.connect(path, listener, ["authorization", headers.authorization]));
    } else if (kind === "text") lines.get(id).send(text);
    else lines.get(id).close();
  };
})"""


class _Relay:
    def __init__(self):
        self._numbers = itertools.count()
        self._replies = {}

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http":
            await (await self._request(Request(scope, receive)))(scope, receive, send)
            return
        line = WebSocket(scope, receive, send)
        await line.accept()
        await (self._hear_page(line) if scope["path"] == "/relay" else self._socket(line))

    async def _hear_page(self, page):
        self._page = page
        async for reply in page.iter_json():
            self._replies[reply["id"]].put_nowait(reply)

    async def _begin(self, kind, connection, **fields):
        number, scope = next(self._numbers), connection.scope
        self._replies[number] = asyncio.Queue()
        path = b"?".join(filter(None, [scope["raw_path"], scope["query_string"]])).decode()
        headers = {
            k: v for k, v in connection.headers.items() if k in ("authorization", "content-type")
        }
        await self._page.send_json(
            {"id": number, "kind": kind, "path": path, "headers": headers, **fields}
        )
        return number

    async def _request(self, request):
        body = base64.b64encode(await request.body()).decode()
        number = await self._begin("request", request, method=request.method, body=body)
        reply = await self._replies[number].get()
        return Response(reply["text"], reply["status"], dict(reply["headers"]))

    async def _socket(self, line):
        number = await self._begin("connect", line)

        async def pass_back():
            while "text" in (reply := await self._replies[number].get()):
                await line.send_text(reply["text"])
            await line.close()

        passing = asyncio.create_task(pass_back())
        async for text in line.iter_text():
            await self._page.send_json({"id": number, "kind": "text", "text": text})
        passing.cancel()
        await self._page.send_json({"id": number, "kind": "end"})


def _add_magpie(page):
    """Most of the protocol's tests play this example game, which the app lacks."""
    found = (path for path in MAGPIE.rglob("*.*") if "__pycache__" not in path.parts)
    files = {path.relative_to(MAGPIE).as_posix(): path.read_text("utf-8") for path in found}
    code = f"""
import importlib, os, pathlib
if "GEMTABLE_GAMES" not in os.environ:
    for name, text in {files!r}.items():
        path = pathlib.Path("/app/magpie", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    importlib.invalidate_caches()
    os.environ["GEMTABLE_GAMES"] = "magpie"
"""

    class Adding:
        def __reduce__(self):
            return exec, (code, {})

    # A pickle that runs the code and drops the result, in front of each call to a helper.
    first = pickletools.optimize(pickle.dumps(Adding(), 3))[:-1] + pickle.POP
    calls = f"offline.crew.call = lambda n, c, p, call=offline.crew.call: call(n, {first!r} + c, p)"
    python(table_worker(page), code + calls)


@contextmanager
def relayed(profile, url):
    """Gives what `tests.server.devices` needs of a server, with the browser's `errors`."""
    listening = socket.create_server(("127.0.0.1", 0))
    port = listening.getsockname()[1]
    face = SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}", errors=None)
    server = uvicorn.Server(uvicorn.Config(_Relay(), lifespan="off", log_level="error"))
    ready, done = threading.Event(), threading.Event()

    def browse():
        try:
            with sync_playwright() as playwright:
                device = Device(playwright, profile, url, bypass_csp=True)
                page = device.tab("/rules/gemlok")
                hurry(page)
                _add_magpie(page)
                python(
                    table_worker(page),
                    f"offline.server.reach = type(offline.server.reach)({face.url!r})",
                )
                page.evaluate(_PAGE, f"ws://127.0.0.1:{port}/relay")
                face.errors = device.errors
                ready.set()
                done.wait()
                page.evaluate("0")
                device.close()
        finally:
            ready.set()

    threads = [
        threading.Thread(target=server.run, args=([listening],)),
        threading.Thread(target=browse),
    ]
    for thread in threads:
        thread.start()
    try:
        ready.wait()
        assert face.errors is not None, "the browser did not start"
        yield face
    finally:
        done.set()
        server.should_exit = True
        for thread in threads:
            thread.join()

"""Starting a server process, and ending it."""

import asyncio
import contextlib
import gc
import logging
import math
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from starlette.middleware import Middleware

from gemtable.bots import bot
from gemtable.core.errors import BadSetup
from gemtable.core.folders import data_folder
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.games import names
from gemtable.server.addresses import Reach
from gemtable.server.app import ROUTERS, create_app
from gemtable.server.club import Door
from gemtable.server.context import Server
from gemtable.server.forms import FormLimit
from gemtable.server.occupancy import occupy
from gemtable.server.wire import WireProtocol
from gemtable.table.limits import Limits
from gemtable.table.live.hall import Hall
from gemtable.table.live.threads import Threads
from gemtable.table.storage import open_store

_PLAIN_CONNECTIONS = 2000
"""For HTTP, beside the tables' sockets."""


def default_database() -> Path:
    """The SQLite file in the user's data folder, which is made if need be."""
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        why = error.strerror or ""
        raise BadSetup(Message("server.data_folder", folder=str(folder), why=why)) from None
    return folder.resolve() / "gemtable.sqlite3"


def serve(
    listener: socket.socket,
    reach: Reach,
    database: str | Path,
    guest_bots: tuple[str, ...] = (),
    on_ready: Callable[[], object] = lambda: None,
    password: str | None = None,
) -> None:
    """Serve until a signal ends it, which is then raised again."""
    # What the host got wrong is told now, not to the first visitor.
    names()
    for name in guest_bots:
        if ":" not in name:
            raise BadSetup(Message("server.bot_form", name=shown(name)))
        bot(name)
    if password is not None and not password.strip():
        raise BadSetup(Message("server.password.empty"))
    limits, pace = Limits.from_environment(), _pace()
    logging.basicConfig(format="gemtable: %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_a_fault)
    with occupy(database, reach.local):
        aside = Threads(limits.server_megabytes)
        hall = Hall(open_store(database), limits, pace=pace, aside=aside)
        app = create_app(Server(hall, reach, guest_bots))
        # The last is the innermost, so the guard has seen each request first.
        if password:
            app.user_middleware.append(Middleware(Door, password, limits.wrong_passwords))
        app.user_middleware.append(Middleware(FormLimit, ROUTERS, limits.form_values))
        _Uvicorn(_configured(app, limits), on_ready).run([listener])


def _configured(app: FastAPI, limits: Limits) -> uvicorn.Config:
    connections = limits.sockets + _PLAIN_CONNECTIONS
    _allow_open_files(connections + 200)
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="on",
        ws=WireProtocol,
        # Somewhat more than a request may have, so that one just too large is told so in words.
        ws_max_size=4 * limits.message_bytes,
        # Messages are small, and a compressor's window would be most of a socket's memory.
        ws_per_message_deflate=False,
        limit_concurrency=connections,
        timeout_graceful_shutdown=2,
    )


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], object]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    if sys.platform == "win32":

        def run(self, sockets: list[socket.socket] | None = None) -> None:
            from gemtable.server.accepting import new_loop

            with asyncio.Runner(loop_factory=new_loop) as runner:
                runner.run(self.serve(sockets))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # What start-up made lives for ever, so the collector need never look at it again.
            gc.freeze()
            # A round's objects are freed by counting, if they are given the time to finish.
            # Every table waits for a collection, so the middle generation is kept small, and the
            # oldest is seldom searched.
            gc.set_threshold(10_000, 1, 50)
            self._on_ready()


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A request that Ctrl-C cut short is none, nor a message that is not UTF-8."""
    cancelled = record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError)
    words = str(record.msg)
    return not (cancelled or "graceful shutdown" in words or "Invalid UTF-8" in words)


def _pace() -> float:
    text = os.environ.get("GEMTABLE_PACE", "1")
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise BadSetup(Message("server.bad_pace", value=shown(text)))


def _allow_open_files(count: int) -> None:
    """The usual soft limit is 1,024 or less, and each socket is a file."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

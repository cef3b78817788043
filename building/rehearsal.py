"""Starts the offline server once, in Pyodide under Node, as `web/scripts/rehearse.mjs` has it.

Compiling source is most of a first visit's wait, so every library module that is imported here is
shipped as bytecode. The home page's facts are taken too, so that it need not wait for Python.
"""

import asyncio
import json
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import SimpleNamespace
from typing import Any


async def _nothing() -> str:
    return ""


async def rehearse() -> None:
    sys.dont_write_bytecode, sys.pycache_prefix = False, "/stage/bytecode"
    # These came from Pyodide's zip as it started.
    for module in list(sys.modules.values()):
        _, zipped, name = (getattr(module, "__file__", None) or "").partition(".zip/")
        if zipped:
            SourceFileLoader("", f"/stage/stdlib/{name}").get_code("")
    sys.path[:0] = ["/src", "/stage/site", "/stage/stdlib"]

    from gemtable.offline import helper
    from gemtable.offline.host import Offline

    helper.prepare()
    offline, body, ended = Offline(), bytearray(), asyncio.Event()
    browser: Any = SimpleNamespace(
        address="",
        process=1,
        disk=SimpleNamespace(path="/tmp/db", hold=_nothing, save=_nothing, release=lambda: None),
        awake=_nothing,
        head=lambda *_: None,
        body=lambda _, data: body.extend(data),
        end=lambda _: ended.set(),
    )
    await offline.open(browser)
    offline.gateway.request(1, "GET", "/api/site", "[]", SimpleNamespace(to_bytes=bytes))
    await ended.wait()
    site = json.loads(body)
    if "games" not in site:
        raise RuntimeError(site)
    Path("/stage/site.json").write_text(json.dumps({**site, "today": ""}), "utf-8")

"""`gemtable serve`, and `gemtable` alone, which opens the browser too."""

import contextlib
import json
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import gemtable
from gemtable import _native
from gemtable.core.errors import BadSetup

if TYPE_CHECKING:
    from gemtable.server.addresses import Reach

DEFAULT_PORT = 8437


def command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let the devices on your network join.")
    ] = False,
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="GEMTABLE_DATABASE", help="postgresql://... or sqlite:///FILE."
        ),
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The address of a reverse proxy.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer your own bot; may be repeated."),
    ] = None,
) -> None:
    """Serve the games to browsers: on this machine only, unless asked."""
    from gemtable.server import addresses, run

    host = host or ("0.0.0.0" if lan else addresses.LOOPBACK)
    with addresses.listen(host, port) as listener, _farewell():
        reach = addresses.reach(host, listener.getsockname()[1], url)
        store = database or run.default_database()
        run.serve(listener, reach, store, tuple(bot or ()), lambda: _welcome(reach, store))


def open_browser() -> None:
    """Serve on this machine, on the usual port if it is free, and show the home page."""
    from gemtable.server import addresses, run

    database = run.default_database()
    try:
        listener = addresses.listen(addresses.LOOPBACK, DEFAULT_PORT)
    except BadSetup:
        if _already_serving(database):
            address = addresses.reach(addresses.LOOPBACK, DEFAULT_PORT).local
            print(f"gemtable is already running at {address}")
            _browse(address)
            return
        print(f"Port {DEFAULT_PORT} is in use, so gemtable takes another.")
        listener = addresses.listen(addresses.LOOPBACK, 0)
    reach = addresses.reach(addresses.LOOPBACK, listener.getsockname()[1])

    def ready() -> None:
        _welcome(reach, database)
        # A browser that runs in the terminal would keep the server from answering it.
        threading.Thread(target=_browse, args=(reach.local,), daemon=True).start()

    with listener, _farewell():
        run.serve(listener, reach, database, on_ready=ready)


def _welcome(reach: "Reach", database: str | Path) -> None:
    print(f"gemtable is at {reach.local}")
    if reach.public:
        import segno

        print(f"Other devices join at {reach.public}")
        segno.make_qr(reach.public).terminal(compact=True, border=2)
    else:
        print("To let phones on your network join, run: gemtable serve --lan")
    if isinstance(database, Path):
        print(f"Games are saved in {database}")
    if not gemtable.COMPILED:
        print(f"The rules run uncompiled, so bots are slower: {_native.why_uncompiled()}")
    print("Press Ctrl-C to stop.", flush=True)


@contextlib.contextmanager
def _farewell() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print(
            "\ngemtable has stopped. Every game is saved, and goes on next time.", file=sys.stderr
        )


def _browse(address: str) -> None:
    import webbrowser

    if not webbrowser.open(address):
        print(f"Open {address} in your browser.", flush=True)


def _already_serving(database: Path) -> bool:
    from http.client import HTTPConnection, HTTPException

    from gemtable.server.addresses import LOOPBACK
    from gemtable.server.site import store_mark

    try:
        with contextlib.closing(HTTPConnection(LOOPBACK, DEFAULT_PORT, timeout=2)) as connection:
            connection.request("GET", "/healthz")
            health = json.loads(connection.getresponse().read(1000))
    except (OSError, ValueError, HTTPException):
        return False
    return isinstance(health, dict) and health.get("store") == store_mark(database)

"""`gemtable serve`, and `gemtable` alone, which opens the browser too."""

import contextlib
import sys
import threading
from collections.abc import Iterator
from functools import partial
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
    password: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS", envvar="GEMTABLE_PASSWORD", help="Let in only those who know it."
        ),
    ] = None,
) -> None:
    """Serve the games to browsers: on this machine only, unless asked."""
    from gemtable.server import addresses, occupancy, run

    host = host or ("0.0.0.0" if lan else addresses.LOOPBACK)
    store = database or run.default_database()
    occupancy.check_vacant(store)
    with addresses.listen(host, port) as listener, _farewell():
        reach = addresses.reach(host, listener.getsockname()[1], url)
        welcome = partial(_welcome, reach, store, password is not None)
        run.serve(listener, reach, store, tuple(bot or ()), welcome, password)


def open_browser() -> None:
    """Show the home page of the server that has the user's games, starting one if need be."""
    from gemtable.server import occupancy

    try:
        _serve_and_browse()
    except occupancy.Occupied as first:
        print(f"gemtable is already running at {first.address}")
        _browse(first.address)


def _serve_and_browse() -> None:
    from gemtable.server import addresses, occupancy, run

    database = run.default_database()
    occupancy.check_vacant(database)
    try:
        listener = addresses.listen(addresses.LOOPBACK, DEFAULT_PORT)
    except BadSetup:
        print(f"Port {DEFAULT_PORT} is in use, so gemtable takes another.")
        listener = addresses.listen(addresses.LOOPBACK, 0)
    reach = addresses.reach(addresses.LOOPBACK, listener.getsockname()[1])

    def ready() -> None:
        _welcome(reach, database, False)
        # A browser that runs in the terminal would keep the server from answering it.
        threading.Thread(target=_browse, args=(reach.local,), daemon=True).start()

    with listener, _farewell():
        run.serve(listener, reach, database, on_ready=ready)


def _welcome(reach: "Reach", database: str | Path, private: bool) -> None:
    print(f"gemtable is at {reach.local}")
    if reach.public:
        import segno

        print(f"Other devices join at {reach.public}")
        segno.make_qr(reach.public).terminal(compact=True, border=2)
        if reach.others:
            print(f"If they cannot connect, try {' or '.join(reach.others)}")
    else:
        print("To let phones on your network join, run: gemtable serve --lan")
    if private:
        print("Each device is asked once for the club's password.")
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

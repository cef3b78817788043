"""What `simulate` and `lab` share: who plays the games, and a bar that shows how far they are."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

Seed = Annotated[int, typer.Option("--seed", metavar="S", help="The same seed, the same games.")]
WorkerCount = Annotated[int, typer.Option("--workers", metavar="N", help="Processes to play on.")]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead."),
]

_REDRAW_SECONDS = 0.1
_LOG_SECONDS = 5.0


@contextmanager
def progress_bar(total: int, unit: str = "games") -> Iterator[Callable[[int], None]]:
    """A function to tell how many games are done. Off a terminal it logs a line now and then."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    live = console.is_terminal
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no thread of its own for redrawing, workers can still be forked.
    bar = Progress(*columns, console=console, auto_refresh=False, transient=True)
    task = bar.add_task("Playing", total=total)
    pause = _REDRAW_SECONDS if live else _LOG_SECONDS
    due = time.monotonic() + pause

    def advance(done: int) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        due = time.monotonic() + pause
        if live:
            bar.update(task, completed=done, refresh=True)
        else:
            typer.echo(f"{done:,} of {total:,} {unit}", err=True)

    if live:
        with bar:
            yield advance
    else:
        yield advance

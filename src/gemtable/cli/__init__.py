"""The command line: one thin module a command."""

import os
import sys
from typing import Annotated, NoReturn

import typer

import gemtable
from gemtable import _native
from gemtable.cli import edition, lab, play, print_set, replay, review, score, serve, simulate
from gemtable.core.errors import GemtableError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("serve")(serve.command)
app.command("play")(play.command)
app.command("simulate")(simulate.command)
app.command("lab")(lab.command)
app.command("replay")(replay.command)
app.command("review")(review.command)
app.command("score")(score.command)
app.command("print")(print_set.command)
app.add_typer(edition.app, name="edition")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and stop.")] = False,
) -> None:
    """A table for four gem games. With no command, it opens them in your browser."""
    if version:
        engine = "compiled" if gemtable.COMPILED else f"uncompiled: {_native.why_uncompiled()}"
        print(f"gemtable {gemtable.__version__} ({engine})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.open_browser()


def main() -> None:
    """Run a command. Bad input ends in one message and exit status 2, never in a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="gemtable")
    except GemtableError as error:
        _stop(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        _stop(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except SystemExit as leaving:
        if leaving.code == 130:
            print("\ngemtable: stopped", file=sys.stderr)
        raise


def _stop(cause: str) -> NoReturn:
    print(f"gemtable: {cause}", file=sys.stderr)
    sys.exit(2)

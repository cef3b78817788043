"""The commands by name, and `gemtable` with none."""

from typing import Annotated

import typer

import gemtable
from gemtable import _native
from gemtable.cli import edition, lab, play, print_set, replay, review, score, serve, simulate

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

"""The commands by name, and `gemtable` with none."""

from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import gemtable
from gemtable import _native
from gemtable.cli import (
    dataset,
    edition,
    lab,
    play,
    print_set,
    replay,
    review,
    score,
    serve,
    simulate,
    tournament,
    train,
    tune,
)
from gemtable.core.errors import BadSetup
from gemtable.core.text import Message


class _Commands(TyperGroup):
    """Refuses a flag that takes one value and is given several, of which Typer keeps the last."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        if command is not None:
            _refuse_repeats(command, ctx, rest)
        return name, command, rest


def _refuse_repeats(command: Any, parent: Any, args: list[str]) -> None:
    context = command.context_class(command, parent=parent, resilient_parsing=True)
    _, rest, given = command.make_parser(context).parse_args(list(args))
    for flag, count in Counter(given).items():
        if count > 1 and not (flag.multiple or flag.is_flag):
            raise BadSetup(Message("cli.repeated", flag=max(flag.opts, key=len), count=count))
    if isinstance(command, TyperGroup) and rest and rest[0] in command.commands:
        _refuse_repeats(command.commands[rest[0]], context, rest[1:])


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("serve")(serve.command)
app.command("play")(play.command)
app.command("simulate")(simulate.command)
app.command("lab")(lab.command)
app.command("tournament")(tournament.command)
app.command("dataset")(dataset.command)
app.command("tune")(tune.command)
app.command("train")(train.command)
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

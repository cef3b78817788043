"""`gemtable edition`: write out the built-in edition, and check your own."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli.common import Edition, GameName
from gemtable.core import files
from gemtable.core.fields import Field
from gemtable.games import find, names

app = typer.Typer(help="Export, check and generate editions.", no_args_is_help=True)


@app.command()
def export(game: GameName) -> None:
    """Write the built-in edition to standard output, to start your own from."""
    sys.stdout.buffer.write(find(game).standard_edition.read_bytes())


@app.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="An edition.")]) -> None:
    """Name the place and the cause of each mistake in an edition."""
    data = files.read_data(file)
    root = Field.root(data, str(file))
    name = root["game"].choice(names())
    root.raise_problems(guess=False)
    spec = find(name)
    spec.build(spec.players[0], data, source=str(file))
    print(f"{file}: a valid edition of {spec.title}")


@app.command()
def generate(
    game: GameName,
    seed: Annotated[int, typer.Option(metavar="N", help="One seed always gives one sheet.")],
    count: Annotated[int, typer.Option(metavar="N", help="How many sheets to make.")] = 1,
    edition: Edition = None,
) -> None:
    """Write an edition with newly generated sheets to standard output."""
    from gemtable.paper import editions

    spec = find(game)
    made = editions.generate(spec, spec.read_edition(edition), seed, count)
    sys.stdout.buffer.write(editions.to_toml(spec, made).encode())

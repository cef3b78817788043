"""`gemtable edition`: write out the built-in edition, and check your own."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli.common import Changes, Edition, GameName, edition_with
from gemtable.core import files, weights
from gemtable.core.fields import Field
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json
from gemtable.games import find, names

app = typer.Typer(help="Export, check and generate editions.", no_args_is_help=True)


@app.command()
def export(game: GameName, changes: Changes = None) -> None:
    """Write the built-in edition to standard output, to start your own from."""
    spec = find(game)
    if changes:
        _write(spec, spec.read_edition(edition_with(game, None, changes)))
    else:
        sys.stdout.buffer.write(spec.standard_edition.read_bytes())


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An edition.")],
    changes: Changes = None,
) -> None:
    """Name the place and the cause of each mistake in an edition."""
    data = files.read_data(file)
    root = Field.root(data, str(file))
    name = root["game"].choice(names())
    root.raise_problems(guess=False)
    spec = find(name)
    spec.build(spec.players[0], data, source=str(file))
    edition = spec.read_edition(edition_with(name, file, changes))
    print(f"{file}: a valid edition of {spec.title}")
    said: dict[str, list[str]] = {}
    for title, game in weights.tables_by_network(spec, edition).items():
        said.setdefault(str(weights.described(game)), []).append(title)
    for sentence, titles in said.items():
        print(sentence if len(said) == 1 else f"{', '.join(titles)}: {sentence}")


@app.command()
def generate(
    game: GameName,
    seed: Annotated[int, typer.Option(metavar="N", help="One seed always gives one sheet.")],
    count: Annotated[int, typer.Option(metavar="N", help="How many sheets to make.")] = 1,
    edition: Edition = None,
    changes: Changes = None,
) -> None:
    """Write an edition with newly generated sheets to standard output."""
    from gemtable.paper import editions

    spec = find(game)
    start = spec.read_edition(edition_with(game, edition, changes))
    _write(spec, editions.generate(spec, start, seed, count))


def _write(spec: GameSpec, edition: Json) -> None:
    from gemtable.paper import editions

    sys.stdout.buffer.write(editions.to_toml(spec, edition).encode())

"""`gemtable print`: boards, cards, sheets and a rules card as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli.common import (
    Changes,
    Edition,
    GameName,
    Options,
    edition_with,
    read_options,
    split_names,
)
from gemtable.games import find


def command(
    game: GameName,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="GAME.pdf unless given."),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    parts: Annotated[
        str | None, typer.Option(metavar="A,B", help="Only these parts, such as rules.")
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="A,B", help="The players' names, for their sheets.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="en, ko or ja.")] = "en",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Print new sheets, generated from this seed.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many sheets to generate.")] = 1,
    edition: Edition = None,
    option: Options = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many will play, and need pieces.")
    ] = None,
    cube_size: Annotated[
        float | None, typer.Option(metavar="MM", help="The size of the cubes that you build with.")
    ] = None,
    changes: Changes = None,
) -> None:
    """Make a print-and-play PDF from the built-in edition or your own."""
    from gemtable.paper import editions, printing

    spec = find(game)
    source = edition_with(game, edition, changes)
    if seed is not None:
        source = editions.generate(spec, spec.read_edition(source), seed, count)
    document = printing.print_set(
        spec,
        source,
        paper=paper,
        parts=split_names(parts),
        names=split_names(names),
        options=read_options(option),
        language=language,
        players=players,
        cube_size=cube_size,
    )
    output = output or Path(f"{spec.name}.pdf")
    output.write_bytes(document)
    print(output)

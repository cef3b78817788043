"""`gemtable score`: add up a game that was played on paper."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gemtable.cli.common import (
    AsJson,
    Changes,
    Edition,
    GameName,
    Options,
    edition_with,
    print_json,
    read_options,
)
from gemtable.core import files
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.games import find

if TYPE_CHECKING:
    from gemtable.paper.pads import Scored


def command(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A tally: TOML, JSON or CSV.")],
    edition: Edition = None,
    option: Options = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV instead of text.")] = False,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Such as cp1252, cp949 or cp932, if names come out wrong."
        ),
    ] = None,
    changes: Changes = None,
) -> None:
    """Score a game played on a real table, and show the sums."""
    from gemtable.paper import pads

    spec = find(game)
    data = pads.parse(spec, files.read_text(file, encoding), str(file))
    scored = pads.score(
        spec, data, str(file), edition_with(game, edition, changes), read_options(option)
    )
    if as_json:
        print_json(scored.to_json())
    elif as_csv:
        sys.stdout.buffer.write(scored.to_csv().encode("utf-8-sig"))
    else:
        _show(scored)


def _show(scored: "Scored") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, highlight=False, emoji=False)
    names = [shown(name) for name in scored.shown_names()]
    result = scored.result
    for seat, (lines, total) in enumerate(zip(result.lines, result.totals(), strict=True)):
        columns = Column(), Column(style="dim"), Column(justify="right")
        table = Table(*columns, box=None, show_header=False)
        for line in lines:
            table.add_row(str(line.label), str(line.working), str(line.points))
        table.add_row(str(Message("paper.total")), "", str(total), style="bold")
        if scored.listed or scored.names[seat]:
            console.print(names[seat], style="bold")
        console.print(table)
    for note in result.notes:
        console.print(note.render(names))
    if len(names) > 1:
        best = result.winners()
        console.print(Message("paper.best", best_seat=best, count=len(best)).render(names))

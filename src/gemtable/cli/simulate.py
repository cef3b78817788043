"""`gemtable simulate`: bots against bots."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gemtable.cli import common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.cli.standings import cell, print_table
from gemtable.core.names import distinct
from gemtable.games import find

if TYPE_CHECKING:
    from gemtable.lab import Standing, Summary


def command(
    name: common.GameName,
    bots: Annotated[
        str,
        typer.Option(
            "--bots",
            metavar="A,B",
            help="Levels or module:Class, perhaps with parameters, as in 'expert(effort=0.5)'; "
            "one for each seat, one for each team, or one for all.",
        ),
    ] = "normal",
    games: Annotated[int, typer.Option("--games", metavar="N", help="How many to play.")] = 100,
    seed: Seed = 0,
    players: common.Players = None,
    edition: common.Edition = None,
    changes: common.Changes = None,
    options: common.Options = None,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
    records: Annotated[
        Path | None, typer.Option("--records", metavar="DIR", help="Keep every game's record here.")
    ] = None,
    as_json: common.AsJson = False,
) -> None:
    """Play bots against bots, with the seats rotated on the same dice."""
    from gemtable.lab import simulate

    entrants = common.split_names(bots)
    if players is None and (len(entrants) > 1 or len(entrants) in find(name).players):
        players = len(entrants)
    game = common.load_game(name, players, common.edition_with(name, edition, changes), options)
    with progress_bar(games) as progress:
        summary = simulate(
            game,
            entrants,
            games,
            seed,
            workers=workers,
            scheduler=scheduler,
            records=records,
            progress=progress,
        )
    if as_json:
        common.print_json(summary.to_json())
    else:
        _print(summary)


def _print(summary: "Summary") -> None:
    game = summary.game
    table = "solo" if game.players == 1 else f"{game.players} players"
    print(f"{game.spec.title}, {table}: {summary.games:,} games, seed {summary.seed}")
    _print_table("Bot", summary.bots, game.players > 1)
    if game.players > 1:
        _print_table("Seat", summary.seats, rivals=True)
    print("Ranges are 95% intervals." + (" Tied wins are split." if game.players > 1 else ""))


def _print_table(heading: str, standings: list["Standing"], rivals: bool) -> None:
    columns = ("Wins", "Mean score", "Mean lead") if rivals else ("Mean score",)
    rows = []
    for name, standing in zip(distinct(each.name for each in standings), standings, strict=True):
        cells = [cell(standing.win_rate, ".1%"), cell(standing.score), cell(standing.lead, "+.1f")]
        rows.append([name, *(cells if rivals else cells[1:2])])
    print_table([heading, *columns], rows)

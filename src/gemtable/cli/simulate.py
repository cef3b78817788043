"""`gemtable simulate`: bots against bots."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gemtable.bots.levels import is_expert
from gemtable.cli import common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.cli.standings import cell, print_table
from gemtable.core import weights
from gemtable.core.names import distinct
from gemtable.games import find

if TYPE_CHECKING:
    from gemtable.lab import Estimate, Standing, Summary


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
    luck: Annotated[
        bool, typer.Option("--luck", help="Also give results with the luck taken out.")
    ] = False,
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
            luck=luck,
        )
    has_expert = any(map(is_expert, entrants))
    if as_json:
        used = {"expert_weights": weights.origin_of(game)} if has_expert else {}
        common.print_json(summary.to_json() | used)
    else:
        _print(summary)
        if has_expert:
            print(weights.described(game))


def _print(summary: "Summary") -> None:
    game = summary.game
    table = "solo" if game.players == 1 else f"{game.players} players"
    print(f"{game.spec.title}, {table}: {summary.games:,} games, seed {summary.seed}")
    _print_table("Bot", summary.bots, game.players > 1, summary.adjusted)
    if game.players > 1:
        _print_table("Seat", summary.seats, rivals=True)
    print("Ranges are 95% intervals." + (" Tied wins are split." if game.players > 1 else ""))


def _print_table(
    heading: str,
    standings: list["Standing"],
    rivals: bool,
    adjusted: "list[Estimate] | None" = None,
) -> None:
    columns = ["Wins", "Mean score", "Mean lead"] if rivals else ["Mean score"]
    rows = []
    for name, standing in zip(distinct(each.name for each in standings), standings, strict=True):
        cells = [cell(standing.win_rate, ".1%"), cell(standing.score), cell(standing.lead, "+.1f")]
        rows.append([name, *(cells if rivals else cells[1:2])])
    for row, estimate in zip(rows, adjusted or [], strict=False):
        row.append(cell(estimate, ".1%" if rivals else ".1f"))
    print_table([heading, *columns, *(["With even luck"] if adjusted else [])], rows)

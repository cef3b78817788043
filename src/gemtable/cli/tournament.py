"""`gemtable tournament`: every bot against every other, with ratings."""

from typing import TYPE_CHECKING, Annotated

import typer

from gemtable.cli import common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.cli.standings import cell, print_table

if TYPE_CHECKING:
    from gemtable.lab.tournament import Results


def command(
    name: common.GameName,
    bots: Annotated[
        str,
        typer.Option(
            "--bots",
            metavar="A,B,C",
            help="Levels or module:Class, perhaps with parameters, as in 'expert(effort=0.5)'.",
        ),
    ] = "random,easy,normal",
    games: Annotated[
        int, typer.Option("--games", metavar="N", help="How many each pair plays.")
    ] = 100,
    anchor: Annotated[
        str | None,
        typer.Option(
            "--anchor",
            metavar="LEVEL",
            help="The level rated 0; it joins if need be. By default the nearest to normal.",
        ),
    ] = None,
    seed: Seed = 0,
    players: common.Players = None,
    edition: common.Edition = None,
    changes: common.Changes = None,
    options: common.Options = None,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
    as_json: common.AsJson = False,
) -> None:
    """Play a round robin on paired dice, and rate the bots against a level."""
    from gemtable.lab.tournament import Tournament

    game = common.load_game(name, players, common.edition_with(name, edition, changes), options)
    tournament = Tournament(game, common.split_names(bots), games, seed, anchor)
    with progress_bar(tournament.total_games) as progress:
        results = tournament.play(workers=workers, scheduler=scheduler, progress=progress)
    if as_json:
        common.print_json(results.to_json())
    else:
        _print(results)


def _print(results: "Results") -> None:
    print(f"{results.game.spec.title}: {results.games:,} games a pair, seed {results.seed}")
    rows = [
        [
            rated.name,
            "0 (the anchor)" if rated.name == results.anchor else cell(rated.rating, "+.0f"),
            cell(rated.win_rate, ".1%"),
        ]
        for rated in results.ratings
    ]
    print_table(["Bot", "Rating", "Wins"], rows)
    rows = [
        [f"{pair.first} against {pair.second}", cell(pair.win_rate, ".1%"), cell(pair.lead, "+.1f")]
        for pair in results.pairs
    ]
    print_table(["Pair", "Wins of the first", "Its mean lead"], rows)
    print("Ratings are Elo: 400 points ahead wins ten games to one. Ranges are 95% intervals.")

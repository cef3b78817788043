"""`gemtable dataset`: a bot's games as arrays to learn from."""

from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli import Stopped, common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar


def command(
    name: common.GameName,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder for the shards.")
    ],
    games: Annotated[int, typer.Option("--games", metavar="N", help="How many to play.")] = 100,
    bot: Annotated[
        str,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="The teacher: a level or module:Class, as in 'expert(effort=0.5)'.",
        ),
    ] = "expert",
    temperature: Annotated[
        float,
        typer.Option(
            "--temperature", metavar="T", help="A move this many points worse weighs 1/e as much."
        ),
    ] = 1.0,
    shard: Annotated[int, typer.Option("--shard", metavar="N", help="Games in a file.")] = 10,
    seed: Seed = 0,
    players: common.Players = None,
    edition: common.Edition = None,
    changes: common.Changes = None,
    options: common.Options = None,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
) -> None:
    """Write a bot's decisions against itself as NumPy shards. The same command resumes."""
    from gemtable.lab.dataset import Recipe, write_dataset

    recipe = Recipe(
        common.load_game(name, players, common.edition_with(name, edition, changes), options),
        bot,
        seed,
        temperature,
        shard,
    )
    try:
        with progress_bar(games) as progress:
            written = write_dataset(
                recipe, games, output, workers=workers, scheduler=scheduler, progress=progress
            )
    except KeyboardInterrupt:
        raise Stopped("the same command goes on from the last whole shard") from None
    kept = f", {written.kept:,} of them there already" if written.kept else ""
    print(f"{output}: {written.decisions:,} decisions of {written.games:,} games{kept}")

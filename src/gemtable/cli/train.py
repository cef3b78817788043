"""`gemtable train`: teach `expert` an edition."""

from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli import Stopped, common
from gemtable.cli.lab import Counts, read_counts
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.core import weight_files
from gemtable.core.errors import BadSetup
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.games import find


def command(
    context: typer.Context,
    name: common.GameName,
    edition: common.Edition = None,
    changes: common.Changes = None,
    options: common.Options = None,
    players: Counts = None,
    minutes: Annotated[float, typer.Option("--minutes", metavar="M", help="In all.")] = 15.0,
    seed: Seed = 0,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
    export: Annotated[
        Path | None,
        typer.Option("--export", metavar="FILE", help="Only write the edition with its weights."),
    ] = None,
    take_in: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Only take in such a file.")
    ] = None,
) -> None:
    """Train expert by self-play, and keep its new weights if they are better."""
    from gemtable.learning import train
    from gemtable.learning.training import adopt

    spec = find(name)
    if take_in is not None:
        common.refuse_others(context, "--import", ("name", "take_in"))
        adopt(spec, take_in)
        print(f"Taken in. Play it with --edition {take_in}.")
        return
    data = spec.read_edition(common.edition_with(name, edition, changes))
    if export is not None:
        common.refuse_others(context, "--export", ("name", "edition", "changes", "export"))
        _export(spec, data, export)
        return
    counts = read_counts(players) if players else []
    try:
        with progress_bar(100, "percent") as tell:
            results = train(
                name,
                data,
                common.read_options(options),
                counts,
                minutes,
                seed,
                workers=workers,
                scheduler=scheduler,
                progress=lambda done: tell(round(100 * done)),
            )
    except KeyboardInterrupt:
        raise Stopped("the same command goes on from here") from None
    for result in results:
        print(result.message())
    if any(result.kept for result in results):
        print(f"Wrote {weight_files.trained_path(spec, data)}.")


def _export(spec: GameSpec, edition: Json, target: Path) -> None:
    from gemtable.lab.output import write

    path = weight_files.trained_path(spec, edition)
    if not path.exists():
        raise BadSetup(Message("learning.nothing"))
    write(target, weight_files.read(spec, path)._replace(edition=edition).dumps(spec))
    print(f"Wrote {target}.")

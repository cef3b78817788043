"""`gemtable tune`: search an edition's values toward stated aims."""

from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli import Stopped, common
from gemtable.cli.lab import Bot, Counts, usual_tables
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.core import variations
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json


def command(
    name: common.GameName,
    vary: Annotated[
        list[str],
        typer.Option("--vary", metavar="PLACE=VALUES", help="Such as special_card.behind=10..40."),
    ],
    aims: Annotated[
        list[str],
        typer.Option("--aim", metavar="AIM", help="Such as seats, or length=16..20."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The better edition.")
    ] = Path("better.toml"),
    trials: Annotated[int, typer.Option("--trials", metavar="N", help="Editions to try.")] = 40,
    games: Annotated[int, typer.Option("--games", metavar="N", help="For each trial.")] = 200,
    seed: Seed = 0,
    players: Counts = None,
    bot: Bot = "normal",
    edition: common.Edition = None,
    changes: common.Changes = None,
    options: common.Options = None,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
) -> None:
    """Search for an edition that meets the aims. If interrupted, the same command goes on."""
    from gemtable.lab.aims import read_aim
    from gemtable.lab.balance import Plan
    from gemtable.lab.output import check_target, write
    from gemtable.lab.tuning import Tuning, read_dial, tune

    start = common.edition_with(name, edition, changes)
    tables = [table for (table,) in usual_tables(name, players, [(start, options)])]
    tables = tables if players else tables[:1]
    plan = Plan(tables, bot=bot, ladder=(), games=games, seed=seed)
    tuning = Tuning(
        plan, list(map(read_dial, vary)), [read_aim(tables[0], a) for a in aims], trials
    )
    common.check_places([dial.changes()[0] for dial in tuning.dials], "--vary")
    variations.changed(tables[0].edition, [dial.changes()[0] for dial in tuning.dials])
    check_target(output)
    journal = tuning.journal_beside(output)
    try:
        with progress_bar(trials, "trials") as tell:
            found = tune(
                tuning, workers=workers, scheduler=scheduler, journal=journal, progress=tell
            )
    except KeyboardInterrupt:
        raise Stopped("the same command goes on from here") from None
    print("The best found:", ", ".join(found.changes))
    print("On fresh dice:")
    for aim, before, after in found.standings:
        print(f"  {aim.text}: {after}, and before {before}")
    if found.after < found.before:
        write(output, _as_file(tables[0].spec, found.edition))
        print(f"Wrote {output}.")
    else:
        print("That is no nearer to the aims than the start, so nothing was written.")
    journal.unlink(missing_ok=True)


def _as_file(spec: GameSpec, edition: Json) -> str:
    """Only its differences from the standard edition, where those say it all."""
    import tomlkit

    standard = spec.read_edition()
    edition = edition | {"name": f"{edition.get('name', '')} (tuned)".strip()}
    own = variations.differences(standard, edition)
    if variations.merged(standard, own) != edition:
        return tomlkit.dumps(edition)
    return tomlkit.dumps(
        {"format": edition["format"], "game": spec.name, "base": "standard", **own}
    )

"""`gemtable lab`: a balance report."""

import re
from pathlib import Path
from typing import Annotated

import typer

from gemtable.cli import Stopped, common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.study import study_for
from gemtable.core.text import Message
from gemtable.core.words import shown

_Side = tuple[Path | None, list[str] | None]
"""An edition and options."""


def command(
    name: common.GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The report.")
    ] = Path("report.html"),
    games: Annotated[int, typer.Option("--games", metavar="N", help="For each experiment.")] = 200,
    seed: Seed = 0,
    players: Annotated[
        str | None,
        typer.Option(
            "--players", metavar="2,3,4", help="Player counts; the first is the main one."
        ),
    ] = None,
    bot: Annotated[
        str, typer.Option("--bot", metavar="BOT", help="Who plays: a level or module:Class.")
    ] = "normal",
    skill: Annotated[
        str, typer.Option("--skill", metavar="A,B", help="Bots to compare, from weak to strong.")
    ] = "random,easy,normal",
    edition: common.Edition = None,
    options: common.Options = None,
    versus_edition: Annotated[
        Path | None,
        typer.Option("--versus-edition", metavar="FILE", help="Compare with this edition, as B."),
    ] = None,
    versus_options: Annotated[
        list[str] | None,
        typer.Option("--versus-option", metavar="NAME=VALUE", help="Compare with this, as B."),
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", help="The figures; by default beside the report."),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option("--records", metavar="DIR", help="Also write the outliers' records here."),
    ] = None,
    workers: WorkerCount = 1,
    scheduler: Scheduler = None,
) -> None:
    """Write a balance report. If it is interrupted, the same command goes on where it stopped."""
    from gemtable.lab.balance import Plan, run
    from gemtable.lab.output import check_target, make_folder, write

    sides: list[_Side] = [(edition, options)]
    if versus_edition or versus_options:
        sides.append((versus_edition or edition, [*(options or []), *(versus_options or [])]))
    pairs = _tables(name, players, sides)
    tables, versus = [pair[0] for pair in pairs], [b for pair in pairs for b in pair[1:]]
    plan = Plan(tables, versus, bot, common.split_names(skill), games, seed)
    total = plan.total_games()
    check_target(output)
    csv = csv or output.with_suffix(".csv")
    check_target(csv)
    if csv.resolve() == output.resolve():
        raise BadSetup(Message("lab.same_file", file=str(csv)))
    if records is not None:
        make_folder(records)
    journal = plan.journal_beside(output)
    if journal.exists():
        typer.echo(f"Resuming from {journal}", err=True)
    try:
        with progress_bar(total) as tell:
            report = run(plan, workers=workers, scheduler=scheduler, journal=journal, progress=tell)
    except KeyboardInterrupt:
        raise Stopped("the same command goes on from here") from None
    write(output, report.html())
    write(csv, "\ufeff" + report.csv())
    if records is not None:
        for outlier in report.outliers:
            write(records / outlier.file, outlier.record.dumps())
    journal.unlink(missing_ok=True)
    for chart, conclusion in report.findings():
        print(f"{chart}\n  {conclusion}")
    print(f"Wrote {output} and {csv} from {total:,} games.")


def _tables(name: str, players: str | None, sides: list[_Side]) -> list[list[Game]]:
    """Each side's game at the counts asked for, or else at the usual ones that the options allow."""
    if players is not None:
        return [[common.load_game(name, n, *side) for side in sides] for n in _counts(players)]
    plain = common.load_game(name, None, sides[0][0], None)
    usual = [count for count in study_for(plain).players if count in plain.spec.players]
    pairs, refusals = [], []
    for count in usual or [plain.players]:
        try:
            pairs.append([common.load_game(name, count, *side) for side in sides])
        except BadSetup as refusal:
            refusals.append(refusal)
    if not pairs:
        raise refusals[0]
    return pairs


def _counts(text: str) -> list[int]:
    counts: list[int] = []
    for word in common.split_names(text):
        span = re.fullmatch(r"(\d{1,3})(?: *- *(\d{1,3}))?", word)
        if span is None:
            raise BadSetup(Message("lab.players_form", text=shown(text)))
        counts += range(int(span[1]), int(span[2] or span[1]) + 1)
    return counts

"""`gemtable lab`: a balance report."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gemtable.cli import Stopped, common
from gemtable.cli.progress import Scheduler, Seed, WorkerCount, progress_bar
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.names import distinct
from gemtable.core.spec import EditionSource
from gemtable.core.study import study_for
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.games import find

if TYPE_CHECKING:
    from gemtable.lab.report import Report

_Side = tuple[EditionSource, list[str] | None]
"""An edition and options."""

Counts = Annotated[
    str | None,
    typer.Option("--players", metavar="2,3,4", help="Player counts; the first is the main one."),
]
Bot = Annotated[
    str, typer.Option("--bot", metavar="BOT", help="Who plays: a level or module:Class.")
]

_FOR_RECORDS = ("name", "output", "csv", "records", "played")


def command(
    context: typer.Context,
    name: common.GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The report.")
    ] = Path("report.html"),
    games: Annotated[int, typer.Option("--games", metavar="N", help="For each experiment.")] = 200,
    seed: Seed = 0,
    players: Counts = None,
    bot: Bot = "normal",
    skill: Annotated[
        str, typer.Option("--skill", metavar="A,B", help="Bots to compare, from weak to strong.")
    ] = "random,easy,normal",
    edition: common.Edition = None,
    options: common.Options = None,
    versus_edition: Annotated[
        list[Path] | None,
        typer.Option("--versus-edition", metavar="FILE", help="Another arm; may be repeated."),
    ] = None,
    versus_options: Annotated[
        list[str] | None,
        typer.Option("--versus-option", metavar="NAME=VALUE", help="For the other arms."),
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
    changes: common.Changes = None,
    sweep: Annotated[
        str | None,
        typer.Option("--sweep", metavar="PLACE=A,B,C", help="An arm for each of these values."),
    ] = None,
    played: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", help="Study these records, and play no games."),
    ] = None,
) -> None:
    """Write a balance report. If it is interrupted, the same command goes on where it stopped."""
    from gemtable.lab import balance
    from gemtable.lab.output import check_target, make_folder

    check_target(output)
    csv = csv or output.with_suffix(".csv")
    check_target(csv)
    if csv.resolve() == output.resolve():
        raise BadSetup(Message("lab.same_file", file=str(csv)))
    if played is not None:
        common.refuse_others(context, "--from", _FOR_RECORDS)
        _write(balance.of_records(find(name), played), output, csv, records)
        return
    if sweep and (versus_edition or versus_options):
        raise BadSetup(Message("lab.sweep_alone"))
    first = common.edition_with(name, edition, changes)
    if sweep:
        sides = _swept(name, (first, options), sweep)
    else:
        others = [common.edition_with(name, path, changes) for path in versus_edition or []]
        sides = _compared((first, options), others, versus_edition or [], versus_options or [])
    arms = list(zip(*usual_tables(name, players, list(sides.values())), strict=True))
    named = [balance.Arm(*arm) for arm in zip(sides, arms, strict=True)]
    ladder = common.split_names(skill)
    plan = balance.Plan(
        arms[0], (), bot, ladder, games, seed, named[0].name, named[1:], bool(sweep)
    )
    total = plan.total_games()
    if records is not None:
        make_folder(records)
    journal = plan.journal_beside(output)
    if journal.exists():
        typer.echo(f"Resuming from {journal}", err=True)
    try:
        with progress_bar(total) as tell:
            report = balance.run(
                plan, workers=workers, scheduler=scheduler, journal=journal, progress=tell
            )
    except KeyboardInterrupt:
        raise Stopped("the same command goes on from here") from None
    _write(report, output, csv, records, f" from {total:,} games")
    journal.unlink(missing_ok=True)


def _write(
    report: "Report", output: Path, csv: Path, records: Path | None, source: str = ""
) -> None:
    from gemtable.lab.output import make_folder, write

    write(output, report.html())
    write(csv, "\ufeff" + report.csv())
    if records is not None:
        make_folder(records)
        for outlier in report.outliers:
            write(records / outlier.file, outlier.record.dumps())
    for chart, conclusion in report.findings():
        print(f"{chart}\n  {conclusion}")
    print(f"Wrote {output} and {csv}{source}.")


def _swept(name: str, first: _Side, sweep: str) -> dict[str, _Side]:
    from gemtable.lab.tuning import read_dial

    changes = read_dial(sweep).changes()
    return {one: (common.edition_with(name, first[0], [one]), first[1]) for one in changes}


def _compared(
    first: _Side, editions: list[EditionSource], files: list[Path], options: list[str]
) -> dict[str, _Side]:
    """An arm for each edition with each set of options. An option named again begins another set."""
    sets: list[dict[str, str]] = [{}]
    for option in options:
        key = common.option_name(option)
        sets += [{}] if key in sets[-1] else []
        sets[-1][key] = option
    own = {common.option_name(option): option for option in first[1] or []}
    named = [([file.stem], edition) for file, edition in zip(files, editions, strict=True)]
    arms = [
        ([*words, *more.values()], (edition, list((own | more).values())))
        for words, edition in named or [([], first[0])]
        for more in (sets if options or files else [])
    ]
    names = ["B"] if len(arms) == 1 else [", ".join(words) for words, _ in arms]
    return dict(zip(distinct(["A", *names]), [first, *(side for _, side in arms)], strict=True))


def usual_tables(name: str, players: str | None, sides: Sequence[_Side]) -> list[list[Game]]:
    """Each side's game at the counts asked for, or else at the usual ones that the options allow."""
    if players is not None:
        return [[common.load_game(name, n, *side) for side in sides] for n in read_counts(players)]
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


def read_counts(text: str) -> list[int]:
    counts: list[int] = []
    for word in common.split_names(text):
        span = re.fullmatch(r"(\d{1,3})(?: *- *(\d{1,3}))?", word)
        if span is None:
            raise BadSetup(Message("lab.players_form", text=shown(text)))
        counts += range(int(span[1]), int(span[2] or span[1]) + 1)
    if not counts:
        raise BadSetup(Message("lab.tables"))
    return counts

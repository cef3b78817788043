"""The balance lab: a plan of experiments, played and gathered into a report."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from gemtable._version import __version__
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.rng import derive_seed
from gemtable.core.study import study_for
from gemtable.core.text import Message
from gemtable.lab.arena import Entrant, Match, name_of
from gemtable.lab.experiment import SECTIONS, Experiment, table_name
from gemtable.lab.figures import Chart, Section
from gemtable.lab.journal import JOURNAL_FORMAT, Journal
from gemtable.lab.report import Report
from gemtable.lab.selfplay import SelfPlay
from gemtable.lab.simulation import check_games
from gemtable.lab.trials import OwnSweep, OwnTrial, Skill
from gemtable.lab.workers import hire


@dataclass(frozen=True)
class Plan:
    """All that decides a report."""

    tables: Sequence[Game]
    """One game at each player count to study. The first is the main table."""
    versus: Sequence[Game] = ()
    """For each table, a B to set against it on the same dice."""
    bot: Entrant = "normal"
    ladder: Sequence[Entrant] = ("random", "easy", "normal")
    """Bots from weak to strong. Each meets the next, and the first meets the last."""
    games: int = 200
    """For each experiment."""
    seed: int = 0

    def experiments(self) -> list[Experiment]:
        check_games(self.games)
        counts = [table.players for table in self.tables]
        if not counts or len(set(counts)) < len(counts):
            raise BadSetup(Message("lab.tables"))
        if self.versus and [table.players for table in self.versus] != counts:
            raise BadSetup(Message("lab.versus_tables"))
        main, study = self.tables[0], study_for(self.tables[0])
        planned: list[Experiment] = []
        for index in sorted(range(len(counts)), key=counts.__getitem__):
            seed = derive_seed(self.seed, "table", counts[index])
            pair = [self.tables[index], *self.versus[index : index + 1]]
            matches = [Match(table, [self.bot], seed) for table in pair]
            planned.append(SelfPlay(matches, study.notes, self.games, main=index == 0))
        rungs = list(pairwise(self.ladder))
        rungs += [(self.ladder[0], self.ladder[-1])] if len(rungs) > 1 else []
        for weak, strong in rungs:
            planned.append(Skill(main, strong, weak, self.games, self._seed(planned)))
        for trial in study.trials:
            planned.append(OwnTrial(main, trial, self.bot, self.games, self._seed(planned)))
        for sweep in study.sweeps:
            planned.append(OwnSweep(main, sweep, self.bot, self.games, self._seed(planned)))
        return planned

    def _seed(self, planned: list[Experiment]) -> int:
        return derive_seed(self.seed, "experiment", len(planned) - len(self.tables))

    def total_games(self) -> int:
        return sum(each.jobs * each.games_a_job for each in self.experiments())

    def journal_beside(self, report: str | os.PathLike[str]) -> Path:
        """A journal's name carries a digest of its plan, so no other plan can take up its games."""
        tables = [
            [
                [game.name, game.spec.rules, game.players, game.options, game.edition]
                for game in side
            ]
            for side in (self.tables, self.versus)
        ]
        bots = [name_of(bot) for bot in (self.bot, *self.ladder)]
        key = [JOURNAL_FORMAT, __version__, tables, bots, self.games, self.seed]
        digest = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:12]
        return Path(f"{os.fspath(report)}.{digest}.progress")

    def describe(self) -> list[tuple[str, str]]:
        """The settings, as a report states them."""
        tables = sorted(self.tables, key=lambda table: table.players)
        sides = [("A", self.tables[0]), ("B", self.versus[0])] if self.versus else []
        return [
            *[(name, _rules(game)) for name, game in sides or [("Rules", self.tables[0])]],
            ("Tables", ", ".join(map(table_name, tables))),
            ("Bot", name_of(self.bot)),
            ("Games", f"{self.games:,} an experiment, {self.total_games():,} in all"),
            ("Seed", str(self.seed)),
        ]


def _rules(game: Game) -> str:
    built_in = game.edition == game.spec.read_edition()
    name = game.edition.get("name") or "unnamed"
    changed = [
        f"{option.name}={game.options[option.name]}"
        for option in game.spec.options
        if game.options[option.name] != option.default_in(game.edition)
    ]
    return ", ".join(["built-in edition" if built_in else f"own edition “{name}”", *changed])


def run(
    plan: Plan,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    journal: Path | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Play a plan. The report is the same for any workers, and however often it was interrupted.

    Finished games are kept in `journal`, and a later run takes them from there. `progress` is told
    how many games are done.
    """
    experiments = plan.experiments()
    done = 0
    with ExitStack() as stack:
        kept = None if journal is None else stack.enter_context(closing(Journal(journal)))
        earlier: Iterator[Any] = iter(()) if kept is None else kept.replay()
        crew = stack.enter_context(hire(workers, scheduler))

        def results(experiment: Experiment) -> Iterator[Any]:
            start = 0
            for _, result in zip(range(experiment.jobs), earlier, strict=False):
                start += 1
                yield result
            for result in crew.map(experiment.job, range(start, experiment.jobs)):
                if kept is not None:
                    kept.add(result)
                yield result

        for experiment in experiments:
            for number, result in enumerate(results(experiment)):
                experiment.add(number, result)
                done += experiment.games_a_job
                if progress is not None:
                    progress(done)
    outliers = [outlier for experiment in experiments for outlier in experiment.outliers()]
    return Report(str(plan.tables[0].spec.title), plan.describe(), _gather(experiments), outliers)


def _gather(experiments: list[Experiment]) -> list[Section]:
    """Charts that agree in title and table become one, and those of one title stand together."""
    sections: dict[str, dict[str, dict[str, Chart]]] = {title: {} for title in SECTIONS}
    for experiment in experiments:
        for section, chart in experiment.charts():
            tables = sections[section].setdefault(chart.title, {})
            tables.setdefault(chart.table, chart._replace(figures=[])).figures.extend(chart.figures)
    return [
        Section(title, [chart for tables in charts.values() for chart in tables.values()])
        for title, charts in sections.items()
        if charts
    ]

"""The balance lab: a plan of experiments, played and gathered into a report."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from gemtable._version import __version__
from gemtable.bots.levels import is_expert
from gemtable.core import options, weights
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.rng import derive_seed
from gemtable.core.spec import GameSpec
from gemtable.core.study import study_for
from gemtable.core.text import Message
from gemtable.core.variations import told
from gemtable.lab import archive, findings
from gemtable.lab.arena import Entrant, Match, name_of
from gemtable.lab.experiment import SECTIONS, Experiment, table_name
from gemtable.lab.figures import Chart, Section
from gemtable.lab.journal import JOURNAL_FORMAT, Journal
from gemtable.lab.report import Report
from gemtable.lab.selfplay import SelfPlay
from gemtable.lab.simulation import check_games
from gemtable.lab.trials import OwnSweep, OwnTrial, Skill
from gemtable.lab.workers import Workers, hire

MOST_ARMS = 24


class Arm(NamedTuple):
    """One version of the rules, with a game for each of the plan's player counts."""

    name: str
    tables: Sequence[Game]


@dataclass(frozen=True)
class Plan:
    """All that decides a report. Every experiment is played in every arm, on the same dice."""

    tables: Sequence[Game]
    """One game at each player count to study. The first is the main table."""
    versus: Sequence[Game] = ()
    """For each table, a B to set against it."""
    bot: Entrant = "normal"
    ladder: Sequence[Entrant] = ("random", "easy", "normal")
    """Bots from weak to strong. Each meets the next, and the first meets the last."""
    games: int = 200
    """For each experiment."""
    seed: int = 0
    name: str = "A"
    """Of the arm that `tables` make."""
    others: Sequence[Arm] = ()
    """Further arms."""
    swept: bool = False
    """Whether the arms are values of one thing, and are drawn as curves."""

    def arms(self) -> list[Arm]:
        versus = [Arm("B", self.versus)] if self.versus else []
        return [Arm(self.name, self.tables), *versus, *self.others]

    def experiments(self) -> list[Experiment]:
        check_games(self.games)
        arms, counts = self.arms(), [table.players for table in self.tables]
        if not counts or len(set(counts)) < len(counts):
            raise BadSetup(Message("lab.tables"))
        if any([table.players for table in arm.tables] != counts for arm in arms):
            raise BadSetup(Message("lab.versus_tables"))
        if len(arms) > MOST_ARMS:
            raise BadSetup(Message("lab.range", name="arms", value=len(arms), high=MOST_ARMS))
        notes, names = study_for(self.tables[0]).notes, [arm.name for arm in arms]
        planned: list[Experiment] = []
        for index in sorted(range(len(counts)), key=counts.__getitem__):
            seed = derive_seed(self.seed, "table", counts[index])
            matches = [Match(arm.tables[index], [self.bot], seed) for arm in arms]
            planned.append(SelfPlay(matches, notes, self.games, index == 0, names))
        for arm in arms:
            for experiment in self._at_main_table(arm.tables[0]):
                experiment.arm = arm.name
                planned.append(experiment)
        return planned

    def _at_main_table(self, main: Game) -> list[Experiment]:
        study, planned = study_for(main), list[Experiment]()

        def seed() -> int:
            return derive_seed(self.seed, "experiment", len(planned))

        rungs = list(pairwise(self.ladder))
        rungs += [(self.ladder[0], self.ladder[-1])] if len(rungs) > 1 else []
        for weak, strong in rungs:
            planned.append(Skill(main, strong, weak, self.games, seed()))
        for trial in study.trials:
            planned.append(OwnTrial(main, trial, self.bot, self.games, seed()))
        for sweep in study.sweeps:
            planned.append(OwnSweep(main, sweep, self.bot, self.games, seed()))
        return planned

    def total_games(self) -> int:
        return sum(each.jobs * each.games_a_job for each in self.experiments())

    def journal_beside(self, report: str | os.PathLike[str]) -> Path:
        """A journal's name carries a digest of its plan, so no other plan can take up its games."""
        tables = [
            [
                [game.name, game.spec.rules, game.players, game.options, game.edition]
                for game in side
            ]
            for _, side in self.arms()
        ]
        bots = [name_of(bot) for bot in (self.bot, *self.ladder)]
        key = [JOURNAL_FORMAT, __version__, "arms", tables, bots, self.games, self.seed]
        digest = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:12]
        return Path(f"{os.fspath(report)}.{digest}.progress")

    def describe(self) -> list[tuple[str, str]]:
        """The settings, as a report states them."""
        tables = sorted(self.tables, key=lambda table: table.players)
        has_expert = any(map(is_expert, (self.bot, *self.ladder)))
        return [
            ("Rules", _rules(self.tables[0])),
            ("Tables", ", ".join(map(table_name, tables))),
            ("Bot", name_of(self.bot)),
            *([("Weights", str(weights.described(tables[0])))] if has_expert else []),
            ("Games", f"{self.games:,} an experiment, {self.total_games():,} in all"),
            ("Seed", str(self.seed)),
        ]


def _rules(game: Game) -> str:
    built_in = game.spec.is_built_in(game.edition)
    name = game.edition.get("name") or "unnamed"
    changed = [
        f"{option.name}={game.options[option.name]}"
        for option in options.changed(game.spec.options, game.options, game.edition)
    ]
    return ", ".join([f"{'built-in' if built_in else 'own'} edition “{name}”", *changed])


def _differences(arms: dict[str, Game]) -> dict[str, list[str]]:
    """How each arm differs from the first."""
    first, *_ = arms.values()
    return {
        name: [*told(first.options, game.options), *told(first.edition, game.edition)]
        for name, game in arms.items()
    }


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
    with ExitStack() as stack:
        kept = None if journal is None else stack.enter_context(closing(Journal(journal)))
        play(experiments, stack.enter_context(hire(workers, scheduler)), kept, progress)
    arms = _differences({name: tables[0] for name, tables in plan.arms()})
    return _report(plan.tables[0].spec, plan.describe(), experiments, arms, plan.swept)


def of_records(spec: GameSpec, folder: Path) -> Report:
    """A report on the games in a folder. Each set of rules among them is an arm."""
    archives, others = archive.read_folder(spec, folder)
    arms: dict[str, Game] = {}
    experiments: list[Experiment] = []
    for one in archives:
        game, known = one.game, len(arms)
        alike = (
            n for n, g in arms.items() if (g.options, g.edition) == (game.options, game.edition)
        )
        name = next(alike, f"Rules {known + 1}")
        arms.setdefault(name, game)
        notes, count = study_for(game).notes, len(one.records)
        experiments.append(SelfPlay([one], notes, count, len(arms) > known, [name]))
    play(experiments, Workers())
    settings = [
        ("Rules", _rules(archives[0].game)),
        ("Records", f"{sum(one.jobs for one in experiments):,} finished games"),
        *([("Left out", f"{others:,} unfinished or of another game")] if others else []),
    ]
    return _report(spec, settings, experiments, _differences(arms), swept=False)


def play(
    experiments: Sequence[Experiment],
    crew: Workers,
    kept: Journal | None = None,
    progress: Callable[[int], None] | None = None,
) -> None:
    """Have every job done, or take it from the journal, and add its result to its experiment."""
    earlier: Iterator[Any] = iter(()) if kept is None else kept.replay()
    done = 0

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


def _report(
    spec: GameSpec,
    settings: list[tuple[str, str]],
    experiments: list[Experiment],
    arms: dict[str, list[str]],
    swept: bool,
) -> Report:
    outliers = [outlier for experiment in experiments for outlier in experiment.outliers()]
    sections = findings.corrected(_gather(experiments))
    return Report(str(spec.title), settings, sections, outliers, tuple(arms.items()), swept)


def _gather(experiments: list[Experiment]) -> list[Section]:
    """Charts that agree in title, table and arm become one, and those of one title stand together."""
    sections: dict[str, dict[str, dict[tuple[str, str], Chart]]] = {title: {} for title in SECTIONS}
    for experiment in experiments:
        for section, chart in experiment.charts():
            alike, arm = sections[section].setdefault(chart.title, {}), chart.arm or experiment.arm
            whole = alike.setdefault((chart.table, arm), chart._replace(figures=[], arm=arm))
            whole.figures.extend(chart.figures)
    return [
        Section(title, [chart for tables in charts.values() for chart in tables.values()])
        for title, charts in sections.items()
        if charts
    ]

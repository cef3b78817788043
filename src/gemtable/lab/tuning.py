"""Searching an edition's values toward a designer's aims, with Optuna."""

import hashlib
import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gemtable.core.contract import Game
from gemtable.core.errors import BadFile, BadSetup
from gemtable.core.rng import derive_seed
from gemtable.core.text import Json, Message
from gemtable.core.variations import changed
from gemtable.core.words import shown
from gemtable.lab.aims import Aim
from gemtable.lab.balance import Plan, play
from gemtable.lab.figures import Chart
from gemtable.lab.journal import Journal
from gemtable.lab.workers import Workers, hire

MOST_VALUES = 1000
MOST_TRIALS = 10_000
_CONFIRMING = 2
"""How many times a trial's games each edition plays on the fresh dice."""


class Dial(NamedTuple):
    """A place in the edition, and the values that it may have, in order."""

    place: str
    values: list[str]

    def changes(self) -> list[str]:
        return [f"{self.place}={value}" for value in self.values]


def read_dial(text: str) -> Dial:
    """`PLACE=A,B,C`, or `PLACE=LOW..HIGH` for every whole number between."""
    place, equals, listed = text.partition("=")
    values: list[str] = []
    for item in re.split(r",(?![^\[]*\])", listed):
        span = re.fullmatch(r"(-?\d{1,9}) *\.\. *(-?\d{1,9})", item.strip())
        numbers = range(int(span[1]), int(span[2]) + 1) if span else None
        values += [item.strip()] if numbers is None else map(str, numbers[: MOST_VALUES + 1])
    if not (equals and all(values) and 2 <= len(set(values)) == len(values) <= MOST_VALUES):
        raise BadSetup(Message("lab.dial_form", text=shown(text), limit=MOST_VALUES))
    return Dial(place.strip(), values)


class Tuned(NamedTuple):
    changes: list[str]
    edition: Json
    standings: list[tuple[Aim, str, str]]
    """Each aim's figures on fresh dice, before and after."""
    before: float
    after: float
    """How far from all the aims, on those dice; 0 meets them."""


@dataclass(frozen=True)
class Tuning:
    plan: Plan
    """The tables to start from, and who plays how many games in a trial."""
    dials: Sequence[Dial]
    aims: Sequence[Aim]
    trials: int = 40

    def journal_beside(self, output: Path) -> Path:
        key = [self.plan.journal_beside("").name, self.dials, [aim.text for aim in self.aims]]
        digest = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:12]
        return Path(f"{output}.{digest}.progress")

    def tables_with(self, changes: Sequence[str]) -> list[Game]:
        return [
            table.spec.build(table.players, changed(table.edition, changes), table.options)
            for table in self.plan.tables
        ]

    def charts(self, plan: Plan, crew: Workers) -> list[Chart]:
        """From only those experiments that an aim needs."""
        titles = {aim.title for aim in self.aims}
        needed = [one for one in plan.experiments() if titles.intersection(one.titles)]
        play(needed, crew)
        return [chart for one in needed for _, chart in one.charts()]

    def miss(self, charts: Sequence[Chart]) -> float:
        return sum(aim.miss(charts) for aim in self.aims)


def tune(
    tuning: Tuning,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    journal: Path | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tuned:
    """All trials meet the same dice, and the best then meets fresh ones, beside the start.

    Finished trials are kept in `journal`, and a later run takes them from there.
    """
    if not 1 <= tuning.trials <= MOST_TRIALS:
        raise BadSetup(Message("lab.range", name="trials", value=tuning.trials, high=MOST_TRIALS))
    study, plan = _study(tuning.plan.seed), tuning.plan
    known: dict[tuple[str, ...], float | None] = {}
    with ExitStack() as stack:
        kept = None if journal is None else stack.enter_context(closing(Journal(journal)))
        earlier: Iterator[Any] = iter(()) if kept is None else kept.replay()
        known.update((tuple(changes), miss) for changes, miss in earlier)
        crew = stack.enter_context(hire(workers, scheduler))
        fresh = replace(
            plan, seed=derive_seed(plan.seed, "confirm"), games=_CONFIRMING * plan.games
        )
        # The start comes first, so that an aim which cannot be measured is refused early.
        before = tuning.charts(fresh, crew)
        missed = tuning.miss(before)
        tried = []
        for number in range(tuning.trials):
            trial = study.ask()
            changes = tuple(
                dial.changes()[trial.suggest_int(str(n), 0, len(dial.values) - 1)]
                for n, dial in enumerate(tuning.dials)
            )
            if changes not in known:
                known[changes] = _try(tuning, changes, crew)
                if kept is not None:
                    kept.add([changes, known[changes]])
            miss = known[changes]
            study.tell(trial, math.inf if miss is None else miss)
            tried.append((math.inf if miss is None else miss, number, changes))
            if progress is not None:
                progress(number + 1)
        best = min(tried)[2]
        tables = tuning.tables_with(best)
        after = tuning.charts(replace(fresh, tables=tables), crew)
    standings = [(aim, aim.standing(before), aim.standing(after)) for aim in tuning.aims]
    return Tuned(list(best), tables[0].edition, standings, missed, tuning.miss(after))


def _try(tuning: Tuning, changes: Sequence[str], crew: Workers) -> float | None:
    """None for values that make no valid edition together."""
    try:
        tables = tuning.tables_with(changes)
    except BadFile:
        return None
    return tuning.miss(tuning.charts(replace(tuning.plan, tables=tables), crew))


def _study(seed: int) -> Any:
    try:
        import optuna
    except ImportError:
        raise BadSetup(Message("lab.no_optuna")) from None
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))

"""Equal bots at one table: who wins, how games go, and how that changes under other rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from gemtable.core.study import Notes, Unit
from gemtable.lab.arena import Match
from gemtable.lab.experiment import (
    FAIRNESS,
    SHAPE,
    VERSUS,
    WORTH,
    Answers,
    Experiment,
    fair_share,
    seat_name,
    table_name,
)
from gemtable.lab.figures import Chart, Outlier, difference, figure, histogram, proportions
from gemtable.lab.stats import Mean
from gemtable.lab.watching import CHECKPOINTS, Row, record_of, watched


class Measure(NamedTuple):
    """A number that every game yields."""

    title: str
    method: str
    unit: Unit
    of: Callable[[Row], float]
    needs_rivals: bool = True


_LENGTH = Measure("Length", "In {unit}.", "count", lambda row: row["length"], False)
_SCORE = Measure(
    "Score", "A seat's final score.", "points", lambda row: fmean(row["scores"]), False
)
_MARGIN = Measure("Margin", "The winner's lead at the end.", "points", lambda row: row["margin"])
_TIES = Measure("Ties", "Games with a shared win.", "share", lambda row: max(row["shares"]) < 1)
_COMEBACKS = Measure(
    "Comebacks", "Games won from behind at half-way.", "share", lambda row: row["deficits"][1] > 0
)
_MEASURES = (_LENGTH, _SCORE, _MARGIN, _TIES, _COMEBACKS)

_EXTREMES: dict[str, tuple[Callable[[Row], int], str]] = {
    "Longest game": (lambda row: row["length"], "{length} {unit}"),
    "Shortest game": (lambda row: -row["length"], "{length} {unit}"),
    "Highest score": (lambda row: max(row["scores"]), "{high} points"),
    "Lowest score": (lambda row: -min(row["scores"]), "{low} points"),
    "Widest margin": (lambda row: row["margin"], "{margin} points"),
    "Greatest comeback": (lambda row: max(row["deficits"]), "from {deficit} behind"),
}
_WITH_RIVALS = ("Widest margin", "Greatest comeback")


def _play(matches: list[Match], notes: type[Notes], number: int) -> list[Row]:
    return [watched(match, notes, number) for match in matches]


class SelfPlay(Experiment):
    """`matches` is the table as it is, A, and perhaps a second one, B, that meets the same dice."""

    def __init__(self, matches: list[Match], notes: type[Notes], games: int, main: bool) -> None:
        self.job, self.jobs, self.games_a_job = partial(_play, matches, notes), games, len(matches)
        self._match, self._notes, self._main = matches[0], notes, main
        self._game = game = self._match.game
        self._table = table_name(game)
        rivals = game.players > 1
        self._measures = [measure for measure in _MEASURES if rivals or not measure.needs_rivals]
        # For each measure's title and each seat: A, B, and B less A.
        self._means: dict[str | int, list[Mean]] = defaultdict(lambda: [Mean(), Mean(), Mean()])
        self._edges = [Mean() for _ in range(game.players)]
        self._behind = [Mean() for _ in CHECKPOINTS]
        self._lengths: Counter[int] = Counter()
        self._margins: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._extremes: dict[str, tuple[int, int, Row]] = {}
        self._answers = Answers(game)

    def add(self, number: int, result: list[Row]) -> None:
        for measure in self._measures:
            self._add_pair(measure.title, [measure.of(row) for row in result])
        row = result[0]
        average = fmean(row["scores"])
        for seat, edge in enumerate(self._edges):
            self._add_pair(seat, [each["shares"][seat] for each in result])
            edge.add(row["scores"][seat] - average)
        for behind, deficit in zip(self._behind, row["deficits"], strict=True):
            behind.add(deficit > 0)
        self._lengths[row["length"]] += 1
        self._margins[row["margin"]] += 1
        self._endings[row["ending"]] += 1
        self._answers.add(row)
        for title, (size, _) in _EXTREMES.items():
            if title not in self._extremes or size(row) > self._extremes[title][0]:
                self._extremes[title] = size(row), number, row

    def _add_pair(self, key: str | int, values: list[float]) -> None:
        changes = [later - values[0] for later in values[1:]]
        for mean, value in zip(self._means[key], values + changes, strict=False):
            mean.add(value)

    def charts(self) -> Iterator[tuple[str, Chart]]:
        if self._game.players > 1:
            yield from ((FAIRNESS, chart) for chart in self._seats())
            yield from self._answers.charts(FAIRNESS, self._notes.fairness)
        yield from ((SHAPE, chart) for chart in self._shape())
        if self._main:
            yield from self._answers.charts(WORTH, self._notes.questions)
        if self.games_a_job > 1:
            yield from ((VERSUS, chart) for chart in self._versus())

    def _seats(self) -> Iterator[Chart]:
        game = self._game
        wins = [self._means[seat][0] for seat in range(game.players)]
        views: list[tuple[str, str, Unit, list[Mean], float]] = [
            ("Wins by seat", "Equal bots, with ties split.", "share", wins, fair_share(game)),
            ("Points by seat", "The score, less the table's mean.", "points", self._edges, 0.0),
        ]
        for title, method, unit, means, par in views:
            figures = [
                figure(seat_name(game, seat), mean, unit, game.colour(seat))
                for seat, mean in enumerate(means)
            ]
            yield Chart(title, method, unit, figures, par, self._table)

    def _shape(self) -> Iterator[Chart]:
        table, unit = self._table, self._notes.length_unit
        for title, method, kind, _, _ in self._measures:
            mean = figure(table, self._means[title][0], kind)
            yield Chart(title, method.format(unit=unit), kind, [mean])
        if len(self._endings) > 1 or "" not in self._endings:
            endings = proportions(Counter(dict(self._endings.most_common())))
            yield Chart("Causes of ending", "The share of games.", "share", endings, table=table)
        if not self._main:
            return
        if self._game.players > 1:
            behind = [
                figure(*pair, "share") for pair in zip(CHECKPOINTS, self._behind, strict=True)
            ]
            method = "Games whose winner was behind on points after that part of the steps."
            yield Chart("When winners trail", method, "share", behind, table=table)
        ahead = "Spread of margins" if self._game.players > 1 else "Spread of scores"
        for title, by, tally in (
            ("Spread of lengths", unit, self._lengths),
            (ahead, "points", self._margins),
        ):
            bars = histogram(tally)
            yield Chart(title, f"The share of games, by {by}.", "share", bars, None, table, True)

    def _versus(self) -> Iterator[Chart]:
        for title, method, unit, _, _ in self._measures:
            a, b, change = self._means[title]
            figures = [difference(self._table, change, unit, A=a, B=b)]
            method = method.format(unit=self._notes.length_unit)
            yield Chart(f"Change in {title.lower()}", f"{method} B less A.", unit, figures, 0.0)
        if self._game.players > 1:
            figures = []
            for seat in range(self._game.players):
                a, b, change = self._means[seat]
                figures.append(difference(seat_name(self._game, seat), change, "share", A=a, B=b))
            yield Chart("Change in wins by seat", "B less A.", "share", figures, 0.0, self._table)

    def outliers(self) -> Iterator[Outlier]:
        game = self._game
        for title, (size, number, row) in self._extremes.items():
            if title in _WITH_RIVALS and (game.players == 1 or size == 0):
                continue
            scores = row["scores"]
            detail = _EXTREMES[title][1].format(
                **row,
                unit=self._notes.length_unit,
                high=max(scores),
                low=min(scores),
                deficit=max(row["deficits"]),
            )
            file = f"{game.name}-{game.players}p-{title.lower().replace(' ', '-')}.json"
            yield Outlier(title, detail, self._table, file, record_of(self._match, number, row))

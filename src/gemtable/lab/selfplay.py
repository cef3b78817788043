"""Equal bots at one table: who wins, how games go, and how that changes under other rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from gemtable.core.study import Notes, Says, Unit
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
from gemtable.lab.watching import CHECKPOINTS, Games, Row, record_of, watched


class Measure(NamedTuple):
    """A number that every game yields."""

    title: str
    method: str
    unit: Unit
    of: Callable[[Row], float]
    needs_rivals: bool = True


_BEHIND = "under two thirds of an even chance, by the coach's rules of thumb"
_LENGTH = Measure("Length", "In {unit}.", "count", lambda row: row["length"], False)
_SCORE = Measure(
    "Score", "A seat's final score.", "points", lambda row: fmean(row["scores"]), False
)
_MARGIN = Measure("Margin", "The winner's lead at the end.", "points", lambda row: row["margin"])
_TIES = Measure("Ties", "Games with a shared win.", "share", lambda row: max(row["shares"]) < 1)
_COMEBACKS = Measure(
    "Comebacks", f"Games whose winner had at half-way {_BEHIND}.", "share", lambda r: r["behind"][1]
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

_WINS = Says(
    "{label}, wins too often: {value} of games, where {par} would be even",
    "{label}, wins too seldom: {value} of games, where {par} would be even",
)
_POINTS = Says(
    "{label}, scores {gap} points more than the table's mean",
    "{label}, scores {gap} points less than the table's mean",
)


def _play(matches: Sequence[Games], notes: type[Notes], number: int) -> list[Row]:
    return [watched(match, notes, number) for match in matches]


class SelfPlay(Experiment):
    """`matches` is the table as it is, and then any other arms, which meet the same dice."""

    def __init__(
        self,
        matches: Sequence[Games],
        notes: type[Notes],
        games: int,
        main: bool,
        arms: Sequence[str] = ("A", "B"),
    ) -> None:
        """`arms` has the matches' names."""
        self.job, self.jobs, self.games_a_job = partial(_play, matches, notes), games, len(matches)
        self._notes, self._names = notes, arms
        own = [*notes.fairness, *(notes.questions if main else ())]
        self.titles = [
            "Wins by seat",
            *(one.title for one in _MEASURES),
            *(one.title for one in own),
        ]
        self._arms = [_Arm(match, notes, main) for match in matches]
        self._changes: list[dict[str | int, Mean]] = [defaultdict(Mean) for _ in matches[1:]]
        """For each later arm, by a measure's title or a seat: its value less the first arm's."""

    def add(self, number: int, result: list[Row]) -> None:
        first, *others = (arm.add(number, row) for arm, row in zip(self._arms, result, strict=True))
        for changes, values in zip(self._changes, others, strict=True):
            for key, value in values.items():
                changes[key].add(value - first[key])

    def charts(self) -> Iterator[tuple[str, Chart]]:
        for name, arm in zip(self._names, self._arms, strict=False):
            yield from ((section, chart._replace(arm=name)) for section, chart in arm.charts())
        for number in range(1, len(self._arms)):
            yield from ((VERSUS, chart) for chart in self._versus(number))

    def _versus(self, number: int) -> Iterator[Chart]:
        first, arm, changes = self._arms[0], self._arms[number], self._changes[number - 1]
        game, name = first.game, self._names[number]
        pair = ((self._names[0], first), (name, arm))
        less = "Less that of the first arm, on the same dice."

        def chart(
            title: str, method: str, unit: Unit, what: str, keys: dict[str | int, str]
        ) -> Chart:
            figures = [
                difference(label, changes[key], unit)._replace(
                    beside=tuple((n, figure(n, one.means[key], unit).estimate) for n, one in pair)
                )
                for key, label in keys.items()
            ]
            rises, falls = (f"{what} {way} from {{before}} to {{after}}" for way in _WAYS)
            says = Says(rises, falls, warns=False)
            return Chart(title, method, unit, figures, 0.0, arm=name, says=says)

        for title, method, unit, _, _ in first.measures:
            method = f"{method.format(unit=self._notes.length_unit)} {less}"
            what = f"{'with {label}' if game.players > 1 else 'alone'}, {_SUBJECTS[title]}"
            yield chart(f"Change in {title.lower()}", method, unit, what, {title: first.table})
        if game.players > 1:
            seats: dict[str | int, str] = {n: seat_name(game, n) for n in range(game.players)}
            wins = chart(
                "Change in wins by seat", less, "share", "the share won by {label},", seats
            )
            yield wins._replace(table=first.table)

    def outliers(self) -> Iterator[Outlier]:
        yield from self._arms[0].outliers()
        for number, arm in enumerate(self._arms[1:], 1):
            for one in arm.outliers():
                file = one.file.replace(".json", f"-arm{number + 1}.json")
                yield one._replace(table=f"{one.table}, {self._names[number]}", file=file)


_WAYS = ("rises", "falls")
_SUBJECTS = {
    "Length": "a game's length",
    "Score": "a seat's score",
    "Margin": "the winner's lead",
    "Ties": "the share of ties",
    "Comebacks": "the share of comebacks",
}


class _Arm:
    """The running totals of one table's games."""

    def __init__(self, match: Games, notes: type[Notes], main: bool) -> None:
        self._match, self._notes, self._main = match, notes, main
        self.game = game = match.game
        self.table = table_name(game)
        self.measures = [one for one in _MEASURES if game.players > 1 or not one.needs_rivals]
        self.means: dict[str | int, Mean] = defaultdict(Mean)
        """By a measure's title, and each seat's wins by its number."""
        self._edges = [Mean() for _ in range(game.players)]
        self._behind = [Mean() for _ in CHECKPOINTS]
        self._lengths: Counter[int] = Counter()
        self._margins: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._extremes: dict[str, tuple[int, int, Row]] = {}
        self._answers = Answers(game)

    def add(self, number: int, row: Row) -> dict[str | int, float]:
        """Gives what it adds to `means`."""
        values: dict[str | int, float] = {one.title: one.of(row) for one in self.measures}
        values.update(enumerate(row["shares"]))
        for key, value in values.items():
            self.means[key].add(value)
        for edge, score in zip(self._edges, row["scores"], strict=True):
            edge.add(score - fmean(row["scores"]))
        for mean, behind in zip(self._behind, row["behind"], strict=True):
            mean.add(behind)
        self._lengths[row["length"]] += 1
        self._margins[row["margin"]] += 1
        self._endings[row["ending"]] += 1
        self._answers.add(row)
        for title, (size, _) in _EXTREMES.items():
            if title not in self._extremes or size(row) > self._extremes[title][0]:
                self._extremes[title] = size(row), number, row
        return values

    def charts(self) -> Iterator[tuple[str, Chart]]:
        if self.game.players > 1:
            yield from ((FAIRNESS, chart) for chart in self._seats())
            yield from self._answers.charts(FAIRNESS, self._notes.fairness)
        yield from ((SHAPE, chart) for chart in self._shape())
        if self._main:
            yield from self._answers.charts(WORTH, self._notes.questions)

    def _seats(self) -> Iterator[Chart]:
        game = self.game
        wins = [self.means[seat] for seat in range(game.players)]
        views: list[tuple[str, str, Unit, list[Mean], float, Says]] = [
            ("Wins by seat", "With ties split.", "share", wins, fair_share(game), _WINS),
            (
                "Points by seat",
                "The score, less the table's mean.",
                "points",
                self._edges,
                0.0,
                _POINTS,
            ),
        ]
        for title, method, unit, means, par, says in views:
            figures = [
                figure(seat_name(game, seat), mean, unit, game.colour(seat))
                for seat, mean in enumerate(means)
            ]
            yield Chart(title, method, unit, figures, par, self.table, says=says)

    def _shape(self) -> Iterator[Chart]:
        table, unit = self.table, self._notes.length_unit
        for title, method, kind, _, _ in self.measures:
            mean = figure(table, self.means[title], kind)
            yield Chart(title, method.format(unit=unit), kind, [mean])
        if len(self._endings) > 1 or "" not in self._endings:
            endings = proportions(Counter(dict(self._endings.most_common())))
            yield Chart("Causes of ending", "The share of games.", "share", endings, table=table)
        if not self._main:
            return
        if self.game.players > 1:
            behind = [
                figure(*pair, "share") for pair in zip(CHECKPOINTS, self._behind, strict=True)
            ]
            method = f"Games whose winner had, after that part of the steps, {_BEHIND}."
            yield Chart("When winners trail", method, "share", behind, table=table)
        ahead = "Spread of margins" if self.game.players > 1 else "Spread of scores"
        for title, by, tally in (
            ("Spread of lengths", unit, self._lengths),
            (ahead, "points", self._margins),
        ):
            bars = histogram(tally)
            yield Chart(title, f"The share of games, by {by}.", "share", bars, None, table, True)

    def outliers(self) -> Iterator[Outlier]:
        game = self.game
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
            yield Outlier(title, detail, self.table, file, record_of(self._match, number, row))

"""A report as data: sections of charts of figures, each with its interval and its verdict."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gemtable.core.records import Record
from gemtable.core.study import Says, Unit
from gemtable.lab.stats import Estimate, Mean, widening, wilson

NOISE = "inside the noise"
TOO_FEW = "too few games"
FEWEST_GROUPS = 10
"""With fewer independent games than this, an interval cannot be trusted with a verdict."""
_BARS = 16
_MOST_SENTENCES = 3


class Figure(NamedTuple):
    label: str
    estimate: Estimate
    sample: int
    """How many values it rests on."""
    groups: int
    """How many independent games, or sets of games on the same dice, those come from."""
    beside: tuple[tuple[str, Estimate], ...] = ()
    """The figures that this one is a difference of."""
    colour: str = ""
    picture: str = ""
    """HTML to show before the label."""


class Chart(NamedTuple):
    title: str
    method: str
    unit: Unit
    figures: list[Figure]
    par: float | None = None
    table: str = ""
    """Which games it is about, such as "3 players"."""
    histogram: bool = False
    arm: str = ""
    says: Says = Says()
    judged: int = 1
    """How many figures the whole report judges. The more, the further one must stand out."""

    def verdict(self, figure: Figure) -> str:
        if self.par is None:
            return ""
        if figure.groups < FEWEST_GROUPS:
            return TOO_FEW
        strict = figure.estimate.widened(widening(self.judged, figure.groups - 1))
        if not strict.differs_from(self.par):
            return NOISE
        return "above" if figure.estimate.value > self.par else "below"

    def tone(self, figure: Figure) -> str:
        """How it is drawn: as `noise`, as a `warning`, or plainly."""
        verdict = self.verdict(figure)
        return (
            "noise"
            if verdict in (NOISE, TOO_FEW)
            else "warning"
            if verdict and self.says.warns
            else "plain"
        )

    def tick(self, value: float) -> str:
        """A round value on an axis."""
        text = f"{100 * value:z.4g}%" if self.unit == "share" else f"{value:z.6g}"
        return text.replace("-", "\N{MINUS SIGN}")

    def number(self, value: float, signed: bool = False) -> str:
        """A value in the chart's unit."""
        if not math.isfinite(value):
            return "?"
        sign = "+" if signed else ""
        small = all(abs(figure.estimate.value) < 10 for figure in self.figures)
        form = ".1%" if self.unit == "share" else ".2f" if small else ".1f"
        return format(value, f"{sign}z{form}").replace("-", "\N{MINUS SIGN}")

    def standing_out(self) -> list[Figure]:
        """The figures outside the noise, the furthest first."""
        found = [figure for figure in self.figures if self.verdict(figure) in ("above", "below")]
        return sorted(found, key=lambda figure: -abs(figure.estimate.value - (self.par or 0)))

    def sentence(self, figure: Figure) -> str:
        """For a figure that stands out; without its capital and full stop."""
        value, par = figure.estimate.value, self.par or 0.0
        sides = [estimate.value for _, estimate in figure.beside] or [par, value]
        numbers = {
            "value": value,
            "par": par,
            "gap": abs(value - par),
            "before": sides[0],
            "after": sides[-1],
        }
        words = {name: self.number(number) for name, number in numbers.items()}
        return (self.says.above if value > par else self.says.below).format(
            label=figure.label, **words
        )

    def conclusion(self, in_context: bool = True, with_arm: bool = False) -> str:
        """What the chart shows. Out of its context, it begins by saying which games it is about."""
        if self.par is None:
            return ""
        found = self.standing_out()
        if not found:
            par = "zero" if self.par == 0 else self.number(self.par)
            if self.too_few():
                return f"There are {TOO_FEW} to tell every difference from {par}."
            return f"Every difference from {par} is {NOISE}."
        said = [self.sentence(figure) for figure in found[:_MOST_SENTENCES]]
        if not in_context and self.table[:1].isdigit():
            said[0] = f"with {self.table}, {said[0]}"
        said += (
            [f"{more} more stand out"]
            if (more := len(found) - len(said)) > 1
            else ["one more stands out"] * more
        )
        text = " ".join(f"{words[0].upper()}{words[1:]}." for words in said)
        return f"{self.arm}: {text}" if with_arm else text

    def too_few(self) -> bool:
        """Whether any figure has too few games for a verdict."""
        return any(self.verdict(figure) == TOO_FEW for figure in self.figures)


class Outlier(NamedTuple):
    title: str
    detail: str
    table: str
    file: str
    record: Record


class Section(NamedTuple):
    title: str
    charts: list[Chart]


def pivot(charts: Sequence[Chart]) -> dict[str, list[tuple[Chart, Figure]]]:
    """Each label's figures, from the charts of several arms."""
    rows: dict[str, list[tuple[Chart, Figure]]] = {}
    for chart in charts:
        for one in chart.figures:
            rows.setdefault(one.label, []).append((chart, one))
    return rows


def figure(label: str, mean: Mean, unit: Unit, colour: str = "") -> Figure:
    estimate = mean.rate() if unit == "share" else mean.estimate()
    return Figure(label, estimate, mean.count, mean.groups, colour=colour)


def difference(label: str, change: Mean, unit: Unit, **sides: Mean) -> Figure:
    """A paired difference, with the figures that it comes from."""
    beside = tuple((name, figure(name, mean, unit).estimate) for name, mean in sides.items())
    value, low, high = change.estimate()
    if unit == "share":
        # That no game changed does not show that none ever would.
        unseen = wilson(0, change.count).high
        low, high = min(low, value - unseen), max(high, value + unseen)
    return Figure(label, Estimate(value, low, high), change.count, change.groups, beside)


def proportions(tally: Counter[str]) -> list[Figure]:
    games = tally.total()
    return [Figure(label, wilson(n / games, games), games, games) for label, n in tally.items()]


def histogram(values: Counter[int]) -> list[Figure]:
    """The share of games in each of some equal ranges of a round width."""
    low, high = min(values), max(values)
    widths = (step * 10**power for power in range(19) for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _BARS)
    tally: Counter[str] = Counter()
    for start in range(low // width * width, high + 1, width):
        label = str(start) if width == 1 else f"{start} to {start + width - 1}"
        tally[label] = sum(n for value, n in values.items() if start <= value < start + width)
    return proportions(tally)

"""A report as data: sections of charts of figures, each with its interval and its verdict."""

import math
from collections import Counter
from typing import NamedTuple

from gemtable.core.records import Record
from gemtable.core.study import Unit
from gemtable.lab.stats import Estimate, Mean, wilson

NOISE = "inside the noise"
TOO_FEW = "too few games"
FEWEST_GROUPS = 10
"""With fewer independent games than this, an interval cannot be trusted with a verdict."""
_BARS = 16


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


class Chart(NamedTuple):
    title: str
    method: str
    unit: Unit
    figures: list[Figure]
    par: float | None = None
    table: str = ""
    """Which games it is about, such as "3 players"."""
    histogram: bool = False

    def verdict(self, figure: Figure) -> str:
        if self.par is None:
            return ""
        if figure.groups < FEWEST_GROUPS:
            return TOO_FEW
        if not figure.estimate.differs_from(self.par):
            return NOISE
        return "above" if figure.estimate.value > self.par else "below"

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

    def conclusion(self) -> str:
        """What the chart shows, in a sentence or two."""
        if self.par is None:
            return ""
        par = "zero" if self.par == 0 else self.number(self.par)
        found, parts = self.standing_out(), []
        if not found and self.too_few():
            return f"There are {TOO_FEW} to tell every difference from {par}."
        if not found:
            return f"Every difference from {par} is {NOISE}."
        for way in ("above", "below"):
            named = [
                f"{figure.label} at {self.number(figure.estimate.value, self.par == 0)}"
                for figure in found
                if self.verdict(figure) == way
            ]
            if named:
                parts.append(f"{way.capitalize()} {par}: {_some(named)}.")
        rest = f"{NOISE}, or has {TOO_FEW}" if self.too_few() else NOISE
        return " ".join(parts + [f"The rest is {rest}."] * (len(found) < len(self.figures)))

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


def _some(labels: list[str]) -> str:
    more = len(labels) - 3
    return "; ".join(labels) if more < 2 else f"{'; '.join(labels[:3])} and {more} more"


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

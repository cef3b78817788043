"""Running means with 95% intervals, in constant memory."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z95 = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447}


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t; beyond the table, by its series in 1 / `freedom`."""
    return _STUDENT.get(freedom) or _student(Z95, freedom)


def widening(figures: int, freedom: int) -> float:
    """By how much 95% intervals must grow for so many to hold together, by Bonferroni's rule."""
    return _student(NormalDist().inv_cdf(1 - 0.025 / figures), freedom) / _student(Z95, freedom)


def _student(z: float, freedom: int) -> float:
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(t / freedom**power for power, t in enumerate(terms))


class Estimate(NamedTuple):
    """A figure and its 95% interval, which is infinite where the games are too few to give one."""

    value: float
    low: float
    high: float

    def differs_from(self, par: float) -> bool:
        """Whether the difference from `par` lies outside the noise."""
        return not self.low - 1e-9 <= par <= self.high + 1e-9

    def widened(self, factor: float) -> "Estimate":
        value, low, high = self
        return Estimate(value, value - factor * (value - low), value + factor * (high - value))

    def interval(self) -> list[float] | None:
        """The interval as JSON can hold it."""
        return [self.low, self.high] if math.isfinite(self.high - self.low) else None

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


class Mean:
    """The mean of values that come in independent groups, such as the games on one set of dice.

    Values within a group may depend on each other: only the spread between groups is trusted.
    """

    def __init__(self) -> None:
        self.groups = 0
        self.count = 0
        self.total = 0.0
        self._total_squares = 0.0
        self._count_squares = 0
        self._products = 0.0

    def add(self, total: float, count: int = 1) -> None:
        """Add a group of `count` values that sum to `total`."""
        self.groups += 1
        self.count += count
        self.total += total
        self._total_squares += total * total
        self._count_squares += count * count
        self._products += total * count

    @property
    def value(self) -> float:
        return self.total / self.count

    def _variance(self) -> float:
        """The variance of `value`, given two groups or more."""
        mean = self.value
        residue = self._total_squares - 2 * mean * self._products + mean**2 * self._count_squares
        return max(0.0, residue) / self.count**2 * self.groups / (self.groups - 1)

    def estimate(self) -> Estimate:
        """The mean with Student's interval."""
        if self.groups < 2:
            return Estimate(self.value, -math.inf, math.inf)
        reach = student(self.groups - 1) * math.sqrt(self._variance())
        return Estimate(self.value, self.value - reach, self.value + reach)

    def size(self) -> float:
        """How many independent values from 0 to 1 the sample is worth.

        It counts for less where a group's values go together, and never for more than its size.
        """
        rate, size = self.value, float(self.count)
        if self.groups > 1 and self.count > self.groups and (variance := self._variance()) > 1e-15:
            size = max(self.groups, min(size, rate * (1 - rate) / variance))
        return size

    def rate(self) -> Estimate:
        """The mean of values from 0 to 1, with Wilson's interval."""
        return wilson(self.value, self.size())


def wilson(rate: float, size: float) -> Estimate:
    """A proportion among that many independent trials."""
    pull = Z95**2 / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(max(0.0, pull * rate * (1 - rate)) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))

import random
from collections import Counter

import pytest

from gemtable.lab.figures import histogram
from gemtable.lab.stats import Mean, student


def mean_of(groups):
    mean = Mean()
    for group in groups:
        mean.add(sum(group), len(group))
    return mean


@pytest.mark.parametrize(("freedom", "table"), [(1, 12.706), (5, 2.571), (10, 2.228), (120, 1.980)])
def test_students_percentiles_are_the_printed_ones(freedom, table):
    assert student(freedom) == pytest.approx(table, abs=0.002)


def test_a_mean_has_students_interval():
    # The standard error of 1 to 5 is the root of 2.5 / 5.
    reach = 2.776 * 0.5**0.5
    assert mean_of([[1], [2], [3], [4], [5]]).estimate() == pytest.approx((3, 3 - reach, 3 + reach))


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_a_rate_has_wilsons_interval(wins, games, low, high):
    rate = mean_of([[game < wins] for game in range(games)]).rate()
    assert rate == pytest.approx((wins / games, low, high), abs=1e-4)


def test_games_that_only_repeat_each_other_count_once():
    once, twice = ([[game % 3 == 0] * copies for game in range(90)] for copies in (1, 2))
    assert mean_of(twice).rate() == pytest.approx(mean_of(once).rate())
    assert mean_of(twice).estimate() == pytest.approx(mean_of(once).estimate())


def test_intervals_cover_the_truth_about_19_times_in_20_when_groups_share_luck():
    rng = random.Random(1)
    missed = 0
    for _ in range(1000):
        lucks = [rng.gauss(0, 2) for _ in range(30)]
        groups = [[luck + rng.gauss(7, 1) for _ in range(rng.randint(1, 3))] for luck in lucks]
        missed += mean_of(groups).estimate().differs_from(7)
    assert 30 <= missed <= 80


def test_a_histogram_has_round_ranges_and_keeps_the_empty_ones():
    bars = {bar.label: bar.estimate.value for bar in histogram(Counter({-3: 1, 4: 2, 41: 1}))}
    assert len(bars) == 10
    assert {label: share for label, share in bars.items() if share} == {
        "-5 to -1": 0.25,
        "0 to 4": 0.5,
        "40 to 44": 0.25,
    }

import math

import pytest
from librt.vecs import vec

from gemtable.core.leads import blended_lead, chance_of, soft_lead

TOTALS = vec[float]([10.0, 4.0, 8.0])


def test_a_lead_of_one_spread_makes_the_odds_e_to_1():
    assert chance_of(3.0, 3.0) == pytest.approx(math.e / (1 + math.e))
    assert chance_of(-1e9) == pytest.approx(0)


def test_equal_sides_share_the_chances_evenly():
    assert chance_of(soft_lead(vec[float]([5.0] * 4), 2, 3.0), 3.0) == pytest.approx(1 / 4)


def test_without_doubt_a_lead_is_over_the_best_rival():
    assert [soft_lead(TOTALS, side, 0.0) for side in range(3)] == [2, -6, -2]
    assert [blended_lead(TOTALS, 0, doubt) for doubt in (0.0, 0.5, 1.0)] == [2, 3, 4]

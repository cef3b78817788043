"""Ratings by OpenSkill's Bradley-Terry model, on Elo's scale: 400 points are odds of 10 to 1."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_SPREAD = 400 / math.log(10) / math.sqrt(2)
"""Of one side's showing in one game."""
_DRIFT = 15.0
"""The doubt that is added before each game, since people learn."""


class Rating(NamedTuple):
    mean: float
    doubt: float
    """Its standard deviation; 0 for a bot, whose rating never moves."""


NEWCOMER = Rating(1300.0, 250.0)


def rated(before: Sequence[Rating], sides: Sequence[int], places: Sequence[int]) -> list[Rating]:
    """Each seat's rating after a game. Partners share a side, and tied sides a place."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_SPREAD, tau=0.0)
    teams = [[seat for seat, own in enumerate(sides) if own == side] for side in sorted(set(sides))]
    entered = [
        model.rating(mean, math.hypot(doubt, _DRIFT) if doubt else 1e-6) for mean, doubt in before
    ]
    ranks = [float(places[team[0]]) for team in teams]
    left = model.rate([[entered[seat] for seat in team] for team in teams], ranks=ranks)
    after = list(before)
    for team, results in zip(teams, left, strict=True):
        for seat, result in zip(team, results, strict=True):
            if before[seat].doubt:
                after[seat] = Rating(result.mu, result.sigma)
    return after


def even_match(rating: Rating, bots: dict[str, float]) -> str | None:
    return min(bots, key=lambda level: abs(bots[level] - rating.mean), default=None)

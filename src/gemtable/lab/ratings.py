"""Elo ratings from the results of pairs: Bradley and Terry's model, fitted by Newton's method."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gemtable.lab.stats import Z95, Estimate

_ELO = 400 / math.log(10)
_DRAWS = 1.0
"""Each pair is credited with so many drawn games, so that a clean sweep has a finite rating."""
_STEPS = 100


class Score(NamedTuple):
    """The share of their games that one player won against another."""

    first: int
    second: int
    rate: float
    games: float
    """How many independent games that is worth."""


def ratings(players: int, scores: Sequence[Score], anchor: int) -> list[Estimate]:
    """Each player's rating above the anchor's. The scores must connect all the players."""
    design = np.zeros((len(scores), players))
    for row, score in zip(design, scores, strict=True):
        row[score.first], row[score.second] = 1, -1
    design = np.delete(design, anchor, axis=1)
    games = np.array([score.games + _DRAWS for score in scores])
    wins = np.array([score.rate * score.games + _DRAWS / 2 for score in scores])
    strength = np.zeros(players - 1)
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(-design @ strength))
        covariance = np.linalg.inv(design.T * (games * chance * (1 - chance)) @ design)
        strength += np.clip(covariance @ design.T @ (wins - games * chance), -1, 1)
    values = np.insert(strength, anchor, 0) * _ELO
    reaches = np.insert(np.sqrt(covariance.diagonal()), anchor, 0) * Z95 * _ELO
    return [
        Estimate(value, value - reach, value + reach)
        for value, reach in zip(values.tolist(), reaches.tolist(), strict=True)
    ]

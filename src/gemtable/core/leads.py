# mypyc: compile
"""From the sides' expected totals to a lead, and from a lead to a chance of winning."""

import math

from librt.vecs import vec
from mypy_extensions import i64


def chance_of(lead: float, spread: float = 1.0) -> float:
    """`spread` is the lead that makes the odds e to 1."""
    return 1.0 / (1.0 + math.exp(max(-50.0, min(50.0, -lead / spread))))


def soft_lead(totals: vec[float], side: i64, spread: float) -> float:
    """Over the best rival, whom the others may yet overtake while there is a spread."""
    best = _best_rival(totals, side)
    if spread > 0.0 and len(totals) > 2:
        crowd = 0.0
        for other in range(len(totals)):
            if other != side:
                crowd += math.exp((totals[other] - best) / spread)
        best += spread * math.log(crowd)
    return totals[side] - best


def blended_lead(totals: vec[float], side: i64, doubt: float) -> float:
    """Over the best rival with no `doubt`, and over their mean with a doubt of 1. It is quicker."""
    best, rest = _best_rival(totals, side), 0.0
    for other in range(len(totals)):
        if other != side:
            rest += totals[other]
    return totals[side] - best * (1.0 - doubt) - doubt * rest / float(len(totals) - 1)


def _best_rival(totals: vec[float], side: i64) -> float:
    best = -math.inf
    for other in range(len(totals)):
        if other != side:
            best = max(best, totals[other])
    return best

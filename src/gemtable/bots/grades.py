"""A word for how well a seat played, from the points that it gave away in a decision."""

from bisect import bisect_left

from gemtable.core.strategy import Strategy

GRADES = ("expert", "advanced", "intermediate", "casual", "beginner")
FEWEST_DECISIONS = 5
_LIMITS = (0.15, 0.35, 0.75, 1.5)
"""The most that each grade but the last loses, as a share of what `easy` does."""


def grade(loss: float, decisions: int, strategy: Strategy) -> str | None:
    """One of `GRADES` for a mean loss over so many decisions; None if they are too few to tell."""
    if decisions < FEWEST_DECISIONS:
        return None
    return GRADES[bisect_left(_LIMITS, loss / strategy.lapse)]

"""The evaluation that was fitted to the standard edition by self-play."""

from pathlib import Path
from typing import NamedTuple

from gemtable.core.fitted import read_fitted
from gemtable.core.text import Json

FITTED = Path(__file__).with_name("fitted.json")
"""Written by `python -m benchmarks.pyramid_fit`."""


class Weights(NamedTuple):
    inner: list[list[float]]
    outer: list[list[float]]
    """For one player count. Both are as `Network` takes them."""
    chances: list[list[float]]
    """The rough worth of empty places, as `Evaluator` takes it. It steers the search for plans."""


def fitted(edition: Json, players: int) -> Weights | None:
    data = read_fitted(FITTED, edition)
    if data is None:
        return None
    return Weights(data["inner"], data["outer"][str(players)], data["chances"])

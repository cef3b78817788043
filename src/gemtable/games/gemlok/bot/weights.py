"""The networks that self-play fitted to the standard edition."""

from pathlib import Path
from typing import NamedTuple

from gemtable.core.fitted import read_fitted
from gemtable.games.gemlok.game import Gemlok
from gemtable.games.gemlok.rules.tables import Layout

FITTED = Path(__file__).with_name("fitted.json")
"""Written by `python -m benchmarks.gemlok_fit`."""


class Weights(NamedTuple):
    layers: list[list[list[float]]]
    """As `Network` takes them."""
    spreads: list[float]
    """By stage."""


def table_name(layout: Layout) -> str:
    return "teams" if layout.teams else str(layout.players)


def fitted(game: Gemlok) -> Weights | None:
    """The weights from self-play, if there are any for this edition."""
    data = read_fitted(FITTED, game.edition)
    return None if data is None else Weights(**data["tables"][table_name(game.layout)])

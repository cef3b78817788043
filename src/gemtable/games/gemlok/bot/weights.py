"""The `Judge`'s weights: hand-made ones for any edition, and ones fitted to the standard edition."""

from pathlib import Path
from typing import NamedTuple

from gemtable.core.fitted import read_fitted
from gemtable.games.gemlok.bot import judge, survey
from gemtable.games.gemlok.bot.terrain import Terrain
from gemtable.games.gemlok.game import Gemlok
from gemtable.games.gemlok.layout import Layout

FITTED = Path(__file__).with_name("fitted.json")
"""Written by `python -m benchmarks.gemlok_fit`."""


class Weights(NamedTuple):
    features: list[float]
    """By stage, role and feature."""
    spreads: list[float]
    """By stage."""


def hand_made(terrain: Terrain) -> Weights:
    """Points count in full once locked, and more as the end nears; promise counts less."""
    features: list[float] = []
    for stage in range(judge.STAGES):
        for role in range(judge.ROLES):
            row = _last_turns(role) if stage == judge.DECLARED else _under_way(stage, role)
            features += [row.get(feature, 0.0) for feature in range(survey.FEATURES)]
    spreads = [1.1, 1.0, 0.9, 0.8, 0.8, 0.7, 0.35]
    return Weights(features, [terrain.top * spread for spread in spreads])


def _under_way(stage: int, role: int) -> dict[int, float]:
    lateness = stage / judge.OPEN
    return {
        survey.LOCKED_POINTS: 1.0,
        survey.POINTS: 0.45 + 0.3 * lateness,
        survey.PROMISE: 0.6 - 0.3 * lateness,
        survey.BEST: 0.1,
        survey.THREATENED_POINTS: -0.1 if role == judge.NEXT else -0.25,
        survey.GAIN: 0.2 if role == judge.NEXT else 0.05,
    }


def _last_turns(role: int) -> dict[int, float]:
    gain = 0.0 if role == judge.LAST else 1.0
    return {survey.LOCKED_POINTS: 1.0, survey.POINTS: 1.0, survey.GAIN: gain}


def table_name(layout: Layout) -> str:
    return "teams" if layout.teams else str(layout.players)


def fitted(game: Gemlok) -> Weights | None:
    """The weights from self-play, if there are any for this edition and table."""
    data = read_fitted(FITTED, game.edition)
    table = None if data is None else data["tables"].get(table_name(game.layout))
    if table is None:
        return None
    return Weights([weight for row in table["features"] for weight in row], table["spreads"])

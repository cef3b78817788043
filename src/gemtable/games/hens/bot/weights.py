"""The weights of the deep search: general ones, and those fitted to the standard edition."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gemtable.core.contract import Game
from gemtable.core.fitted import read_fitted
from gemtable.games.hens.bot import measures as f
from gemtable.games.hens.bot.egg_tables import TERMS
from gemtable.games.hens.bot.estimate import CARD_WORTHS

FITTED = Path(__file__).with_name("fitted.json")
"""Written by `python -m benchmarks.hens_fit`."""
KNOTS = (0, 2, 5, 9, 16, 24)
"""The numbers of dice to come at which an egg's corrections are given; with none they are 0."""


class Weights(NamedTuple):
    """All that an `Evaluator` is made from."""

    egg: list[list[float]]
    """By knot after the first, and term; empty for no corrections."""
    direct: list[float]
    layer: list[list[float]]
    out: list[float]
    spread: list[float]
    """In units: at the end of the game, and what full `suspense` adds."""

    def corrections(self) -> list[list[float]]:
        """`egg` for every number of dice to come."""
        if not self.egg:
            return []
        rows = [[0.0] * TERMS]
        for (low, high), above in zip(pairwise(KNOTS), self.egg, strict=True):
            ends = list(zip(rows[-1], above, strict=True))
            for step in range(1, high - low + 1):
                rows.append([a + (b - a) * step / (high - low) for a, b in ends])
        return rows


def general(unit: float) -> Weights:
    """Set by judgement, for `strong` and for any other edition. The fitting starts from them."""
    weights = {
        f.HAND: 1.0,
        f.UNDERFOOT: 1.0,
        f.WASTE: 1.0,
        f.BEST: 0.15,
        f.SECOND: 0.1,
        f.WALK: 0.45,
        f.WALK + 1: 0.3,
        f.WALK + 2: 0.15,
        f.WALK + 3: 0.1,
        f.OWN_SCRATCH: 0.3,
        f.COMING_GOOD: 0.1,
        **{f.POWER + card: worth * unit for card, worth in enumerate(CARD_WORTHS)},
    }
    return Weights([], [weights.get(index, 0.0) for index in range(f.FEATURES)], [], [], [0.1, 2.7])


def egg_table(players: int) -> str:
    return "two" if players == 2 else "more"


def weights_for(game: Game, unit: float) -> Weights:
    """The fitted weights on the edition that they were made for, and else the general ones."""
    data = read_fitted(FITTED, game.edition)
    if data is None:
        return general(unit)
    egg, spread = data["eggs"][egg_table(game.players)], data["spreads"][str(game.players)]
    return Weights(egg, data["direct"], data["layer"], data["out"], spread)

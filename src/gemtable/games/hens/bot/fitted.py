"""The weights of the deep search: general ones, and those fitted to the standard edition."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gemtable.core.contract import Game
from gemtable.core.fitted import read_fitted
from gemtable.games.hens.bot import features as f
from gemtable.games.hens.bot.judgement import CARD_WORTHS
from gemtable.games.hens.bot.palate import TERMS

FITTED = Path(__file__).with_name("fitted.json")
"""Written by `python -m benchmarks.hens_fit`."""
KNOTS = (0, 2, 5, 9, 16, 24)
"""The numbers of dice to come at which an egg's corrections are given; with none they are 0."""


class Lore(NamedTuple):
    """All that an `Appraiser` is made from."""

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


def general(unit: float) -> Lore:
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
    return Lore([], [weights.get(index, 0.0) for index in range(f.FEATURES)], [], [], [0.1, 2.7])


def egg_table(players: int) -> str:
    return "two" if players == 2 else "more"


def lore_for(game: Game, unit: float) -> Lore:
    """The fitted weights on the edition that they were made for, and else the general ones."""
    data = read_fitted(FITTED, game.edition)
    if data is None:
        return general(unit)
    egg, spread = data["eggs"][egg_table(game.players)], data["spreads"][str(game.players)]
    return Lore(egg, data["direct"], data["layer"], data["out"], spread)

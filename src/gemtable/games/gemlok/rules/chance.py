# mypyc: compile
"""What chance may bring: a face of the die that is due."""

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.gemlok.rules.state import Position


def odds(state: Position) -> list[tuple[int, int]]:
    weights: dict[int, int] = {}
    for outcome in state.layout.die_sides[state.die_due()]:
        weights[outcome] = weights.get(outcome, 0) + 1
    return list(weights.items())


def sample(state: Position, rng: Rng) -> i64:
    sides = state.layout.die_sides[state.die_due()]
    return sides[rng.below(len(sides))]

# mypyc: compile
"""What chance may bring: a face of the blue die, and then one of the white."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.galactic.rules.actions import BLUE_DIE, WHITE_DIE
from gemtable.games.galactic.rules.state import Position

_FACES: Final = WHITE_DIE - BLUE_DIE


def _die_due(state: Position) -> i64:
    return WHITE_DIE if state.blue else BLUE_DIE


def odds(state: Position) -> list[tuple[int, int]]:
    return [(_die_due(state) + face, 1) for face in range(_FACES)]


def allows(state: Position, outcome: i64) -> bool:
    return 0 <= outcome - _die_due(state) < _FACES


def sample(state: Position, rng: Rng) -> i64:
    return _die_due(state) + rng.below(_FACES)

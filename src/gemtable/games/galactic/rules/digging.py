# mypyc: compile
"""Step 2, dig: choose a pattern and place its pieces, and after them those of any bonus."""

from mypy_extensions import i64

from gemtable.core.bits import has_bit, without_bit
from gemtable.games.galactic.rules import collecting
from gemtable.games.galactic.rules.constants import BONUS_DIGGING, DIGGING, NO_REWARD
from gemtable.games.galactic.rules.squareset import union, within
from gemtable.games.galactic.rules.state import Dig, Mine
from gemtable.games.galactic.rules.tables import Spot


def choose(mine: Mine, pattern: i64, offered: i64) -> None:
    if not has_bit(offered, pattern):
        mine.spent += 1  # a pattern that was not rolled costs a Uranium
    mine.pattern = pattern
    mine.left = mine.asteroid.patterns[pattern].whole
    mine.phase = DIGGING


def fly(mine: Mine) -> None:
    # Ruling 10: one Uranium flies one piece.
    mine.spent += 1
    mine.flying = True


def give_up(mine: Mine) -> None:
    """Leave undug what fits nowhere: the round's pattern (ruling 5) or the bonuses (ruling 6)."""
    mine.pending = 0


def place(mine: Mine, spot: Spot) -> None:
    index = mine.bundle().find(mine.held(), spot.kind)
    reward: i64 = NO_REWARD
    if mine.phase == BONUS_DIGGING:
        # Ruling 6: each piece of a bonus is a dig of its own.
        mine.pending = without_bit(mine.pending, index)
        reward = index
    else:
        mine.left = without_bit(mine.left, index)
    mine.last = Dig(mine.last, spot, mine.rounds_done + 1, reward, mine.flying)
    mine.flying = False
    _uncover(mine, spot)
    # Ruling 3: a piece may join one dug a moment ago. With `touch_earlier`, not of its own pattern.
    if not mine.joins_only_earlier():
        mine.reach = union(mine.reach, spot.halo)
    elif mine.left == 0:
        dig: Dig | None = mine.last
        while dig is not None and dig.round > mine.rounds_done:
            mine.reach, dig = union(mine.reach, dig.spot.halo), dig.before


def _uncover(mine: Mine, spot: Spot) -> None:
    # Ruling 3: exploded squares count as dug.
    dug = mine.dug = union(mine.dug, spot.cover)
    mine.lost += len(spot.destroys)
    for element in spot.finds:
        collecting.carry(mine, element)
    # Ruling 7: an explosion too completes rows, columns and boulders.
    for target in spot.targets:
        if within(target.squares, dug):
            mine.cleared |= target.flag
            for element in target.bonus:
                collecting.carry(mine, element)

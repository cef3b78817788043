# mypyc: compile
"""The legal actions that are worth a bot's thought: one of each group that comes to the same."""

from typing import Final

from mypy_extensions import i64

from gemtable.games.hens.bot.egg_value import dearest
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import movement
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count
from gemtable.games.hens.rules.state import Farm, Hen

_SCRATCH_DIE: Final = 4
_SAME_DIE: Final = 5


def shortlist(farm: Farm) -> list[int]:
    """For the seat that is due, outside the roll."""
    hen = farm.hens[farm.due]
    kept: list[int] = []
    walks: set[int] = set()
    for action in farm.moves(farm.due):
        act = farm.rules.menu.all[action]
        if act.die == _SAME_DIE and count(hen.dice, _SCRATCH_DIE) and act.kind != n.POWER:
            continue
        if act.kind in (n.PLACE, n.REPLACE, n.ASIDE) and _repeats_placing(farm, hen, act):
            continue
        if act.kind == n.WALK and hen.power != n.EAT_AND_RUN:
            # Plain walks are listed first, so a power that adds nothing is dropped too.
            square = movement.quiet_stop(farm, hen, act)
            if square != n.NONE and square * (n.FACES + 1) + act.die in walks:
                continue
            walks.add(square * (n.FACES + 1) + act.die)
        kept.append(action)
    return kept


def _repeats_placing(farm: Farm, hen: Hen, act: Act) -> bool:
    if act.gem != dearest(farm.beak):
        return True
    sizes = farm.rules.sizes
    earlier: i64 = 0
    while earlier < act.decoration:
        if sizes[earlier] == sizes[act.decoration] and hen.egg[earlier] == hen.egg[act.decoration]:
            return True
        earlier += 1
    return False

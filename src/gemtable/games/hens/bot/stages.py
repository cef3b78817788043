# mypyc: compile
"""How far a game has come."""

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.heap import size
from gemtable.games.hens.rules.state import Farm, Hen


def dice_to_come(farm: Farm, hen: Hen) -> i64:
    rules = farm.rules
    if farm.phase == n.ENDED:
        return 0
    this_round = rules.dice if farm.phase <= n.PECKING_ORDER else size(hen.dice)
    return this_round + rules.dice * (rules.rounds - farm.round - 1)


def share_left(farm: Farm) -> float:
    """How much of the game is still to be played, from 1 down to 0."""
    dice: i64 = 0
    for hen in farm.hens:
        dice += dice_to_come(farm, hen)
    return float(dice) / float(farm.rules.players * farm.rules.dice * farm.rules.rounds)


def doubt_in(farm: Farm) -> float:
    """As `blended_lead` takes it."""
    return 0.8 * share_left(farm)

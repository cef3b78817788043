# mypyc: compile
"""What tells one position from another. What no rule in play will look at again is left out."""

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm, Hen


def facts(farm: Farm) -> list[int]:
    rules = farm.rules
    found: list[int] = [
        farm.phase,
        farm.due,
        farm.turn,
        farm.round,
        farm.bag,
        farm.deck,
        farm.offer,
    ]
    found += [farm.rival, farm.route, farm.push, farm.line, farm.cursor, farm.owed, farm.fight_roll]
    found += [farm.spent, farm.trail] if rules.powers else [min(farm.spent, 1), min(farm.trail, 1)]
    found.append(int(farm.may_fight and rules.fights))
    found += [farm.eater, farm.beak, farm.resume if farm.phase == n.PLACING else n.NONE]
    found += [int(gems) for gems in farm.feed]
    found += [_mark(farm, mark) for mark in farm.marks]
    for hen in farm.hens:
        found += _hen(farm, hen)
    return found


def _mark(farm: Farm, mark: i64) -> i64:
    """Once the gems are scattered a line is marked or free, but a power may move a hen's die."""
    if mark == 0 or farm.phase == n.FARMER_DICE or farm.phase == n.SCATTER:
        return mark
    return -1 if mark < 0 and farm.rules.powers else 1


def _hen(farm: Farm, hen: Hen) -> list[int]:
    found: list[int] = [hen.square, hen.dice, hen.locked, hen.to_roll, hen.roll_off, hen.place]
    found.append(n.NONE if hen.stopped else hen.rerolls)
    found.append(hen.total if farm.phase == n.PECKING_ORDER else 0)
    found += [hen.power, hen.unused]
    return found + [int(gems) for gems in hen.egg]

# mypyc: compile
"""Eating, and putting each eaten gem in a decoration or beside the egg."""

from mypy_extensions import i64

from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import ASIDE, NONE, PINK, PLACE, PLACING, REPLACE
from gemtable.games.hens.rules.heap import all_of, count, one, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.state import Farm, Hen
from gemtable.games.hens.rules.tables import Rules


def eat(farm: Farm, seat: i64, gems: i64, square: i64, then: i64) -> None:
    """Give a seat gems to place, from a square or from NONE; the phase `then` follows."""
    if square != NONE:
        farm.feed[square] -= gems
    farm.eater, farm.beak, farm.plate, farm.resume = seat, gems, square, then
    farm.phase = PLACING


def await_placing(farm: Farm) -> bool:
    if farm.beak:
        farm.due = farm.eater
        return True
    farm.phase = farm.resume
    farm.eater = farm.plate = NONE
    return False


def fits(gem: i64, gems: i64, spaces: i64) -> bool:
    """Whether a decoration that holds `gems` takes one more."""
    if size(gems) == spaces:
        return False
    # Ruling 12: pink fits anywhere, and a decoration of pinks alone has no type yet.
    return gem == PINK or gems == all_of(gems, gem) + all_of(gems, PINK)


def displaced(gem: i64, gems: i64, spaces: i64) -> i64:
    """Ruling 13: the gem may replace all of a cheaper type, or a pink of a full decoration."""
    if gem == PINK:
        return 0
    held = type_of(gems)
    if held != NONE and held < gem:
        return all_of(gems, held)
    if (held in (NONE, gem)) and count(gems, PINK) and size(gems) == spaces:
        return one(PINK)
    return 0


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    if act.kind != PLACE and act.kind != REPLACE and act.kind != ASIDE:
        return "placing"
    if not count(farm.beak, act.gem):
        return "not_eaten"
    if act.kind == ASIDE:
        return None
    gems, spaces = hen.egg[act.decoration], farm.rules.sizes[act.decoration]
    if act.kind == PLACE:
        if fits(act.gem, gems, spaces):
            return None
        return "full" if size(gems) == spaces else "other_type"
    if displaced(act.gem, gems, spaces):
        return None
    return "pink_replaces" if act.gem == PINK else "nothing_to_replace"


def place(farm: Farm, hen: Hen, act: Act) -> None:
    farm.beak -= one(act.gem)
    stow(farm.rules, hen, act)


def stow(rules: Rules, hen: Hen, act: Act) -> None:
    if act.kind == ASIDE:
        hen.unused += one(act.gem)
        return
    if act.kind == REPLACE:
        removed = displaced(act.gem, hen.egg[act.decoration], rules.sizes[act.decoration])
        hen.egg[act.decoration] -= removed
        hen.unused += removed
    hen.egg[act.decoration] += one(act.gem)


def is_complete(farm: Farm, hen: Hen) -> bool:
    sizes = farm.rules.sizes
    return all(size(hen.egg[index]) == sizes[index] for index in range(len(sizes)))

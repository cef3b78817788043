# mypyc: compile
"""The Power Chickens that are actions of their own. The others change a walk, in `movement`.

When each may be used, and on what, follows ruling 16.
"""

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg, scratching
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import Farm, Hen, turn_phase
from gemtable.games.hens.rules.trail import before_last, last_square


def is_timely(card: i64, phase: i64) -> bool:
    """Whether a power can be used in a phase."""
    if card == n.HUNGRY or card == n.FARMERS_FAVORITE:
        return phase == n.TURN or phase == n.AFTER
    if card == n.HEAVY_WEIGHT:
        return phase == n.HEAVY_WEIGHT_CHOICE
    if card == n.PICKY:
        return phase == n.PLACING
    if card == n.TOUGH:
        return phase == n.BLOCKED
    if card == n.EAT_AND_RUN:
        return phase == n.EAT_AND_RUN_CHOICE
    if card == n.HIGH_ENDURANCE:
        return phase == n.AFTER
    if card == n.WASTE_NOT:
        return phase == n.WASTE_NOT_CHOICE
    return card != n.NONE and phase == n.TURN


def card_fault(farm: Farm, hen: Hen, card: i64) -> str | None:
    if hen.power != card:
        return "power_used" if hen.card == card else "not_your_power"
    return None if is_timely(card, farm.phase) else "power_untimely"


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    """What speaks against a power that the hen holds and whose time it is."""
    card = act.card
    if card == n.HUNGRY:
        if not farm.rules.garden.adjacent(hen.square, act.square):
            return "in_coop" if hen.square == n.NONE else "not_adjacent"
        return None if farm.feed[act.square] else "no_feed"
    if card == n.FARMERS_FAVORITE:
        return _favorite_fault(farm, hen, act)
    if card == n.PICKY:
        if farm.plate == n.NONE:
            return "picky_prize"
        return None if count(farm.beak, act.gem) else "not_eaten"
    if card == n.EAT_AND_RUN:
        if not _passed(farm, act.square):
            return "not_passed"
        return None if count(farm.feed[act.square], act.gem) else "no_such_feed"
    if card == n.CLEVER:
        return None if count(hen.dice, act.die) else "no_die"
    if card == n.HIGH_ENDURANCE:
        return None if count(farm.spent, act.die) else "not_spent"
    if card == n.WASTE_NOT:
        return None if count(hen.unused, act.gem) else "not_unused"
    return None


def _favorite_fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    if hen.square == n.NONE:
        return "in_coop"
    if farm.marks[act.old_line] >= 0:
        return "no_scratch_die"
    garden = farm.rules.garden
    if act.line != garden.row_of(hen.square) and act.line != garden.column_of(hen.square):
        return "not_own_line"
    return scratching.fault(farm, act)


def _passed(farm: Farm, square: i64) -> bool:
    trail = before_last(farm.trail)
    while trail and last_square(trail) != square:
        trail = before_last(trail)
    return trail != 0


def can_use(farm: Farm, hen: Hen) -> bool:
    """Whether the hen's power has a legal use in this phase, which is not TURN or BLOCKED."""
    if not is_timely(hen.power, farm.phase):
        return False
    return any(fault(farm, hen, act) is None for act in farm.rules.menu.powers[hen.power])


def await_eat_and_run(farm: Farm) -> bool:
    farm.route, farm.rival = 0, n.NONE
    if before_last(farm.trail) and can_use(farm, farm.hens[farm.turn]):
        farm.due = farm.turn
        return True
    farm.phase = n.EATING
    return False


def use(farm: Farm, seat: i64, hen: Hen, act: Act) -> None:
    card = act.card
    if card == n.HEAVY_WEIGHT:
        farm.push = n.NONE
        farm.phase = n.EAT_AND_RUN_CHOICE
    elif card == n.PICKY:
        farm.beak -= one(act.gem)
        farm.feed[farm.plate] += one(act.gem)
    elif card == n.CLEVER:
        hen.dice -= one(act.die)
        hen.to_roll = 1
        farm.phase = n.CLEVER_ROLL
    elif card == n.HUNGRY:
        egg.eat(farm, seat, farm.feed[act.square], act.square, turn_phase(farm))
    elif card == n.FARMERS_FAVORITE:
        mark = farm.marks[act.old_line]
        farm.marks[act.old_line] = 0
        scratching.dig(farm, act.line, mark)
    elif card == n.EAT_AND_RUN:
        egg.eat(farm, seat, one(act.gem), act.square, n.EATING)
    elif card == n.HIGH_ENDURANCE:
        hen.dice += one(act.die)
    else:
        hen.unused -= one(act.gem)
        farm.bag += one(act.gem)

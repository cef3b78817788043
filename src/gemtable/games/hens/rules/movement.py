# mypyc: compile
"""Entering, moving, blocking and pushing, with the powers that change them."""

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import TRAIL_BITS, Farm, Hen, hen_at, spend


def move_dice(dice: i64) -> i64:
    """How many of the dice can move or push."""
    return count(dice, 1) + count(dice, 2) + count(dice, 3) + count(dice, n.WILD)


def first_square(farm: Farm, hen: Hen, act: Act) -> i64:
    """Where a walk's first step leads: the ramp, a neighbour, or NONE for the edge."""
    return act.square if act.square != n.NONE else farm.rules.garden.ahead(hen.square, act.route)


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    """A walk must make its first `act.spaces` steps, or else be able to push what stops it."""
    entering = act.square != n.NONE
    if entering != (hen.square == n.NONE):
        return "in_garden" if entering else "in_coop"
    if act.card == n.FLIGHT:
        return _flight_fault(farm, hen, act)
    square, route = first_square(farm, hen, act), act.route
    pushed = False
    for step in range(act.spaces):
        if square == n.NONE:
            return "edge"
        if not pushed and hen_at(farm, square) != n.NONE:
            onward = (route >> n.STEP_BITS) & n.STEP_MASK
            if entering and step == 0 and onward and onward != n.DOWN:
                return "only_down"
            cause = _push_fault(farm, hen, hen.dice - one(act.die), square, route)
            if cause is not None:
                return cause
            pushed = True
        route >>= n.STEP_BITS
        square = farm.rules.garden.ahead(square, route)
    return None


def _push_fault(farm: Farm, hen: Hen, dice: i64, square: i64, route: i64) -> str | None:
    behind = farm.rules.garden.ahead(square, route)
    if behind == n.NONE or hen_at(farm, behind) != n.NONE:
        return "cannot_slide"
    return None if hen.power == n.TOUGH or move_dice(dice) else "no_push_die"


def _flight_fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    trail = _flight_trail(farm, hen, act)
    if act.square != n.NONE:
        return None if trail >> (TRAIL_BITS * (act.spaces - 1)) else "no_landing"
    return None if trail else "no_landing"


def _flight_trail(farm: Farm, hen: Hen, act: Act) -> i64:
    """The squares flown, up to the last free one."""
    square, route = first_square(farm, hen, act), act.route
    flown: i64 = 0
    trail: i64 = 0
    while square != n.NONE:
        flown = (flown << TRAIL_BITS) | (square + 1)
        if hen_at(farm, square) == n.NONE:
            trail = flown
        route >>= n.STEP_BITS
        square = farm.rules.garden.ahead(square, route)
    return trail


def quiet_stop(farm: Farm, hen: Hen, act: Act) -> i64:
    """Where a walk ends if it runs into no hen; NONE if it does, or cannot set out."""
    if act.card == n.FLIGHT:
        return _flight_trail(farm, hen, act) % (1 << TRAIL_BITS) - 1
    square, route = first_square(farm, hen, act), act.route
    stop: i64 = n.NONE
    while square != n.NONE:
        if hen_at(farm, square) != n.NONE:
            return n.NONE
        stop = square
        route >>= n.STEP_BITS
        square = farm.rules.garden.ahead(square, route)
    return stop


def walk(farm: Farm, hen: Hen, act: Act) -> None:
    spend(farm, act.die)
    farm.may_fight = True
    farm.phase = n.EAT_AND_RUN_CHOICE
    if act.card == n.FLIGHT:
        farm.trail = _flight_trail(farm, hen, act)
        hen.square = farm.trail % (1 << TRAIL_BITS) - 1
        return
    farm.route = act.route
    blocked = _advance(farm, hen, first_square(farm, hen, act))
    if blocked != n.NONE and _push_fault(farm, hen, hen.dice, blocked, farm.route) is None:
        farm.rival = hen_at(farm, blocked)
        farm.phase = n.BLOCKED


def _advance(farm: Farm, hen: Hen, square: i64) -> i64:
    """Follow the route from its next square. Returns that of the hen that stops it, or NONE."""
    while square != n.NONE and hen_at(farm, square) == n.NONE:
        hen.square = square
        farm.trail = (farm.trail << TRAIL_BITS) | (square + 1)
        farm.route >>= n.STEP_BITS
        square = farm.rules.garden.ahead(square, farm.route)
    return square


def blocked_fault(farm: Farm, act: Act) -> str | None:
    if act.kind == n.PASS:
        return None if farm.trail else "must_push"
    return None if act.kind == n.PUSH else "blocked"


def push(farm: Farm, act: Act) -> None:
    farm.push = act.number
    farm.phase = n.HEAVY_WEIGHT_CHOICE


def await_heavy_weight(farm: Farm) -> bool:
    if farm.hens[farm.rival].power == n.HEAVY_WEIGHT:
        farm.due = farm.rival
        return True
    shove(farm)
    return False


def shove(farm: Farm) -> None:
    """The blocker slides, and the pusher uses the rest of its movement."""
    act = farm.rules.menu.all[farm.push]
    farm.push = n.NONE
    if act.die:
        spend(farm, act.die)
    blocker = farm.hens[farm.rival]
    vacated = blocker.square
    for _ in range(act.spaces):
        square = farm.rules.garden.ahead(blocker.square, farm.route)
        if square == n.NONE or hen_at(farm, square) != n.NONE:
            break
        blocker.square = square
    _advance(farm, farm.hens[farm.turn], vacated)
    farm.phase = n.PUSHED


def await_pushed(farm: Farm) -> bool:
    if farm.feed[farm.hens[farm.rival].square]:
        farm.due = farm.rival
        return True
    farm.phase = n.EAT_AND_RUN_CHOICE
    return False


def eat_pushed(farm: Farm, hen: Hen) -> None:
    egg.eat(farm, farm.rival, farm.feed[hen.square], hen.square, n.EAT_AND_RUN_CHOICE)


def arrive(farm: Farm) -> None:
    """The mover eats where it stopped, unless a cancelled push left it where it was."""
    square = farm.hens[farm.turn].square
    if farm.trail and farm.feed[square]:
        egg.eat(farm, farm.turn, farm.feed[square], square, n.AFTER)
    else:
        farm.phase = n.AFTER

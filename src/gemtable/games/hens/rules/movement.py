# mypyc: compile
"""Entering, moving, blocking and pushing, with the powers that change them."""

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import Farm, Hen, hen_at, spend
from gemtable.games.hens.rules.trail import (
    after_step,
    extended,
    has_length,
    last_square,
    next_direction,
    straight_steps,
)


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
    # Ruling 7: a move shifts the hen by at least one space, or pushes.
    for step in range(act.spaces):
        if square == n.NONE:
            return "edge"
        if not pushed and hen_at(farm, square) != n.NONE:
            onward = next_direction(after_step(route))
            # Ruling 9: whoever pushes its way onto a ramp may go on only downwards.
            if entering and step == 0 and onward and onward != n.DOWN:
                return "only_down"
            cause = _push_fault(farm, hen, hen.dice - one(act.die), square, route)
            if cause is not None:
                return cause
            pushed = True
        route = after_step(route)
        square = farm.rules.garden.ahead(square, route)
    return None


def _push_fault(farm: Farm, hen: Hen, dice: i64, square: i64, route: i64) -> str | None:
    behind = farm.rules.garden.ahead(square, route)
    # Ruling 9: a blocker that cannot slide cannot be pushed.
    if behind == n.NONE or hen_at(farm, behind) != n.NONE:
        return "cannot_slide"
    return None if hen.power == n.TOUGH or move_dice(dice) else "no_push_die"


def _flight_fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    trail = _flight_trail(farm, hen, act)
    if act.square != n.NONE:
        return None if has_length(trail, act.spaces) else "no_landing"
    return None if trail else "no_landing"


def _flight_trail(farm: Farm, hen: Hen, act: Act) -> i64:
    """The squares flown, up to the last free one, as ruling 16 has Flight."""
    square, route = first_square(farm, hen, act), act.route
    flown: i64 = 0
    trail: i64 = 0
    while square != n.NONE:
        flown = extended(flown, square)
        if hen_at(farm, square) == n.NONE:
            trail = flown
        route = after_step(route)
        square = farm.rules.garden.ahead(square, route)
    return trail


def quiet_stop(farm: Farm, hen: Hen, act: Act) -> i64:
    """Where a walk ends if it runs into no hen; NONE if it does, or cannot set out."""
    if act.card == n.FLIGHT:
        return last_square(_flight_trail(farm, hen, act))
    square, route = first_square(farm, hen, act), act.route
    stop: i64 = n.NONE
    while square != n.NONE:
        if hen_at(farm, square) != n.NONE:
            return n.NONE
        stop = square
        route = after_step(route)
        square = farm.rules.garden.ahead(square, route)
    return stop


def walk(farm: Farm, hen: Hen, act: Act) -> None:
    spend(farm, act.die)
    farm.may_fight = True
    farm.phase = n.EAT_AND_RUN_CHOICE
    if act.card == n.FLIGHT:
        farm.trail = _flight_trail(farm, hen, act)
        hen.square = last_square(farm.trail)
        return
    farm.route = act.route
    blocked = _advance(farm, hen, first_square(farm, hen, act))
    # Ruling 9: a hen that is stopped with movement left may push, once in a move.
    if blocked != n.NONE and _push_fault(farm, hen, hen.dice, blocked, farm.route) is None:
        farm.rival = hen_at(farm, blocked)
        farm.phase = n.BLOCKED


def _advance(farm: Farm, hen: Hen, square: i64) -> i64:
    """Follow the route from its next square. Returns that of the hen that stops it, or NONE."""
    while square != n.NONE and hen_at(farm, square) == n.NONE:
        hen.square = square
        farm.trail = extended(farm.trail, square)
        farm.route = after_step(farm.route)
        square = farm.rules.garden.ahead(square, farm.route)
    return square


def blocked_fault(farm: Farm, act: Act) -> str | None:
    if act.kind == n.PASS:
        # Ruling 7: a hen that has not moved yet must push.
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
    """Ruling 9: the blocker slides, and the pusher then uses the rest of its movement."""
    act = farm.rules.menu.all[farm.push]
    farm.push = n.NONE
    if act.die:
        spend(farm, act.die)
    blocker = farm.hens[farm.rival]
    vacated = blocker.square
    # With `push_in_step` the two step together, so the slide also ends when the pusher's way does.
    spaces = min(act.spaces, straight_steps(farm.route)) if farm.rules.push_in_step else act.spaces
    for _ in range(spaces):
        square = farm.rules.garden.ahead(blocker.square, farm.route)
        if square == n.NONE or hen_at(farm, square) != n.NONE:
            break
        blocker.square = square
    _advance(farm, farm.hens[farm.turn], vacated)
    farm.phase = n.PUSHED


def await_pushed(farm: Farm) -> bool:
    # Ruling 10: the pushed hen takes all the gems where it stops, or none, before the pusher eats.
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
    # Ruling 10: eating is compulsory, and passing over a space eats nothing.
    if farm.trail and farm.feed[square]:
        egg.eat(farm, farm.turn, farm.feed[square], square, n.AFTER)
    else:
        farm.phase = n.AFTER

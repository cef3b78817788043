# mypyc: compile
"""A move in two numbers: the *trail* of squares behind it, and the *route* of steps to come.

A trail has eight bits for each square plus 1, the latest lowest. A route has three bits for each
direction, the next lowest. Either is 0 when it is empty.
"""

from typing import Final

from mypy_extensions import i64

from gemtable.games.hens.rules.constants import STEP_BITS, STEP_MASK

TRAIL_BITS: Final = 8
TRAIL_MASK: Final = 0xFF


def extended(trail: i64, square: i64) -> i64:
    return (trail << TRAIL_BITS) | (square + 1)


def last_square(trail: i64) -> i64:
    """Where the trail ends, or NONE if it is empty."""
    return (trail & TRAIL_MASK) - 1


def before_last(trail: i64) -> i64:
    """The squares that were passed on the way to the last."""
    return trail >> TRAIL_BITS


def has_length(trail: i64, squares: i64) -> bool:
    """Whether it has at least that many squares, from 1."""
    return trail >> (TRAIL_BITS * (squares - 1)) != 0


def trail_squares(trail: i64) -> list[int]:
    """The squares of a trail in the order in which they were walked."""
    return [*trail_squares(before_last(trail)), last_square(trail)] if trail else []


def next_direction(route: i64) -> i64:
    """0 at the route's end."""
    return route & STEP_MASK


def after_step(route: i64) -> i64:
    return route >> STEP_BITS


def straight_steps(route: i64) -> i64:
    """How many steps it makes before it turns or ends."""
    direction = next_direction(route)
    steps: i64 = 0
    while route and next_direction(route) == direction:
        steps, route = steps + 1, after_step(route)
    return steps

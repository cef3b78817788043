# mypyc: compile
"""A hen die beside a free line unearths a gem wherever a marked line crosses it."""

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import NONE, SCRATCHING
from gemtable.games.hens.rules.heap import one
from gemtable.games.hens.rules.state import Farm, has_room, hen_at, scratch_mark, spend, turn_phase


def fault(farm: Farm, act: Act) -> str | None:
    # Ruling 11: a scratch needs a free line, but no hen in the garden.
    return "line_marked" if farm.marks[act.line] else None


def scratch(farm: Farm, act: Act) -> None:
    spend(farm, act.die)
    farm.may_fight = True
    dig(farm, act.line, scratch_mark(farm.turn, act.die))


def dig(farm: Farm, line: i64, mark: i64) -> None:
    farm.marks[line] = mark
    farm.line, farm.cursor = line, 0
    farm.phase = SCRATCHING


def fed_square(farm: Farm, line: i64, other: i64) -> i64:
    """The square that gets a gem when `line` is scratched because of `other`, or NONE."""
    if not farm.marks[other]:
        return NONE
    square = farm.rules.garden.crossing(line, other)
    return square if square != NONE and has_room(farm, square) else NONE


def await_gem(farm: Farm) -> bool:
    while farm.bag and farm.cursor < farm.rules.garden.lines:
        if fed_square(farm, farm.line, farm.cursor) != NONE:
            farm.due = CHANCE
            return True
        farm.cursor += 1
    farm.line = farm.cursor = NONE
    farm.phase = turn_phase(farm)
    return False


def drop(farm: Farm, gem: i64) -> None:
    """Ruling 11: a hen on the square eats the new gem at once, and only that one."""
    square = farm.rules.garden.crossing(farm.line, farm.cursor)
    farm.cursor += 1
    farm.bag -= one(gem)
    farm.feed[square] += one(gem)
    seat = hen_at(farm, square)
    if seat != NONE:
        egg.eat(farm, seat, one(gem), square, SCRATCHING)

# mypyc: compile
"""The farmer's dice mark rows and columns, and gems fall where they cross.

Here and in the other phases, a function named `await_...` returns True once it has found who is
to act, and False after moving on to another phase.
"""

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules.constants import DEAL, FARMER_DICE, NONE, SCATTER
from gemtable.games.hens.rules.heap import one
from gemtable.games.hens.rules.state import Farm, has_room


def begin_round(farm: Farm) -> None:
    farm.phase = FARMER_DICE
    farm.owed = 2 * farm.rules.farmer_dice[farm.round]


def marks_rows(farm: Farm) -> bool:
    """Whether the farmer's next die is for a row. Those come before the columns'."""
    return farm.owed > farm.rules.farmer_dice[farm.round]


def farmer_faces(farm: Farm) -> i64:
    garden = farm.rules.garden
    return garden.rows if marks_rows(farm) else garden.columns


def await_farmer(farm: Farm) -> bool:
    if farm.owed:
        farm.due = CHANCE
        return True
    farm.phase = SCATTER
    return False


def mark(farm: Farm, face: i64) -> None:
    line = face - 1 if marks_rows(farm) else farm.rules.garden.rows + face - 1
    farm.marks[line] += 1
    farm.owed -= 1


def await_gem(farm: Farm) -> bool:
    """Find the next crossing, in reading order, that is owed a gem and has room for it."""
    # Ruling 2: drawing stops when the bag is empty.
    while farm.bag and (farm.owed or _next_crossing(farm)):
        if has_room(farm, farm.cursor):
            farm.due = CHANCE
            return True
        farm.owed = 0
    farm.cursor, farm.owed = NONE, 0
    farm.phase = DEAL
    return False


def _next_crossing(farm: Farm) -> bool:
    garden, marks = farm.rules.garden, farm.marks
    row = garden.row_of(farm.cursor + 1)
    column = farm.cursor + 1 - row * garden.columns
    while row < garden.rows:
        while marks[row] and column < garden.columns:
            pairs = marks[row] * marks[garden.rows + column]
            if pairs:
                farm.cursor = row * garden.columns + column
                # Ruling 1: equal dice mark one line, unless `stacked` counts every pair.
                farm.owed = pairs if farm.rules.stacked else 1
                return True
            column += 1
        row, column = row + 1, 0
    return False


def drop(farm: Farm, gem: i64) -> None:
    farm.bag -= one(gem)
    farm.feed[farm.cursor] += one(gem)
    farm.owed -= 1

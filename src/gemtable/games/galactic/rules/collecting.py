# mypyc: compile
"""Step 3, collect: what was dug up fills the tracks, whose circles may earn something more."""

from mypy_extensions import i64

from gemtable.games.galactic.rules.constants import GOLD, LONGEST_TRACK, count_of, one
from gemtable.games.galactic.rules.state import Mine


def carry(mine: Mine, element: i64) -> None:
    """Put an element by until the dig is finished. No track has room for more than a haul has."""
    if count_of(mine.haul, element) < LONGEST_TRACK:
        mine.haul += one(element)
    else:
        mine.lost += 1


def collect_haul(mine: Mine) -> None:
    element: i64 = 0
    while mine.haul:
        if count_of(mine.haul, element):
            mine.haul -= one(element)
            collect(mine, element)
        else:
            element += 1
    mine.complete = mine.cleared


def collect(mine: Mine, element: i64) -> None:
    # Ruling 9: an element whose track is full is not collected, and gives no bonus.
    if not mine.has_room(element):
        mine.lost += 1
        return
    mine.counts += one(element)
    circle = mine.count(element)
    mine.pending |= mine.asteroid.earned(element, circle)
    if element == GOLD and circle == mine.asteroid.purchase_at:
        mine.may_buy = True

# mypyc: compile
"""Whether pieces fit: one of them, or all that are left of a pattern."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.bits import without_bit
from gemtable.games.galactic.rules.ground import Places
from gemtable.games.galactic.rules.squareset import SquareSet, is_empty, meets, union, without
from gemtable.games.galactic.rules.tables import Bundle, Spot

_NOWHERE: Final = -1


def covers_anchor(cover: SquareSet, dug: SquareSet, anchor: SquareSet) -> bool:
    """Whether a piece on those squares would cover one of `anchor`, and nothing that is dug."""
    return meets(cover, anchor) and not meets(cover, dug)


def fits(spot: Spot, dug: SquareSet, anchor: SquareSet) -> bool:
    return covers_anchor(spot.cover, dug, anchor)


def any_fits(spots: Places, dug: SquareSet, anchor: SquareSet) -> bool:
    return _first_fit(spots, dug, anchor) != _NOWHERE


def _first_fit(places: Places, dug: SquareSet, anchor: SquareSet) -> i64:
    for place in range(places.count):
        if covers_anchor(places.cover(place), dug, anchor):
            return place
    return _NOWHERE


def can_finish(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> bool:
    """Whether the `left` pieces can all be placed, in some order, with at most `uranium` flights."""
    if is_empty(dug):
        uranium += 1  # ruling 3: the game's first piece reaches an open edge for nothing
    stuck = _left_by_first_fits(pattern, left, dug, reach, edge, uranium)
    return stuck == 0 or (stuck != left and _can_pack(pattern, left, dug, reach, edge, uranium))


def _left_by_first_fits(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> i64:
    """The pieces that are left over when each goes to the first place that it fits."""
    index: i64 = 0
    while left and index < len(pattern.pieces):
        if pattern.leads(left, index):
            places = pattern.pieces[index].places()
            place = _first_fit(places, dug, _ways_in(reach, edge, uranium))
            if place != _NOWHERE:
                uranium -= 0 if meets(places.cover(place), reach) else 1
                dug, reach = union(dug, places.cover(place)), union(reach, places.halo(place))
                left = without_bit(left, index)
                index = -1
        index += 1
    return left


# Trying every order would take seconds where a large piece is out of reach of four small ones. So
# the search leaves order aside: pieces can be placed if each *group* of them that touch one another
# also touches a dug square, or has a flight to an open edge.


def _can_pack(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> bool:
    """Start a group with the piece that has the fewest places."""
    if left == 0:
        return True
    ways_in = _ways_in(reach, edge, uranium)
    chosen: i64 = 0
    fewest: i64 = _NOWHERE
    for index in range(len(pattern.pieces)):
        if pattern.leads(left, index):
            near = _near(pattern, ways_in, dug, pattern.area(without_bit(left, index)))
            count = _count_fits(pattern.pieces[index].places(), dug, near)
            if count == 0:
                return False
            if fewest == _NOWHERE or count < fewest:
                chosen, fewest = index, count
    places, rest = pattern.pieces[chosen].places(), without_bit(left, chosen)
    near = _near(pattern, ways_in, dug, pattern.area(rest))
    for place in range(places.count):
        cover = places.cover(place)
        if covers_anchor(cover, dug, near) and _can_join(
            pattern, rest, union(dug, cover), reach, edge, uranium, cover, places.halo(place)
        ):
            return True
    return False


def _can_join(
    pattern: Bundle,
    left: i64,
    dug: SquareSet,
    reach: SquareSet,
    edge: SquareSet,
    uranium: i64,
    group: SquareSet,
    halo: SquareSet,
) -> bool:
    """Grow a group, which counts among `dug` but not yet toward `reach`, until it has a way in."""
    if meets(group, reach):
        return _can_pack(pattern, left, dug, union(reach, halo), edge, uranium)
    can_fly = uranium > 0 and meets(group, edge)
    if can_fly and _can_pack(pattern, left, dug, union(reach, halo), edge, uranium - 1):
        return True
    ways_in = _ways_in(reach, edge, uranium)
    if left == 0 or not meets(halo, _near(pattern, ways_in, dug, pattern.area(left) - 1)):
        return False
    for index in range(len(pattern.pieces)):
        if not pattern.leads(left, index):
            continue
        places, rest = pattern.pieces[index].places(), without_bit(left, index)
        for place in range(places.count):
            cover = places.cover(place)
            if covers_anchor(cover, dug, halo):
                grown, wider = union(group, cover), union(halo, places.halo(place))
                if _can_join(pattern, rest, union(dug, cover), reach, edge, uranium, grown, wider):
                    return True
    return False


def _ways_in(reach: SquareSet, edge: SquareSet, uranium: i64) -> SquareSet:
    return union(reach, edge) if uranium > 0 else reach


def _near(pattern: Bundle, squares: SquareSet, dug: SquareSet, steps: i64) -> SquareSet:
    """The undug squares that are at most that many steps over undug ground from some others."""
    ground = pattern.pieces[0].ground
    found = newest = without(squares, dug)
    for _ in range(steps):
        newest = without(ground.halo(newest), union(dug, found))
        found = union(found, newest)
    return found


def _count_fits(places: Places, dug: SquareSet, anchor: SquareSet) -> i64:
    count: i64 = 0
    for place in range(places.count):
        if covers_anchor(places.cover(place), dug, anchor):
            count += 1
    return count

# mypyc: compile
"""Whether pieces fit: one of them, or all that are left of a pattern."""

from mypy_extensions import i64

from gemtable.core.bits import without_bit
from gemtable.games.galactic.rules.ground import NOWHERE, Places, covers_anchor
from gemtable.games.galactic.rules.squareset import SquareSet, is_empty, meets, union, without
from gemtable.games.galactic.rules.tables import Bundle, Spot


def fits(spot: Spot, dug: SquareSet, anchor: SquareSet) -> bool:
    return covers_anchor(spot.cover, dug, anchor)


def any_fits(spots: Places, dug: SquareSet, anchor: SquareSet) -> bool:
    return spots.next_fit(0, dug, anchor) != NOWHERE


def can_finish(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> bool:
    """Whether the `left` pieces can all be placed, in some order, with at most `uranium` flights."""
    if is_empty(dug):
        uranium += 1  # ruling 3: the game's first piece reaches an open edge for nothing
    stuck = _left_by_first_fits(pattern, left, dug, reach, edge, uranium)
    return stuck == 0 or (stuck != left and _can_pack(pattern, left, dug, reach, edge, uranium))


def can_finish_apart(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> bool:
    """As `can_finish`, where each piece must reach a dug square by itself, or be flown."""
    if left == 0:
        return True
    ways_in = _ways_in(reach, edge, uranium)
    chosen = _tightest(pattern, left, dug, ways_in, False)
    if chosen == NOWHERE:
        return False
    places, rest = pattern.pieces[chosen].places(), without_bit(left, chosen)
    for place in places.fits(dug, ways_in):
        cover = places.cover(place)
        flights = uranium - i64(not meets(cover, reach))
        if can_finish_apart(pattern, rest, union(dug, cover), reach, edge, flights):
            return True
    return False


def _tightest(pattern: Bundle, left: i64, dug: SquareSet, ways_in: SquareSet, joined: bool) -> i64:
    """The piece that has the fewest places, or NOWHERE if one has none. If `joined`, the other
    pieces may bridge its way in."""
    chosen: i64 = NOWHERE
    fewest: i64 = 0
    for index in range(len(pattern.pieces)):
        if pattern.leads(left, index):
            bridge = pattern.area(without_bit(left, index)) if joined else 0
            near = _near(pattern, ways_in, dug, bridge)
            count = len(pattern.pieces[index].places().fits(dug, near))
            if count == 0:
                return NOWHERE
            if chosen == NOWHERE or count < fewest:
                chosen, fewest = index, count
    return chosen


def _left_by_first_fits(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> i64:
    """The pieces that are left over when each goes to the first place that it fits."""
    index: i64 = 0
    while index < len(pattern.pieces):
        if pattern.leads(left, index):
            places = pattern.pieces[index].places()
            place = places.next_fit(0, dug, _ways_in(reach, edge, uranium))
            if place != NOWHERE:
                left = without_bit(left, index)
                if left == 0:
                    break
                cover = places.cover(place)
                uranium -= i64(not meets(cover, reach))
                dug, reach = union(dug, cover), union(reach, places.halo(place))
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
    chosen = _tightest(pattern, left, dug, ways_in, True)
    if chosen == NOWHERE:
        return False
    places, rest = pattern.pieces[chosen].places(), without_bit(left, chosen)
    near = _near(pattern, ways_in, dug, pattern.area(rest))
    for place in places.fits(dug, near):
        group, halo = places.cover(place), places.halo(place)
        if _can_join(pattern, rest, union(dug, group), reach, edge, uranium, group, halo):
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
        for place in places.fits(dug, halo):
            grown, wider = union(group, places.cover(place)), union(halo, places.halo(place))
            if _can_join(pattern, rest, union(dug, grown), reach, edge, uranium, grown, wider):
                return True
    return False


def _ways_in(reach: SquareSet, edge: SquareSet, uranium: i64) -> SquareSet:
    return union(reach, edge) if uranium > 0 else reach


def _near(pattern: Bundle, squares: SquareSet, dug: SquareSet, steps: i64) -> SquareSet:
    """The undug squares that are at most that many steps over undug ground from some others."""
    ground = pattern.pieces[0].ground
    found = newest = without(squares, dug)
    while steps > 0 and not is_empty(newest):
        steps -= 1
        newest = without(ground.halo(newest), union(dug, found))
        found = union(found, newest)
    return found

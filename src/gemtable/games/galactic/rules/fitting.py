# mypyc: compile
"""Whether pieces fit: one of them, or all that are left of a pattern."""

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import without_bit
from gemtable.games.galactic.rules.squareset import SquareSet, is_empty, meets, union
from gemtable.games.galactic.rules.tables import Bundle, Spot


def fits(spot: Spot, dug: SquareSet, anchor: SquareSet) -> bool:
    """Whether a piece there would cover one of `anchor` and nothing that is dug."""
    return meets(spot.cover, anchor) and not meets(spot.cover, dug)


def any_fits(spots: vec[Spot], dug: SquareSet, anchor: SquareSet) -> bool:
    for index in range(len(spots)):  # noqa: SIM110 - a generator would not compile to a plain loop
        if fits(spots[index], dug, anchor):
            return True
    return False


def can_finish(
    pattern: Bundle, left: i64, dug: SquareSet, reach: SquareSet, edge: SquareSet, uranium: i64
) -> bool:
    """Whether the `left` pieces can all be placed, in some order, with at most `uranium` flights."""
    if left == 0:
        return True
    anchor = edge if is_empty(dug) else reach
    for index in range(len(pattern.pieces)):
        if not pattern.leads(left, index):
            continue
        piece = pattern.pieces[index]
        rest = without_bit(left, index)
        has_room = False
        for spot in piece.spots:
            if meets(spot.cover, dug):
                continue
            has_room = True
            flights: i64 = 0 if meets(spot.cover, anchor) else 1
            if flights and (uranium == 0 or not meets(spot.cover, edge)):
                continue
            wider = union(reach, spot.halo)
            if can_finish(pattern, rest, union(dug, spot.cover), wider, edge, uranium - flights):
                return True
        if not has_room:
            return False
    return False

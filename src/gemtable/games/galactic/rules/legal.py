# mypyc: compile
"""Which actions a seat may take. `offered` has the bits of the patterns that the dice offer."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.bits import has_bit, without_bit
from gemtable.core.rng import Rng
from gemtable.games.galactic.rules.actions import BUY, CHOOSE, FLY, NUMBER, PASS, PEARLS
from gemtable.games.galactic.rules.constants import BONUS_DIGGING, CHOOSING, DECIDING, DIGGING
from gemtable.games.galactic.rules.fitting import any_fits, can_finish, can_finish_apart, fits
from gemtable.games.galactic.rules.ground import NOWHERE, Places, covers_anchor
from gemtable.games.galactic.rules.squareset import SquareSet, meets, union
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Spot

_TRIES: Final = 100
"""How often `sample` guesses at a placement before it lists them all."""


def pattern_fits(mine: Mine, pattern: i64, uranium: i64) -> bool:
    """Ruling 4: whether a whole pattern can be dug with at most `uranium` flights."""
    pieces = mine.asteroid.patterns[pattern]
    if mine.joins_only_earlier():
        return can_finish_apart(
            pieces, pieces.whole, mine.dug, mine.reach, mine.asteroid.edge, uranium
        )
    return can_finish(pieces, pieces.whole, mine.dug, mine.reach, mine.asteroid.edge, uranium)


def roll_fits(mine: Mine, offered: i64) -> bool:
    """Ruling 5: whether a rolled pattern fits without flying, so that the seat must dig a pattern."""
    # White's patterns come last and are smaller, so they settle it sooner.
    pattern: i64 = len(mine.asteroid.patterns) - 1
    while pattern >= 0:
        if has_bit(offered, pattern) and pattern_fits(mine, pattern, 0):
            return True
        pattern -= 1
    return False


def bonus_fits(mine: Mine) -> bool:
    """Ruling 6: whether a pending piece fits without flying, so that the seat must dig one."""
    rewards = mine.asteroid.rewards
    for index in range(len(rewards.pieces)):
        if rewards.leads(mine.pending, index) and any_fits(
            rewards.pieces[index].places(), mine.dug, mine.reach
        ):
            return True
    return False


def may_choose(mine: Mine, pattern: i64, offered: i64) -> bool:
    # Ruling 10: another pattern can be chosen only before the round's first piece.
    if mine.phase != CHOOSING or mine.flying:
        return False
    uranium = mine.uranium() if has_bit(offered, pattern) else mine.uranium() - 1
    return uranium >= 0 and pattern_fits(mine, pattern, uranium)


def may_place(mine: Mine, offered: i64) -> bool:
    """Whether the seat has a piece in hand. Before it chooses, that can be the single square."""
    if mine.phase == CHOOSING:
        # Ruling 5: the single square is for a seat that no rolled pattern fits.
        return mine.flying or not roll_fits(mine, offered)
    return mine.phase != DECIDING


def leaves_room(mine: Mine, index: i64, spot: Spot, uranium: i64) -> bool:
    """Ruling 4: whether the pattern can be finished once the held piece `index` is on the spot."""
    rest = without_bit(mine.left, index)
    return rest == 0 or _rest_fits(mine, rest, spot.cover, spot.halo, uranium)


def _leaves_room_at(mine: Mine, index: i64, places: Places, place: i64, uranium: i64) -> bool:
    rest = without_bit(mine.left, index)
    return rest == 0 or _rest_fits(mine, rest, places.cover(place), places.halo(place), uranium)


def _rest_fits(mine: Mine, rest: i64, cover: SquareSet, halo: SquareSet, uranium: i64) -> bool:
    dug, reach = union(mine.dug, cover), union(mine.reach, halo)
    if mine.joins_only_earlier():
        return can_finish_apart(mine.bundle(), rest, dug, mine.reach, mine.asteroid.edge, uranium)
    return can_finish(mine.bundle(), rest, dug, reach, mine.asteroid.edge, uranium)


def can_land(mine: Mine) -> bool:
    """Ruling 10: whether a flight not yet paid for could put a held piece on an open edge."""
    if mine.flying or mine.uranium() == 0:
        return False
    bundle, held = mine.bundle(), mine.held()
    for index in range(len(bundle.pieces)):
        if bundle.leads(held, index):
            places = bundle.pieces[index].places()
            for place in places.landings:
                if not meets(places.cover(place), mine.dug) and _leaves_room_at(
                    mine, index, places, place, mine.uranium() - 1
                ):
                    return True
    return False


def may_pass(mine: Mine, offered: i64) -> bool:
    if mine.phase == DECIDING:
        return mine.may_buy
    if mine.flying or mine.phase == DIGGING:
        return False
    if mine.phase == CHOOSING:
        return not roll_fits(mine, offered)
    # Ruling 6: bonus digs are compulsory, unless `optional_bonus` is on.
    return mine.asteroid.optional_bonus or not bonus_fits(mine)


def decisions(mine: Mine, blue: i64, white: i64) -> list[int]:
    """The answers to every choice that the seat owes. It may give them in any order."""
    actions: list[int] = [PASS] if mine.may_buy else []
    if mine.owes_number():
        # Ruling 11: either of the round's numbers, whichever pattern was dug.
        actions.append(NUMBER + min(blue, white) - 1)
        if blue != white:
            actions.append(NUMBER + max(blue, white) - 1)
    if mine.owes_multiplier():
        for element in mine.asteroid.multipliers:
            actions.append(PEARLS + element)
    if mine.may_buy:
        for element in mine.asteroid.purchases:
            if mine.has_room(element):
                actions.append(BUY + element)
    return actions


def moves(mine: Mine, blue: i64, white: i64) -> list[int]:
    actions = other_moves(mine, blue, white)
    if may_place(mine, mine.asteroid.offered(blue, white)):
        _add_placements(mine, actions)
    return actions


def other_moves(mine: Mine, blue: i64, white: i64) -> list[int]:
    """The legal actions that place no piece."""
    if mine.phase == DECIDING:
        return decisions(mine, blue, white)
    offered = mine.asteroid.offered(blue, white)
    actions: list[int] = []
    if may_pass(mine, offered):
        actions.append(PASS)
    if may_place(mine, offered) and can_land(mine):
        actions.append(FLY)
    if mine.phase == CHOOSING:
        for pattern in range(len(mine.asteroid.patterns)):
            if may_choose(mine, pattern, offered):
                actions.append(CHOOSE + pattern)
    return actions


def _add_placements(mine: Mine, actions: list[int]) -> None:
    bundle, held = mine.bundle(), mine.held()
    dug, anchor, uranium = mine.dug, mine.anchor(), mine.uranium()
    for index in range(len(bundle.pieces)):
        if bundle.leads(held, index):
            places = bundle.pieces[index].places()
            place = places.next_fit(0, dug, anchor)
            while place != NOWHERE:
                if _leaves_room_at(mine, index, places, place, uranium):
                    actions.append(places.actions[place])
                place = places.next_fit(place + 1, dug, anchor)


def allows(mine: Mine, action: i64, blue: i64, white: i64) -> bool:
    """Whether an action in range is among `moves`."""
    if mine.phase == DECIDING:
        return action in decisions(mine, blue, white)
    offered = mine.asteroid.offered(blue, white)
    if action >= mine.asteroid.first_placement:
        spot = mine.asteroid.spots[action]
        if spot is None or not may_place(mine, offered) or not fits(spot, mine.dug, mine.anchor()):
            return False
        index = mine.bundle().find(mine.held(), spot.kind)
        return index >= 0 and leaves_room(mine, index, spot, mine.uranium())
    if action >= CHOOSE:
        return may_choose(mine, action - CHOOSE, offered)
    if action == FLY:
        return may_place(mine, offered) and can_land(mine)
    return action == PASS and may_pass(mine, offered)


def sample(mine: Mine, blue: i64, white: i64, rng: Rng) -> i64:
    """One of `moves`, each as likely as the others: it guesses evenly until a guess is legal."""
    if mine.phase == CHOOSING:
        offered = mine.asteroid.offered(blue, white)
        if not may_place(mine, offered):
            while True:
                pattern = rng.below(len(mine.asteroid.patterns))
                if may_choose(mine, pattern, offered):
                    return CHOOSE + pattern
    elif mine.phase == DIGGING or (
        mine.phase == BONUS_DIGGING and not mine.asteroid.optional_bonus
    ):
        action = _guess_placement(mine, rng)
        if action != PASS:
            return action
    actions = moves(mine, blue, white)
    return actions[rng.below(len(actions))]


def _guess_placement(mine: Mine, rng: Rng) -> i64:
    """A legal placement or flight; PASS when the guesses fail or passing may be legal as well."""
    bundle, held = mine.bundle(), mine.held()
    dug, anchor = mine.dug, mine.anchor()
    first: i64 = -1
    total: i64 = 0
    for index in range(len(bundle.pieces)):
        if bundle.leads(held, index):
            total += bundle.pieces[index].places().count
            first = index if first < 0 else first
    first_places = bundle.pieces[first].places()
    for _ in range(i64(_TRIES)):
        ticket = rng.below(total + 1)
        if ticket == total:
            if can_land(mine):
                return PASS if mine.phase == BONUS_DIGGING and not bonus_fits(mine) else FLY
            continue
        piece, places = first, first_places
        while ticket >= places.count:
            ticket -= places.count
            piece += 1
            while not bundle.leads(held, piece):
                piece += 1
            places = bundle.pieces[piece].places()
        if covers_anchor(places.cover(ticket), dug, anchor) and _leaves_room_at(
            mine, piece, places, ticket, mine.uranium()
        ):
            return places.actions[ticket]
    return PASS

# mypyc: compile
"""One die a turn in pecking order, until all are used; then the round ends, and perhaps the game."""

from mypy_extensions import i64

from gemtable.core.contract import OVER
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg, fights, movement, powers, scatter
from gemtable.games.hens.rules.heap import count
from gemtable.games.hens.rules.state import Farm, Hen, hen_at, seat_in_place, spend


def can_scratch(farm: Farm, hen: Hen) -> bool:
    return (
        bool(count(hen.dice, 4) + count(hen.dice, 5) + count(hen.dice, n.WILD)) and 0 in farm.marks
    )


def can_walk(farm: Farm, hen: Hen) -> bool:
    """Whether the hen can move or enter without a push or a power."""
    if not movement.move_dice(hen.dice):
        return False
    garden = farm.rules.garden
    if hen.square == n.NONE:
        return any(hen_at(farm, ramp) == n.NONE for ramp in garden.ramps)
    direction: i64 = n.UP
    while direction <= n.RIGHT:
        square = garden.ahead(hen.square, direction)
        if square != n.NONE and hen_at(farm, square) == n.NONE:
            return True
        direction += 1
    return False


def is_stuck(farm: Farm, hen: Hen) -> bool:
    """Ruling 6: only a hen with no plain use for any of its dice may discard one."""
    return not can_scratch(farm, hen) and not can_walk(farm, hen)


def discard(farm: Farm, face: i64) -> None:
    # Ruling 6: a discard permits no fight.
    spend(farm, face)
    farm.phase = n.AFTER


def await_extras(farm: Farm) -> bool:
    """After its die a seat is asked again only if it can fight or use its power."""
    hen = farm.hens[farm.turn]
    if fights.can_fight(farm, hen) or powers.can_use(farm, hen):
        farm.due = farm.turn
        return True
    end_turn(farm)
    return False


def next_place(farm: Farm) -> i64:
    """The place in the pecking order, perhaps past the last, that is asked first for the next die."""
    # Ruling 6: one die a turn, unless `whole_hand` has a seat use all of its own first.
    return farm.hens[farm.turn].place + (0 if farm.rules.whole_hand else 1)


def end_turn(farm: Farm) -> None:
    farm.spent = farm.trail = 0
    farm.may_fight = False
    place = next_place(farm)
    # Ruling 6: seats with no dice left are skipped.
    for step in range(farm.rules.players):
        farm.turn = seat_in_place(farm, (place + step) % farm.rules.players)
        if farm.hens[farm.turn].dice:
            farm.phase = n.TURN
            return
    farm.turn = n.NONE
    farm.phase = n.WASTE_NOT_CHOICE


def await_waste_not(farm: Farm) -> bool:
    # Ruling 16: Waste Not comes before the endings are judged.
    for seat, hen in enumerate(farm.hens):
        if hen.power == n.WASTE_NOT and hen.unused:
            farm.due = seat
            return True
    end_round(farm)
    return False


def end_round(farm: Farm) -> None:
    for hen in farm.hens:
        hen.square = hen.card = hen.power = n.NONE
        hen.total = 0
    for line in range(len(farm.marks)):
        farm.marks[line] = 0
    # Ruling 15: the early endings are judged only now.
    if ending(farm) is None:
        farm.round += 1
        scatter.begin_round(farm)
    else:
        farm.phase, farm.due = n.ENDED, OVER


def ending(farm: Farm) -> n.Ending | None:
    """Why the game would end with this round, if it would."""
    if any(egg.is_complete(farm, hen) for hen in farm.hens):
        return "egg"
    if not farm.bag:
        return "bag"
    return "rounds" if farm.round + 1 == farm.rules.rounds else None

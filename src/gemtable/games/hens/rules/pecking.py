# mypyc: compile
"""The sixes are rolled once more, and their totals settle the order of the turns."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.bits import bit, has_bit
from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules.constants import DRAFTING, NONE, PECKING_ORDER, ROLL_OFF, WILD
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import Farm

_SEATS: Final = 4


def next_roller(farm: Farm) -> i64:
    """The first seat with dice that chance is to roll, or NONE."""
    for seat, hen in enumerate(farm.hens):
        if hen.to_roll:
            return seat
    return NONE


def begin(farm: Farm) -> None:
    for hen in farm.hens:
        hen.to_roll = count(hen.dice, WILD)
        hen.dice -= hen.to_roll * one(WILD)
        hen.locked = hen.rerolls = 0
        hen.stopped = False
    farm.phase = PECKING_ORDER


def await_six(farm: Farm) -> bool:
    farm.turn = next_roller(farm)
    if farm.turn != NONE:
        farm.due = CHANCE
        return True
    _rank(farm, by_total=True)
    farm.phase = ROLL_OFF
    return False


def land(farm: Farm, face: i64) -> None:
    """A re-rolled six counts toward the total, and is then used with its new face."""
    hen = farm.hens[farm.turn]
    hen.dice += one(face)
    hen.total += face
    hen.to_roll -= 1


def await_roll_off(farm: Farm) -> bool:
    """Ruling 5: first-round ties roll off until they are broken, the highest first."""
    if next_roller(farm) == NONE:
        _rank(farm, by_total=False)
        tied = _highest_tie(farm)
        for hen in farm.hens:
            hen.roll_off = 0
            hen.to_roll = 1 if hen.place == tied else 0
    farm.turn = next_roller(farm)
    if farm.turn != NONE:
        farm.due = CHANCE
        return True
    farm.phase = DRAFTING
    return False


def land_roll_off(farm: Farm, face: i64) -> None:
    hen = farm.hens[farm.turn]
    hen.roll_off = face
    hen.to_roll = 0


def _rank(farm: Farm, by_total: bool) -> None:
    """Order the seats by their totals if asked, then by their old places, then by the roll-off."""
    # The new places wait as the digits of one number, since each is worked out from the old ones.
    places: i64 = 0
    for hen in reversed(farm.hens):
        ahead: i64 = 0
        for other in farm.hens:
            if by_total and other.total != hen.total:
                ahead += other.total > hen.total
            elif other.place != hen.place:
                ahead += other.place < hen.place
            else:
                ahead += other.roll_off > hen.roll_off
        places = places * _SEATS + ahead
    for hen in farm.hens:
        hen.place = places % _SEATS
        places //= _SEATS


def _highest_tie(farm: Farm) -> i64:
    highest: i64 = NONE
    taken: i64 = 0
    for hen in farm.hens:
        if has_bit(taken, hen.place) and (highest == NONE or hen.place < highest):
            highest = hen.place
        taken |= bit(hen.place)
    return highest

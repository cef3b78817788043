# mypyc: compile
"""All seats roll, lock and re-roll at once, each unseen by the others."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules import pecking
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import HEN_DICE, LOCK, NONE, REROLL, ROLL, STOP
from gemtable.games.hens.rules.heap import count, one, size
from gemtable.games.hens.rules.state import Farm, Hen

_USUAL_FACES: Final = (3, 4, 2, 5, 1, 6, 3, 2)


def begin(farm: Farm) -> None:
    for hen in farm.hens:
        hen.to_roll = farm.rules.dice
    farm.phase = HEN_DICE


def await_die(farm: Farm) -> bool:
    farm.turn = pecking.next_roller(farm)
    if farm.turn != NONE:
        farm.due = CHANCE
        return True
    farm.phase = ROLL
    return False


def land(farm: Farm, face: i64) -> None:
    hen = farm.hens[farm.turn]
    hen.dice += one(face)
    hen.to_roll -= 1


def await_seats(farm: Farm) -> bool:
    for seat, hen in enumerate(farm.hens):
        if not hen.stopped:
            farm.due = seat
            return True
    pecking.begin(farm)
    return False


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    if act.kind == LOCK:
        return None if count(hen.dice - hen.locked, act.die) else "nothing_to_lock"
    if act.kind == REROLL:
        # Ruling 4: a cap on re-rolls stands in for the timer.
        return None if hen.rerolls < farm.rules.rerolls else "no_rerolls"
    return None if act.kind == STOP else "rolling"


def lock(hen: Hen, face: i64) -> None:
    # Ruling 3: locks are final.
    hen.locked += one(face)
    hen.stopped = hen.locked == hen.dice


def reroll(farm: Farm, hen: Hen) -> None:
    hen.to_roll = size(hen.dice - hen.locked)
    hen.dice = hen.locked
    hen.rerolls += 1
    farm.phase = HEN_DICE


def stop(hen: Hen) -> None:
    hen.locked = hen.dice
    hen.stopped = True


def is_hidden(farm: Farm) -> bool:
    # Ruling 4: a seat's faces are hidden until all have stopped.
    return farm.phase == ROLL or farm.phase == HEN_DICE


def disguise(farm: Farm, hen: Hen) -> None:
    """Swap a hen's roll for an ordinary one, keeping only whether it is stopped or in the air."""
    hen.to_roll = min(hen.to_roll, 1)
    hen.dice = 0
    for index in range(farm.rules.dice - hen.to_roll):
        hen.dice += one(_USUAL_FACES[index % len(_USUAL_FACES)])
    hen.locked = hen.dice if hen.stopped else 0
    hen.rerolls = 0

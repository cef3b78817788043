# mypyc: compile
"""Hen Fights: a spare die, rolled against a neighbour for one gem of somebody's egg."""

from typing import Final

from mypy_extensions import i64

from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import AFTER, FIGHT_ROLL, GIVE, GIVING, NONE, TAKE, TAKING
from gemtable.games.hens.rules.heap import count, one
from gemtable.games.hens.rules.state import Farm, Hen, spend

ATTACKER_LOSES: Final = 1
ATTACKER_CHOOSES: Final = 6


def can_fight(farm: Farm, hen: Hen) -> bool:
    # Ruling 17: one fight after each of the hen's own die actions, with an adjacent hen.
    if not (farm.rules.fights and farm.may_fight and hen.dice):
        return False
    return any(farm.rules.garden.adjacent(hen.square, other.square) for other in farm.hens)


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    if not farm.may_fight:
        return "no_fight_now"
    return (
        None if farm.rules.garden.adjacent(hen.square, farm.hens[act.rival].square) else "too_far"
    )


def attack(farm: Farm, act: Act) -> None:
    spend(farm, act.die)
    farm.may_fight = False
    farm.rival = act.rival
    farm.phase = FIGHT_ROLL


def land(farm: Farm, face: i64) -> None:
    farm.fight_roll = face
    farm.phase = TAKING if face in (ATTACKER_LOSES, ATTACKER_CHOOSES) else GIVING


def loser(farm: Farm) -> i64:
    return farm.turn if farm.fight_roll == ATTACKER_LOSES else farm.rival


def winner(farm: Farm) -> i64:
    return farm.rival if farm.fight_roll == ATTACKER_LOSES else farm.turn


def _at_stake(farm: Farm, decoration: i64) -> bool:
    return farm.phase == TAKING or farm.rules.sizes[decoration] == farm.fight_roll


def await_prize(farm: Farm) -> bool:
    # Ruling 17: gems come only from decorations, and where there is none, nothing happens.
    decorations = farm.hens[loser(farm)].egg
    for index in range(len(decorations)):
        if decorations[index] and _at_stake(farm, index):
            farm.due = winner(farm) if farm.phase == TAKING else farm.rival
            return True
    farm.rival, farm.fight_roll = NONE, 0
    farm.phase = AFTER
    return False


def prize_fault(farm: Farm, act: Act) -> str | None:
    if act.kind != (TAKE if farm.phase == TAKING else GIVE):
        return "taking" if farm.phase == TAKING else "giving"
    if not _at_stake(farm, act.decoration):
        return "wrong_size"
    return None if count(farm.hens[loser(farm)].egg[act.decoration], act.gem) else "not_there"


def hand_over(farm: Farm, act: Act) -> None:
    farm.hens[loser(farm)].egg[act.decoration] -= one(act.gem)
    # Ruling 17: a gem won is placed as if eaten.
    egg.eat(farm, winner(farm), one(act.gem), NONE, AFTER)
    farm.rival, farm.fight_roll = NONE, 0

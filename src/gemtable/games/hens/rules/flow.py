# mypyc: compile
"""Hands each action to its phase, then moves on through the phases until somebody is to act."""

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import (
    draft,
    egg,
    fights,
    movement,
    pecking,
    powers,
    rolling,
    scatter,
    scratching,
    turns,
)
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.state import Farm


def settle(farm: Farm) -> None:
    while not _awaits(farm):
        pass


def _awaits(farm: Farm) -> bool:
    phase = farm.phase
    if phase == n.HEN_DICE:
        return rolling.await_die(farm)
    if phase == n.ROLL:
        return rolling.await_seats(farm)
    if phase == n.TURN or phase == n.BLOCKED:
        farm.due = farm.turn
        return True
    if phase == n.AFTER:
        return turns.await_extras(farm)
    if phase == n.SCRATCHING:
        return scratching.await_gem(farm)
    if phase == n.PLACING:
        return egg.await_placing(farm)
    if phase == n.EAT_AND_RUN_CHOICE:
        return powers.await_eat_and_run(farm)
    if phase == n.EATING:
        movement.arrive(farm)
        return False
    if phase == n.FARMER_DICE:
        return scatter.await_farmer(farm)
    if phase == n.SCATTER:
        return scatter.await_gem(farm)
    if phase == n.DEAL:
        return draft.await_card(farm)
    if phase == n.PECKING_ORDER:
        return pecking.await_six(farm)
    if phase == n.ROLL_OFF:
        return pecking.await_roll_off(farm)
    if phase == n.DRAFTING:
        return draft.await_pick(farm)
    if phase == n.HEAVY_WEIGHT_CHOICE:
        return movement.await_heavy_weight(farm)
    if phase == n.PUSHED:
        return movement.await_pushed(farm)
    if phase == n.GIVING or phase == n.TAKING:
        return fights.await_prize(farm)
    if phase == n.WASTE_NOT_CHOICE:
        return turns.await_waste_not(farm)
    if phase == n.CLEVER_ROLL or phase == n.FIGHT_ROLL:
        farm.due = CHANCE
    return True


def play_chance(farm: Farm, outcome: i64) -> None:
    phase, face = farm.phase, outcome - n.BEFORE_FACES
    if phase == n.HEN_DICE:
        rolling.land(farm, face)
    elif phase == n.SCRATCHING:
        scratching.drop(farm, outcome)
    elif phase == n.SCATTER:
        scatter.drop(farm, outcome)
    elif phase == n.FARMER_DICE:
        scatter.mark(farm, face)
    elif phase == n.PECKING_ORDER:
        pecking.land(farm, face)
    elif phase == n.ROLL_OFF:
        pecking.land_roll_off(farm, face)
    elif phase == n.DEAL:
        draft.turn_up(farm, outcome - n.FIRST_CARD)
    elif phase == n.FIGHT_ROLL:
        fights.land(farm, face)
    else:
        rolling.land(farm, face)
        farm.phase = n.TURN


def play_seat(farm: Farm, seat: i64, act: Act) -> None:
    hen, kind = farm.hens[seat], act.kind
    if act.card != n.NONE:
        hen.power = n.NONE
    if kind == n.LOCK:
        rolling.lock(hen, act.die)
    elif kind == n.WALK:
        movement.walk(farm, hen, act)
    elif kind == n.SCRATCH:
        scratching.scratch(farm, act)
    elif kind == n.PLACE or kind == n.REPLACE or kind == n.ASIDE:
        egg.place(farm, hen, act)
    elif kind == n.REROLL:
        rolling.reroll(farm, hen)
    elif kind == n.STOP:
        rolling.stop(hen)
    elif kind == n.PUSH:
        movement.push(farm, act)
    elif kind == n.PASS:
        _decline(farm)
    elif kind == n.EAT:
        movement.eat_pushed(farm, hen)
    elif kind == n.DISCARD:
        turns.discard(farm, act.die)
    elif kind == n.POWER:
        powers.use(farm, seat, hen, act)
    elif kind == n.DRAFT:
        draft.pick(farm, hen, act.card)
    elif kind == n.FIGHT:
        fights.attack(farm, act)
    else:
        fights.hand_over(farm, act)


def _decline(farm: Farm) -> None:
    phase = farm.phase
    if phase == n.BLOCKED or phase == n.PUSHED:
        farm.phase = n.EAT_AND_RUN_CHOICE
    elif phase == n.HEAVY_WEIGHT_CHOICE:
        movement.shove(farm)
    elif phase == n.EAT_AND_RUN_CHOICE:
        farm.phase = n.EATING
    elif phase == n.AFTER:
        turns.end_turn(farm)
    else:
        turns.end_round(farm)

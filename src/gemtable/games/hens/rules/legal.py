# mypyc: compile
"""What a seat may do: the fault of one action, the list of those without one, and a random pick.

A *fault* is the last part of a message key, `hens.why.<fault>`, or None for a legal action.
"""

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import (
    draft,
    egg,
    fights,
    movement,
    powers,
    rolling,
    scratching,
    turns,
)
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, distinct, nth, size
from gemtable.games.hens.rules.state import Farm, Hen


def fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    phase = farm.phase
    if phase == n.ROLL:
        return rolling.fault(farm, hen, act)
    if phase == n.DRAFTING:
        return draft.fault(farm, act)
    if act.card != n.NONE and act.kind != n.DRAFT:
        cause = powers.card_fault(farm, hen, act.card)
        if cause is not None:
            return cause
        if act.kind == n.POWER:
            return powers.fault(farm, hen, act)
    if phase == n.PLACING:
        return egg.fault(farm, hen, act)
    if phase == n.GIVING or phase == n.TAKING:
        return fights.prize_fault(farm, act)
    cause = _turn_fault(farm, hen, act) if phase == n.TURN else _option_fault(farm, hen, act)
    if act.die and not count(hen.dice, act.die) and (cause is None or phase == n.TURN):
        return "no_die"
    return cause


def _turn_fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    if act.kind == n.WALK:
        return movement.fault(farm, hen, act) if count(hen.dice, act.die) else "no_die"
    if act.kind == n.SCRATCH:
        return scratching.fault(farm, act)
    if act.kind == n.DISCARD:
        return None if turns.is_stuck(farm, hen) else "not_stuck"
    if act.kind == n.FIGHT:
        return "no_fight_now"
    return "nobody_to_push" if act.kind == n.PUSH else "use_a_die"


def _option_fault(farm: Farm, hen: Hen, act: Act) -> str | None:
    """The phases that put an optional choice."""
    phase = farm.phase
    if phase == n.BLOCKED:
        return movement.blocked_fault(farm, act)
    if act.kind == n.PASS:
        return None
    if phase == n.PUSHED:
        return None if act.kind == n.EAT else "pushed"
    if phase == n.AFTER:
        return fights.fault(farm, hen, act) if act.kind == n.FIGHT else "one_die"
    return "power_or_pass"


def moves(farm: Farm, hen: Hen) -> list[int]:
    menu, phase = farm.rules.menu, farm.phase
    found: list[int] = []
    if phase == n.ROLL:
        if hen.rerolls < farm.rules.rerolls:
            found.append(menu.reroll.number)
        found.append(menu.stop.number)
        _add_by_kind(found, farm, hen, menu.locks, hen.dice - hen.locked)
    elif phase == n.TURN:
        walks = menu.entries if hen.square == n.NONE else menu.moves
        _add_by_kind(found, farm, hen, walks, hen.dice)
        _add_by_kind(found, farm, hen, menu.scratches, hen.dice)
        if turns.is_stuck(farm, hen):
            _add_by_kind(found, farm, hen, menu.discards, hen.dice)
    elif phase == n.PLACING:
        _add_by_kind(found, farm, hen, menu.placings, farm.beak)
    elif phase == n.DRAFTING:
        _add(found, farm, hen, menu.drafts)
    elif phase == n.GIVING or phase == n.TAKING:
        _add(found, farm, hen, menu.gives if phase == n.GIVING else menu.takes)
    else:
        _add(found, farm, hen, [menu.eat, menu.decline])
        _add_by_kind(found, farm, hen, menu.pushes if phase == n.BLOCKED else menu.fights, hen.dice)
    if powers.is_timely(hen.power, phase):
        _add(found, farm, hen, menu.powers[hen.power])
    return found


def _add(found: list[int], farm: Farm, hen: Hen, acts: list[Act]) -> None:
    for act in acts:
        if fault(farm, hen, act) is None:
            found.append(act.number)


def _add_by_kind(
    found: list[int], farm: Farm, hen: Hen, groups: list[list[Act]], held: i64
) -> None:
    """Add from the groups of the faces or gems that are in a heap."""
    for kind, group in enumerate(groups):
        if count(held, kind):
            _add(found, farm, hen, group)


def sample(farm: Farm, hen: Hen, rng: Rng) -> i64:
    """A uniformly random legal action. The common phases draw candidates until one is legal."""
    phase = farm.phase
    if phase == n.ROLL:
        return _sample_roll(farm, hen, rng)
    if not powers.is_timely(hen.power, phase):
        if phase == n.TURN and not turns.is_stuck(farm, hen):
            return _sample_turn(farm, hen, rng)
        if phase == n.PLACING:
            return _sample_placing(farm, hen, rng)
    actions = moves(farm, hen)
    return actions[rng.below(len(actions))]


def _sample_roll(farm: Farm, hen: Hen, rng: Rng) -> i64:
    menu = farm.rules.menu
    faces = distinct(hen.dice - hen.locked)
    locks = size(faces)
    pick = rng.below(locks + (2 if hen.rerolls < farm.rules.rerolls else 1))
    if pick < locks:
        return menu.locks[nth(faces, pick)][0].number
    return menu.stop.number if pick == locks else menu.reroll.number


def _sample_placing(farm: Farm, hen: Hen, rng: Rng) -> i64:
    gems = distinct(farm.beak)
    while True:
        group = farm.rules.menu.placings[nth(gems, rng.below(size(gems)))]
        act = group[rng.below(len(group))]
        if egg.fault(farm, hen, act) is None:
            return act.number


def _sample_turn(farm: Farm, hen: Hen, rng: Rng) -> i64:
    menu = farm.rules.menu
    walks = menu.entries if hen.square == n.NONE else menu.moves
    walk_count = _count_by_face(walks, hen.dice)
    candidates = walk_count + _count_by_face(menu.scratches, hen.dice)
    while True:
        pick = rng.below(candidates)
        if pick < walk_count:
            act = _nth_by_face(walks, hen.dice, pick)
            cause = movement.fault(farm, hen, act)
        else:
            act = _nth_by_face(menu.scratches, hen.dice, pick - walk_count)
            cause = scratching.fault(farm, act)
        if cause is None:
            return act.number


def _count_by_face(groups: list[list[Act]], dice: i64) -> i64:
    total: i64 = 0
    face: i64 = 1
    while face <= n.FACES:
        if count(dice, face):
            total += len(groups[face])
        face += 1
    return total


def _nth_by_face(groups: list[list[Act]], dice: i64, index: i64) -> Act:
    face: i64 = 1
    while True:
        if count(dice, face):
            group = groups[face]
            if index < len(group):
                return group[index]
            index -= len(group)
        face += 1

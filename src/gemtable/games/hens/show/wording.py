"""Prompts and the parts of a score, as messages."""

from gemtable.core.text import Message
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import fights, powers, turns
from gemtable.games.hens.rules.heap import count, one, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.terms import card_word, gem_word, gem_words


def prompt(farm: Farm, seat: int) -> Message:
    hen, phase = farm.hens[seat], farm.phase
    key = f"hens.prompt.{n.PHASES[phase]}"
    if phase == n.ROLL:
        return Message(key if hen.rerolls < farm.rules.rerolls else f"{key}.last")
    if phase == n.TURN:
        if turns.is_stuck(farm, hen):
            return Message(f"{key}.stuck")
        return Message(f"{key}.coop" if hen.square == n.NONE else key)
    if phase == n.BLOCKED:
        return Message(key if farm.trail else f"{key}.must", rival_seat=farm.rival)
    if phase == n.HEAVY_WEIGHT_CHOICE:
        return Message(key, rival_seat=farm.turn)
    if phase == n.PUSHED:
        return Message(key, rival_seat=farm.turn, gems=gem_words(farm.feed[hen.square]))
    if phase == n.PLACING:
        return Message(key, gems=gem_words(farm.beak))
    if phase == n.AFTER:
        if not powers.can_use(farm, hen):
            return Message(f"{key}.fight")
        choice = "both" if fights.can_fight(farm, hen) else "power"
        return Message(f"{key}.{choice}", card=card_word(hen.power))
    if phase == n.GIVING:
        return Message(key, rival_seat=farm.turn, size=farm.fight_roll)
    if phase == n.TAKING:
        return Message(key, rival_seat=fights.loser(farm))
    return Message(
        key if phase in (n.DRAFTING, n.EAT_AND_RUN_CHOICE, n.WASTE_NOT_CHOICE) else "core.prompt"
    )


def breakdown(farm: Farm, seat: int) -> list[tuple[Message, int]]:
    """A line for each decoration that counts, for its pinks, and for each type of unused gem."""
    hen, table = farm.hens[seat], farm.rules.table
    parts: list[tuple[Message, int]] = []
    for number, (spaces, gems) in enumerate(zip(farm.rules.sizes, hen.egg, strict=True), 1):
        points = table.before_penalty(spaces, gems)
        if size(gems) < spaces and points:
            parts.append((Message("hens.score.incomplete", decoration=number), points))
        elif size(gems) == spaces and type_of(gems) != n.NONE:
            gem = gem_word(type_of(gems))
            parts.append((Message("hens.score.complete", gem=gem, size=spaces), points))
        if penalty := table.penalty(spaces, gems):
            pinks = Message("hens.score.pink", decoration=number, count=count(gems, n.PINK))
            parts.append((pinks, penalty))
    for kind in range(n.GEM_TYPES):
        if held := count(hen.unused, kind):
            unused = Message("hens.score.unused", gem=gem_word(kind), count=held)
            parts.append((unused, table.unused(held * one(kind))))
    return parts or [(Message("hens.score.nothing"), 0)]

"""Prompts, refusals and the parts of a score, as messages."""

from gemtable.core.text import Message, Value
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import fights, notation, powers, turns
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, one, pieces, size
from gemtable.games.hens.rules.scoring import type_of
from gemtable.games.hens.rules.state import Farm


def gem_word(gem: int) -> Message:
    return Message(f"hens.gem.{n.GEMS[gem]}")


def gem_words(gems: int) -> list[Message]:
    return [gem_word(gem) for gem in pieces(gems)]


def card_word(card: int) -> Message:
    return Message(f"hens.card.{n.CARDS[card]}")


def die_word(face: int) -> Value:
    return Message("hens.wild") if face == n.WILD else face


def line_word(farm: Farm, line: int) -> Message:
    kind, name = farm.rules.garden.line_name(line).split()
    return Message(f"hens.{kind}", name=name)


def terms(farm: Farm, act: Act) -> dict[str, Value]:
    """All that an action names, as values for a message."""
    named: dict[str, Value] = {}
    if act.die:
        named["die"] = act.die if act.kind == n.LOCK else die_word(act.die)
    if act.card != n.NONE:
        named["card"] = card_word(act.card)
    if act.gem != n.NONE:
        named["gem"] = gem_word(act.gem)
    if act.decoration != n.NONE:
        named["decoration"] = act.decoration + 1
    if act.rival != n.NONE:
        named["rival_seat"] = act.rival
    if act.square != n.NONE:
        named["square"] = farm.rules.garden.name(act.square)
    if act.line != n.NONE:
        named["line"] = line_word(farm, act.line)
    if act.old_line != n.NONE:
        named["old_line"] = line_word(farm, act.old_line)
    return named


def refusal(farm: Farm, fault: str, act: Act) -> Message:
    values = terms(farm, act)
    if fault == "wrong_size":
        values["size"] = farm.fight_roll
    elif fault == "power_untimely":
        values["effect"] = Message(f"hens.card.{n.CARDS[act.card]}.when")
    return Message(f"hens.why.{fault}", **values)


def chance_refusal(fault: str, outcome: int) -> Message:
    return Message(f"hens.why.{fault}", text=notation.outcome_text(outcome))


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
    if phase == n.BRACE:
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
    return Message(key if phase in (n.DRAFTING, n.SNATCH, n.TIDY) else "core.prompt")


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

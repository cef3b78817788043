"""The log: what an action does, and what follows from it before anybody acts again."""

from typing import cast

from gemtable.core.contract import CHANCE
from gemtable.core.text import Message, Value
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import fights, scatter, turns
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import pieces, size
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.terms import (
    card_word,
    die_word,
    gem_word,
    gem_words,
    line_word,
    terms,
)
from gemtable.games.hens.show import previews

_PLAIN_KINDS = (n.SCRATCH, n.DISCARD, n.ASIDE, n.FIGHT, n.DRAFT)


def _line(key: str, **values: Value) -> Message:
    return Message(f"hens.log.{key}", **values)


def narrate(farm: Farm, actor: int, action: int) -> list[Message]:
    after = cast(Farm, farm.copy())
    after.play(actor, action)
    if farm.phase == n.HEN_DICE:
        return []
    if farm.phase == n.ROLL:
        hen = farm.hens[actor]
        finished = after.hens[actor].stopped or after.phase not in (n.ROLL, n.HEN_DICE)
        return [_line("stop", seat=actor, dice=pieces(hen.dice))] if finished else []
    if actor == CHANCE:
        lines = _chance(farm, after, action)
    else:
        lines = _seat(farm, after, actor, farm.rules.menu.all[action])
    return lines + _sequel(farm, after)


def _chance(farm: Farm, after: Farm, outcome: int) -> list[Message]:
    garden, face = farm.rules.garden, outcome - n.BEFORE_FACES
    if farm.phase == n.FARMER_DICE:
        first = [] if any(farm.marks) else [_line("round", round=farm.round + 1)]
        line = face - 1 if scatter.marks_rows(farm) else garden.rows + face - 1
        return [*first, _line("farmer", line=line_word(farm, line))]
    if farm.phase in (n.SCATTER, n.SCRATCHING):
        at = farm.cursor if farm.phase == n.SCATTER else garden.crossing(farm.line, farm.cursor)
        return [_line("gem", gem=gem_word(outcome), square=garden.name(at))]
    if farm.phase == n.DEAL:
        return [_line("card", card=card_word(outcome - n.FIRST_CARD))]
    if farm.phase == n.FIGHT_ROLL:
        return [_line("brawl", seat=farm.turn, die=face), _fight_result(farm, after, face)]
    if farm.phase == n.CLEVER_ROLL:
        return [_line("rethink", seat=farm.turn, die=die_word(face))]
    lines = [_line(n.PHASES[farm.phase], seat=farm.turn, die=face)]
    if after.phase not in (n.PECKING_ORDER, n.ROLL_OFF):
        order = sorted(range(len(after.hens)), key=lambda seat: after.hens[seat].place)
        lines.append(_line("order", order_seat=order))
    return lines


def _fight_result(farm: Farm, after: Farm, face: int) -> Message:
    if after.phase not in (n.GIVING, n.TAKING):
        return _line("brawl.nothing")
    key = "brawl.give" if after.phase == n.GIVING else "brawl.take"
    return _line(key, seat=fights.winner(after), rival_seat=fights.loser(after), size=face)


def _seat(farm: Farm, after: Farm, seat: int, act: Act) -> list[Message]:
    values = {"seat": seat, **terms(farm, act)}
    if act.kind in _PLAIN_KINDS:
        return [_line(n.KINDS[act.kind], **values)]
    if act.kind == n.POWER:
        return [_line(n.CARDS[act.card], **values)]
    if act.kind in (n.PLACE, n.REPLACE):
        return _placing(farm, after, seat, act, values)
    if act.kind in (n.GIVE, n.TAKE):
        other = farm.turn if act.kind == n.GIVE else fights.loser(farm)
        return [_line(n.KINDS[act.kind], **values, rival_seat=other)]
    power = [] if act.card == n.NONE else [_line("power", seat=seat, card=card_word(act.card))]
    if act.kind == n.WALK:
        return power + _walk(previews.tried(farm, seat, act), seat, act)
    if act.kind == n.PUSH and after.phase == n.HEAVY_WEIGHT_CHOICE:
        return [*power, _line("push.try", seat=seat, rival_seat=farm.rival)]
    if act.kind == n.PUSH:
        return [*power, _push(previews.shoved(farm, seat, act))]
    if farm.phase == n.HEAVY_WEIGHT_CHOICE:
        return [_push(previews.tried(farm, seat, act))]
    if act.kind == n.PASS and farm.phase in (n.BLOCKED, n.PUSHED):
        return [_line(f"pass.{n.PHASES[farm.phase]}", seat=seat)]
    return []


def _walk(walked: Farm, seat: int, act: Act) -> list[Message]:
    lines = []
    if walked.trail:
        square = walked.rules.garden.name(walked.hens[seat].square)
        key = "move" if act.square == n.NONE else "enter"
        lines.append(_line(key, seat=seat, square=square, die=die_word(act.die)))
    if walked.phase == n.BLOCKED:
        lines.append(_line("blocked", seat=seat, rival_seat=walked.rival))
    return lines


def _push(shoved: Farm) -> Message:
    name = shoved.rules.garden.name
    return _line(
        "push",
        seat=shoved.turn,
        rival_seat=shoved.rival,
        to=name(shoved.hens[shoved.rival].square),
        square=name(shoved.hens[shoved.turn].square),
    )


def _placing(
    farm: Farm, after: Farm, seat: int, act: Act, values: dict[str, Value]
) -> list[Message]:
    if removed := previews.removed_by(farm, seat, act):
        lines = [_line("replace", **values, gems=gem_words(removed))]
    else:
        lines = [_line("place", **values)]
    spaces, gems = farm.rules.sizes[act.decoration], after.hens[seat].egg[act.decoration]
    if size(gems) == spaces:
        points = farm.rules.table.decoration(spaces, gems)
        lines.append(_line("complete", decoration=act.decoration + 1, count=points))
    return lines


def _sequel(farm: Farm, after: Farm) -> list[Message]:
    """A meal that begins, or the end of the game."""
    if after.phase == n.ENDED:
        return [_line(f"end.{turns.ending(after)}")]
    same_meal = farm.phase == n.PLACING and size(farm.beak) > 1
    if after.phase == n.PLACING and after.plate != n.NONE and not same_meal:
        square = farm.rules.garden.name(after.plate)
        return [_line("eat", seat=after.eater, gems=gem_words(after.beak), square=square)]
    return []

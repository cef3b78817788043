"""Why an action is not legal, in the game's words."""

from gemtable.core.bits import has_bit
from gemtable.core.text import Message, Value
from gemtable.games.galactic.rules import legal
from gemtable.games.galactic.rules.actions import BUY, CHOOSE, DIG, FLY, PASS, PEARLS, VERBS
from gemtable.games.galactic.rules.constants import (
    BONUS_DIGGING,
    CHOOSING,
    DECIDING,
    DIGGING,
    NOTHING,
    label,
)
from gemtable.games.galactic.rules.notation import kind_of
from gemtable.games.galactic.rules.shapes import Square, shape_of
from gemtable.games.galactic.rules.sheets import name_of
from gemtable.games.galactic.rules.squareset import meets
from gemtable.games.galactic.rules.state import Mine, Position


def _say(key: str, **values: Value) -> Message:
    return Message(f"galactic.no.{key}", **values)


def of_outcome(state: Position) -> Message:
    return Message("galactic.white_due" if state.blue else "galactic.blue_due")


def of_action(mine: Mine, action: int, blue: int, white: int) -> Message:
    """The reason against an action that `legal.allows` has refused."""
    offered = mine.asteroid.offered(blue, white)
    if FLY < action < CHOOSE:
        return _decision(mine, action, blue, white)
    if mine.phase == DECIDING:
        return _say("decide_first")
    if action == PASS:
        return _say("pass_in_flight" if mine.flying else _MUST_DIG[mine.phase])
    if CHOOSE <= action < mine.asteroid.first_placement:
        return _choice(mine, action - CHOOSE, offered)
    if not legal.may_place(mine, offered):
        return _say("choose_first")
    if action != FLY:
        return _placement(mine, action)
    if mine.flying:
        return _say("flying")
    return _say("landing" if mine.uranium() else "uranium")


_MUST_DIG = {CHOOSING: "pass_roll", DIGGING: "pass_pattern", BONUS_DIGGING: "pass_bonus"}


def _decision(mine: Mine, action: int, blue: int, white: int) -> Message:
    asteroid = mine.asteroid
    if action < PEARLS:
        return _say("number", blue=blue, white=white) if mine.owes_number() else _say("getterite")
    if action < BUY:
        if mine.multiplier != NOTHING:
            return _say("pearls_fixed", element=label(mine.multiplier))
        if not mine.owes_multiplier():
            return _say("pearls")
        return _say("multiplier", elements=[label(e) for e in asteroid.multipliers])
    if not mine.may_buy:
        return _say("purchase", number=asteroid.purchase_at)
    if action - BUY not in asteroid.tracks.purchases:
        return _say("for_sale", elements=[label(e) for e in asteroid.purchases])
    return _say("full", element=label(action - BUY))


def pattern_label(mine: Mine, index: int) -> Message:
    pattern = mine.asteroid.roll_sheet.patterns[index]
    return Message(f"galactic.pattern.{pattern.die}", face=f"{pattern.face}{pattern.option}")


def _choice(mine: Mine, pattern: int, offered: int) -> Message:
    if mine.phase != CHOOSING:
        return _say("chosen")
    if mine.flying:
        return _say("flying")
    if not has_bit(offered, pattern) and not mine.uranium():
        return _say("not_rolled", pattern=pattern_label(mine, pattern))
    return _say("room", pattern=pattern_label(mine, pattern))


def _placement(mine: Mine, action: int) -> Message:
    notation = mine.asteroid.notation
    verb, squares = notation.placement(action)
    if mine.phase != BONUS_DIGGING and verb != DIG:
        return _say("pattern_first" if mine.phase == DIGGING else "none_pending")
    if mine.phase == BONUS_DIGGING and verb == DIG:
        return _say("pattern_done")
    kind = notation.kinds.index(kind_of(verb, shape_of(squares)))
    if mine.bundle().find(mine.held(), kind) < 0:
        return _say("single" if mine.phase == CHOOSING else f"shape.{VERBS[verb]}")
    if (blocked := _blocked(mine, squares)) is not None:
        return blocked
    spot = mine.asteroid.spots[action]
    if spot is not None and meets(spot.cover, mine.anchor()):
        return _say("rest")
    if mine.flying:
        return _say("edge_flight")
    if mine.phase == DIGGING and mine.joins_only_earlier():
        return _say("apart_earlier")
    return _say("edge_first" if mine.last is None else "apart")


def _blocked(mine: Mine, squares: list[Square]) -> Message | None:
    sheet, notation = mine.asteroid.sheet, mine.asteroid.notation
    ground = dict(sheet.ground)
    dug = {square for dig in mine.digs() for square in notation.placement(dig.spot.action)[1]}
    for square in squares:
        if square not in ground:
            return _say(
                "boulder" if square in sheet.boulders else "outside", square=name_of(square)
            )
        if square in dug:
            return _say("dug", square=name_of(square))
    return None

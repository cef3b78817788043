"""An action in plain words, as the coach suggests it."""

import re
from typing import cast

from gemtable.core.contract import CHANCE, State
from gemtable.core.text import Message, Value
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.terms import terms
from gemtable.games.hens.show.view import directions


def phrase(state: State, seat: int, action: int) -> Message:
    """Walks that end alike are told apart by their steps."""
    farm = cast(Farm, state)
    acts = farm.rules.menu.all
    act = acts[action]
    words = _phrase(farm, seat, act)
    if act.kind == n.WALK and any(
        other.number != action and other.die == act.die and _phrase(farm, seat, other) == words
        for other in (acts[number] for number in farm.legal(seat))
        if other.kind == n.WALK and other.square == act.square
    ):
        steps = [Message(f"hens.ui.way.{way}") for way in directions(act.route)]
        return Message("hens.move.by", move=words, steps=steps)
    return words


def caption(state: State, actor: int, action: int) -> Message | None:
    """The log passes over the roll's steps, and over what a hen merely leaves undone."""
    farm = cast(Farm, state)
    if actor == CHANCE:
        return Message("hens.caption.die", seat=farm.turn, die=action - n.BEFORE_FACES)
    act = farm.rules.menu.all[action]
    if act.kind == n.PASS:
        return Message(f"hens.caption.pass.{n.PHASES[farm.phase]}", seat=actor)
    if act.kind in (n.LOCK, n.REROLL):
        return Message(f"hens.caption.{n.KINDS[act.kind]}", seat=actor, die=act.die)
    return None


def aside(state: State, seat: int, action: int) -> Message | None:
    """The notation knows a rival by its number."""
    act = cast(Farm, state).rules.menu.all[action]
    return Message("hens.do.fight", seat=act.rival) if act.kind == n.FIGHT else None


def _phrase(farm: Farm, seat: int, act: Act) -> Message:
    values = terms(farm, act)
    if act.kind == n.PASS:
        return Message(f"hens.do.pass.{n.PHASES[farm.phase]}")
    if act.kind == n.POWER:
        return _power(values)
    if wild := re.search(r"\bw(\d)\b", act.text):
        values["die"] = Message("hens.move.wild", pips=wild[1])
    name, effect = n.KINDS[act.kind], farm.preview(seat, act.number)
    if act.kind == n.PUSH:
        name, values["square"] = "push.die" if act.die else "push", effect["slides_to"]
    elif act.kind == n.WALK:
        name = "bump" if effect["bumps"] else "walk"
        if "square" in values:
            name, values["ramp"] = f"{name}.enter", values["square"]
        values["square"] = effect["bumps"] or effect["path"][-1]
    move = Message(f"hens.move.{name}", **values)
    if act.card == n.NONE or act.kind == n.DRAFT:
        return move
    return Message("hens.move.with", move=move, card=values["card"])


def _power(values: dict[str, Value]) -> Message:
    if "line" in values:
        return Message("hens.move.power.shift", **values)
    aims = [values[name] for name in ("gem", "square", "die") if name in values]
    return Message(f"hens.move.power{'.on' if aims else ''}", card=values["card"], aim=aims)

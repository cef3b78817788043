"""An action in plain words, as the coach suggests it."""

from typing import cast

from gemtable.core.contract import State
from gemtable.core.text import Message
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.terms import terms

_AIMS = ("line", "gem", "square", "die")
"""What a power may be used on, the most telling first."""


def phrase(state: State, seat: int, action: int) -> Message:
    farm = cast(Farm, state)
    act, effect = farm.rules.menu.all[action], state.preview(seat, action)
    values = terms(farm, act)
    if act.kind == n.PASS:
        return Message(f"hens.do.pass.{n.PHASES[farm.phase]}")
    if act.kind == n.POWER:
        aim = next((values[name] for name in _AIMS if name in values), None)
        if aim is None:
            return Message("hens.move.power", card=values["card"])
        return Message("hens.move.power.on", card=values["card"], aim=aim)
    name = n.KINDS[act.kind]
    if act.kind == n.PUSH:
        values["square"] = effect["slides_to"]
    elif act.kind == n.WALK and effect["bumps"]:
        name, values["square"] = "bump", effect["bumps"]
    elif act.kind == n.WALK:
        values["square"] = effect["path"][-1]
    move = Message(f"hens.move.{name}", **values)
    if act.card == n.NONE or act.kind == n.DRAFT:
        return move
    return Message("hens.move.with", move=move, card=values["card"])

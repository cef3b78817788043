"""Why an action is refused: the *fault* that its heading found, in the game's words."""

from gemtable.core.text import Message
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import notation
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.terms import terms


def of_action(farm: Farm, fault: str, act: Act) -> Message:
    values = terms(farm, act)
    if fault == "wrong_size":
        values["size"] = farm.fight_roll
    elif fault == "power_untimely":
        values["effect"] = Message(f"hens.card.{n.CARDS[act.card]}.when")
    return Message(f"hens.why.{fault}", **values)


def of_outcome(fault: str, outcome: int) -> Message:
    return Message(f"hens.why.{fault}", text=notation.write_outcome(outcome))

"""The things that an action names, as parts of messages."""

from gemtable.core.text import Message, Value
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import pieces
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

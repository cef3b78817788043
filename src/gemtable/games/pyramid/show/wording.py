"""The game's things as parts of messages."""

from gemtable.core.text import Message
from gemtable.games.pyramid.rules.cards import Card, Group
from gemtable.games.pyramid.rules.cubes import colour_name


def colour(kind: int) -> Message:
    return colour_name(kind)


def colours(group: Group) -> list[Message]:
    return [colour(kind) for kind in group.colours]


def card(gem_card: Card) -> Message:
    """A card in words, such as "3 yellow (+1) and 3 others"."""
    first, *rest = gem_card.groups
    words = _group(first)
    for group in rest:
        is_remainder = len(rest) == 1 and len(group.colours) > len(first.colours)
        words = Message("pyramid.card.and", first=words, second=_group(group, is_remainder))
    return words


def _group(group: Group, is_remainder: bool = False) -> Message:
    names, *others = colours(group)
    for other in others:
        names = Message("pyramid.card.or", first=names, second=other)
    words = Message("pyramid.card.group", count=group.limit, colours=names)
    if is_remainder:
        words = Message("pyramid.card.others", count=group.limit)
    return Message("pyramid.card.bonus", group=words, points=group.bonus) if group.bonus else words

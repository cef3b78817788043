# mypyc: compile
"""Gem cards: what a hand may hold, and their notation, such as `y3+1/rbg3`."""

import re
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.errors import BadNotation
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.games.pyramid.rules.cubes import (
    COLOURS,
    INITIALS,
    colour_name,
    count,
    every,
    size,
)

LARGEST_HAND: Final = 16
_GROUP: Final = re.compile(r"([rbgy]+)([0-9]{1,2})(?:\+([0-9]{1,2}))?")


class Group(NamedTuple):
    """Colours that share a limit, and the points for reaching it."""

    colours: tuple[int, ...]
    limit: int
    bonus: int


@final
class Card:
    """Groups that hold each colour once. Piles given to it count clear cubes only once named."""

    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.text = "/".join([_group_text(group) for group in groups])
        #: The same for every spelling of one card.
        self.key = frozenset(groups)
        self.capacity: i64 = sum([group.limit for group in groups])
        # By colour: its group's pile mask and limit. A bonus stands under its group's first colour.
        self._masks = vec[i64]([0] * COLOURS)
        self._limits = vec[i64]([0] * COLOURS)
        self._bonuses = vec[i64]([0] * COLOURS)
        for group in groups:
            self._bonuses[group.colours[0]] = group.bonus
            for colour in group.colours:
                self._masks[colour] = sum([int(every(other)) for other in group.colours])
                self._limits[colour] = group.limit

    def group_of(self, colour: int) -> Group:
        return next(group for group in self.groups if colour in group.colours)

    def room(self, pile: i64, colour: i64) -> i64:
        """How many more cubes the colour's group can take."""
        return self._limits[colour] - size(pile & self._masks[colour])

    def wrong_cubes(self, pile: i64, bag: i64) -> i64:
        """How many cubes in the bag would be a mistake on top of the pile."""
        wrong: i64 = 0
        for colour in range(i64(COLOURS)):
            if self.room(pile, colour) == 0:
                wrong += count(bag, colour)
        return wrong

    def bonus(self, pile: i64) -> i64:
        """The points for the groups that the pile fills."""
        points: i64 = 0
        for colour in range(i64(COLOURS)):
            if self._bonuses[colour] and self.room(pile, colour) == 0:
                points += self._bonuses[colour]
        return points


def read_card(text: str) -> Card:
    """The card that a text describes, in any case, spacing and order, or BadNotation."""
    groups = [_read_group(part, text) for part in "".join(text.lower().split()).split("/")]
    listed = [colour for group in groups for colour in group.colours]
    for colour in range(COLOURS):
        if listed.count(colour) != 1:
            key = "pyramid.card.twice" if colour in listed else "pyramid.card.lacks"
            raise BadNotation(Message(key, card=shown(text), colour=colour_name(colour)))
    # A featured colour comes first, and of two pairs the one with red.
    groups.sort(key=lambda group: (len(group.colours), group.colours[:-1] != (0,)))
    card = Card(groups)
    if card.capacity > LARGEST_HAND:
        raise BadNotation(Message("pyramid.card.large", card=shown(text), limit=LARGEST_HAND))
    return card


def _read_group(part: str, text: str) -> Group:
    found = _GROUP.fullmatch(part)
    if found is None:
        raise BadNotation(Message("pyramid.card.malformed", card=shown(text)))
    if int(found[2]) == 0:
        raise BadNotation(Message("pyramid.card.no_room", card=shown(text)))
    colours = tuple(sorted([INITIALS.index(letter) for letter in found[1]]))
    return Group(colours, int(found[2]), int(found[3] or 0))


def _group_text(group: Group) -> str:
    letters = "".join([INITIALS[colour] for colour in group.colours])
    return f"{letters}{group.limit}" + (f"+{group.bonus}" if group.bonus else "")

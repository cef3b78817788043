# mypyc: compile
"""The colours, and piles of cubes such as the bag or a hand.

A pile is one number with ten bits for each colour, so piles add and subtract as numbers do.
"""

from typing import Final, Literal, TypeAlias, cast, get_args

from mypy_extensions import i64

from gemtable.core.text import Message

NONE: Final = -1
"""No cube, or no card."""
CLEAR: Final = 4
COLOURS: Final = 4
"""Red, blue, green and yellow, which are also the seats. With clear there are `KINDS` of cube."""
KINDS: Final = 5
Colour: TypeAlias = Literal["red", "blue", "green", "yellow"]
Kind: TypeAlias = Literal[Colour, "clear"]
COLOUR_NAMES: Final[tuple[Colour, ...]] = get_args(Colour)
NAMES: Final[tuple[str, ...]] = get_args(Kind)
INITIALS: Final = "rbgy"

_BITS: Final = 10
_FIELD: Final = 1023
_COLOURED: Final = (1 << 40) - 1


def one(kind: i64) -> i64:
    """The pile of a single cube."""
    return 1 << kind * _BITS


def every(kind: i64) -> i64:
    """The mask that keeps a pile's cubes of one kind."""
    return _FIELD << kind * _BITS


def count(pile: i64, kind: i64) -> i64:
    return pile >> kind * _BITS & _FIELD


def coloured(pile: i64) -> i64:
    """The pile without its clear cubes."""
    return pile & _COLOURED


def size(pile: i64) -> i64:
    """How many cubes the pile has. Folding it onto itself adds the fields up."""
    folded = pile + (pile >> 2 * _BITS)
    return (folded + (folded >> _BITS) + (pile >> 4 * _BITS)) & _FIELD


def pile_of(counts: list[int]) -> i64:
    """The pile with those counts, in the order of `NAMES`."""
    pile: i64 = 0
    for kind, number in enumerate(counts):
        pile += one(kind) * number
    return pile


def by_name(pile: i64, kinds: int = KINDS) -> dict[Kind, int]:
    return {cast(Kind, NAMES[kind]): count(pile, kind) for kind in range(kinds)}


def kinds_in(pile: i64) -> list[int]:
    return [kind for kind in range(KINDS) if count(pile, kind)]


def nth(pile: i64, index: i64) -> i64:
    """The kind of one cube of the pile, counting from 0 in the order of `NAMES`."""
    kind: i64 = 0
    index -= pile & _FIELD
    while index >= 0:
        kind += 1
        index -= count(pile, kind)
    return kind


def colour_name(kind: int) -> Message:
    """The kind's name for players."""
    return Message(f"pyramid.colour.{NAMES[kind]}")

# mypyc: compile
"""The fifteen elements, a count of each packed into one word, and the phases."""

from typing import Final, Literal, TypeAlias, get_args

from mypy_extensions import i64

from gemtable.core.text import Message

RHODIUM: Final = 0
TITANIUM: Final = 1
PLATINUM: Final = 2
GOLD: Final = 3
DIAMOND: Final = 4
STELLARITE: Final = 5
GETTERITE: Final = 6
SPACE_PEARLS: Final = 7
NEBULITE: Final = 8
CRESCENTITE: Final = 9
LINEARITE: Final = 10
BOULDERITE: Final = 11
LITHIUM: Final = 12
EXPLODIUM: Final = 13
URANIUM: Final = 14
ELEMENTS: Final = 15
NOTHING: Final = -1

METALS: Final = (RHODIUM, TITANIUM, PLATINUM)

ElementName: TypeAlias = Literal[
    "rhodium",
    "titanium",
    "platinum",
    "gold",
    "diamond",
    "stellarite",
    "getterite",
    "space_pearls",
    "nebulite",
    "crescentite",
    "linearite",
    "boulderite",
    "lithium",
    "explodium",
    "uranium",
]
NAMES: Final[tuple[ElementName, ...]] = get_args(ElementName)
CODES: Final[tuple[str, ...]] = (
    *("Rh", "Ti", "Pt", "Go", "Di", "St", "Ge", "Pe"),
    *("Ne", "Cr", "Ln", "Bo", "Li", "Ex", "Ur"),
)
"""The two letters that stand for each element in a drawing."""

LONGEST_TRACK: Final = 15
"""The most that an element's four bits can hold."""


# The phases of a seat's round.
CHOOSING: Final = 0
"""It picks a pattern; if no rolled one fits, it may dig a single square or pass."""
DIGGING: Final = 1
DECIDING: Final = 2
"""It owes a Getterite's number, the Pearls' multiplier or the Gold purchase."""
BONUS_DIGGING: Final = 3
Phase: TypeAlias = Literal["choosing", "digging", "deciding", "bonus"]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)
"""As views and tensors spell them."""

NO_REWARD: Final = -1
NO_PATTERN: Final = -1


def count_of(counts: i64, element: i64) -> i64:
    return (counts >> (4 * element)) & LONGEST_TRACK


def one(element: i64) -> i64:
    """What adds one of the element to packed counts."""
    unit: i64 = 1
    return unit << (4 * element)


def unpack(counts: i64) -> list[int]:
    return [count_of(counts, element) for element in range(ELEMENTS)]


def label(element: int) -> Message:
    """The element's name for players."""
    return Message(f"galactic.element.{NAMES[element]}")

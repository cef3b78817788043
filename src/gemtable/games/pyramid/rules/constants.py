# mypyc: compile
"""The phases of a turn. Views name them by `PHASES`."""

from typing import Final, Literal, TypeAlias, get_args

DEALING: Final = 0  # chance turns up a gem card
DRAWING: Final = 1  # chance draws a cube from the bag
CHOOSING: Final = 2  # the seat chooses a gem card
MUST_DRAW: Final = 3
MAY_DRAW: Final = 4
MISTAKE: Final = 5
NAMING: Final = 6  # the seat names a colour for each clear cube
BUILDING: Final = 7
ENDED: Final = 8
Phase: TypeAlias = Literal[
    "dealing",
    "pulling",
    "taking",
    "must_draw",
    "may_draw",
    "mistake",
    "naming",
    "building",
    "ended",
]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

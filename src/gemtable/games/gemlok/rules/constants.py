# mypyc: compile
"""The constants that Gemlok's modules share. They are plain numbers, which compile to fast code."""

from typing import Final, Literal, TypeAlias, get_args

# The phases.
PLACING: Final = 0
STARTING: Final = 1
"""The seats roll one die in turn, until a GEMLOK says who starts."""
ROLLING: Final = 2
MOVING: Final = 3
BUMPING: Final = 4
"""A bumped pawn is in the mover's hand."""
DECLARING: Final = 5
"""The turn is played, and its seat may declare the end."""
ENDED: Final = 6
Phase: TypeAlias = Literal[
    "placing", "starting", "rolling", "playing", "bumping", "closing", "over"
]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)
"""As views and tensors spell them."""

GEMLOK: Final = 0
"""A die's face; its patterns count from 1."""

NONE: Final = -1
"""No square, pawn, seat or face."""

SEAT_SHIFT: Final = 4
"""A seat's pawns are numbered from `seat << SEAT_SHIFT`."""

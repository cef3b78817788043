"""The few numbers behind the bots' judgement. `python -m benchmarks.galactic_fit` finds them.

They describe digging in general, and none belongs to a sheet or a track, so any edition uses them.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    round_squares: float = 5.0
    """The squares that a round still to be played counts for."""
    bonus_squares: float = 1.0
    """What a square of a pending bonus dig counts for; `blast_squares` is an explosion's."""
    blast_squares: float = 0.6
    aim: float = 2.2
    """How much likelier a square with an element is to be dug than just any."""
    resolve: float = 3.5
    """The same for the squares that a row or column lacks; `boulder_resolve` is a boulder's."""
    boulder_resolve: float = 3.5
    follow_through: float = 0.9
    """The chance that a goal in reach is completed."""
    bonus_worth: float = 1.6
    """The points for a square of a bonus dig yet to be earned; `blast_worth` is an explosion's."""
    blast_worth: float = 0.9
    purchase_worth: float = 4.0
    uranium_worth: float = 2.5
    """What a Uranium is worth, beyond its points, while there is time to spend it."""
    frontier_worth: float = 0.1
    """The points for each undug square beside a dug one."""
    doubt: float = 1.0
    """How far the least of several uncertain counts falls below the least of their means."""

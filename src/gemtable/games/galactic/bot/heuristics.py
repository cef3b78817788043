# mypyc: compile
"""The few numbers behind the rules of thumb. None belongs to a sheet or a track, so any edition uses them.

An evolution strategy found them, raising greedy digging's solo score on eight generated sheets.
`normal` is the yardstick of the other levels and of the lab, so they stay as they are.
"""

from typing import Final, final

DRIFT: Final = [1.0, 0.963, 0.952, 0.969, 1.004, 1.047, 1.095, 1.144, 1.187, 1.255]
"""Mean final scores over mean outlooks, from the end of a game back to its start.

The weights are fitted to choose well, not to foretell; this makes their values into forecasts.
"""


@final
class Heuristics:
    round_squares: float = 4.08
    """The squares that a round still to be played counts for."""
    bonus_squares: float = 1.11
    """What a square of a pending bonus dig counts for; `blast_squares` is an explosion's."""
    blast_squares: float = 0.41
    aim: float = 4.39
    """How much likelier a square with an element is to be dug than just any."""
    resolve: float = 7.63
    """The same for the squares that a row or column lacks; `boulder_resolve` is a boulder's."""
    boulder_resolve: float = 15.32
    follow_through: float = 0.72
    """The chance that a goal in reach is completed."""
    bonus_worth: float = 6.9
    """The points for a square of a bonus dig yet to be earned; `blast_worth` is an explosion's."""
    blast_worth: float = 2.2
    purchase_worth: float = 5.08
    uranium_worth: float = 2.31
    """What a Uranium is worth, beyond its points, while there is time to spend it."""
    frontier_worth: float = 0.05
    """The points for each undug square beside a dug one."""
    doubt: float = 0.45
    """How far the least of several uncertain counts falls below the least of their means."""

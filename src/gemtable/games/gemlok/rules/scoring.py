# mypyc: compile
"""Scoring from the gems under a seat's pawns, for the table and for the score pad."""

from gemtable.core.text import Message
from gemtable.games.gemlok.edition import GEMS, Edition


def gem_name(gem: int) -> Message:
    """The name of gem number 1 to 9."""
    return Message(f"gemlok.gem.{GEMS[gem - 1]}")


def total(edition: Edition, gems: list[int]) -> int:
    """The score of pawns on those gem numbers, with 0 for a blank square."""
    return sum([edition.points[gem] for gem in gems])


def parts(edition: Edition, gems: list[int]) -> list[tuple[Message, int]]:
    """That score by kind of gem, from diamonds down. Kinds with no pawn are left out."""
    return [
        (
            Message("gemlok.part", gem=gem_name(gem), points=edition.points[gem]),
            gems.count(gem) * edition.points[gem],
        )
        for gem in range(len(GEMS), 0, -1)
        if gem in gems
    ]

"""Which work is cheap enough for the event loop: that whose cost no visitor can choose."""

from collections.abc import Sequence

from gemtable.games import find
from gemtable.table.encoding import loads
from gemtable.table.table import Table

PLAIN_SEATS = 8
PLAIN_VIEWERS = 32
SHORT_JOURNAL = 200_000
"""In characters: a few ordinary games' worth."""


def is_plain(table: Table) -> bool:
    """Whether it is on a built-in edition, with few seats."""
    game = table.play.game
    return game.players <= PLAIN_SEATS and game.spec.is_built_in(game.edition)


def replays_quickly(rows: Sequence[str]) -> bool:
    if sum(map(len, rows)) > SHORT_JOURNAL:
        return False
    setup = loads(rows[0])
    return find(setup["game"]).is_built_in(setup["edition"])

"""Gemlok: move pawns by the dice's patterns onto gems, bump rivals off them, and lock them in."""

from gemtable.core.options import Option
from gemtable.core.spec import GameSpec

SPEC = GameSpec(
    name="gemlok",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(
        Option("teams", "flag", False, players=4),
        Option("partner_locks", "flag", False, players=4, needs="teams"),
        Option("mirror", "flag", False),
        Option("must_move", "flag", False),
    ),
    one_view=True,
)

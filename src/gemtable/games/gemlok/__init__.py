"""Gemlok: move pawns by the dice's patterns onto gems, bump rivals off them, and lock them in."""

from gemtable.core.options import Option, house_rule
from gemtable.core.spec import GameSpec

SPEC = GameSpec(
    name="gemlok",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(
        Option("teams", "flag", False, players=4),
        Option("partner_locks", "flag", False, players=4, needs="teams"),
        Option("mirror", "flag", False, ruling=3),
        house_rule(5, "may_skip"),
        Option("must_move", "flag", False, ruling=6),
        house_rule(8, "clear_way"),
        house_rule(10, "declare_early"),
    ),
    one_view=True,
)

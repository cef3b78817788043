"""Gem Getter Galactic: everybody digs the same dice's patterns into an asteroid of their own."""

from gemtable.core.options import Option, house_rule
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json


def _names(sheets: list[Json]) -> tuple[str, ...]:
    return tuple(str(sheet["name"]).strip() for sheet in sheets)


SPEC = GameSpec(
    name="galactic",
    package=__name__,
    rules=1,
    players=range(1, 101),
    options=(
        Option("sheets", "per_seat", choices=lambda edition: _names(edition["dig_sheets"])),
        Option("roll_sheet", "choice", choices=lambda edition: _names(edition["roll_sheets"])),
        house_rule(2, "open_digs"),
        house_rule(3, "touch_earlier"),
        house_rule(6, "optional_bonus"),
    ),
    suggested="even",
)

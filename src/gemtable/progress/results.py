"""What a finished table means for each of its players."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from gemtable.core.results import side_totals
from gemtable.core.text import Json

RESULT_FORMAT = 1

Unrated = Literal["alone", "oneself", "earlier", "helped", "bot"]


def player_name(seat: Json) -> str:
    """A seat's name, without the number that tells it from another at the same table."""
    return re.sub(r" \(\d+\)$", "", seat["name"])


def places(table: Json) -> list[int]:
    """Each seat's, from 1, by a table's summary. The game's own winners come first."""
    sides = [seat["side"] for seat in table["seats"]]
    totals = side_totals(table["scores"], sides.__getitem__)
    merit = {side: (side in table["winners"], total) for side, total in totals.items()}
    return [1 + sum(other > merit[side] for other in merit.values()) for side in sides]


def why_unrated(
    table: Json, players: Sequence[str | None], bots: Mapping[str, float]
) -> Unrated | None:
    """`players` has each seat's, where it is a known person's."""
    people, seats, had = list(filter(None, players)), table["seats"], table["help"]
    if len(seats) == 1:
        return "alone"
    if len(set(people)) < len(people):
        return "oneself"
    # Of a table from before help was noted, nobody can say that it had none.
    if had is None:
        return "earlier"
    if any(had.values()) or table["guided"] or table["prepared"]:
        return "helped"
    if any(seat["kind"] == "bot" and seat["bot"] not in bots for seat in seats):
        return "bot"
    return None


def result_for(table: Json, seat: int, unrated: Unrated | None, rating: float | None) -> Json:
    """As it is stored. It outlasts the table, and so holds nobody else's name."""
    seats = table["seats"]
    rivals = [one for one in seats if one["side"] != seats[seat]["side"]]
    return {
        "format": RESULT_FORMAT,
        "seat": seat,
        "score": table["scores"][seat],
        "place": places(table)[seat],
        "sides": len({one["side"] for one in seats}),
        "people": sum(one["kind"] != "bot" for one in rivals),
        "bots": sorted({one["bot"] for one in rivals if one["kind"] == "bot"}),
        "unrated": unrated,
        "rating": rating and round(rating),
    }

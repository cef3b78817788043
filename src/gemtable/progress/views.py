"""Progress as its page shows it. `server/schema/players.py` has the shape."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import json

from gemtable.bots.grades import grade
from gemtable.core.strategy import strategy_for
from gemtable.core.text import Json
from gemtable.games import find
from gemtable.progress import ratings, terms
from gemtable.progress.ratings import Rating

RECENT = 20
"""How many of the latest games the coach weighs, and sums up."""


def progress(game: str, rows: Sequence[Json], rating: Rating | None) -> Json:
    """From a player's rows in `results`, the latest first."""
    spec = find(game)
    bots = terms.bot_ratings(spec)
    weighed = [json.decode(row["losses"]) for row in rows if row["losses"]]
    recent = [losses for losses in weighed if losses["decisions"]][:RECENT]
    decisions = sum(losses["decisions"] for losses in recent)
    kinds: dict[str, float] = defaultdict(float)
    for kind, points in (pair for losses in recent for pair in losses["kinds"].items()):
        kinds[kind] += points
    loss = sum(kinds.values()) / decisions if decisions else None
    return {
        "results": [_result(row) for row in rows],
        "rating": rating and {"mean": round(rating.mean), "doubt": round(rating.doubt)},
        "bots": bots,
        "even_match": rating and ratings.even_match(rating, bots),
        "loss": loss,
        "grade": None if loss is None else grade(loss, decisions, strategy_for(spec.build())),
        "kinds": [
            {"words": terms.kind_in_words(spec, kind).to_json(), "points": points / len(recent)}
            for kind, points in sorted(kinds.items(), key=lambda pair: -pair[1])
        ],
        "unweighed": len(unweighed(rows)),
    }


def unweighed(rows: Sequence[Json]) -> list[Json]:
    return [row for row in rows[:RECENT] if row["kept"] and not row["losses"]]


def _result(row: Json) -> Json:
    result, losses = json.decode(row["data"]), json.decode(row["losses"] or "{}")
    loss = sum(losses["kinds"].values()) / losses["decisions"] if losses.get("decisions") else None
    del result["format"], result["seat"]
    table = row["table_id"] if row["kept"] else None
    return {**result, "table": table, "at": round(row["at"] * 1000), "loss": loss}

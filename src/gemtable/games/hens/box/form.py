"""An edition's values as the built-in file spells them, for the editor."""

from gemtable.core.text import Json
from gemtable.games.hens.edition import COLUMN_LETTERS, Edition


def form(edition: Edition) -> Json:
    *ranked, pink = edition.gems
    gems: Json = {
        gem.name: {"count": gem.pieces, "points": list(gem.points), "unused": gem.unused}
        for gem in ranked
    }
    gems[pink.name] = {"count": pink.pieces, "penalty": edition.pink_penalty, "unused": pink.unused}
    return {
        "rounds": edition.rounds,
        "dice": edition.dice,
        "egg": list(edition.egg),
        "powers": list(edition.powers),
        "garden": {
            "rows": edition.rows,
            "columns": edition.columns,
            "capacity": edition.capacity,
            "ramps": [COLUMN_LETTERS[column] for column in edition.ramps],
        },
        "farmer": {"track": list(edition.track), "start": [space + 1 for space in edition.start]},
        "gems": gems,
    }

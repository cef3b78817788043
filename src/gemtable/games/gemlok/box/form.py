"""An edition's values as the built-in file spells them, for the editor."""

from itertools import pairwise

from gemtable.core.text import Json
from gemtable.games.gemlok.edition import COMPASS, GEMS, Edition, Path

_POINTS_OF_THE_COMPASS = {step: name for name, step in COMPASS.items()}


def form(edition: Edition) -> Json:
    starts = reversed(range(0, len(edition.gems), edition.columns))
    rows = [edition.gems[start : start + edition.columns] for start in starts]
    return {
        "pawns": edition.pawns,
        "rounds": edition.rounds,
        "bump": edition.bump,
        "board": "".join(" ".join(str(gem or ".") for gem in row) + "\n" for row in rows),
        "points": dict(zip(GEMS, edition.points[1:], strict=True)),
        "dice": [
            {"gemloks": die.gemloks, "patterns": [_steps(path) for path in die.patterns]}
            for die in edition.dice
        ],
    }


def _steps(path: Path) -> str:
    steps = [(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairwise([(0, 0), *path])]
    return " ".join(_POINTS_OF_THE_COMPASS[step] for step in steps)

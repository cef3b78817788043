"""Files of a game's own fitted numbers, valid for one edition. `weights` has those that `train` makes."""

import hashlib
import json
from functools import cache
from pathlib import Path

from gemtable.core.text import Json

FORMAT = 1


def read_fitted(path: Path, edition: Json) -> Json | None:
    """The file's weights, if they were made for this edition."""
    data = load_fitted(path)
    return data if data["edition"] == fingerprint(edition) else None


def write_fitted(path: Path, edition: Json, weights: Json) -> None:
    data = {"format": FORMAT, "edition": fingerprint(edition), **weights}
    text = json.dumps(data, separators=(",", ":")).replace("],", "],\n")
    path.write_text(text + "\n", encoding="utf-8")


def fingerprint(edition: Json) -> str:
    """Equal for editions that differ only in name."""
    parts = {key: value for key, value in edition.items() if key != "name"}
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


@cache
def load_fitted(path: Path) -> Json:
    """The whole file, whatever it was made for."""
    data: Json = json.loads(path.read_bytes())
    return data

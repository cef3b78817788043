"""Files of weights that self-play fitted to one edition. They are of no use on any other."""

import hashlib
import json
from functools import cache
from pathlib import Path

from gemtable.core.text import Json

FORMAT = 1


def read_fitted(path: Path, edition: Json) -> Json | None:
    """The file's weights, if they were made for this edition."""
    data = load_fitted(path)
    return data if data["edition"] == _fingerprint(edition) else None


def write_fitted(path: Path, edition: Json, weights: Json) -> None:
    data = {"format": FORMAT, "edition": _fingerprint(edition), **weights}
    text = json.dumps(data, separators=(",", ":")).replace("],", "],\n")
    path.write_text(text + "\n", encoding="utf-8")


def _fingerprint(edition: Json) -> str:
    parts = {key: value for key, value in edition.items() if key != "name"}
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


@cache
def load_fitted(path: Path) -> Json:
    """The whole file, whatever it was made for."""
    data: Json = json.loads(path.read_bytes())
    return data

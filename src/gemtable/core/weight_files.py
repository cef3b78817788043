"""A file of `expert`'s weights: an edition, and the networks that were trained on it."""

import json
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gemtable.core import files
from gemtable.core.fields import Field
from gemtable.core.fitted import fingerprint
from gemtable.core.folders import data_folder
from gemtable.core.network import Matrix, Weights
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message

FORMAT = 1
LARGEST_WEIGHT = 10_000
_MOST_NETWORKS = 200
_MOST_ROWS = 20_000
_SUFFIX = ".weights.json"


class WeightFile(NamedTuple):
    edition: Json
    networks: dict[str, Weights]
    """By the name of what each is for: a player count, say, or a sheet."""
    source: str = "weights"
    progress: Json | None = None
    """How far an unfinished training has come."""

    def dumps(self, spec: GameSpec) -> str:
        data = {
            "format": FORMAT,
            "game": spec.name,
            "edition": self.edition,
            **({"progress": self.progress} if self.progress else {}),
            "networks": [{"for": key, "tables": one} for key, one in self.networks.items()],
        }
        return json.dumps(data, separators=(",", ":")).replace("]],", "]],\n") + "\n"


def contents(spec: GameSpec, edition: Json) -> Json:
    """What tells editions apart: neither their names nor their spelling. Callers share the result."""
    return _contents(spec, json.dumps(edition))


@lru_cache(maxsize=32)
def _contents(spec: GameSpec, edition: str) -> Json:
    return spec.plain(json.loads(edition)) | {"name": ""}


def trained_path(spec: GameSpec, edition: Json) -> Path:
    mark = fingerprint(contents(spec, edition))
    return data_folder() / "weights" / f"{spec.name}-{mark}{_SUFFIX}"


def trained_paths(spec: GameSpec) -> list[Path]:
    """The newest first."""
    paths = (data_folder() / "weights").glob(f"{spec.name}-*{_SUFFIX}")
    return sorted(paths, key=lambda path: -path.stat().st_mtime)


def shipped_paths(spec: GameSpec) -> list[Path]:
    """They lie beside the built-in editions."""
    return sorted(spec.standard_edition.parent.glob(f"*{_SUFFIX}"))


def varied_path(spec: GameSpec) -> Path:
    """Networks that were trained on many generated editions, and belong to none."""
    return spec.standard_edition.with_name("varied.json")


def read(spec: GameSpec, path: Path) -> WeightFile:
    """Checked, or BadFile. Callers share the result, and must not change it."""
    try:
        changed = path.stat().st_mtime_ns
    except OSError:
        changed = 0
    return _read(spec, path, changed)


@lru_cache(maxsize=16)
def _read(spec: GameSpec, path: Path, changed: int) -> WeightFile:
    if path.parent == spec.standard_edition.parent:
        data = json.loads(path.read_bytes())
        return WeightFile(data["edition"], {n["for"]: n["tables"] for n in data["networks"]})
    root = Field.root(files.read_data(path), str(path))
    root.version("format", FORMAT)
    root.game(spec.name)
    edition, progress = root["edition"].table(), root["progress"].table()
    networks = {
        one["for"].text(longest=1000): {
            name: _matrix(one["tables"][name]) for name in one["tables"].table()
        }
        for one in root["networks"].items(0 if progress else 1, _MOST_NETWORKS)
    }
    root.finish()
    return WeightFile(spec.read_edition(edition, f"{path}: edition"), networks, str(path), progress)


def _matrix(field: Field) -> Matrix:
    rows = [row.value for row in field.items(1, _MOST_ROWS)]
    if not all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows):
        field.report(Message("core.weights.ragged"))
    elif not all(type(n) in (int, float) and abs(n) <= LARGEST_WEIGHT for row in rows for n in row):
        field.report(Message("core.weights.number", limit=LARGEST_WEIGHT))
    return rows

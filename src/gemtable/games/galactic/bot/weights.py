"""The networks that `python -m benchmarks.galactic_networks` fitted, and what they are for."""

import base64
import hashlib
import json
import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from gemtable.core.fitted import load_fitted
from gemtable.core.text import Json
from gemtable.games.galactic.bot.network import Network
from gemtable.games.galactic.rules.tables import Asteroid

FITTED = Path(__file__).with_name("fitted.json")


def fingerprint(asteroid: Asteroid) -> str:
    """Equal for asteroids that play alike, whatever their sheets are called."""
    sheet = asteroid.sheet
    patterns = asteroid.roll_sheet.patterns
    parts = [asteroid.rounds, asteroid.tracks, sheet.ground, sheet.openings, sheet.goals, patterns]
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=8).hexdigest()


def packed(weights: Sequence[int]) -> str:
    """Weights of 16 bits as text. The low bytes come apart from the high, which then shrink well."""
    data = struct.pack(f"<{len(weights)}h", *weights)
    return base64.b64encode(zlib.compress(data[::2] + data[1::2], 9)).decode()


def unpacked(text: str) -> list[int]:
    halves = zlib.decompress(base64.b64decode(text))
    count, data = len(halves) // 2, bytearray(halves)
    data[::2], data[1::2] = halves[:count], halves[count:]
    return list(struct.unpack(f"<{count}h", data))


def entries() -> list[Json]:
    return list(load_fitted(FITTED)["sheets"].values())


@lru_cache(maxsize=32)
def network_for(asteroid: Asteroid) -> Network | None:
    """The network that was fitted to just these tracks, this dig sheet and this roll sheet."""
    mark = fingerprint(asteroid)
    for entry in entries():
        if mark in entry["for"]:
            return Network(asteroid, unpacked(entry["weights"]))
    return None

"""The two ways in which a table writes things down: as JSON, and as a digest."""

from hashlib import sha256

import orjson

loads = orjson.loads
Raw = orjson.Fragment
"""JSON that is written already, for `dumps` to take as it is."""


def dumps(value: object) -> str:
    """Compact JSON; keys may be numbers. It is text, since orjson's bytes take 4 KB each to keep."""
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()


def digest(text: str) -> str:
    """The SHA-256 of a text, in hexadecimal."""
    return sha256(text.encode(errors="replace")).hexdigest()

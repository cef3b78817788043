"""The two ways in which a table writes things down: as JSON, and as a digest."""

from hashlib import sha256

import msgspec

loads = msgspec.json.decode
Raw = msgspec.Raw
"""JSON that is written already, for `dumps` to take as it is."""

_encode = msgspec.json.Encoder().encode


def dumps(value: object) -> str:
    """Compact JSON; keys may be numbers."""
    return _encode(value).decode()


def digest(text: str) -> str:
    """The SHA-256 of a text, in hexadecimal."""
    return sha256(text.encode(errors="replace")).hexdigest()

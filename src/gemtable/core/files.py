"""Files as people save them, turned into plain data within stated limits."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from gemtable.core.errors import BadFile
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, shown, unknown

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 16

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp949", "cp932")
"""Unicode, and what Excel saves in Western Europe, Korea and Japan."""

_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
"""How the files of spreadsheets and word processors start."""
_WRAPPING = re.compile(r"\A(?:\s*+(?:```|//).*+)++|^```\s*+\Z", re.MULTILINE)
"""What a pasted text may have around it: a Markdown fence, or `//` comments before it."""
_LITERAL = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|\b(?:true|false|null)\b', re.IGNORECASE)
"""A JSON string, to be left alone, or a word that JSON wants in lower case."""
_SURROGATE = re.compile("[\ud800-\udfff]")


def refuse(source: str, cause: Message) -> BadFile:
    """The error for a file that cannot be read at all."""
    return BadFile(Message("core.file", file=source, cause=cause))


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A file's text, with `\\n` for line ends, whatever its encoding."""
    source = os.fspath(path)
    try:
        with open(path, "rb") as file:
            return decode(file.read(MAX_BYTES + 1), source, encoding)
    except OSError as error:
        raise refuse(source, Message("core.file.unreadable", why=error.strerror or "")) from None


def decode(raw: bytes, source: str, encoding: str | None = None) -> str:
    """Text from bytes in the likeliest of `ENCODINGS`, or in the one that is named."""
    from charset_normalizer import from_bytes

    if len(raw) > MAX_BYTES:
        raise refuse(source, Message("core.file.large", limit=MAX_BYTES >> 20))
    if raw.startswith(_PACKED):
        raise refuse(source, Message("core.file.packed"))
    allowed = [name for name in ENCODINGS if encoding is None or name == fold(encoding)]
    if not allowed:
        raise refuse(source, Message("core.file.encoding", cause=unknown(encoding, ENCODINGS)))
    # The library expects prose. A drawn board is no mess, and valid UTF-8 is never an accident.
    readings = from_bytes(raw, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    texts = [str(one) for one in sorted(readings, key=lambda one: one.encoding != "utf_8")]
    text = next((text for text in texts if "\0" not in text), None)
    if text is None:
        raise refuse(source, Message("core.file.not_text"))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"\r+\n?", "\n", text)
    return _WRAPPING.sub(lambda found: "\n" * found[0].count("\n"), text)


def read_data(path: str | os.PathLike[str]) -> Json:
    """The tidy data of a TOML or JSON file."""
    return parse_data(read_text(path), os.fspath(path))


def parse_data(text: str, source: str) -> Json:
    """The tidy data of a TOML or JSON text; the first character tells which it is."""
    if not text.strip():
        raise refuse(source, Message("core.file.empty"))
    is_json = text.lstrip().startswith("{")
    try:
        data = _parse_json(text, source) if is_json else _parse_toml(text, source)
    except BadFile:
        raise
    except RecursionError:
        raise refuse(source, Message("core.file.deep", limit=MAX_DEPTH)) from None
    except ValueError as error:
        cause = Message(
            "core.file.syntax", kind="JSON" if is_json else "TOML", why=str(error)[:200]
        )
        raise refuse(source, cause) from error
    return tidy(data, source)


def _parse_json(text: str, source: str) -> Any:
    def parse(json_text: str) -> Any:
        return json.loads(json_text, object_pairs_hook=lambda pairs: _table(pairs, source))

    try:
        return parse(text)
    except json.JSONDecodeError as error:
        try:
            return parse(_LITERAL.sub(lambda found: found[1] or found[0].lower(), text))
        except json.JSONDecodeError:
            raise error from None


def _parse_toml(text: str, source: str) -> Any:
    import tomllib

    # The parser's time grows with the square of a dotted key's length.
    if re.search(rf"(?m)^[ \t\[]*+(?:[^.=#\n]++\.){{{MAX_DEPTH * 4}}}[^=\n]*+[=\]]", text):
        raise RecursionError
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        try:
            return tomllib.loads(_as_meant(text))
        except tomllib.TOMLDecodeError:
            raise error from None


def _as_meant(toml: str) -> str:
    """TOML with the slips of typing undone: curly quotes, spaces within keys, `True`."""
    toml = re.sub("[\u201c\u201d]", '"', toml)
    toml = re.sub(r"(?m)^[ \t]*+(\w++(?: ++\w++)++)(?=[ \t]*+=)", r'"\1"', toml)
    toml = re.sub(r"(?m)^[ \t]*+\[[\w .\[]++\]\]?(?=[ \t]*+(?:#|$))", _quote_keys, toml)
    return re.sub(r"(?im)= *+(true|false)\b", lambda found: found[0].lower(), toml)


def _quote_keys(heading: re.Match[str]) -> str:
    return re.sub(r"\w++(?: ++\w++)*+", r'"\g<0>"', heading[0])


def tidy(data: Mapping[str, Any], source: str) -> Json:
    """A copy that JSON can hold, with every key in its one spelling."""
    tidied: Json = _tidy(data, source, 1)
    return tidied


def _tidy(value: object, source: str, depth: int) -> Any:
    if isinstance(value, Mapping | list | tuple) and depth > MAX_DEPTH:
        raise refuse(source, Message("core.file.deep", limit=MAX_DEPTH))
    if isinstance(value, Mapping):
        return _table(((k, _tidy(v, source, depth + 1)) for k, v in value.items()), source)
    if isinstance(value, list | tuple):
        return [_tidy(item, source, depth + 1) for item in value]
    if isinstance(value, str):
        return _whole(value, source)
    if isinstance(value, int):
        return value if value.bit_length() < 64 else shown(value)
    if value is None or (isinstance(value, float) and abs(value) < 2**63):
        return value
    return str(value)


def _whole(text: str, source: str) -> str:
    """JSON can spell half of a surrogate pair, which no encoding can write."""
    if half := _SURROGATE.search(text):
        code = f"\\u{ord(half[0]):04x}"
        raise refuse(source, Message("core.file.surrogate", code=code, text=shown(text)))
    return text


def _table(pairs: Iterable[tuple[object, object]], source: str) -> Json:
    table: Json = {}
    for key, value in pairs:
        folded = fold(_whole(str(key), source))
        if folded in table:
            raise refuse(source, Message("core.file.twice", word=shown(key)))
        table[folded] = value
    return table

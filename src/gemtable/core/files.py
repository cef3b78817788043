"""Files as people save them, turned into plain data within stated limits."""

import codecs
import json
import math
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from gemtable.core.errors import BadFile
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, shown

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 16

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
"""How the files of spreadsheets and word processors start."""
_WRAPPING = re.compile(r"\A(?:\s*+(?:```|//).*+)++|^```\s*+\Z", re.MULTILINE)
"""What a pasted text may have around it: a Markdown fence, or `//` comments before it."""
_LITERAL = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|\b(?:true|false|null)\b', re.IGNORECASE)
"""A JSON string, to be left alone, or a word that JSON wants in lower case."""


def refuse(source: str, cause: Message) -> BadFile:
    """The error for a file that cannot be read at all."""
    return BadFile(Message("core.file", file=source, cause=cause))


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, with `\\n` for line ends, whatever its encoding."""
    source = os.fspath(path)
    try:
        with open(path, "rb") as file:
            return decode(file.read(MAX_BYTES + 1), source)
    except OSError as error:
        raise refuse(source, Message("core.file.unreadable", why=error.strerror or "")) from None


def decode(raw: bytes, source: str) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, marked or not, and failing those from Windows-1252."""
    if len(raw) > MAX_BYTES:
        raise refuse(source, Message("core.file.large", limit=MAX_BYTES >> 20))
    if raw.startswith(_PACKED):
        raise refuse(source, Message("core.file.packed"))
    encodings = [name for mark, name in _MARKS if raw.startswith(mark)][:1]
    if not encodings and b"\0" in raw[:64]:
        encodings = ["utf-16-be" if raw[:64].index(b"\0") % 2 == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.lstrip("\ufeff").rstrip("\x1a").replace("\N{NO-BREAK SPACE}", " ")
        text = re.sub(r"\r+\n?", "\n", text)
        return _WRAPPING.sub(lambda found: "\n" * found[0].count("\n"), text)
    raise refuse(source, Message("core.file.not_text"))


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
        return value.encode(errors="replace").decode()
    if isinstance(value, int):
        return value if value.bit_length() < 64 else shown(value)
    if value is None or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)


def _table(pairs: Iterable[tuple[object, object]], source: str) -> Json:
    table: Json = {}
    for key, value in pairs:
        folded = fold(str(key))
        if folded in table:
            raise refuse(source, Message("core.file.twice", word=shown(key)))
        table[folded] = value
    return table

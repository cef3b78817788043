"""Finding fonts for every character of a text.

FiraGO comes with gemtable and has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Georgian and
Thai. Other scripts are taken from the folder in GEMTABLE_FONTS and from the system's fonts.
"""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as harfbuzz

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message

JOINERS = "\u200c\u200d"

_SHAPED_SCRIPTS = range(0x0580, 0x1E00)
_SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES = ("glyf", "CFF ")
_NO_EMBEDDING = b"\x00\x02"
"""The `fsType` of a font whose licence forbids embedding."""
_LIKELY = ("noto", "malgun", "yugoth", "meiryo", "msyh", "gothic", "hiragino", "nirmala", "dejavu")
_UNLIKELY = ("bold", "italic", "oblique", "light", "thin", "black", "medium", "serif", "mono")
_COLLECTION_ORDER = {"ko": 1}
"""Noto Sans CJK's collection holds the Japanese forms of Han characters first, then the Korean."""


class Face(NamedTuple):
    path: str
    number: int
    """Its place in a collection of fonts."""

    def open(self) -> harfbuzz.Face:
        return harfbuzz.Face(harfbuzz.Blob.from_file_path(self.path), self.number)


class Family(NamedTuple):
    """Font files that hold only what one document needs, which makes them quick to embed."""

    regular: bytes
    bold: bytes
    others: list[bytes]


def family_for(characters: set[str], language: str) -> Family:
    """Fonts that have all the characters, or BadSetup naming one that no font has."""
    wanted = {ord(char) for char in characters | {" "}}
    regular, bold = _built_in("figo"), _built_in("figbo")
    missing = wanted - set(regular.unicodes) - {ord(char) for char in JOINERS}
    wanted |= {code for char in characters for code in _shaped_with(char)}
    others = [_cut_down(face.open(), wanted) for face in _faces_for(missing, language)]
    return Family(_cut_down(regular, wanted), _cut_down(bold, wanted), others)


def _shaped_with(char: str) -> set[int]:
    """What shaping may put in a character's place: its parts, or others of its script."""
    parts = {ord(part) for part in unicodedata.normalize("NFKD", char)}
    block = ord(char) & ~0x7F
    return parts | set(range(block, block + 0x80) if block in _SHAPED_SCRIPTS else ())


@cache
def _built_in(name: str) -> harfbuzz.Face:
    return harfbuzz.Face(pymupdf_fonts.myfont(name))


def _cut_down(face: harfbuzz.Face, wanted: set[int]) -> bytes:
    plan = harfbuzz.SubsetInput()
    plan.unicode_set.update(wanted)
    plan.flags = harfbuzz.SubsetFlags.NO_HINTING | harfbuzz.SubsetFlags.NOTDEF_OUTLINE
    font: bytes = harfbuzz.subset(face, plan).blob.data
    return font


def printable(text: str) -> str:
    """The text in composed form, without control characters, selectors and direction overrides."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        if char.isspace():
            kept.append(" ")
        elif char in JOINERS or not _is_invisible(char):
            kept.append(char)
    return "".join(kept)


def _is_invisible(char: str) -> bool:
    is_selector = unicodedata.name(char, "").startswith("VARIATION SELECTOR")
    return is_selector or unicodedata.category(char) in ("Cc", "Cf", "Cs")


def _faces_for(missing: set[int], language: str) -> list[Face]:
    faces = []
    for path in _installed() if missing else ():
        number = _COLLECTION_ORDER.get(language, 0) if "CJK" in path and path[-1] == "c" else 0
        found = missing & _coverage(Face(path, number))
        if found:
            faces.append(Face(path, number))
            missing = missing - found
        if not missing:
            break
    if missing:
        code = min(missing)
        raise BadSetup(Message("paper.no_font", character=chr(code), code=f"U+{code:04X}"))
    return faces


def _installed() -> Iterator[str]:
    yield from sorted(_fonts_in([os.environ.get("GEMTABLE_FONTS", "")]))
    yield from sorted(_fonts_in(_SYSTEM_FOLDERS), key=_preference)


def _fonts_in(folders: Iterable[str]) -> Iterator[str]:
    for folder in filter(None, folders):
        for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):
            yield from (os.path.join(parent, n) for n in names if n.lower().endswith(_SUFFIXES))


def _preference(path: str) -> tuple[bool, bool, str]:
    name = Path(path).name.lower()
    return any(w in name for w in _UNLIKELY), not any(w in name for w in _LIKELY), name


@cache
def _coverage(face: Face) -> frozenset[int]:
    """The characters that a font has outlines for and lets us embed."""
    if "lastresort" in face.path.lower():
        return frozenset()
    try:
        font = face.open()
    except harfbuzz.HarfBuzzError:
        return frozenset()
    is_restricted = font.reference_table("OS/2").data[8:10] == _NO_EMBEDDING
    if is_restricted or not any(name in font.table_tags for name in _OUTLINES):
        return frozenset()
    return frozenset(font.unicodes)

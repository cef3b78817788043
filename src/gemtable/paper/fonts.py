"""Finding fonts for every character of a text.

FiraGO comes with gemtable and has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Georgian and
Thai. Other scripts are taken from the folder in GEMTABLE_FONTS and from the system's fonts.
"""

import logging
import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
from fontTools.ttLib import TTFont

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES = ("glyf", "CFF ")
_NO_EMBEDDING = 0x0002
_LIKELY = ("noto", "malgun", "yugoth", "meiryo", "msyh", "gothic", "hiragino", "nirmala", "dejavu")
_UNLIKELY = ("bold", "italic", "oblique", "light", "thin", "black", "medium", "serif", "mono")
_COLLECTION_ORDER = {"ko": 1}
"""Noto Sans CJK's collection holds the Japanese forms of Han characters first, then the Korean."""

logging.getLogger("fontTools").setLevel(logging.ERROR)


class Face(NamedTuple):
    path: str
    number: int
    """Its place in a collection of fonts."""


@cache
def built_in(bold: bool) -> bytes:
    font: bytes = pymupdf_fonts.myfont("figbo" if bold else "figo")
    return font


def printable(text: str) -> str:
    """The text in composed form, without control characters, selectors and direction overrides."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        if char.isspace():
            kept.append(" ")
        elif char in "\u200c\u200d" or not _is_invisible(char):
            kept.append(char)
    return "".join(kept)


def _is_invisible(char: str) -> bool:
    is_selector = unicodedata.name(char, "").startswith("VARIATION SELECTOR")
    return is_selector or unicodedata.category(char) in ("Cc", "Cf", "Cs")


def faces_for(characters: set[str], language: str) -> list[Face]:
    """Installed fonts that together have all the characters, or BadSetup naming one that none has."""
    missing = {ord(char) for char in characters}
    faces = []
    for path in _installed() if missing else ():
        number = _COLLECTION_ORDER.get(language, 0) if "CJK" in path and path[-1] == "c" else 0
        found = missing & _coverage(Face(path, number))
        if found:
            faces.append(Face(path, number))
            missing -= found
        if not missing:
            break
    if missing:
        code = min(missing)
        raise BadSetup(Message("paper.no_font", character=chr(code), code=f"U+{code:04X}"))
    return faces


def _installed() -> Iterator[str]:
    from matplotlib import get_data_path
    from matplotlib.font_manager import findSystemFonts

    if folder := os.environ.get("GEMTABLE_FONTS"):
        yield from sorted(str(p) for p in Path(folder).rglob("*") if p.suffix.lower() in _SUFFIXES)
    yield from sorted(findSystemFonts(), key=_preference)
    yield str(Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"))


def _preference(path: str) -> tuple[bool, bool, str]:
    name = Path(path).name.lower()
    return any(w in name for w in _UNLIKELY), not any(w in name for w in _LIKELY), name


@cache
def _coverage(face: Face) -> frozenset[int]:
    """The characters that a font has outlines for and lets us embed."""
    if "lastresort" in face.path.lower():
        return frozenset()
    try:
        with TTFont(face.path, fontNumber=face.number, lazy=True) as font:
            if not any(name in font for name in _OUTLINES) or font["OS/2"].fsType == _NO_EMBEDDING:
                return frozenset()
            return frozenset(font.getBestCmap() or ())
    except Exception:  # fontTools raises many kinds of error for a damaged file; it is passed over
        return frozenset()

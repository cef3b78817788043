"""Finding fonts for every character of a text.

FiraGO comes with gemtable and has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Georgian and
Thai. Other scripts are taken from the folder in GEMTABLE_FONTS and from the system's fonts.
"""

import io
import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as harfbuzz

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message

JOINERS = "\u200c\u200d"

_SHAPED_SCRIPTS = range(0x0580, 0x1E00)
SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES = ("glyf", "CFF ")
_NEEDED = ("OS/2", "post")
_NO_EMBEDDING = b"\x00\x02"
"""The `fsType` of a font whose licence forbids embedding."""
_LIKELY = ("noto", "microsoft", "pingfang", "hiragino", "gothic", "nirmala", "dejavu")
_UNLIKELY = ("italic", "oblique", "serif", "mincho", "myungjo", "mono")
_MADE_FOR = {
    "ko": ("cjk kr", "sans kr", "apple sd gothic", "malgun", "nanum", "applegothic", "gulim"),
    "ja": ("cjk jp", "sans jp", "hiragino kaku", "hiragino sans w", "yu gothic", "meiryo", "ipa"),
}
"""Parts of fonts' names, the best first. The languages draw the same Han characters differently."""
_HANGUL = range(0xAC00, 0xD7A4)
_REGULAR = 400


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
    cut = harfbuzz.subset(face, plan)
    font: bytes = cut.blob.data
    return font if set(_NEEDED) <= set(cut.table_tags) else _completed(font)


def _completed(font: bytes) -> bytes:
    """Some of Apple's fonts lack tables that only Windows and fpdf2 ask for."""
    from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    builder = FontBuilder(font=TTFont(io.BytesIO(font)))
    builder.font.getGlyphOrder()
    if "OS/2" not in builder.font:
        builder.setupOS2(fsType=0)
    if "post" not in builder.font:
        builder.setupPost(keepGlyphNames=False)
    builder.save(whole := io.BytesIO())
    return whole.getvalue()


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
    if language not in _MADE_FOR:
        language = "ko" if any(code in _HANGUL for code in missing) else "ja"
    faces = []
    for face in _installed(language) if missing else ():
        found = missing & _coverage(face)
        if found:
            faces.append(face)
            missing = missing - found
        if not missing:
            break
    if missing:
        code = min(missing)
        raise BadSetup(Message("paper.no_font", character=chr(code), code=f"U+{code:04X}"))
    return faces


def _installed(language: str) -> Iterator[Face]:
    for folders in ([os.environ.get("GEMTABLE_FONTS", "")], SYSTEM_FOLDERS):
        found = [one for path in _fonts_in(folders) for one in _faces_in(path)]
        yield from (one.face for one in sorted(found, key=lambda one: _preference(one, language)))


def _fonts_in(folders: Iterable[str]) -> Iterator[str]:
    for folder in filter(None, folders):
        for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):
            yield from (os.path.join(parent, n) for n in names if n.lower().endswith(_SUFFIXES))


class _Found(NamedTuple):
    face: Face
    name: str
    """Its family and style, in English and in lower case."""
    weight: int


def _preference(found: _Found, language: str) -> tuple[object, ...]:
    face, name, weight = found
    ranks = [rank for rank, part in enumerate(_MADE_FOR[language]) if part in name]
    is_odd, is_likely = (any(word in name for word in words) for words in (_UNLIKELY, _LIKELY))
    return not ranks, is_odd, ranks[:1], abs(weight - _REGULAR), not is_likely, name, face


@cache
def _faces_in(path: str) -> list[_Found]:
    """The fonts of a file that have outlines and let us embed them."""
    try:
        count = Face(path, 0).open().count
    except harfbuzz.HarfBuzzError:
        return []
    found = []
    for face in (Face(path, number) for number in range(count)):
        font = face.open()
        name = " ".join(font.get_name(part) or "" for part in (1, 2)).lower()
        metrics = font.reference_table("OS/2").data
        is_usable = metrics[8:10] != _NO_EMBEDDING and set(_OUTLINES) & set(font.table_tags)
        if is_usable and "lastresort" not in name.replace(" ", ""):
            found.append(_Found(face, name, int.from_bytes(metrics[4:6]) or _REGULAR))
    return found


@cache
def _coverage(face: Face) -> frozenset[int]:
    return frozenset(face.open().unicodes)

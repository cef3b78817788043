"""A line of text as runs of one font, script and direction, from left to right."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as harfbuzz
from fontTools.unicodedata import script  # type: ignore[import-untyped]
from fpdf.bidi import BidiParagraph

from gemtable.paper.fonts import JOINERS

_ONE_GLYPH_EACH = ("Zyyy", "Latn", "Grek", "Cyrl", "Geor", "Hani", "Hira", "Kana", "Hang")
"""Scripts that read rightly when each character's own glyph is set after the last."""
_MIRRORED = str.maketrans("()[]", ")(][")


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.shaper = harfbuzz.Font(harfbuzz.Face(data))
        self.em: int = self.shaper.face.upem

    @cached_property
    def widths(self) -> dict[str, float]:
        """Of each character that it has, at size 1."""
        glyph, advance = self.shaper.get_nominal_glyph, self.shaper.get_glyph_h_advance
        return {chr(code): advance(glyph(code)) / self.em for code in self.shaper.face.unicodes}


class Glyph(NamedTuple):
    number: int
    x: float
    y: float
    """Upwards from the baseline."""


class Run(NamedTuple):
    font: Font
    text: str
    """In the order in which it stands on the page, which is what PDF readers expect."""
    width: float
    glyphs: Sequence[Glyph] = ()
    """Where the script joins or reorders its letters: what is to be drawn in place of the text."""


def runs(text: str, fonts: Sequence[Font]) -> list[Run]:
    """Lengths are for size 1. Each character is set in the first font that has it."""
    if all(char < "\u0300" and char in fonts[0].widths for char in text):
        return [_plain(fonts[0], text)]
    kinds: list[tuple[Font, str]] = []
    for char in text:
        # A space stays within its run, or readers would take the words around it for one.
        follows = bool(kinds) and (char == " " or script(char) == "Zinh")
        if follows and (char in JOINERS or char in kinds[-1][0].widths):
            kinds.append(kinds[-1])
        else:
            font = next((font for font in fonts if char in font.widths), fonts[0])
            kinds.append((font, script(char) if _needs_shaping(char) else ""))
    if not any(map(_needs_shaping, text)):
        by_font = groupby(zip(kinds, text, strict=True), lambda pair: pair[0][0])
        return [_plain(font, "".join(char for _, char in pairs)) for font, pairs in by_font]
    placed = BidiParagraph(text).get_reordered_characters()
    made = []
    for ((font, _), is_backwards), chars in groupby(
        placed, lambda char: (kinds[char.character_index], char.embedding_level % 2 == 1)
    ):
        places = [char.character_index for char in chars]
        own = text[min(places) : max(places) + 1]
        is_plain = not is_backwards and not any(map(_needs_shaping, own))
        made.append(_plain(font, own) if is_plain else _shaped(font, own, is_backwards))
    return made


def _needs_shaping(char: str) -> bool:
    is_mark = unicodedata.category(char).startswith("M")
    return (
        char >= "\u0300"
        and char not in JOINERS
        and (is_mark or script(char) not in _ONE_GLYPH_EACH)
    )


def _plain(font: Font, text: str) -> Run:
    text = "".join(char for char in text if char in font.widths)
    return Run(font, text, sum(font.widths[char] for char in text))


def _shaped(font: Font, text: str, is_backwards: bool) -> Run:
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if is_backwards else "ltr"
    buffer.guess_segment_properties()
    harfbuzz.shape(font.shaper, buffer)
    glyphs, x = [], 0
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, (x + at.x_offset) / font.em, at.y_offset / font.em))
        x += at.x_advance
    seen = text[::-1].translate(_MIRRORED) if is_backwards else text
    return Run(font, _plain(font, seen).text, x / font.em, glyphs)

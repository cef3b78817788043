"""Figures on A4 or Letter, as a vector PDF with its fonts embedded."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from fpdf import FPDF

from gemtable._version import __version__
from gemtable.core import drawing
from gemtable.core.drawing import (
    Box,
    Disc,
    Figure,
    Label,
    Mark,
    Outline,
    Page,
    Pen,
    Prose,
    Words,
    said,
)
from gemtable.paper import fonts, prose

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 10.0

_BLEED = 0.6
"""Half of the widest line, which a figure's edge may carry."""
_HEAD, _FOOT = 13.0, 6.0
_POINTS_A_MM = 72 / 25.4
_FAMILY = "main"

logging.getLogger("fontTools").setLevel(logging.ERROR)


def render(pages: Sequence[Page], title: Words, footer: Words, paper: str, language: str) -> bytes:
    """The PDF. Every page is headed by `title` and its own, and stays inside the margins."""
    sheets = [_framed(page, title, footer, PAPERS[paper]) for page in pages]
    with tempfile.TemporaryDirectory() as folder:
        document = _Document(PAPERS[paper], language)
        document.load_fonts(Path(folder), sheets)
        document.pdf.set_title(document.text(title))
        for sheet in sheets:
            document.pdf.add_page()
            for mark in sheet.marks:
                document.draw(mark)
        return bytes(document.pdf.output())


def _framed(page: Page, title: Words, footer: Words, size: tuple[float, float]) -> Figure:
    sheet = Figure(*size)
    left = top = MARGIN + _BLEED
    width, height = size[0] - 2 * left, size[1] - 2 * top
    sheet.label(left, top + 4, page.title, 6, align="left", bold=True, room=width * 0.62)
    sheet.label(
        left + width, top + 4.4, title, 4, align="right", colour=drawing.GREY, room=width * 0.35
    )
    sheet.line((left, top + 9), (left + width, top + 9), pen=drawing.RULE)
    sheet.fit(page.figure, left, top + _HEAD, width, height - _HEAD - _FOOT)
    sheet.label(size[0] / 2, top + height - 2, footer, 2.5, colour=drawing.GREY, room=width)
    return sheet


class _Document:
    def __init__(self, size: tuple[float, float], language: str) -> None:
        self.language = language
        self.pdf = FPDF(unit="mm", format=size)
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # or "{nb}" in a name would become the page count
        self.pdf.set_creator(f"gemtable {__version__}")
        self.pdf.set_lang(language)
        self.pdf.c_margin = 0

    def text(self, words: Words) -> str:
        return fonts.printable(said(words, self.language))

    def load_fonts(self, folder: Path, sheets: Sequence[Figure]) -> None:
        """fpdf2 reads fonts from files only, so they are written to `folder`."""
        used = {char for words in _all_words(sheets) for char in self.text(words)}
        family = fonts.family_for(used, self.language)
        others = {(f"other{number}", ""): font for number, font in enumerate(family.others)}
        own = {(_FAMILY, ""): family.regular, (_FAMILY, "B"): family.bold}
        for (name, style), font in (own | others).items():
            path = folder / f"{name}{style}.ttf"
            path.write_bytes(font)
            self.pdf.add_font(name, style, path)
        self.pdf.set_fallback_fonts([name for name, _ in others], exact_match=False)

    def draw(self, mark: Mark) -> None:
        pdf = self.pdf
        match mark:
            case Outline(points, pen, closed):
                pdf.polyline(list(points), polygon=closed, style=self._take(pen))
            case Box(x, y, width, height, pen, radius):
                pdf.rect(x, y, width, height, self._take(pen), radius > 0, radius)
            case Disc(x, y, radius, pen):
                pdf.circle(x, y, radius, self._take(pen))
            case Label():
                self._label(mark)
            case Prose():
                for line in prose.lines(mark, self.text, self._measure):
                    self._label(line)

    def _take(self, pen: Pen) -> str:
        """Set the pen; returns fpdf2's word for what it paints."""
        if pen.fill:
            self.pdf.set_fill_color(*drawing.rgb(pen.fill))
        if pen.stroke:
            self.pdf.set_draw_color(*drawing.rgb(pen.stroke))
            self.pdf.set_line_width(pen.width)
            self.pdf.set_dash_pattern(pen.dash, pen.dash)
        return ("D" if pen.stroke else "") + ("F" if pen.fill else "")

    def _font(self, text: str, size: float, bold: bool) -> None:
        self.pdf.set_font(_FAMILY, "B" if bold else "", size * _POINTS_A_MM)
        self.pdf.set_text_shaping(not _is_plain(text))

    def _label(self, label: Label) -> None:
        text = self.text(label.words)
        if not text.strip():
            return
        self._font(text, label.size, label.bold)
        size, width = label.size, self.pdf.get_string_width(text)
        if width > label.room:
            size, width = size * label.room / width, label.room
            self._font(text, size, label.bold)
        left = label.x - width * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        self.pdf.set_text_color(*drawing.rgb(label.colour))
        baseline = label.y + 0.35 * size
        if _is_plain(text):
            self.pdf.text(left, baseline, text)
        else:
            # Only cells are shaped and use other fonts. A cell's baseline is 0.8 of the way down.
            self.pdf.set_xy(left, baseline - 0.8 * size)
            self.pdf.cell(None, size, text)

    def _measure(self, text: str) -> float:
        self._font(text, 1, bold=False)
        return self.pdf.get_string_width(text)


def _is_plain(text: str) -> bool:
    """Whether the text needs neither shaping nor another font, and so can be set quickly."""
    return all(char < "\u0100" or char in "–—’“”−" for char in text)


def _all_words(sheets: Sequence[Figure]) -> Iterator[Words]:
    for sheet in sheets:
        for mark in sheet.marks:
            if isinstance(mark, Label):
                yield mark.words
            elif isinstance(mark, Prose):
                yield from (words for pair in mark.paragraphs for words in pair if words)

"""Figures on A4 or Letter, as a vector PDF with its fonts embedded."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fpdf import FPDF
from fpdf.drawing import PathPen
from fpdf.enums import TextMode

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
from gemtable.paper.runs import Font, Run, runs
from gemtable.paper.sheets import MARGIN, PAPERS, framed

__all__ = ["MARGIN", "PAPERS", "render"]

_POINTS_A_MM = 72 / 25.4

logging.getLogger("fontTools").setLevel(logging.ERROR)


def render(pages: Sequence[Page], title: Words, footer: Words, paper: str, language: str) -> bytes:
    """The PDF. Every page is headed by `title` and its own, and stays inside the margins."""
    sheets = [framed(page, title, footer, paper) for page in pages]
    with tempfile.TemporaryDirectory() as folder:
        document = _Document(PAPERS[paper], language)
        document.load_fonts(Path(folder), sheets)
        document.pdf.set_title(document.text(title))
        for sheet in sheets:
            document.pdf.add_page()
            for mark in sheet.marks:
                document.draw(mark)
        return bytes(document.pdf.output())


class _Document:
    def __init__(self, size: tuple[float, float], language: str) -> None:
        self.language = language
        self.pdf = FPDF(unit="mm", format=size)
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # or "{nb}" in a name would become the page count
        self.pdf.set_creator(f"gemtable {__version__}")
        self.pdf.set_lang(language)
        self.fonts: dict[bool, list[Font]] = {}
        """For regular and for bold text, in the order in which they are tried."""

    def text(self, words: Words) -> str:
        return fonts.printable(said(words, self.language))

    def load_fonts(self, folder: Path, sheets: Sequence[Figure]) -> None:
        """fpdf2 reads fonts from files only, so they are written to `folder`."""
        used = {char for words in _all_words(sheets) for char in self.text(words)}
        family = fonts.family_for(used, self.language)
        loaded = []
        for number, data in enumerate((family.regular, family.bold, *family.others)):
            path = folder / f"font{number}.ttf"
            path.write_bytes(data)
            self.pdf.add_font(path.stem, "", path)
            loaded.append(Font(path.stem, data))
        regular, bold, *others = loaded
        self.fonts = {False: [regular, *others], True: [bold, *others]}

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

    def _label(self, label: Label) -> None:
        text = self.text(label.words)
        line = runs(text, self.fonts[label.bold])
        width = sum(run.width for run in line)
        if not text.strip() or not width:
            return
        size = min(label.size, label.room / width)
        x = label.x - size * width * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        baseline = label.y + 0.35 * size
        self.pdf.set_text_color(*drawing.rgb(label.colour))
        for run in line:
            self.pdf.set_font(run.font.name, "", size * _POINTS_A_MM)
            if run.glyphs:
                self._outlines(run, x, baseline, size, label.colour)
                self._unseen(run, x, baseline)
            else:
                self.pdf.text(x, baseline, run.text)
            x += run.width * size

    def _outlines(self, run: Run, x: float, baseline: float, size: float, colour: str) -> None:
        """Shaped glyphs do not map back to their letters, so they are drawn as shapes."""
        scale = size / run.font.em
        with self.pdf.new_path() as path:
            path.style.fill_color, path.style.stroke_color = colour, None
            for glyph in run.glyphs:
                place = (scale, 0, 0, -scale, x + glyph.x * size, baseline - glyph.y * size)
                run.font.shaper.draw_glyph_with_pen(
                    glyph.number, TransformPen(PathPen(path), place)
                )

    def _unseen(self, run: Run, x: float, baseline: float) -> None:
        """The run's letters over its shapes, invisible, to be found and copied."""
        natural = sum(run.font.widths[char] for char in run.text)
        stretch = 100 * run.width / natural if natural and run.width else 100
        with self.pdf.local_context(text_mode=TextMode.INVISIBLE, font_stretching=stretch):
            self.pdf.text(x, baseline, run.text)

    def _measure(self, text: str) -> float:
        return sum(run.width for run in runs(text, self.fonts[False]))


def _all_words(sheets: Sequence[Figure]) -> Iterator[Words]:
    for sheet in sheets:
        for mark in sheet.marks:
            if isinstance(mark, Label):
                yield mark.words
            elif isinstance(mark, Prose):
                yield from (words for pair in mark.paragraphs for words in pair if words)

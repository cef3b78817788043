"""A page's figure as SVG, for a preview or for the browser to print. The viewer's own fonts set the text."""

import unicodedata
from html import escape

from gemtable.core.drawing import Box, Disc, Figure, Label, Mark, Outline, Pen, Prose, said
from gemtable.paper import prose

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_FONTS = "Arial, Helvetica, Liberation Sans, sans-serif"
_NARROW = 0.53
"""A guess at a letter's width, as a share of its size; East Asian characters are square."""
_BOLDER = 1.08


def render(figure: Figure, language: str = "en", edge: float = 1) -> str:
    """The picture on white, with `edge` millimetres around it."""
    frame = f"{-edge} {-edge} {figure.width + 2 * edge:.2f} {figure.height + 2 * edge:.2f}"
    marks = "".join(_mark(mark, language) for mark in figure.marks)
    ground = f'<rect x="{-edge}" y="{-edge}" width="100%" height="100%" fill="#fff"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}" xml:lang="{language}" '
        f'font-family="{_FONTS}" stroke-linecap="square">{ground}{marks}</svg>'
    )


def _mark(mark: Mark, language: str) -> str:
    match mark:
        case Outline(points, pen, closed):
            corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
            return f'<{"polygon" if closed else "polyline"} points="{corners}" {_paint(pen)}/>'
        case Box(x, y, width, height, pen, radius):
            size = f'width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}"'
            return f'<rect x="{x:.2f}" y="{y:.2f}" {size} {_paint(pen)}/>'
        case Disc(x, y, radius, pen):
            return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {_paint(pen)}/>'
        case Label():
            return _label(mark, language)
        case Prose():
            lines = prose.lines(mark, lambda words: said(words, language), _measure)
            return "".join(_label(line, language) for line in lines)


def _paint(pen: Pen) -> str:
    paint = f'fill="{pen.fill or "none"}"'
    if pen.stroke:
        paint += f' stroke="{pen.stroke}" stroke-width="{pen.width:.2f}"'
    return paint + (f' stroke-dasharray="{pen.dash:.2f}"' if pen.dash else "")


def _measure(text: str) -> float:
    return sum(1 if unicodedata.east_asian_width(char) in "WF" else _NARROW for char in text)


def _is_text(char: str) -> bool:
    """Joiners and wide spaces are part of names; control characters would spoil the XML."""
    return char.isprintable() or char in "\u200c\u200d\u3000"


def _label(label: Label, language: str) -> str:
    text = "".join(filter(_is_text, said(label.words, language)))
    width = _measure(text) * (_BOLDER if label.bold else 1)
    size = min(label.size, label.room / width) if width else label.size
    weight = ' font-weight="bold"' if label.bold else ""
    return (
        f'<text x="{label.x:.2f}" y="{label.y + 0.35 * size:.2f}" font-size="{size:.2f}" '
        f'text-anchor="{_ANCHORS[label.align]}" fill="{label.colour}"{weight}>{escape(text)}</text>'
    )

"""Setting paragraphs in a box, for any renderer that can measure a text."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from gemtable.core.drawing import INK, Label, Prose, Words

_LEADING = 1.36
_GAP = 0.6
_HEADING = "#4b2aa8"
"""Headings are also larger and coloured, since a font from the system is never set bold."""
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_PIECE = re.compile(rf"[「（]?(?:[{_WIDE}]|[^ {_WIDE}「（]+)[ーッャュョっゃゅょ,、。」）]* *")
"""What a line never breaks within: a word, or one Japanese character, with its punctuation."""


def lines(
    prose: Prose, say: Callable[[Words], str], measure: Callable[[str], float]
) -> list[Label]:
    """The prose at the largest size that fits its box. `measure` gives a width at size 1."""
    measure = cache(measure)
    size = prose.size
    while True:
        labels: list[Label] = []
        y = prose.y
        for heading, body in prose.paragraphs:
            texts = [(line, False) for line in _wrap(say(body), prose.width / size, measure)]
            for text, bold in [(say(heading), True), *texts] if heading else texts:
                middle = y + size * _LEADING / 2
                own, colour = (size * 1.12, _HEADING) if bold else (size, INK)
                labels.append(Label(prose.x, middle, text, own, "left", bold, colour, prose.width))
                y += size * _LEADING
            y += size * _GAP
        if y - size * _GAP <= prose.y + prose.height:
            return labels
        size *= 0.97


def _wrap(text: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    line, used = "", 0.0
    for piece in _PIECE.findall(text):
        if line and used + measure(piece.rstrip()) > width:
            yield line.rstrip()
            line, used = "", 0.0
        line, used = line + piece, used + measure(piece)
    yield line.rstrip()

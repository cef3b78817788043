"""A page on a sheet of paper, under its heading and inside the margins."""

from gemtable.core import drawing
from gemtable.core.drawing import Figure, Page, Words

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 10.0

_BLEED = 0.6
"""Half of the widest line, which a figure's edge may carry."""
_HEAD, _FOOT = 13.0, 6.0


def framed(page: Page, title: Words, footer: Words, paper: str) -> Figure:
    """The whole sheet. A figure of up to `drawing.TRUE_WIDTH` keeps its size exactly."""
    sheet = Figure(*PAPERS[paper])
    left = top = MARGIN + _BLEED
    width, height = sheet.width - 2 * left, sheet.height - 2 * top
    sheet.label(left, top + 4, page.title, 6, align="left", bold=True, room=width * 0.62)
    sheet.label(
        left + width, top + 4.4, title, 4, align="right", colour=drawing.GREY, room=width * 0.35
    )
    sheet.line((left, top + 9), (left + width, top + 9), pen=drawing.RULE)
    sheet.fit(page.figure, left, top + _HEAD, width, height - _HEAD - _FOOT)
    sheet.label(sheet.width / 2, top + height - 2, footer, 2.5, colour=drawing.GREY, room=width)
    return sheet

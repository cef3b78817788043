"""A state as an image of a fixed size, for `render_mode="rgb_array"`."""

import io
import tempfile
from html import escape
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gemtable.core.contract import State
from gemtable.core.errors import BadSetup
from gemtable.core.svg import DEEP, LIGHT, LINE, MARGIN
from gemtable.core.text import Message

WIDTH, HEIGHT = 800, 608
"""Video encoders want multiples of 16."""
_FONTS = ("figo", "figbo", "fimo")
"""FiraGO, its bold, and Fira Mono, so that no frame depends on the system's fonts."""


def frame(state: State, seat: int | None) -> NDArray[np.uint8]:
    """The game's picture as a spectator sees it or, if it has none, the seat's diagram."""
    import pymupdf_fonts
    from PIL import Image, ImageOps

    try:
        import resvg_py
    except ImportError:
        raise BadSetup(Message("adapters.no_renderer")) from None
    picture = state.game.spec.part("picture")
    svg = _typeset(state.diagram(seat)) if picture is None else picture.svg(state)
    with tempfile.TemporaryDirectory() as folder:
        for name in _FONTS:
            Path(folder, f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
        png = resvg_py.svg_to_bytes(
            svg,
            width=WIDTH,
            height=HEIGHT,
            background=DEEP,
            skip_system_fonts=True,
            font_dirs=[folder],
            sans_serif_family="FiraGO",
            monospace_family="Fira Mono",
        )
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return np.array(ImageOps.pad(image, (WIDTH, HEIGHT), color=DEEP))


def _typeset(diagram: str) -> str:
    lines = diagram.splitlines() or [""]
    width, height = 2 * MARGIN + 9 * max(map(len, lines)), 2 * MARGIN + LINE * len(lines)
    texts = [
        f'<text x="{MARGIN}" y="{MARGIN + LINE * row - 5}">{escape(line)}</text>'
        for row, line in enumerate(lines, 1)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="{LIGHT}" '
        f'font-family="monospace" font-size="15" xml:space="preserve">{"".join(texts)}</svg>'
    )


def render(state: State, seat: int | None, mode: str | None) -> str | NDArray[np.uint8] | None:
    """What an environment's `render` does in that mode."""
    if mode == "rgb_array":
        return frame(state, seat)
    if mode == "human":
        print(state.diagram(seat))
    return state.diagram(seat) if mode == "ansi" else None

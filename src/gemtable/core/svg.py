"""A few shapes for the pictures that states draw of themselves in a notebook."""

from collections.abc import Iterable
from html import escape

from gemtable.core import emblems
from gemtable.core.contract import State

VELVET, DEEP, BRASS, LIGHT, DARK = "#33245c", "#20163f", "#d9b25f", "#f8f2e4", "#1a1033"
FILLS = {
    "red": emblems.RED,
    "blue": emblems.BLUE,
    "green": emblems.GREEN,
    "yellow": emblems.YELLOW,
    "purple": emblems.PURPLE,
    "orange": emblems.ORANGE,
    "pink": emblems.PINK,
    "teal": emblems.TEAL,
    "white": "#eef1f8",
}
MARGIN = 16
LINE = 20
"""The height of a line of text."""


class Canvas:
    """Shapes on velvet. The picture grows to hold them; a fill is one of `FILLS` or any colour."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self.right = self.bottom = 0.0

    def _add(self, shape: str, right: float, bottom: float) -> None:
        self._shapes.append(shape)
        self.right, self.bottom = max(self.right, right), max(self.bottom, bottom)

    def box(self, x: float, y: float, side: float, fill: str, rim: str = "none") -> None:
        """A square, by its centre."""
        place = f'x="{x - side / 2:g}" y="{y - side / 2:g}" width="{side:g}" height="{side:g}"'
        self._add(f'<rect {place} rx="3" {_paint(fill, rim)}/>', x + side / 2, y + side / 2)

    def disc(self, x: float, y: float, radius: float, fill: str, rim: str = "none") -> None:
        shape = f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {_paint(fill, rim)}/>'
        self._add(shape, x + radius, y + radius)

    def polygon(self, corners: Iterable[tuple[float, float]], fill: str, rim: str = "none") -> None:
        points = list(corners)
        listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        right, bottom = map(max, zip(*points, strict=True))
        self._add(f'<polygon points="{listed}" {_paint(fill, rim)}/>', right, bottom)

    def gem(self, x: float, y: float, radius: float, fill: str, mark: str = "") -> None:
        """A cut stone, with a letter or number so that colour is not all that tells it."""
        cut = [(-0.55, -0.8), (0.55, -0.8), (1, -0.2), (0, 1), (-1, -0.2)]
        corners = [(x + dx * radius, y + dy * radius) for dx, dy in cut]
        self.polygon(corners, fill)
        self.polygon([*corners[:3], corners[4]], "#ffffff40")
        self.mark(x, y - radius * 0.1, mark, radius * 1.05)

    def mark(self, x: float, y: float, text: str, size: float = 12, fill: str = DARK) -> None:
        """A few characters, by their centre."""
        if text:
            self._text(x, y, text, size, fill, 'text-anchor="middle" font-weight="700"', 0.3)

    def write(self, x: float, y: float, text: str, size: float = 13, fill: str = LIGHT) -> None:
        """A line of text, by the middle of its left edge."""
        self._text(x, y, text, size, fill, "", 0.56)

    def _text(
        self, x: float, y: float, text: str, size: float, fill: str, style: str, reach: float
    ) -> None:
        place = f'x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}"'
        shape = f"<text {place} {_paint(fill, 'none')} {style}>{escape(text)}</text>"
        self._add(shape, x + len(text) * size * reach, y + size / 2)

    def standings(self, x: float, y: float, state: State, lines: Iterable[str] = ()) -> None:
        """Each seat's colour and score, and then some lines about the moment."""
        for seat, score in enumerate(state.scores()):
            news = ", wins" if seat in state.winners() else ", to act" * (seat in state.actors())
            self.disc(x + 6, y, 6, state.game.colour(seat))
            self.write(x + 18, y, f"{state.game.colour(seat)} {score}{news}")
            y += LINE
        for number, line in enumerate(lines):
            self.write(x, y + (number + 0.5) * LINE, line)

    def svg(self, state: State) -> str:
        width, height = round(self.right + 2 * MARGIN), round(self.bottom + 2 * MARGIN)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" style="max-width:100%" font-family="sans-serif" role="img">'
            f"<title>{escape(str(state.game.spec.title))}</title><desc>{escape(str(state))}</desc>"
            f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="12" '
            f'{_paint(VELVET, BRASS)}/><g transform="translate({MARGIN} {MARGIN})">'
            f"{''.join(self._shapes)}</g></svg>"
        )


def _paint(fill: str, rim: str) -> str:
    stroke = "" if rim == "none" else f' stroke="{FILLS.get(rim, rim)}" stroke-width="2"'
    return f'fill="{FILLS.get(fill, fill)}"{stroke}'

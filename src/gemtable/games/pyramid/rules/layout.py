# mypyc: compile
"""The places of a building board, numbered from the base up, and which rest on which."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

TRIANGLE: Final = "triangle"
SQUARE: Final = "square"
MOST_CARRIED: Final = 4
"""A cube helps to carry at most this many places."""

# From a place's row and position to those of the cubes under it.
_STEPS_DOWN: Final = {
    TRIANGLE: [(0, 0), (1, 0), (1, 1)],
    SQUARE: [(0, 0), (0, 1), (1, 0), (1, 1)],
}


@final
class Layout:
    def __init__(self, shape: str, side: int) -> None:
        self.shape = shape
        self.side = side
        #: Each place's layer, row and position, all from 1.
        self.spots: list[tuple[int, int, int]] = [
            (layer, row, position)
            for layer in range(1, side + 1)
            for row in range(1, side - layer + 2)
            for position in range(1, (row if shape == TRIANGLE else side - layer + 1) + 1)
        ]
        self.numbers: dict[tuple[int, int, int], int] = {
            spot: place for place, spot in enumerate(self.spots)
        }
        self.names: list[str] = [f"{layer}.{row}.{pos}" for layer, row, pos in self.spots]
        self.places: i64 = len(self.spots)
        #: The places below this number are the base.
        self.base: i64 = len([spot for spot in self.spots if spot[0] == 1])
        #: How many cubes carry a place above the base.
        self.supports: i64 = len(_STEPS_DOWN[shape])
        self.under: list[list[int]] = [self._under(spot) for spot in self.spots]
        #: `MOST_CARRIED` entries a place: the places that rest on it, then zeros.
        self.above = vec[i64]([0] * (MOST_CARRIED * len(self.spots)))
        for place, supports in enumerate(self.under):
            for support in supports:
                index = support * MOST_CARRIED
                while self.above[index]:
                    index += 1
                self.above[index] = place

    def _under(self, spot: tuple[int, int, int]) -> list[int]:
        layer, row, position = spot
        steps = _STEPS_DOWN[self.shape] if layer > 1 else []
        return [self.numbers[layer - 1, row + down, position + along] for down, along in steps]

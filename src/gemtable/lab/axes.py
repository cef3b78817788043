"""Round numbers for a chart's axis."""

import math
from collections.abc import Sequence


def ticks(values: Sequence[float], most: int = 5) -> list[float]:
    """Two to `most` round numbers, evenly spaced, that enclose the values."""
    low, high = min(values), max(values)
    if high - low < 1e-9:
        low, high = min(low, 0.0), max(high, 0.0) or 1.0
    power = math.floor(math.log10((high - low) / most))
    for step in (
        factor * 10.0**exponent for exponent in range(power, power + 3) for factor in (1, 2, 5)
    ):
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        if last - first < most:
            break
    return [number * step for number in range(first, last + 1)]

"""The least squares that the fitting scripts share."""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Real = TypeVar("Real", np.float32, np.float64)

_BATCH = 256
_RATE = 0.01
_DECAY = 0.02


def centred(by_side: NDArray[Real]) -> NDArray[Real]:
    """Less the mean over the sides, which are the second axis."""
    return np.asarray(by_side - by_side.mean(axis=1, keepdims=True))


def ridge(inputs: Array, targets: Array, pull: float) -> Array:
    """The weights that best give the targets, each pulled toward 0."""
    square = inputs.T @ inputs + pull * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(square, inputs.T @ targets), dtype=np.float64)


class Adam:
    """Moves arrays of weights, in place, against their slopes. `decay` pulls them toward 0."""

    def __init__(self, weights: Sequence[NDArray[Any]], decay: float) -> None:
        self._decay = decay
        self._moments = [(array, np.zeros_like(array), np.zeros_like(array)) for array in weights]

    def step(self, slopes: Sequence[NDArray[Any]], rate: float) -> None:
        for (array, mean, square), slope in zip(self._moments, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-8) + self._decay * array)


class Perceptron:
    """One hidden layer of rectified units, trained by Adam. A target of NaN is one not known."""

    def __init__(self, features: int, units: int, outputs: int, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._inner = self._rng.normal(0, 0.1, (features + 1, units))
        self._outer = self._rng.normal(0, 0.1, (units + 1, outputs))
        self._centre: Array | None = None

    def learn(self, inputs: Array, targets: Array, steps: int) -> None:
        if self._centre is None:
            self._inner[:-1][inputs.std(axis=0) == 0] = 0.0
            self._centre = inputs.mean(axis=0)
        rows = _with_ones(inputs - self._centre)
        adam = Adam((self._inner, self._outer), _DECAY)
        for step in range(1, steps + 1):
            batch = self._rng.integers(len(rows), size=_BATCH)
            rate = _RATE * min(step / 200, 1 - step / steps)
            adam.step(self._slopes(rows[batch], targets[batch]), rate)

    def _slopes(self, rows: Array, targets: Array) -> tuple[Array, Array]:
        units = _with_ones(np.maximum(0, rows @ self._inner))
        errors = np.nan_to_num(units @ self._outer - targets) / len(rows)
        blame = (errors @ self._outer[:-1].T) * (units[:, :-1] > 0)
        return rows.T @ blame, units.T @ errors

    def weights(self) -> tuple[Array, Array]:
        """Both layers, for inputs as they come, with the biases in their last rows."""
        inner = self._inner.round(3)
        if self._centre is not None:
            inner[-1] -= self._centre @ inner[:-1]
        return inner.round(3), self._outer.round(3)

    def error(self, inputs: Array, targets: Array) -> float:
        """The root of the mean square."""
        inner, outer = self.weights()
        outputs = _with_ones(np.maximum(0, _with_ones(inputs) @ inner)) @ outer
        return float(np.sqrt(np.nanmean((outputs - targets) ** 2)))


def _with_ones(rows: Array) -> Array:
    return np.hstack([rows, np.ones((len(rows), 1))])

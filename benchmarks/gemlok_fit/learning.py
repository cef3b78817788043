"""Gradient descent for the network, on the sides' final totals and winning chances together."""

import numpy as np

from benchmarks.gemlok_fit.selfplay import Array, Positions
from benchmarks.regression import Adam, centred
from gemtable.games.gemlok.bot.features import ALWAYS, LOOSE, PAWN_FEATURES, SEAT_FEATURES
from gemtable.games.gemlok.bot.network import SECOND, UNITS
from gemtable.games.gemlok.bot.stages import STAGES
from gemtable.games.gemlok.bot.weights import Weights

BATCH = 256
POINTS = 5.0
"""The network learns totals in units of this many points."""
POOLED = 0.4
"""Scales the sums over the pawns to about the size of one feature."""
TOTALS_COUNT = 0.25
"""The weight of the totals' squared error, beside the chances' cross-entropy."""
DECAY = 0.003


class Learner:
    """The network, on features scaled to a like size."""

    def __init__(self, sample: Positions, rng: np.random.Generator) -> None:
        self.rng = rng
        pawns = sample.pawns[sample.pawns[..., LOOSE] > 0]
        self.seat_scale = _scaling(sample.seats.reshape(-1, SEAT_FEATURES), ALWAYS)
        self.pawn_scale = _scaling(pawns, LOOSE)
        shapes: list[tuple[int, ...]] = [(SEAT_FEATURES, UNITS), (SEAT_FEATURES, SECOND)]
        shapes += [(PAWN_FEATURES, UNITS), (UNITS, SECOND), (UNITS,)]
        self.layers: list[Array] = [
            rng.normal(0, size, shape).astype(np.float32)
            for size, shape in zip((0.04, 0.1, 0.2, 0.15, 0.1), shapes, strict=True)
        ]
        #: By stage: the logarithm of the log odds that one unit of lead gives.
        self.sharpness = np.zeros(STAGES, np.float32)
        self.adam = Adam([*self.layers, self.sharpness], DECAY)

    def learn(self, generations: list[Positions], rate: float) -> None:
        """One pass over the positions."""
        batches = [
            (positions, part)
            for positions in generations
            for part in np.array_split(
                self.rng.permutation(len(positions.stages)), len(positions.stages) // BATCH + 1
            )
        ]
        for index in self.rng.permutation(len(batches)):
            positions, part = batches[index]
            self.adam.step(self._slopes(Positions(*(array[part] for array in positions))), rate)

    def _slopes(self, batch: Positions) -> list[Array]:
        seat_first, seat_second, pawn_first, first_second, second_score = self.layers
        count, sides = batch.totals.shape
        seats = batch.seats.reshape(-1, SEAT_FEATURES) @ self.seat_scale
        pawns = batch.pawns.reshape(-1, PAWN_FEATURES) @ self.pawn_scale
        first = (pawns @ pawn_first).reshape(len(seats), -1, UNITS) + (seats @ seat_first)[:, None]
        lit = (first > 0) & (pawns[:, LOOSE] > 0).reshape(len(seats), -1, 1)
        pooled = POOLED * np.einsum("spu,spu->su", first, lit.astype(np.float32))
        second = seats @ seat_second + pooled @ first_second
        active = np.maximum(second[:, :UNITS], 0)
        scores = active @ second_score + second[:, UNITS]
        totals = centred(scores.reshape(count, -1, sides).sum(axis=1))

        sharpness = np.exp(self.sharpness[batch.stages])[:, None]
        odds = np.exp(sharpness * (totals - totals.max(axis=1, keepdims=True)))
        surprise = sharpness * (odds / odds.sum(axis=1, keepdims=True) - batch.chances) / count
        error = surprise + TOTALS_COUNT * (totals - centred(batch.totals) / POINTS) / count
        blame = np.tile(error, len(seats) // count // sides).reshape(-1, 1)
        at_second = np.hstack([blame * second_score * (active > 0), blame])
        at_first = lit * (POOLED * at_second @ first_second.T)[:, None]
        by_stage = np.bincount(batch.stages, (surprise * totals).sum(axis=1), STAGES)
        return [
            seats.T @ np.einsum("spu->su", at_first),
            seats.T @ at_second,
            pawns.T @ at_first.reshape(-1, UNITS),
            pooled.T @ at_second,
            blame.ravel() @ active,
            by_stage.astype(np.float32),
        ]

    def weights(self) -> Weights:
        """For the features as they are measured, and totals in points."""
        seat_first, seat_second, pawn_first, first_second, second_score = self.layers
        layers = [
            self.seat_scale @ seat_first,
            POINTS * self.seat_scale @ seat_second,
            self.pawn_scale @ pawn_first,
            POINTS * POOLED * first_second,
            second_score[None],
        ]
        spreads = POINTS * np.exp(-self.sharpness.astype(np.float64))
        return Weights(
            [layer.astype(np.float64).round(4).tolist() for layer in layers],
            spreads.round(2).tolist(),
        )


def _scaling(rows: Array, one: int) -> Array:
    """The matrix that centres and scales the features, by way of the one that is always 1."""
    scale = np.maximum(rows.std(axis=0, dtype=np.float64), 0.4)
    matrix = np.diag(1 / scale)
    matrix[one] = -rows.mean(axis=0, dtype=np.float64) / scale
    matrix[one, one] = 1.0
    return matrix.astype(np.float32)

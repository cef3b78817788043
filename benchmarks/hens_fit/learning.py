"""Learning the seats' final totals: the network, and the corrections to an egg's worth."""

import math
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from benchmarks.hens_fit.selfplay import Array, Games
from benchmarks.regression import centred
from gemtable.games.hens.bot import weights as fitted
from gemtable.games.hens.bot.egg_tables import TERMS
from gemtable.games.hens.bot.measures import ALWAYS, FEATURES, ONES

Doubles: TypeAlias = NDArray[np.float64]

UNITS = 32
"""In the network's layer."""
TRACE = 0.6
"""How much of a target comes from further on than the next position's estimate."""
BATCH = 512
EGG_RIDGE = 150.0
EGG_MEMORY = 0.8


class Learner:
    """The network, on features scaled to a like size, with Adam's moments."""

    def __init__(self, direct: list[float], sample: Array, rng: np.random.Generator) -> None:
        rows = sample.reshape(-1, FEATURES)
        self.mean, self.scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
        self.mean[ALWAYS], self.scale[ALWAYS] = 0.0, 1.0
        self.rng = rng
        self.weights: list[Array] = [
            np.array(direct, np.float32) * self.scale,
            rng.normal(0, 0.7 / math.sqrt(FEATURES), (FEATURES, UNITS)).astype(np.float32),
            rng.normal(0, 0.05, UNITS).astype(np.float32),
        ]
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in self.weights]
        self.steps = 0

    def scaled(self, games: Games) -> Games:
        return games._replace(features=(games.features - self.mean) / self.scale)

    def targets(self, games: Games) -> Array:
        """The totals that each position should have been given."""
        direct, layer, out = self.weights
        rows = games.features.reshape(-1, FEATURES)
        points = rows @ direct + np.maximum(rows @ layer, 0) @ out
        totals = games.eggs + points.reshape(games.eggs.shape)
        targets: Array = games.scores + games.regrets
        for left in range(1, games.left.max() + 1):
            at = np.flatnonzero(games.left == left)
            targets[at] = games.regrets[at] + (1 - TRACE) * totals[at + 1] + TRACE * targets[at + 1]
        return targets

    def epoch(self, tables: list[Games], rate: float) -> float:
        """One pass over the positions; returns the root of the mean squared error."""
        goals = [self.targets(games) - games.eggs for games in tables]
        batches = [
            (table, part)
            for table, goal in enumerate(goals)
            for part in np.array_split(self.rng.permutation(len(goal)), len(goal) // BATCH + 1)
        ]
        errors = []
        for index in self.rng.permutation(len(batches)):
            table, part = batches[index]
            errors.append(self.step(tables[table].features[part], goals[table][part], rate))
        return math.sqrt(sum(errors) / len(errors))

    def step(self, features: Array, goals: Array, rate: float) -> float:
        direct, layer, out = self.weights
        rows = features.reshape(-1, FEATURES)
        active = np.maximum(rows @ layer, 0)
        error = centred((rows @ direct + active @ out).reshape(goals.shape) - goals).ravel()
        slope = error / len(error)
        slopes = [slope @ rows, rows.T @ ((active > 0) * slope[:, None]) * out, slope @ active]
        self.steps += 1
        for weights, gradient, (drift, noise) in zip(
            self.weights, slopes, self.moments, strict=True
        ):
            gradient += 1e-4 * weights
            drift += 0.1 * (gradient - drift)
            noise += max(0.005, 1 / self.steps) * (gradient * gradient - noise)
            weights -= rate * drift / (np.sqrt(noise) + 1e-6)
        return float(error @ slope)

    def unscaled(self, weights: Array) -> Doubles:
        """Weights for the features as they are measured."""
        plain = weights.T.astype(np.float64) / self.scale
        plain[..., ALWAYS] -= plain @ self.mean
        return np.asarray(plain.round(4))

    def learnt(self, egg: list[list[float]], spread: list[float]) -> fitted.Weights:
        direct, layer, out = self.weights
        outs = out.astype(np.float64).round(4).tolist()
        return fitted.Weights(
            egg, self.unscaled(direct).tolist(), self.unscaled(layer).tolist(), outs, spread
        )


class EggFit:
    """Least squares for an egg's corrections. The dice and the order are fitted alongside, and
    dropped, so that the egg is not credited with what they bring."""

    OTHERS = slice(ONES, ONES + 15)

    def __init__(self) -> None:
        self.count = TERMS * (len(fitted.KNOTS) - 1)
        width = self.count + self.OTHERS.stop - self.OTHERS.start
        self.gram, self.moment = np.zeros((width, width)), np.zeros(width)

    def add(self, games: Games, targets: Array) -> None:
        terms, dice, plain = games.terms[..., :TERMS], games.terms[..., -2], games.terms[..., -1]
        knots = np.eye(len(fitted.KNOTS))[1:]
        columns = [terms * np.interp(dice, fitted.KNOTS, knot)[..., None] for knot in knots]
        columns.append(games.features[games.sampled][..., self.OTHERS])
        rows = centred(np.concatenate(columns, axis=2, dtype=np.float32))
        flat = rows.reshape(-1, rows.shape[2])
        self.gram += flat.T @ flat
        self.moment += flat.T @ centred(targets[games.sampled] - plain).ravel()

    def solve(self) -> list[list[float]]:
        found = np.linalg.solve(self.gram + EGG_RIDGE * np.eye(len(self.moment)), self.moment)
        self.gram *= EGG_MEMORY
        self.moment *= EGG_MEMORY
        return cast(list[list[float]], found[: self.count].reshape(-1, TERMS).round(3).tolist())

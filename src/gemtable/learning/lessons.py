"""Self-play, as positions with what the network should have said of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gemtable.core.contract import Game
from gemtable.core.network import Weights
from gemtable.core.pupil import Moment, Opinion, Pupil
from gemtable.core.rng import Rng
from gemtable.core.weights import learning_part

Array: TypeAlias = NDArray[Any]


class Lessons(NamedTuple):
    """The first axis of each array counts the positions. Points are the standard edition's."""

    features: Array
    items: Array
    terms: Array
    base: Array
    stages: Array
    totals: Array
    chances: Array

    def sample(self, count: int, rng: np.random.Generator) -> "Lessons":
        picks = rng.integers(len(self.stages), size=count)
        arrays = (array[picks] for array in self)
        return Lessons(*(a.astype(np.float32) if a.dtype.kind != "i" else a for a in arrays))

    def size(self) -> int:
        return sum(array.nbytes for array in self)


def pupil_for(game: Game, weights: Weights) -> Pupil:
    pupil: Pupil = learning_part(game.spec, "pupil").pupil(game, weights)
    return pupil


def self_play(game: Game, weights: Weights, games: int, seed: int) -> Lessons:
    pupil, rng = pupil_for(game, weights), Rng(seed)
    moments: list[Moment] = []
    targets = []
    for _ in range(games):
        if played := list(pupil.play(rng)):
            moments += played
            targets.append(_targets(played, pupil.trace))
    count, shape, unit = len(moments), pupil.shape, pupil.unit
    totals, chances = np.concatenate(targets).transpose(1, 0, 2)
    features = _rows([one.features for one in moments], shape.features, shape.in_points, unit)
    items = _rows([one.items for one in moments], shape.item_features, shape.items_in_points, unit)
    base = np.array([one.base or [0.0] * totals.shape[1] for one in moments], np.float32)
    sides = np.arange(totals.shape[1])
    order = (sides + np.array([[one.first] for one in moments])) % len(sides)
    return Lessons(
        features,
        items,
        np.array([one.terms for one in moments], np.float16).reshape(count, features.shape[1], -1),
        np.take_along_axis(base, order, 1) / unit,
        np.array([one.stage for one in moments]),
        np.take_along_axis(totals, order, 1) / unit,
        np.take_along_axis(chances, order, 1),
    )


def _rows(buffers: list[bytes], width: int, in_points: tuple[int, ...], unit: float) -> Array:
    rows = np.frombuffer(b"".join(buffers)).reshape(len(buffers), -1, max(1, width))
    scales = np.ones(rows.shape[-1])
    scales[list(in_points)] = unit
    return (rows / scales).astype(np.float16)


def _targets(moments: list[Moment], trace: float) -> Array:
    """By temporal differences: what the best move found, and a share of the next surprise."""
    now, targets = _judged([m.now for m in moments]), _judged([m.after for m in moments])
    for number in range(len(moments) - 2, -1, -1):
        if moments[number].same_turn:
            targets[number] = targets[number + 1]
        else:
            targets[number] += trace * (targets[number + 1] - now[number + 1])
    return targets


def _judged(opinions: Sequence[Opinion]) -> Array:
    """By opinion: the sides' totals, and their winning chances."""
    totals = np.array([opinion.totals for opinion in opinions], np.float32)
    spreads = np.array([[max(opinion.spread, 1e-6)] for opinion in opinions], np.float32)
    odds = np.exp((totals - totals.max(axis=1, keepdims=True)) / spreads)
    return np.stack([totals, odds / odds.sum(axis=1, keepdims=True)], axis=1)

"""`core.network` in arrays that autograd can follow, and gradient descent on it."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam

from gemtable.core.network import Shape, Weights
from gemtable.core.pupil import Pupil
from gemtable.core.weight_files import LARGEST_WEIGHT
from gemtable.learning.lessons import Array, Lessons

Tables: TypeAlias = dict[str, Any]

_BATCH = 256
_SAMPLE = 2048
_LEAST_SPREAD = 0.3
"""A feature that varies less is not magnified as if it did."""
_TOTALS_COUNT = 0.125
"""The weight of the totals' squared error, beside the chances' cross-entropy."""
_FIRST_SPREAD = 5.0
_DECIMALS = 4


class Model:
    """It learns *changes* to the weights, in terms of inputs that are centred and of a like size."""

    def __init__(self, shape: Shape, tables: Tables, sample: Lessons) -> None:
        self._shape, self._tables = shape, tables
        inputs: Tables = {}
        self.totals(tables, sample, inputs)
        points = _size(sample.totals - sample.base)
        hidden = max(_LEAST_SPREAD, float(inputs["out"].std()))
        wide = np.array([hidden] * shape.units + [points] * shape.outputs)
        columns = {"seat": wide, "pool": wide, "out": points / hidden}
        self._scalings = {name: _scaling(rows) for name, rows in inputs.items()}
        self._scalings["out"] *= hidden
        self._columns: Tables = {name: columns.get(name, 1.0) for name in inputs}

    def changed(self, changes: Tables) -> Tables:
        tables = {name: table + changes[name] for name, table in self._tables.items()}
        for name, scaling in self._scalings.items():
            tables[name] = (
                self._tables[name] + anp.dot(scaling, changes[name]) * self._columns[name]
            )
        if "spreads" in tables:
            tables["spreads"] = self._tables["spreads"] * anp.exp(changes["spreads"])
        return tables

    def totals(self, tables: Tables, batch: Lessons, inputs: Tables | None = None) -> Any:
        """By position and side. `inputs` is given what each layer takes in."""
        count, sides = batch.totals.shape
        rows, units = batch.features.reshape(-1, self._shape.features), self._shape.units

        def layer(name: str, values: Any) -> Any:
            if inputs is not None:
                inputs[name] = values
            return anp.dot(values, tables[name][:-1]) + tables[name][-1]

        sums = layer("seat", rows)
        if "item" in tables:
            items = batch.items.reshape(-1, self._shape.item_features)
            each = anp.reshape(layer("item", items), (len(rows), -1, self._shape.item_units))
            each = each + layer("context", rows)[:, None]
            present = items[:, :1].reshape(len(rows), -1, 1) != 0
            sums = sums + layer("pool", anp.sum(each * ((each > 0) & present), axis=1))
        hidden = sums[:, :units]
        outputs = layer("out", hidden * (hidden > 0)) + sums[:, units:]
        if "terms" in tables:
            blends, terms = np.split(batch.terms.reshape(len(rows), -1), [len(tables["terms"])], 1)
            outputs = outputs + anp.sum(anp.dot(blends, tables["terms"]) * terms, 1, keepdims=True)
        return batch.base + anp.sum(anp.reshape(outputs, (count, -1, sides)), axis=1)


def untaught(shape: Shape, seed: int) -> Weights:
    """Weights that correct nothing yet, for a network without items."""
    rng = np.random.default_rng(seed)
    tables = {name: np.zeros(size) for name, size in shape.sizes().items()}
    units = tables["seat"][:, : shape.units]
    units += rng.normal(0, 1 / np.sqrt(len(units)), units.shape)
    if shape.stages:
        tables["spreads"] += _FIRST_SPREAD
    return _as_weights(tables)


def improved(
    pupil: Pupil,
    weights: Weights,
    lessons: Sequence[Lessons],
    positions: int,
    rate: float,
    seed: int,
) -> Weights:
    """After learning from so many positions, drawn at random. The last of the lessons are the newest."""
    rng = np.random.default_rng(seed)
    tables = {name: np.array(rows, float) for name, rows in weights.items()}
    sample = lessons[-1].sample(_SAMPLE, rng)
    model = (pupil.model or Model)(pupil.shape, tables, sample)
    points = _size(sample.totals)

    def loss(changes: Tables, _: int) -> Any:
        batch, now = (
            lessons[int(rng.integers(len(lessons)))].sample(_BATCH, rng),
            model.changed(changes),
        )
        totals = model.totals(now, batch)
        error = _TOTALS_COUNT * anp.sum(_centred(totals - batch.totals) ** 2) / points**2
        if "spreads" in now:
            odds = totals / now["spreads"][0][batch.stages][:, None]
            odds = odds - anp.max(odds, axis=1, keepdims=True)
            error = (
                error + anp.sum(anp.log(anp.sum(anp.exp(odds), 1))) - anp.sum(odds * batch.chances)
            )
        return error / _BATCH

    none = {name: np.zeros_like(table) for name, table in tables.items()}
    steps = max(1, positions // _BATCH)
    return _as_weights(model.changed(adam(grad(loss), none, None, steps, rate, b2=0.99, eps=1e-6)))


def _as_weights(tables: Tables) -> Weights:
    return {
        name: table.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT).round(_DECIMALS).tolist()
        for name, table in tables.items()
    }


def _centred(by_side: Any) -> Any:
    """With rivals, only the differences between the sides mean anything."""
    return by_side if by_side.shape[1] == 1 else by_side - anp.mean(by_side, axis=1, keepdims=True)


def _size(by_side: Array) -> float:
    return max(_LEAST_SPREAD, float(_centred(by_side).std()))


def _scaling(rows: Array) -> Array:
    """Turns a change for standardised inputs into one for these, with the biases last."""
    spreads = np.maximum(rows.std(axis=0), _LEAST_SPREAD)
    matrix = np.diag([*(1 / spreads), 1.0])
    matrix[-1, :-1] = -rows.mean(axis=0) / spreads
    return matrix

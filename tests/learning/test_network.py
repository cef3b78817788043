"""The compiled network, and the model that autograd follows, against plain matrix arithmetic."""

import numpy as np
import pytest
from librt.vecs import vec

from gemtable.core.network import Network, Shape
from gemtable.learning.lessons import Lessons
from gemtable.learning.model import Model

SHAPE = Shape(5, 1, 6, (1, 3), item_features=3, item_units=7, items_in_points=(2,))
NOISE = np.random.default_rng(1)
TABLES = {name: NOISE.normal(size=size) for name, size in SHAPE.sizes().items()}
WEIGHTS = {name: table.tolist() for name, table in TABLES.items()}
ROW = np.array([1.0, 2.0, 0.0, -3.0, 0.5])
ITEMS = np.array([[1.0, 0.5, 4.0], [0.0, 9.0, 9.0], [1.0, 0.0, -2.0]])


def layer(name, values):
    return values @ TABLES[name][:-1] + TABLES[name][-1]


def by_hand():
    pooled = np.maximum(0, layer("item", ITEMS[[0, 2]]) + layer("context", ROW)).sum(axis=0)
    sums = layer("seat", ROW) + layer("pool", pooled)
    return float(layer("out", np.maximum(0, sums[:6]))[0] + sums[6])


@pytest.mark.parametrize("unit", [1, 10])
def test_an_edition_with_larger_points_gets_the_same_answer_in_its_own(unit):
    row, items = ROW * [1, unit, 1, unit, 1], ITEMS * [1, 1, unit]
    network = Network(SHAPE, WEIGHTS, float(unit))
    network.run_with(vec[float](row.tolist()), 0, vec[float](items.ravel().tolist()), 0, 3)
    assert network.output() == pytest.approx(unit * by_hand())


def test_the_model_is_the_same_network():
    one = np.array([[2.0]])
    batch = Lessons(ROW[None, None], ITEMS[None], one, one, np.array([0]), one, one)
    model = Model(SHAPE, TABLES, batch)
    unchanged = model.changed({name: np.zeros_like(table) for name, table in TABLES.items()})
    assert model.totals(unchanged, batch)[0, 0] == pytest.approx(2 + by_hand())


def test_each_output_has_its_own_plain_sum_and_bias():
    weights = {"seat": [[1, -1, 0, 5], [0.5, 1, 0, 0]], "out": [[2, -1], [100, 100], [1, 0]]}
    network = Network(Shape(1, outputs=2, units=2), weights)
    network.run(vec[float]([3.0]))
    assert [network.output(0), network.output(1)] == [2 * 3.5 + 1, -3.5 + 15]

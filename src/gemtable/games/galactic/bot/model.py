"""`Network` in arrays that autograd can follow."""

from typing import Any

import autograd.numpy as anp
import numpy as np

from gemtable.core.network import Shape, Sizes, Weights
from gemtable.games.galactic.bot.lanes import UNITS
from gemtable.games.galactic.bot.network import SCORE_SCALE

Tables = dict[str, Any]

_PACES = {"rounds": 2.0, "heads": 10.0}


def untaught(sizes: Sizes, seed: int) -> Weights:
    head = [*[3.0, -3.0] * (UNITS // 2), 10.0, SCORE_SCALE / 2, 0.0]
    return {
        "rows": np.random.default_rng(seed).normal(0, 0.03, sizes["rows"]).round(4).tolist(),
        "rounds": np.full(sizes["rounds"], 0.3).tolist(),
        "heads": [head] * sizes["heads"][0],
    }


class Model:
    """It learns changes for features and scores that are measured from their means in each round.

    A lesson's stage is its rounds to come, and its base the score so far.
    """

    def __init__(self, shape: Shape, tables: Tables, sample: Any) -> None:
        stages = np.eye(len(tables["heads"]))[sample.stages].T
        stages /= np.maximum(1, stages.sum(axis=1, keepdims=True))
        self._usual = stages @ sample.features[:, 0]
        self._usual_scores = stages @ sample.base / SCORE_SCALE
        self._tables = tables
        # The mean error is put right at once, since descent would take long to.
        tables["heads"][:, -1:] += stages @ (sample.totals - self.totals(tables, sample))

    def changed(self, changes: Tables) -> Tables:
        old, heads = self._tables, _PACES["heads"] * changes["heads"]
        constants = heads[:, -1:] - heads[:, -2:-1] * self._usual_scores
        rounds = _PACES["rounds"] * changes["rounds"] - anp.dot(self._usual, changes["rows"])
        return {
            "rows": old["rows"] + changes["rows"],
            "rounds": old["rounds"] + rounds,
            "heads": old["heads"] + anp.hstack([heads[:, :-1], constants]),
        }

    def totals(self, tables: Tables, batch: Any) -> Any:
        stages = np.eye(len(self._usual))[batch.stages]
        sums = anp.dot(batch.features[:, 0], tables["rows"]) + anp.dot(stages, tables["rounds"])
        units = sums[:, :UNITS]
        plain = [sums[:, UNITS:], batch.base / SCORE_SCALE, np.ones_like(batch.base)]
        terms = anp.hstack([units * units * (units > 0), *plain])
        return anp.sum(terms * anp.dot(stages, tables["heads"]), axis=1, keepdims=True)

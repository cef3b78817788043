"""Played games as a shard's arrays. Workers send only the steps, which are far smaller."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemtable.adapters.observation import encoder
from gemtable.adapters.rewards import payoffs
from gemtable.bots.judge import Judge
from gemtable.core.contract import CHANCE, Game, State


class Decision(NamedTuple):
    """A step's action, and the lead of each action that the bot weighed, best first."""

    action: int
    leads: dict[int, float]


class Played(NamedTuple):
    number: int
    steps: list[Decision]
    """Chance's too."""


def arrays(game: Game, batch: list[Played], temperature: float) -> dict[str, NDArray[Any]]:
    """A row for each decision, and in the arrays `searched_...` one for each action weighed."""
    coder, judge = encoder(game), Judge(game)
    most = sum(len(played.steps) for played in batch)
    shard: dict[str, NDArray[Any]] = {
        "observation": np.zeros((most, coder.size), np.float32),
        "mask": np.zeros((most, game.actions), np.bool_),
        "policy": np.zeros((most, game.actions), np.float32),
        **{name: np.zeros(most, np.float32) for name in ("value", "outcome")},
        **{name: np.zeros(most, np.int64) for name in ("action", "seat", "game")},
    }
    searched: list[tuple[int, int, float]] = []
    row = 0
    for number, steps in batch:
        state, first = game.start(), row
        for action, leads in steps:
            if (seat := state.actor()) != CHANCE:
                coder.write(state, seat, shard["observation"][row], shard["mask"][row])
                weighed = leads or {action: 0.0}
                shard["policy"][row, list(weighed)] = _policy(list(weighed.values()), temperature)
                shard["value"][row] = _value(judge, state, seat, leads)
                shard["action"][row], shard["seat"][row], shard["game"][row] = action, seat, number
                searched += [(row, *entry) for entry in leads.items()]
                row += 1
            state.play(seat, action)
        shard["outcome"][first:row] = np.take(payoffs(state), shard["seat"][first:row])
    table = np.array(searched, [("row", np.int64), ("action", np.int64), ("lead", np.float32)])
    rows = {name: array[:row] for name, array in shard.items()}
    return rows | {f"searched_{name}": table[name] for name in ("row", "action", "lead")}


def _policy(leads: list[float], temperature: float) -> NDArray[Any]:
    losses = leads[0] - np.array(leads)
    weights = np.exp(-losses / temperature) if temperature else losses == 0
    shares: NDArray[Any] = weights / weights.sum()
    return shares


def _value(judge: Judge, state: State, seat: int, leads: dict[int, float]) -> float:
    """The `outcome` that the best action promises."""
    if not leads:
        return math.nan
    value, sides = judge.value_of(state.seen_by(seat), seat, max(leads.values())), len(judge.sides)
    return value if judge.solo else (value * sides - 1) / (sides - 1)

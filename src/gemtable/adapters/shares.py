"""A batch's arrays, and the shares of its games that fill them."""

import math
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray

from gemtable.adapters.observation import encoder, indices, scatter
from gemtable.adapters.settings import Rules
from gemtable.adapters.stepping import Ending, Row
from gemtable.bots.levels import Bot, Entrant, seated
from gemtable.core.contract import Game, State
from gemtable.core.rng import derive_seed
from gemtable.core.tensor import Tensor

_LINE = 64
"""Each array starts on a cache line of its own."""


@dataclass(frozen=True, eq=False)
class Now:
    """A row for each game. The arrays are read-only, and each step writes its changes into them."""

    observation: Tensor
    """The tensor of the seat that is due. Where `done`, that is in the next game."""
    mask: NDArray[np.bool_]
    seat: NDArray[np.int64]
    reward: Tensor
    """A column a seat: what the last step paid."""
    done: NDArray[np.bool_]
    """Whether the last step finished a game, in any way."""
    random_action: NDArray[np.int64]
    """One of the legal actions, each as likely."""
    truncated: NDArray[np.bool_]
    forfeited: NDArray[np.bool_]
    final_score: NDArray[np.int64]
    """Where `done`: a column a seat."""
    won: NDArray[np.bool_]
    """Where `done`: a column a seat."""


class Plan(NamedTuple):
    """All that a share needs to know of its batch."""

    rules: Rules
    size: int
    opponents: list[Entrant] | None
    seat: int | None

    def bytes(self) -> int:
        return sum(_padded(shape, kind) for shape, kind in self._layout().values())

    def arrays(self, memory: Any) -> tuple[Now, NDArray[np.int64]]:
        """The batch's arrays within `memory`, and the one that holds the actions."""
        arrays, offset = {}, 0
        for name, (shape, kind) in self._layout().items():
            arrays[name] = np.frombuffer(memory, kind, math.prod(shape), offset).reshape(shape)
            offset += _padded(shape, kind)
        actions = arrays.pop("actions")
        return Now(**arrays), actions

    def _layout(self) -> dict[str, tuple[tuple[int, ...], Any]]:
        game, size = self.rules.game, self.size
        return {
            "observation": ((size, encoder(game).size), np.float32),
            "mask": ((size, game.actions), np.bool_),
            **dict.fromkeys(("seat", "random_action", "actions"), ((size,), np.int64)),
            **dict.fromkeys(("done", "truncated", "forfeited"), ((size,), np.bool_)),
            "reward": ((size, game.players), np.float32),
            "final_score": ((size, game.players), np.int64),
            "won": ((size, game.players), np.bool_),
        }

    def seat_bots(self, learner: int, seed: int) -> list[Bot | None]:
        game: Game = self.rules.game
        bots = [
            None if entrant == "random" else seated(entrant, derive_seed(seed, place), game)
            for place, entrant in enumerate(self.opponents or [])
        ]
        return [*bots[:learner], None, *bots[learner:]]


def _padded(shape: tuple[int, ...], kind: Any) -> int:
    return math.ceil(math.prod(shape) * int(np.dtype(kind).itemsize) / _LINE) * _LINE


class Share:
    """The games with some of a batch's numbers."""

    def __init__(self, plan: Plan, memory: Any, numbers: range) -> None:
        rules, rows = plan.rules, slice(numbers.start, numbers.stop)
        whole, actions = plan.arrays(memory)
        self._numbers, self._actions = numbers, actions[rows]
        self._now = now = Now(*(getattr(whole, field.name)[rows] for field in fields(Now)))
        self._coder = encoder(rules.game)
        bots = None if plan.opponents is None else plan.seat_bots
        by_score, writer, words = rules.reward == "score", self._coder.writer, self._coder.words
        self._row = Row(
            rules.game, writer, len(numbers), words, by_score, rules.max_steps, plan.seat, bots
        )
        self._tensors, self._masks = now.observation.ravel(), now.mask.ravel()
        self._legal = np.zeros(0, np.int64)
        self._endings: list[Ending] = []

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._row.seed(seed, self._numbers)
        self._row.reset()
        self._endings = []
        self._tensors.fill(0)
        self._masks.fill(0)
        self._clear_results()
        self._observe()

    def state(self, number: int) -> State:
        return self._row.state(number - self._numbers.start)

    def step(self) -> None:
        """The actions are legal, or `FORFEIT`."""
        now, endings = self._now, self._row.step(vec[i64](self._actions))
        self._clear_results()
        scatter(self._row.rewards, now.reward.ravel())
        for place, state, truncated, forfeited in endings:
            now.done[place], now.truncated[place], now.forfeited[place] = True, truncated, forfeited
            now.final_score[place] = state.scores()
            for winner in state.winners():
                now.won[place, winner] = True
        self._endings = endings
        self._observe()

    def endings(self) -> list[tuple[int, State]]:
        return [(self._numbers[ending.place], ending.state) for ending in self._endings]

    def _clear_results(self) -> None:
        now = self._now
        for array in (now.reward, now.done, now.truncated, now.forfeited, now.won):
            array.fill(0)

    def _observe(self) -> None:
        row = self._row
        scatter(row.tensors, self._tensors)
        self._masks[self._legal] = False
        self._legal = indices(row.masks.items, row.masks.count).copy()
        self._masks[self._legal] = True
        self._now.seat[:] = np.asarray(row.seats)
        self._now.random_action[:] = np.asarray(row.randoms)

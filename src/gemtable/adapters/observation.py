"""What a seat may see, as numbers."""

import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gemtable.core.contract import OVER, Game, State
from gemtable.core.rng import Rng
from gemtable.core.tensor import Parts, Sight, Tensor, one_hot, zeros
from gemtable.core.text import Json

LIMIT = 2.0**24
"""No entry of a tensor lies further from 0. Nearly all lie between -1 and 1."""

_SURVEYED_GAMES = 30
_SPARE = 64


class Encoder:
    """A game's observation: named parts of fixed shapes, or all of them in one flat tensor."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._components = game.components()
        module = game.spec.part("tensor")
        self._encode: Callable[[Sight], Parts] = (
            _Surveyed(game).encode if module is None else module.encode
        )
        self.shapes = {name: part.shape for name, part in self.parts(game.start(), 0).items()}
        self.size = len(self.tensor(game.start(), 0))

    def parts(self, state: State, seat: int) -> dict[str, Tensor]:
        """Which seat this is, whether it may act, and then the game's own parts."""
        players = self.game.players
        order = [(seat + step) % players for step in range(players)]
        parts = {
            "seat": one_hot(seat, range(players)),
            "to_act": [seat in state.actors()],
            **self._encode(Sight(self._components, self.game.options, state.view(seat), order)),
        }
        return {name: np.asarray(part, np.float32) for name, part in parts.items()}

    def tensor(self, state: State, seat: int) -> Tensor:
        return np.concatenate([part.ravel() for part in self.parts(state, seat).values()])

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """The parts of a flat tensor, or of a batch of them, as views in their own shapes."""
        ends = np.cumsum([np.prod(shape, dtype=int) for shape in self.shapes.values()])
        pieces = np.split(tensor, ends[:-1], axis=-1)
        return {
            name: piece.reshape(*tensor.shape[:-1], *shape)
            for (name, shape), piece in zip(self.shapes.items(), pieces, strict=True)
        }

    def __reduce__(self) -> tuple[object, ...]:
        return encoder, (self.game,)


@lru_cache(maxsize=32)
def encoder(game: Game) -> Encoder:
    """The game's encoder, made once."""
    return Encoder(game)


def action_mask(state: State, seat: int) -> NDArray[np.int8]:
    """1 for exactly the seat's legal actions."""
    mask = np.zeros(state.game.actions, np.int8)
    mask[state.legal(seat)] = 1
    return mask


class _Surveyed:
    """The encoding for a game with no `tensor` module.

    Every number and every word that the views of some seeded random games hold gets an entry. What
    they never showed is hashed into a few spare ones.
    """

    def __init__(self, game: Game) -> None:
        self._sizes: dict[str, float] = {}
        rng = Rng(0)
        for _ in range(_SURVEYED_GAMES):
            state = game.start()
            self._survey(state.view(0))
            while (actor := state.actor()) != OVER:
                state.play(actor, state.sample(actor, rng))
                self._survey(state.view(rng.below(game.players)))
        self._places = {name: place for place, name in enumerate(sorted(self._sizes))}

    def _survey(self, view: Json) -> None:
        for name, value in _facts(view, ""):
            self._sizes[name] = max(self._sizes.get(name, 1.0), abs(value))

    def encode(self, sight: Sight) -> Parts:
        known, spare = zeros(len(self._places)), zeros(_SPARE)
        for name, value in _facts(sight.view, ""):
            if name in self._places:
                known[self._places[name]] = value / self._sizes[name]
            else:
                spare[zlib.crc32(name.encode()) % _SPARE] += value
        return {"view": known.clip(-LIMIT, LIMIT), "spare": spare.clip(-LIMIT, LIMIT)}


def _facts(value: object, path: str) -> Iterator[tuple[str, float]]:
    """A view's leaves as named numbers. A list's length and a table's keys are facts too."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}/{key}?", 1.0
            yield from _facts(item, f"{path}/{key}")
    elif isinstance(value, list | tuple):
        yield f"{path}#", float(len(value))
        for index, item in enumerate(value):
            yield from _facts(item, f"{path}/{index}")
    elif isinstance(value, int | float):
        yield path, float(value)
    else:
        yield f"{path}={value!r}", 1.0

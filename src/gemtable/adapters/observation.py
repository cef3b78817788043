"""What a seat may see, as numbers."""

import math
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gemtable.core.contract import OVER, Game, State, checked_seat
from gemtable.core.entries import Entries, TensorWriter
from gemtable.core.errors import BadSetup
from gemtable.core.rng import Rng
from gemtable.core.symmetry import Symmetry
from gemtable.core.tensor import Parts, Sight, Tensor, one_hot, zeros
from gemtable.core.text import Json, Message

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
        self.size = sum(math.prod(shape) for shape in self.shapes.values())
        module = game.spec.part("tensor_writer")
        self.writer: TensorWriter = _FromView(self) if module is None else module.writer(game)
        trial = Entries(2 * self.size)
        self.writer.write(game.start(), 0, trial)
        self.words = trial.words
        """How many words the writer hands over for one tensor."""

    def parts(self, state: State, seat: int) -> dict[str, Tensor]:
        """Which seat this is, whether it may act, and then the game's own parts.

        They are worked out from the seat's view, many times more slowly than `tensor` is.
        """
        players = self.game.players
        order = [(seat + step) % players for step in range(players)]
        parts = {
            "seat": one_hot(seat, range(players)),
            "to_act": [seat in state.actors()],
            **self._encode(Sight(self._components, self.game.options, state.view(seat), order)),
        }
        return {name: np.asarray(part, np.float32) for name, part in parts.items()}

    def tensor(self, state: State, seat: int) -> Tensor:
        """All the parts in one new flat array."""
        tensor = zeros(self.size)
        scatter(self.entries(state, seat), tensor)
        return tensor

    def write(
        self, state: State, seat: int, tensor: NDArray[Any], mask: NDArray[Any] | None = None
    ) -> None:
        """Write the seat's tensor, and its mask if asked, over arrays such as rows of a batch."""
        for name, array, size in (("tensor", tensor, self.size), ("mask", mask, self.game.actions)):
            if array is not None and np.shape(array) != (size,):
                given = str(np.shape(array))
                raise BadSetup(Message("adapters.shape", name=name, size=size, given=given))
        entries = self.entries(state, seat)
        tensor.fill(0)
        scatter(entries, tensor)
        if mask is not None:
            mask.fill(0)
            mask[state.legal(seat)] = 1

    def entries(self, state: State, seat: int) -> Entries:
        """The changes that turn zeros into the tensor."""
        if state.game is not self.game and _table(state.game) != _table(self.game):
            raise BadSetup(Message("adapters.other_game", game=repr(self.game)))
        entries = Entries(self.words)
        self.writer.write(state, checked_seat(self.game, seat), entries)
        return entries

    def gather(self, symmetry: Symmetry) -> NDArray[np.intp]:
        """The indices for which `tensor[..., indices]` is the tensor of the symmetry's image."""
        pieces = []
        for name, part in self.split(np.arange(self.size)).items():
            axes = symmetry.parts.get(name, ())
            part = part.reshape(-1, *map(len, axes))
            for axis, permutation in enumerate(axes, 1):
                part = part.take(np.argsort(permutation), axis)
            pieces.append(part.ravel())
        return np.concatenate(pieces)

    def split(self, tensor: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The parts of a flat tensor, or of a batch of them, as views in their own shapes."""
        ends = np.cumsum([np.prod(shape, dtype=int) for shape in self.shapes.values()])
        pieces = np.split(tensor, ends[:-1], axis=-1)
        return {
            name: piece.reshape(*tensor.shape[:-1], *shape)
            for (name, shape), piece in zip(self.shapes.items(), pieces, strict=True)
        }

    def __reduce__(self) -> tuple[object, ...]:
        return encoder, (self.game,)


class Follower:
    """Gives the tensors of one seat as a game goes on, sooner than `Encoder.tensor` does."""

    def __init__(self, coder: Encoder, seat: int) -> None:
        self._coder, self._seat = coder, checked_seat(coder.game, seat)
        self._entries, self._tensor = Entries(coder.words), zeros(coder.size)

    def tensor(self, state: State) -> Tensor:
        self._entries.rewind()
        self._coder.writer.write(state, self._seat, self._entries)
        scatter(self._entries, self._tensor)
        return self._tensor.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Follower, (self._coder, self._seat)


@lru_cache(maxsize=32)
def encoder(game: Game) -> Encoder:
    """The game's encoder, made once."""
    return Encoder(game)


def action_mask(state: State, seat: int) -> NDArray[np.int8]:
    """1 for exactly the seat's legal actions."""
    mask = np.zeros(state.game.actions, np.int8)
    mask[state.legal(seat)] = 1
    return mask


def indices(places: Any, count: int) -> NDArray[np.int64]:
    """The first places of a `vec`, in its own memory."""
    return np.frombuffer(places, np.int64, count)


def scatter(entries: Entries, flat: NDArray[Any]) -> None:
    """Make the changes in the array that the last walk left, or for a first walk in zeros."""
    values: Any = entries.values  # Python 3.11 has no type for what lends its memory
    cleared, count = entries.cleared, entries.count
    if cleared.count:
        flat[indices(cleared.items, cleared.count)] = 0
    flat[indices(entries.places, count)] = np.frombuffer(values, float, count).astype(flat.dtype)


def _table(game: Game) -> tuple[object, ...]:
    return game.name, game.players, game.options, game.edition


class _FromView(TensorWriter):
    """The writer for a game with no `tensor_writer` module."""

    def __init__(self, coder: Encoder) -> None:
        super().__init__(coder.game)
        self._coder = coder

    def write(self, state: State, seat: int, out: Entries) -> None:
        tensor = np.concatenate([part.ravel() for part in self._coder.parts(state, seat).values()])
        old = out.swap_thing(tensor)
        places = np.flatnonzero(tensor if old is None else tensor != old)
        for place, value in zip(places.tolist(), tensor[places].tolist(), strict=True):
            out.put(place, value)
        out.skip(len(tensor))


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

"""What `State.key` and `State.rollouts` are made of, and a game's optional parts for them.

A game's optional `key` module has `facts(state)`: a list of numbers within 64 bits that is equal
for two states exactly when they are the same position. Its optional `resampling` module has
`redraw(seen, seat, rng)`, which changes what `seen_by` put in place of the secrets.
"""

import json
import struct
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from gemtable.core.symmetry import Symmetry

if TYPE_CHECKING:
    from gemtable.core.contract import Game, State
    from gemtable.core.rng import Rng


class Rollout(NamedTuple):
    """How one random game ended."""

    scores: list[int]
    winners: list[int]
    steps: int


@lru_cache(maxsize=64)
def keys_for(game: "Game") -> Callable[["State"], int]:
    """The function that digests the game's states. Other options or editions give other keys."""
    from hashlib import blake2b

    setup = json.dumps([game.name, game.players, game.options, game.edition], sort_keys=True)
    module, start = game.spec.part("key"), blake2b(setup.encode(), digest_size=16)

    def key(state: "State") -> int:
        digest = start.copy()
        if module is None:
            digest.update(_spelled(state.save()).encode())
        else:
            facts = module.facts(state)
            digest.update(struct.pack(f"<{len(facts)}q", *facts))
        return int.from_bytes(digest.digest(), "little")

    return key


def _spelled(value: Any) -> str:
    """A saved state as a text that depends on no order of insertion, hash seed or address."""
    if isinstance(value, Mapping):
        return _spelled(frozenset(_spelled(item) for item in value.items()))
    if isinstance(value, set | frozenset):
        return f"{{{','.join(sorted(map(_spelled, value)))}}}"
    if hasattr(value, "__iter__") and not isinstance(value, str | bytes):
        return f"[{','.join(map(_spelled, value))}]"
    kind: Any = type(value)
    if kind.__repr__ is object.__repr__:
        return str(kind.__name__) + _spelled(value.__getstate__())
    return repr(value)


@lru_cache(maxsize=16)
def symmetries_of(game: "Game") -> tuple[Symmetry, ...]:
    module = game.spec.part("symmetries")
    return () if module is None else tuple(module.symmetries(game))


@lru_cache(maxsize=64)
def redraw_for(game: "Game") -> "Callable[[State, int, Rng], None] | None":
    module = game.spec.part("resampling")
    return None if module is None else module.redraw

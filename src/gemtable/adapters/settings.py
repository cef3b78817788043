"""The keywords that all the environments take, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gemtable.adapters.observation import LIMIT, encoder
from gemtable.bots.levels import Entrant
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import shown, unknown, whole_number
from gemtable.games import load

RENDER_MODES = ["ansi", "human", "rgb_array"]


@dataclass(frozen=True)
class Rules:
    """A game, and how an environment ends, rewards and shows it."""

    game: Game
    reward: str
    illegal: str
    max_steps: int | None
    render_mode: str | None
    flat: bool = False
    """Whether an observation is the tensor alone, without the mask."""

    def observation_space(self) -> Any:
        from gymnasium import spaces

        tensor = tensor_space(encoder(self.game).size)
        mask = spaces.Box(0, 1, (self.game.actions,), np.int8)
        return tensor if self.flat else spaces.Dict(observation=tensor, action_mask=mask)


def tensor_space(size: int) -> Any:
    from gymnasium import spaces

    return spaces.Box(-LIMIT, LIMIT, (size,), np.float32)


def settle(
    game: str | Game,
    *,
    illegal: str,
    reward: str = "win",
    max_steps: int | None = None,
    render_mode: str | None = None,
    flat: bool = False,
    options: Mapping[str, object] | None = None,
    **setup: Any,
) -> Rules:
    """Check an environment's keywords. Those that it does not know go to `gemtable.load`."""
    for name, value, known in (
        ("reward", reward, ["win", "score"]),
        ("illegal", illegal, ["raise", "forfeit"]),
        ("render_mode", render_mode or "ansi", RENDER_MODES),
    ):
        if value not in known:
            raise BadSetup(Message("adapters.keyword", name=name, cause=unknown(value, known)))
    limit = whole_number(max_steps)
    if max_steps is not None and (limit is None or limit < 1):
        raise BadSetup(Message("adapters.max_steps", value=shown(max_steps)))
    if options is not None and not isinstance(options, Mapping):
        raise BadSetup(Message("adapters.options", value=shown(options)))
    for name in set(options or {}) & set(setup):
        raise BadSetup(Message("adapters.twice", name=name))
    setup |= options or {}
    if isinstance(game, str):
        game = load(game, **setup)
    elif setup:
        raise BadSetup(Message("core.no_option", cause=unknown(next(iter(setup)), [])))
    return Rules(game, reward, illegal, limit, render_mode, bool(flat))


def line_up(game: Game, opponents: Entrant | Sequence[Entrant], seat: int | None) -> list[Entrant]:
    """One opponent for each seat but the learner's, which is `seat` or any."""
    others = game.players - 1
    if seat is not None and seat not in range(game.players):
        raise BadSetup(Message("core.no_seat", number=shown(seat), players=game.players))
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return [opponents] * others
    if len(opponents) != others:
        raise BadSetup(Message("adapters.opponents", count=others, given=len(opponents)))
    return list(opponents)

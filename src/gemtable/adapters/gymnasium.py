"""Gymnasium environments: one learner against bots. Importing this module registers their ids."""

from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gemtable.adapters.episode import RENDER_MODES, Episode, Observation, running, settle
from gemtable.adapters.observation import action_mask
from gemtable.adapters.settings import line_up
from gemtable.bots.levels import Bot, seated
from gemtable.core.contract import Game
from gemtable.core.errors import IllegalAction
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.games import find, names

Opponent = str | Callable[[int], Bot]


class _NotReset(IllegalAction, gymnasium.error.ResetNeeded):
    """What both gemtable and Gymnasium raise for a step before the first reset."""


class LearnerEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A step is one action of the learner's, and all that follows until it is due again."""

    metadata: Json = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str | Game,
        *,
        opponents: Opponent | Sequence[Opponent] = "normal",
        seat: int | None = None,
        illegal: str = "forfeit",
        **keywords: Any,
    ) -> None:
        """`opponents` are levels, `module:Class` names or factories that take a seed.

        With `seat` None the learner's is drawn for each game. Further keywords: `reward`,
        `flat`, `max_steps`, `render_mode` and `gemtable.load`'s.
        """
        self.rules = settle(game, illegal=illegal, **keywords)
        players = self.rules.game.players
        self._opponents = line_up(self.rules.game, opponents, seat)
        self._fixed_seat = seat
        self.seat = seat or 0
        self._bots = self._seat_bots([0] * players)
        self._episode: Episode | None = None
        self.render_mode = self.rules.render_mode
        self.observation_space = cast(
            "gymnasium.Space[Observation]", self.rules.observation_space()
        )
        self.action_space = gymnasium.spaces.Discrete(self.rules.game.actions)

    @property
    def episode(self) -> Episode:
        """The game in hand, with its `state` and its `record`."""
        if self._episode is None:
            raise _NotReset(Message("adapters.not_running"))
        return self._episode

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        players = self.rules.game.players
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(players))
        dice, *seeds = self.np_random.integers(2**60, size=players + 1).tolist()
        self._bots = self._seat_bots(seeds)
        self._episode = Episode(self.rules, dice)
        return self._wait_for_turn()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        episode = running(self.episode)
        episode.act({self.seat: action})
        episode.steps += 1
        observation, info = self._wait_for_turn()
        reward = episode.collect()[self.seat]
        return observation, reward, episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask under the name that sb3-contrib's MaskablePPO asks for."""
        return action_mask(self.episode.state, self.seat).astype(np.bool_)

    def render(self) -> Any:
        """The game as the learner sees it."""
        return self.episode.render(self.seat)

    def _seat_bots(self, seeds: list[int]) -> dict[int, Bot]:
        others = [seat for seat in range(len(seeds)) if seat != self.seat]
        return {
            seat: seated(maker, seeds[seat], self.rules.game)
            for seat, maker in zip(others, self._opponents, strict=True)
        }

    def _wait_for_turn(self) -> tuple[Observation, Json]:
        episode = self.episode
        while not episode.terminated and self.seat not in episode.state.actors():
            seat = episode.state.actor()
            episode.act({seat: self._bots[seat].choose(episode.state, seat)})
        if self.render_mode == "human":
            self.render()
        return episode.observe(self.seat), {"seat": self.seat, **episode.info(self.seat)}


def env(game: str | Game, **keywords: Any) -> LearnerEnv:
    """An environment for a game's name or a loaded game."""
    return LearnerEnv(game, **keywords)


def register(spec: GameSpec) -> str:
    """Register a game as `gemtable/<Name>-v<its rules version>`, and return that id."""
    name = f"gemtable/{spec.name.title()}-v{spec.rules}"
    if name not in gymnasium.registry:
        # The environment keeps order itself, and any wrapper would hide `action_masks`.
        gymnasium.register(
            name,
            f"{__name__}:LearnerEnv",
            kwargs={"game": spec.name},
            order_enforce=False,
            disable_env_checker=True,
        )
    return name


IDS = {name: register(find(name)) for name in names()}
"""Each game's id."""

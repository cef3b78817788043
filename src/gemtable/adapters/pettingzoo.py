"""PettingZoo environments. The agents are `player_0`, `player_1`, ... by seat."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from gemtable.adapters.episode import (
    RENDER_MODES,
    Episode,
    Observation,
    Rules,
    running,
    settle,
    started,
)
from gemtable.adapters.observation import encoder
from gemtable.adapters.settings import tensor_space
from gemtable.core.contract import Game
from gemtable.core.errors import IllegalAction
from gemtable.core.tensor import Tensor
from gemtable.core.text import Json, Message


def env(game: str | Game, *, illegal: str = "raise", **keywords: Any) -> "TurnEnv":
    """An AEC environment. Keywords: `reward`, `flat`, `max_steps`, `render_mode`, and `load`'s."""
    return TurnEnv(settle(game, illegal=illegal, **keywords))


def parallel_env(game: str | Game, *, illegal: str = "forfeit", **keywords: Any) -> "AtOnceEnv":
    """A Parallel environment, with the keywords of `env`."""
    return AtOnceEnv(settle(game, illegal=illegal, **keywords))


class _Seats:
    """What both kinds of environment have."""

    def __init__(self, rules: Rules) -> None:
        game = rules.game
        self.rules = rules
        self.render_mode = rules.render_mode
        self.metadata = {
            "name": f"gemtable_{game.name}_v{game.spec.rules}",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.seats = {f"player_{seat}": seat for seat in range(game.players)}
        self.possible_agents = list(self.seats)
        self.agents: list[str] = []
        self.observation_spaces = {agent: rules.observation_space() for agent in self.seats}
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(game.actions) for agent in self.seats
        }
        self.state_space = tensor_space(game.players * encoder(game).size)
        self._episode: Episode | None = None
        self._seeds = np.random.default_rng()

    @property
    def episode(self) -> Episode:
        """The game in hand, with its `state` and its `record`."""
        return started(self._episode)

    def _start(self, seed: int | None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._episode = Episode(self.rules, int(self._seeds.integers(2**60)))
        self.agents = list(self.seats)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Any:
        return self.episode.observe(self.seats[agent])

    def state(self) -> Tensor:
        """Every seat's tensor, in the order of the seats. Together they hold all the secrets."""
        coder, state = encoder(self.rules.game), self.episode.state
        return np.concatenate([coder.tensor(state, seat) for seat in self.seats.values()])

    def render(self) -> Any:
        """The game as a spectator sees it."""
        return self.episode.render(None)

    def close(self) -> None:
        """Nothing is held open."""

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


class TurnEnv(_Seats, AECEnv):  # type: ignore[misc]
    """One agent at a time. Where seats act at once, the lowest finishes first, unseen by the others."""

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        self._start(seed)
        self._skip_agent_selection = None
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0]
        self._take_stock([0.0] * len(self.agents))

    def step(self, action: SupportsIndex | None) -> None:
        episode = self.episode
        if self.agents and not episode.running:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction(Message("adapters.no_action", agent=self.agent_selection))
        running(episode).act({self.seats[self.agent_selection]: action})
        episode.steps += 1
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._take_stock(episode.collect())
        self._accumulate_rewards()

    def _take_stock(self, rewards: list[float]) -> None:
        episode = self.episode
        terminated, truncated = episode.terminated, episode.truncated
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)
        self.infos = {agent: episode.info(seat) for agent, seat in self.seats.items()}
        if not (terminated or truncated):
            self.agent_selection = self.possible_agents[episode.state.actor()]
        self._show()


class AtOnceEnv(_Seats, ParallelEnv):  # type: ignore[misc]
    """Every seat that is due acts in each step.

    One that is not due has an empty mask and `info["due"]` false, and its action is ignored.
    """

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[dict[str, Observation], dict[str, Json]]:
        self._start(seed)
        self._show()
        return {agent: self.observe(agent) for agent in self.seats}, self._infos()

    def step(
        self, actions: dict[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Json]
    ]:
        episode = running(self._episode)
        due = [self.possible_agents[seat] for seat in episode.state.actors()]
        for agent in due:
            if actions.get(agent) is None:
                raise IllegalAction(Message("adapters.no_action", agent=agent))
        episode.act({self.seats[agent]: actions[agent] for agent in due})
        episode.steps += 1
        if not episode.running:
            self.agents = []
        self._show()
        return (
            {agent: self.observe(agent) for agent in self.seats},
            dict(zip(self.seats, episode.collect(), strict=True)),
            dict.fromkeys(self.seats, episode.terminated),
            dict.fromkeys(self.seats, episode.truncated),
            self._infos(),
        )

    def _infos(self) -> dict[str, Json]:
        episode = self.episode
        due = episode.state.actors() if episode.running else ()
        return {
            agent: {"due": seat in due, **episode.info(seat)} for agent, seat in self.seats.items()
        }

"""A batch as a Stable-Baselines3 `VecEnv`, with the masks that sb3-contrib's MaskablePPO asks for."""

import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from gemtable.adapters.batch import Batch
from gemtable.adapters.frames import frame
from gemtable.adapters.vector import BatchVectorEnv
from gemtable.core.text import Json


class BatchVecEnv(VecEnv):  # type: ignore[misc, unused-ignore]
    """`BatchVectorEnv` in Stable-Baselines3's conventions. A finished game's info has `episode`."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.render_mode = batch.rules.render_mode
        self._games = games = BatchVectorEnv(batch)
        self._returns = np.zeros((batch.size, batch.game.players))
        self._lengths = np.zeros(batch.size, int)
        self._began = time.monotonic()
        super().__init__(batch.size, games.single_observation_space, games.single_action_space)

    def reset(self) -> Any:
        observation, _ = self._games.reset(seed=self._seeds[0])
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = self._lengths[:] = 0
        return observation

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, NDArray[Any], NDArray[Any], list[Json]]:
        observation, reward, terminated, truncated, info = self._games.step(self._actions)
        self._returns += info["rewards"]
        self._lengths += 1
        done = terminated | truncated
        infos: list[Json] = [
            {"seat": seat, "TimeLimit.truncated": cut}
            for seat, cut in zip(info["seat"].tolist(), truncated.tolist(), strict=True)
        ]
        for game in np.flatnonzero(done):
            final = info["final_info"]
            infos[game] |= {
                name: final[name][game].item() for name in ("score", "won", "forfeited")
            }
            infos[game]["terminal_observation"] = info["final_obs"][game]
            infos[game]["episode"] = {
                "r": float(self._returns[game, final["seat"][game]]),
                "l": int(self._lengths[game]),
                "t": time.monotonic() - self._began,
            }
        self._returns[done] = self._lengths[done] = 0
        return observation, reward, done, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.action_masks()

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """The games are no environments of their own: they have `action_masks` and `render`."""
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"a batch's games have no method {method_name!r}")
        answers = getattr(self._games, method_name)(*args, **kwargs)
        return [None if answers is None else answers[game] for game in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        """The games share their attributes."""
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[NDArray[Any]]:
        seats = enumerate(self.batch.now.seat.tolist())
        return [frame(self.batch.state(game), seat) for game, seat in seats]

    def close(self) -> None:
        self.batch.close()

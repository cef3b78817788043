"""A batch as a Gymnasium `VectorEnv`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gemtable.adapters.batch import Batch, Now
from gemtable.adapters.frames import render
from gemtable.adapters.observation import action_mask, encoder
from gemtable.adapters.settings import RENDER_MODES
from gemtable.core.text import Json


class BatchVectorEnv(VectorEnv[Any, Any, Any]):
    """A step's reward is that of the seat which took it. All that it returns is a copy.

    A finished game starts again within the same step, and leaves `final_obs` and `final_info`.
    """

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.num_envs = batch.size
        self.render_mode = batch.rules.render_mode
        self.metadata = {
            "autoreset_mode": AutoresetMode.SAME_STEP,
            "render_modes": RENDER_MODES,
            "render_fps": 1,
        }
        self.single_observation_space = batch.rules.observation_space()
        self.single_action_space = spaces.Discrete(batch.game.actions)
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.action_space = batch_space(self.single_action_space, batch.size)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Any, Json]:
        now = self.batch.reset(seed)
        super().reset(seed=seed)
        return self._shown(now.observation, now.mask), self._info(now)

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, Json]:
        acting = np.arange(self.num_envs), self.batch.now.seat.copy()
        now = self.batch.step(actions)
        info = self._info(now) | _where(np.ones_like(now.done), rewards=now.reward)
        if now.done.any():
            last = np.full(self.num_envs, None, object)
            for game, state in self.batch.finished().items():
                seat = acting[1][game]
                mask = action_mask(state, seat) * (not now.forfeited[game])
                last[game] = self._shown(encoder(state.game).tensor(state, seat), mask)
            ends = {"score": now.final_score[acting], "won": now.won[acting]}
            final = _where(now.done, seat=acting[1], forfeited=now.forfeited, **ends)
            info |= _where(now.done, final_obs=last, final_info=final)
        if self.render_mode == "human":
            self.render()
        observation, terminated = self._shown(now.observation, now.mask), now.done & ~now.truncated
        return observation, now.reward[acting], terminated, now.truncated.copy(), info

    def action_masks(self) -> NDArray[np.bool_]:
        return self.batch.now.mask.copy()

    def render(self) -> Any:
        """Each game as the seat that is due sees it."""
        seats = enumerate(self.batch.now.seat.tolist())
        shown = tuple(render(self.batch.state(at), seat, self.render_mode) for at, seat in seats)
        return shown if self.render_mode in ("ansi", "rgb_array") else None

    def close_extras(self, **_: Any) -> None:
        self.batch.close()

    def _shown(self, tensor: NDArray[Any], mask: NDArray[Any]) -> Any:
        if self.batch.rules.flat:
            return tensor.copy()
        return {"action_mask": mask.astype(np.int8), "observation": tensor.copy()}

    def _info(self, now: Now) -> Json:
        masks = {"action_mask": now.mask.view(np.int8)} if self.batch.rules.flat else {}
        return _where(np.ones_like(now.done), seat=now.seat, **masks)


def _where(games: NDArray[np.bool_], **facts: Any) -> Json:
    """Gymnasium's form: beside each fact, under `_name`, the games that have it."""
    copies = {name: fact.copy() for name, fact in facts.items()}
    return copies | {f"_{name}": games.copy() for name in facts}

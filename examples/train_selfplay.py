"""Learn GemBlo Pyramid by self-play with sb3-contrib's MaskablePPO, then match the agent against `easy`.

    pip install sb3-contrib
    python examples/train_selfplay.py [--minutes 8] [--games 400]

One policy plays both seats of every game in a batch. PPO is the library's own; what is added here is
that the next decision may be the rival's, and a network that judges every place on the board alike.
"""

import argparse
import time
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.vec_env import VecEnvWrapper
from torch import nn

import gemtable
from gemtable.adapters.batch import Batch, env
from gemtable.adapters.observation import action_mask, encoder
from gemtable.lab import simulate

GAME = gemtable.load("pyramid", players=2)
CODER = encoder(GAME)
KINDS, PLACES = CODER.shapes["board"]
CLEAR = KINDS - 1
FIRST_BUILD = GAME.actions - PLACES * KINDS
BUILDING = 7
"""The phase's place in the observation."""
GAMES, STEPS, RATE = 256, 32, 2e-3


class Lead(VecEnvWrapper):  # type: ignore[misc]
    """Pays the seat that acted its new points less its rival's, so that the game is zero-sum."""

    def reset(self) -> Any:
        return self.venv.reset()

    def step_wait(self) -> Any:
        observation, own, done, infos = self.venv.step_wait()
        rivals = self.venv.batch.now.reward.sum(axis=1) - own
        return observation, (own - rivals) / 10, done, infos


class BothSeats(MaskableRolloutBuffer):  # type: ignore[misc]
    """Works out advantages from seat 0's side, and then turns each to the seat that acted."""

    def __init__(self, *args: Any, batch: Batch, **keywords: Any) -> None:
        self.batch = batch
        super().__init__(*args, **keywords)

    def compute_returns_and_advantage(self, last_values: Any, dones: Any) -> None:
        side = 1 - 2 * CODER.split(self.observations)["seat"][..., 1]
        self.rewards *= side
        self.values *= side
        last_side = torch.tensor(1 - 2 * self.batch.now.seat)
        super().compute_returns_and_advantage(last_values.flatten() * last_side, dones)
        for figures in (self.values, self.returns, self.advantages):
            figures *= side


def layers(inputs: int, width: int, outputs: int) -> Any:
    hidden = [nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()]
    return nn.Sequential(*hidden, nn.Linear(width, outputs))


class Network(nn.Module):  # type: ignore[misc]
    """One small net rates a cube by the cubes that it meets; another does all the rest."""

    latent_dim_pi, latent_dim_vf = GAME.actions, 32

    def __init__(self) -> None:
        super().__init__()
        self.rests_on = torch.zeros(PLACES, PLACES + 1)
        for place, facts in enumerate(GAME.components()["places"]):
            self.rests_on[facts["under"], place] = 1
        # Each place, and the three that it helps to carry; PLACES stands for none.
        carried = [row.nonzero().flatten().tolist() + [PLACES] * 3 for row in self.rests_on]
        self.touched = torch.tensor([[place, *more[:3]] for place, more in enumerate(carried)])
        self.columns = {
            name: part.ravel() for name, part in CODER.split(np.arange(CODER.size)).items()
        }
        self.first_fact = self.columns["bag"][0]
        self.cube = layers(11, 32, 1)
        self.general = layers(CODER.size - self.first_fact + KINDS, 96, FIRST_BUILD + 32)

    def forward(self, seen: Any) -> tuple[Any, Any]:
        board, free, hand, phase = (
            seen[:, self.columns[part]] for part in ("board", "open", "hand", "phase")
        )
        under = (board.view(-1, PLACES) @ self.rests_on).view(-1, KINDS, PLACES + 1)
        # For each colour, the open places where it would make a pyramid of that colour alone.
        alike = under[:, :, :PLACES] + under[:, CLEAR:, :PLACES] >= 3
        general = self.general(
            torch.cat([seen[:, self.first_fact :], (alike * free[:, None]).sum(2)], 1)
        )
        builds = torch.zeros(len(seen), PLACES, KINDS)
        legal = free[:, :, None] * hand[:, None, :] * phase[:, BUILDING, None, None]
        row, place, kind = legal.nonzero(as_tuple=True)
        touched = self.touched[place]
        meetings = self.cube(self.meeting(under[row[:, None], :, touched], 4 * hand[row], kind))
        builds[row, place, kind] = (meetings[..., 0] * (touched < PLACES)).sum(1)
        logits = torch.cat([general[:, :FIRST_BUILD], builds.flatten(1)], 1)
        return logits, general[:, FIRST_BUILD:]

    def meeting(self, under: Any, hand: Any, kind: Any) -> Any:
        """For each cube and each place that it touches: what lies under there, and what is in hand."""
        own = nn.functional.one_hot(kind, KINDS).float()[:, None]
        left = hand[:, None] - own
        others = ((under > 0) * (1 - own))[..., :CLEAR]
        facts = [
            (under * own).sum(2),
            under[..., CLEAR],
            under.sum(2),
            others.sum(2),
            (others * left[..., :CLEAR]).sum(2),
            (left * own).sum(2),
            left[..., CLEAR],
            left.sum(2) / 2,
            left.sum(2) == 0,
            own[..., CLEAR],
            torch.tensor([1.0, 0, 0, 0]),
        ]
        return torch.stack(torch.broadcast_tensors(*facts), 2)

    def forward_actor(self, seen: Any) -> Any:
        return self(seen)[0]

    def forward_critic(self, seen: Any) -> Any:
        return self(seen)[1]


class Policy(MaskableActorCriticPolicy):  # type: ignore[misc]
    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Network()

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        self.action_net = nn.Identity()


class Player:
    """The trained model as a gemtable bot."""

    def __init__(self, model: Any) -> None:
        self.model = model

    def choose(self, state: gemtable.State, seat: int) -> int:
        seen, mask = CODER.tensor(state, seat), action_mask(state, seat)
        return int(self.model.predict(seen, action_masks=mask, deterministic=True)[0])


def train(minutes: float, seed: int) -> Any:
    """The learning rate falls to 0 as the time runs out."""
    torch.distributions.Distribution.set_default_validate_args(False)
    batch, began = env(GAME, GAMES, reward="score", flat=True), time.monotonic()

    def time_left() -> float:
        return max(0.0, 1 - (time.monotonic() - began) / (60 * minutes))

    model = MaskablePPO(
        Policy,
        Lead(batch.sb3()),
        learning_rate=lambda _: RATE * time_left(),
        n_steps=STEPS,
        batch_size=1024,
        n_epochs=2,
        gamma=0.97,
        gae_lambda=0.85,
        ent_coef=0.005,
        rollout_buffer_class=BothSeats,
        rollout_buffer_kwargs={"batch": batch},
        policy_kwargs={"ortho_init": False},
        seed=seed,
    )
    while time_left():
        model.learn(10 * GAMES * STEPS, lambda *_: time_left() > 0, reset_num_timesteps=False)
        score = np.mean([episode["r"] for episode in model.ep_info_buffer] or [0])
        print(f"{model.num_timesteps:>10,} decisions, mean score {score:.1f}", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=8, help="how long to train")
    parser.add_argument("--games", type=int, default=400, help="the length of the final match")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    model = train(asked.minutes, asked.seed)

    def agent(seed: int) -> Player:
        return Player(model)

    print(simulate(GAME, [agent, "easy"], asked.games, asked.seed))


if __name__ == "__main__":
    main()

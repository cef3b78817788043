"""Train a masked policy on the CPU through the Gymnasium adapter, then match it against `random`.

    python examples/train_masked.py [--game pyramid] [--episodes 400]

The policy is a linear softmax over the legal actions, trained by REINFORCE with a learnt baseline.
It needs NumPy and the `gymnasium` extra.
"""

import argparse
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import gemtable
from gemtable.adapters.gymnasium import LearnerEnv
from gemtable.adapters.observation import encoder
from gemtable.core.tensor import Tensor
from gemtable.lab import simulate

DISCOUNT = 0.97
POLICY_RATE = 0.02
BASELINE_RATE = 0.05


class Step(NamedTuple):
    features: Tensor
    legal: NDArray[np.intp]
    chosen: int
    """An index into `legal`."""
    reward: float


class Agent:
    """A policy and its baseline, each linear in the observation."""

    def __init__(self, game: gemtable.Game) -> None:
        self.encoder = encoder(game)
        self.policy = np.zeros((game.actions, self.encoder.size), np.float32)
        self.baseline = np.zeros(self.encoder.size, np.float32)

    def odds(self, features: Tensor, legal: NDArray[np.intp]) -> NDArray[np.float64]:
        """Masking is this: only the legal actions have a logit at all."""
        logits = (self.policy[legal] @ features).astype(np.float64)
        weights: NDArray[np.float64] = np.exp(logits - logits.max())
        return weights / float(weights.sum())

    def learn(self, steps: list[Step]) -> None:
        gain = 0.0
        for features, legal, chosen, reward in reversed(steps):
            gain = reward + DISCOUNT * gain
            advantage = gain - float(self.baseline @ features)
            direction = features / (features @ features)
            self.baseline += BASELINE_RATE * advantage * direction
            push = -self.odds(features, legal)
            push[chosen] += 1
            self.policy[legal] += POLICY_RATE * advantage * np.outer(push, direction)


class Player:
    """An agent as a gemtable bot. It samples its policy, so untrained it is just `random`."""

    def __init__(self, agent: Agent, seed: int) -> None:
        self.agent, self.rng = agent, np.random.default_rng(seed)

    def choose(self, state: gemtable.State, seat: int) -> int:
        legal = np.array(state.legal(seat))
        odds = self.agent.odds(self.agent.encoder.tensor(state, seat), legal)
        return int(self.rng.choice(legal, p=odds))


def train(game: gemtable.Game, episodes: int, seed: int) -> Agent:
    env = LearnerEnv(game, opponents="random", reward="score", illegal="raise")
    agent, rng, scores = Agent(game), np.random.default_rng(seed), []
    for episode in range(1, episodes + 1):
        observation, info = env.reset(seed=int(rng.integers(2**31)))
        steps, over = [], False
        while not over:
            features, legal = observation["observation"], np.flatnonzero(observation["action_mask"])
            chosen = int(rng.choice(len(legal), p=agent.odds(features, legal)))
            observation, reward, over, _, info = env.step(legal[chosen])
            steps.append(Step(features, legal, chosen, reward))
        agent.learn(steps)
        scores.append(info["score"])
        if episode % 100 == 0:
            print(f"episode {episode}: mean score {np.mean(scores[-100:]):.1f}", flush=True)
    return agent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="pyramid")
    parser.add_argument("--episodes", type=int, default=400)
    parser.add_argument("--games", type=int, default=200, help="the length of the final match")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    game = gemtable.load(asked.game, players=2)
    agent = train(game, asked.episodes, asked.seed)

    def trained(seed: int) -> Player:
        return Player(agent, seed)

    print(simulate(game, [trained, "random"], asked.games, asked.seed))


if __name__ == "__main__":
    main()

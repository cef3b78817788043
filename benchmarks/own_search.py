"""Whether each game's own search, and Galactic's own network, beat the shared ones.

    python -m benchmarks.own_search [GAME ...] [--games N] [--effort E] [--network] [--workers N]

`expert` meets the shared rollouts, which judge by the same network and get its time and a tenth
more. With `--network`, Galactic's `expert` meets one that has only as much work as the shared
network would get done in that time.
"""

import argparse
import time

import numpy as np
from librt.vecs import vec

import gemtable
from benchmarks.strength import Bench, Clocked
from gemtable import State
from gemtable.bots.search import deep_ranking
from gemtable.core.network import Network, Shape
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy, strategy_for
from gemtable.core.weights import find, needs_of
from gemtable.lab.workers import hire
from gemtable.learning.lessons import self_play
from gemtable.learning.model import untaught


class WithoutSearch(Strategy):
    """A game's judgement alone. Its rollouts go as `normal` plays, until the seat's next turn."""

    def __init__(self, own: Strategy) -> None:
        super().__init__(own.game)
        self.own, self.seat, self.passed = own, 0, False

    def lead(self, state: State, seat: int) -> float:
        self.passed = False
        return self.own.lead(state, seat)

    def spread(self, state: State) -> float:
        return self.own.spread(state)

    def rank(self, state: State, seat: int, rng: Rng) -> list[tuple[int, float]]:
        return self.own.rank(state, seat, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> int:
        return max(self.own.rank(state, seat, rng), key=lambda entry: entry[1])[0]

    def far_enough(self, root: State, state: State) -> bool:
        self.passed = self.passed or (not state.legal(self.seat) and state.actor() >= 0)
        return self.passed and state.actor() == self.seat


class SharedSearch(Clocked):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._rng, self._steps, self._seconds = Rng(seed), 20, 0.01
        self._strategy: WithoutSearch | None = None

    def within(self, seconds: float, state: State, seat: int) -> int:
        strategy = self._strategy = self._strategy or WithoutSearch(strategy_for(state.game))
        strategy.seat, began = seat, time.process_time()
        budget = Budget(work := round(seconds * self._steps / self._seconds))
        action = deep_ranking(strategy, state, seat, budget, self._rng)[0][0]
        self._steps += work - budget.work
        self._seconds += time.process_time() - began
        return action


def slowdown() -> float:
    """How many times longer Galactic's search would take if the shared network judged each spot."""
    game = gemtable.load("galactic", players=1)
    weights = find(game, needs_of(game)[0]).weights
    assert weights is not None
    rows = self_play(game, weights, 5, 0).features[:, 0].astype(np.float64)
    shape, inputs = Shape(rows.shape[1]), [vec[float](row.tolist()) for row in rows]
    network = Network(shape, untaught(shape, 0))
    began = time.process_time()
    for row in inputs * 50:
        network.run(row)
    shared = (time.process_time() - began) / 50 / len(inputs)
    strategy, state, rng = strategy_for(game), game.start(), Rng(0)
    while state.actor() < 0:
        state.play(state.actor(), state.sample(state.actor(), rng))
    strategy.lead(state, 0)
    budget, began = Budget(strategy.effort), time.process_time()
    strategy.search(state, 0, budget, rng)
    return 1 + shared * (strategy.effort - int(budget.work)) / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=gemtable.games())
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--network", action="store_true")
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    names, rival = asked.names, "rollouts"
    if asked.network:
        names, times = ["galactic"], slowdown()
        rival = f"expert(effort={asked.effort / times:.4f})"
        print(f"with the shared network, the search takes {times:.0f} times as long")
    with hire(asked.workers) as crew:
        bench = Bench(crew, None, {"rollouts": SharedSearch})
        for name in names:
            line = bench.duel(name, (f"expert(effort={asked.effort})", rival), asked.games)
            print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()

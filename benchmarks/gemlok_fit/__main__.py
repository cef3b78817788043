"""Fits the networks of Gemlok's `expert` by self-play, and writes them to the package.

    python -m benchmarks.gemlok_fit

The first generation plays by rules of thumb, and each later one with the network so far, which learns
by temporal differences. Each table starts from the network of the one before it. The same seed gives
the same games.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from typing import cast

import numpy as np

import gemtable
from benchmarks.gemlok_fit.learning import Learner
from benchmarks.gemlok_fit.selfplay import Positions, play
from gemtable.core.fitted import write_fitted
from gemtable.core.rng import Rng, derive_seed
from gemtable.games.gemlok.bot.strategy import lookahead
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.bot.weights import FITTED, Weights, table_name
from gemtable.games.gemlok.game import Gemlok

TABLES = ((4, False, 60), (3, False, 20), (2, False, 36), (4, True, 12))
"""Players, whether in teams, and generations."""
GAMES = 400
"""In a generation."""
KEPT = 10
"""The generations whose games are learned from."""
RATE = 0.004


def fit(games: int, seed: int) -> Iterator[tuple[Gemlok, Weights]]:
    learner: Learner | None = None
    for players, teams, generations in TABLES:
        game = cast(Gemlok, gemtable.load("gemlok", players=players, teams=teams))
        kept: deque[Positions] = deque(maxlen=KEPT)
        for generation in range(generations):
            player = lookahead(terrain_of(game.layout), learner.weights() if learner else None)
            rng = Rng(derive_seed(seed, table_name(game.layout), generation))
            kept.append(play(game, player, games, rng))
            learner = learner or Learner(kept[0], np.random.default_rng(seed))
            # Fewer games get more passes, and only recent ones count while the network is young.
            recent = list(kept)[-(1 + generation // 2) :]
            for _ in range(1 + 6 // len(recent)):
                learner.learn(recent, RATE * min(1.0, 1.3 * (1 - generation / generations)))
        assert learner is not None
        yield game, learner.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    arguments = parser.parse_args()
    tables = {}
    for game, weights in fit(round(GAMES * arguments.scale), arguments.seed):
        print(f"{game!r}: spreads {weights.spreads}", flush=True)
        tables[table_name(game.layout)] = weights._asdict()
    write_fitted(FITTED, game.edition, {"tables": tables})


if __name__ == "__main__":
    main()

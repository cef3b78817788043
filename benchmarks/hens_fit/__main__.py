"""Fits the weights of Gem Hens' `expert` by self-play, and writes them to the package.

    python -m benchmarks.hens_fit

It starts from the general weights. Each generation plays with the last one's weights, one move deep,
and then learns the seats' final totals by temporal differences: the egg's corrections by least
squares, and the network by gradient descent. Last, the spreads are fitted to games between `normal`
bots. The same seed gives the same games.
"""

import argparse
import random
from collections import deque
from pathlib import Path
from typing import cast

import numpy as np

import gemtable
from benchmarks.hens_fit.learning import EggFit, Learner
from benchmarks.hens_fit.selfplay import Games, SelfPlay
from gemtable import CHANCE, State
from gemtable.core.fitted import write_fitted
from gemtable.games.hens.bot import weights
from gemtable.games.hens.bot.egg_value import EggValue
from gemtable.games.hens.bot.evaluation import suspense
from gemtable.games.hens.bot.heuristics import Heuristics
from gemtable.games.hens.bot.strategy import HensStrategy, Model
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules.state import Farm
from gemtable.lab import Match

EXTRAS = {"power_chickens": True, "fights": True}
TABLES: tuple[tuple[int, dict[str, bool], int], ...] = (
    (2, {}, 440),
    (2, {"power_chickens": True}, 60),
    (2, EXTRAS, 30),
    (3, {}, 30),
    (3, EXTRAS, 10),
    (4, {}, 50),
    (4, {"power_chickens": True}, 10),
)
"""Players, options, and the games of a generation."""
GENERATIONS = 24
WINDOW = 10
"""The network learns from the games of so many generations."""
EGG_SHARE = 0.5
"""The egg's corrections change only in this first share of the generations."""
SPREAD_GAMES = 6000
"""With two players; larger tables, whose games are slower, get fewer."""


def load(players: int, options: dict[str, bool]) -> HensGame:
    return cast(HensGame, gemtable.load("hens", players, None, **options))


def learn(seed: int, generations: int) -> dict[str, weights.Weights]:
    """The weights for each of the egg's tables."""
    games = [(load(players, options), count) for players, options, count in TABLES]
    start = weights.general(EggValue(games[0][0].rules, Heuristics()).unit)
    names = [weights.egg_table(game.players) for game, _ in games]
    learnings, fits = dict.fromkeys(names, start), {name: EggFit() for name in names}
    rng = np.random.default_rng(seed)
    learner: Learner | None = None
    window: deque[list[Games]] = deque(maxlen=WINDOW)
    for generation in range(generations):
        done = generation / generations
        played = [
            SelfPlay(game, learnings[name], int(rng.integers(1 << 60)), done < EGG_SHARE).run(count)
            for name, (game, count) in zip(names, games, strict=True)
        ]
        learner = learner or Learner(start.direct, played[1].features, rng)
        window.append([learner.scaled(table) for table in played])
        # While the eggs' worths still change, older games would teach the network outdated ones.
        recent = list(window)[-2:] if done < EGG_SHARE else window
        for _ in range(3 if done < EGG_SHARE else 2):
            rate = 0.003 * (1 - done) ** 2 + 0.0002
            error = learner.epoch([table for tables in recent for table in tables], rate)
        eggs = {name: learnt.egg for name, learnt in learnings.items()}
        if done < EGG_SHARE:
            for name, table in zip(names, window[-1], strict=True):
                fits[name].add(table, learner.targets(table))
            eggs = {name: fit.solve() for name, fit in fits.items()}
        learnings = {name: learner.learnt(egg, start.spread) for name, egg in eggs.items()}
        score = played[0].scores[played[0].left == 0].mean()
        print(f"generation {generation + 1}: mean score {score:.1f}, error {error:.2f}", flush=True)
    return learnings


def fit_spread(players: int, learnt: weights.Weights, seed: int) -> list[float]:
    """The spread under which the winners of games between `normal` bots were most likely."""
    game = load(players, {})
    egg_value = EggValue(game.rules, Heuristics())
    strategy = HensStrategy(game, egg_value, Model(egg_value, learnt))
    match, whim = Match(game, ["normal"], seed), random.Random(seed)
    rows: list[list[float]] = []
    wins: list[list[float]] = []

    def watch(state: State, actor: int, action: int) -> None:
        if whim.random() < (0.02 if actor == CHANCE else 0.1):
            leads = [strategy.lead(state, seat) / egg_value.unit for seat in range(players)]
            rows.append([suspense(cast(Farm, state)), *leads])

    for number in range(SPREAD_GAMES // (players - 1) ** 2):
        shares = match.play(number, watch)[1].shares
        wins += [shares] * (len(rows) - len(wins))
    table, won = np.array(rows), np.array(wins)

    def likelihood(spread: list[float]) -> float:
        odds = np.clip(table[:, 1:] / (spread[0] + spread[1] * table[:, :1]), -30, 30)
        chances = 1 / (1 + np.exp(-odds))
        return float((won * np.log(chances / chances.sum(axis=1, keepdims=True))).sum())

    grid = [[last / 10, first / 10] for last in range(1, 12, 2) for first in range(12, 46)]
    return max(grid, key=likelihood)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--out", type=Path, default=weights.FITTED)
    given = parser.parse_args()
    learnings = learn(given.seed, given.generations)
    learnt = learnings[weights.egg_table(2)]
    data = {
        "spreads": {
            p: fit_spread(p, learnings[weights.egg_table(p)], given.seed) for p in (2, 3, 4)
        },
        "eggs": {name: each.egg for name, each in learnings.items()},
        "direct": learnt.direct,
        "layer": learnt.layer,
        "out": learnt.out,
    }
    write_fitted(given.out, load(2, {}).edition, data)


if __name__ == "__main__":
    main()

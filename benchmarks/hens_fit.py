"""Fits the weights of Gem Hens' `expert` by self-play, and writes them to the package.

    python -m benchmarks.hens_fit

It starts from the general weights. Each generation plays with the last one's weights, one move deep,
and then learns the seats' final totals by temporal differences: the egg's corrections by least
squares, and the network by gradient descent. Last, the spreads are fitted to games between `normal`
bots. The same seed gives the same games.
"""

import argparse
import math
import random
from array import array
from collections import deque
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

import gemtable
from gemtable import CHANCE, State
from gemtable.core.fitted import write_fitted
from gemtable.core.rng import Rng
from gemtable.games.hens import names as n
from gemtable.games.hens.bot import fitted, hands
from gemtable.games.hens.bot.appetite import Appetite
from gemtable.games.hens.bot.appraisal import suspense
from gemtable.games.hens.bot.features import ALWAYS, FEATURES, ONES
from gemtable.games.hens.bot.foraging import dice_to_come
from gemtable.games.hens.bot.palate import TERMS, Palate
from gemtable.games.hens.bot.tree import Node, Tree
from gemtable.games.hens.bot.weights import Weights
from gemtable.games.hens.farm import Farm
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.strategy import HensStrategy, Schooling
from gemtable.lab import Match

Array: TypeAlias = NDArray[np.float32]
Doubles: TypeAlias = NDArray[np.float64]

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
UNITS = 32
"""In the network's layer."""
TRACE = 0.6
"""How much of a target comes from further on than the next position's estimate."""
WHIM = 0.5
"""In points, the noise in an exploring choice, so that near misses are judged well too."""
EXPLORING = 0.3
ODD_ROLLS = 0.12
"""The share of the roll's steps that just stop or roll again, for the sake of unusual hands."""
PLAN_GAMES = 20
"""A plan of the roll is costly, and serves for so many games."""
WINDOW = 10
"""The network learns from the games of so many generations."""
BATCH = 512
EGG_SHARE = 0.5
"""The egg's corrections change only in this first share of the generations."""
EGG_RIDGE = 150.0
EGG_MEMORY = 0.8
SPREAD_GAMES = 6000
"""With two players; larger tables, whose games are slower, get fewer."""


class Games(NamedTuple):
    """The positions of a table's games, in the order of play. The second axis is the seat."""

    features: Array
    eggs: Array
    regrets: Array
    """The totals that an exploring choice gave up before the next position."""
    scores: Array
    left: NDArray[np.int64]
    """How many more positions the game has."""
    sampled: list[int]
    """The positions that have `terms`."""
    terms: Array
    """The egg's terms, then the dice to come and the egg's worth without corrections."""


class SelfPlay:
    def __init__(self, game: HensGame, lore: fitted.Lore, seed: int, with_terms: bool) -> None:
        appetite = Appetite(game.rules, Weights())
        self.game, self.with_terms = game, with_terms
        self.strategy = HensStrategy(game, appetite, Schooling(appetite, lore))
        self.appraiser = self.strategy.appraiser()
        self.plain = Palate(appetite, [])
        self.dice, self.whim = Rng(seed), random.Random(seed)
        self.plans: dict[int, hands.Plan] = {}
        self.features, self.eggs, self.terms = array("d"), array("d"), array("d")
        self.regrets: list[list[float]] = []
        self.sampled: list[int] = []

    def run(self, count: int) -> Games:
        scores: list[list[int]] = []
        left: list[int] = []
        for number in range(count):
            if number % PLAN_GAMES == 0:
                self.plans.clear()
            final = self.play()
            positions = len(self.regrets) - len(left)
            scores += [final] * positions
            left += reversed(range(positions))
        players = self.game.players
        return Games(
            np.array(self.features, np.float32).reshape(-1, players, FEATURES),
            np.array(self.eggs, np.float32).reshape(-1, players),
            np.array(self.regrets, np.float32),
            np.array(scores, np.float32),
            np.array(left),
            self.sampled,
            np.array(self.terms, np.float32).reshape(-1, players, TERMS + 2),
        )

    def play(self) -> list[int]:
        farm, last = self.game.start(), n.NONE
        while (phase := farm.phase) != n.ENDED:
            if phase in (n.TURN, n.AFTER) or (phase != last and self.begins(farm, last)):
                self.note(farm)
            if farm.due == CHANCE:
                action = farm.sample(CHANCE, self.dice)
            else:
                action = self.roll(farm) if phase == n.ROLL else self.choose(farm)
            farm.play(farm.due, action)
            last = phase
        return farm.scores()

    def begins(self, farm: Farm, last: int) -> bool:
        """Whether chance is about to start on something that the search judges beforehand."""
        if farm.phase == n.THROW:
            return last != n.ROLL
        return farm.phase in (n.FARMER, n.PECK, n.DIG)

    def note(self, farm: Farm) -> None:
        survey = self.appraiser.survey
        survey.measure(farm)
        for row in survey.rows:
            self.features.fromlist(list(row))
        self.eggs.fromlist(list(survey.eggs))
        if self.with_terms and self.whim.random() < 0.2:
            self.sampled.append(len(self.regrets))
            for hen in farm.hens:
                nest = self.plain.nest(hen, dice_to_come(farm, hen))
                worth = nest.worth + float(farm.rules.table.unused(hen.unused))
                self.terms.fromlist([*self.plain.terms(nest), float(nest.dice), worth])
        self.regrets.append([0.0] * self.game.players)

    def roll(self, farm: Farm) -> int:
        hen = farm.hens[farm.due]
        rerolls = self.strategy.keeping.rerolls_left(hen)
        if farm.round not in self.plans:
            self.plans[farm.round] = hands.Plan(self.appraiser, farm, farm.due, rerolls)
        ranking = self.plans[farm.round].ranking(farm, hen, rerolls)
        if self.whim.random() < ODD_ROLLS:
            return self.whim.choice(ranking)[0]
        return max(ranking, key=lambda entry: entry[1])[0]

    def choose(self, farm: Farm) -> int:
        options = self.appraiser.options(farm)
        if len(options) == 1:
            return options[0]
        tree = Tree(self.appraiser, self.strategy.temper, farm, self.dice)
        moves = [tree.branch(farm, action) for action in options]
        best = max(moves, key=lambda move: move.lead)
        if self.whim.random() >= EXPLORING:
            return best.action
        played = max(moves, key=self.blurred)
        for seat, total in enumerate(best.totals):
            self.regrets[-1][seat] += total - played.totals[seat]
        return played.action

    def blurred(self, move: Node) -> float:
        return move.lead - WHIM * math.log(self.whim.expovariate(1.0))


def centred(by_seat: Array) -> Array:
    return np.asarray(by_seat - by_seat.mean(axis=1, keepdims=True))


class Learner:
    """The network, on features scaled to a like size, with Adam's moments."""

    def __init__(self, direct: list[float], sample: Array, rng: np.random.Generator) -> None:
        rows = sample.reshape(-1, FEATURES)
        self.mean, self.scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
        self.mean[ALWAYS], self.scale[ALWAYS] = 0.0, 1.0
        self.rng = rng
        self.weights: list[Array] = [
            np.array(direct, np.float32) * self.scale,
            rng.normal(0, 0.7 / math.sqrt(FEATURES), (FEATURES, UNITS)).astype(np.float32),
            rng.normal(0, 0.05, UNITS).astype(np.float32),
        ]
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in self.weights]
        self.steps = 0

    def scaled(self, games: Games) -> Games:
        return games._replace(features=(games.features - self.mean) / self.scale)

    def targets(self, games: Games) -> Array:
        """The totals that each position should have been given."""
        direct, layer, out = self.weights
        rows = games.features.reshape(-1, FEATURES)
        points = rows @ direct + np.maximum(rows @ layer, 0) @ out
        totals = games.eggs + points.reshape(games.eggs.shape)
        targets: Array = games.scores + games.regrets
        for left in range(1, games.left.max() + 1):
            at = np.flatnonzero(games.left == left)
            targets[at] = games.regrets[at] + (1 - TRACE) * totals[at + 1] + TRACE * targets[at + 1]
        return targets

    def epoch(self, tables: list[Games], rate: float) -> float:
        """One pass over the positions; returns the root of the mean squared error."""
        goals = [self.targets(games) - games.eggs for games in tables]
        batches = [
            (table, part)
            for table, goal in enumerate(goals)
            for part in np.array_split(self.rng.permutation(len(goal)), len(goal) // BATCH + 1)
        ]
        errors = []
        for index in self.rng.permutation(len(batches)):
            table, part = batches[index]
            errors.append(self.step(tables[table].features[part], goals[table][part], rate))
        return math.sqrt(sum(errors) / len(errors))

    def step(self, features: Array, goals: Array, rate: float) -> float:
        direct, layer, out = self.weights
        rows = features.reshape(-1, FEATURES)
        active = np.maximum(rows @ layer, 0)
        error = centred((rows @ direct + active @ out).reshape(goals.shape) - goals).ravel()
        slope = error / len(error)
        slopes = [slope @ rows, rows.T @ ((active > 0) * slope[:, None]) * out, slope @ active]
        self.steps += 1
        for weights, gradient, (drift, noise) in zip(
            self.weights, slopes, self.moments, strict=True
        ):
            gradient += 1e-4 * weights
            drift += 0.1 * (gradient - drift)
            noise += max(0.005, 1 / self.steps) * (gradient * gradient - noise)
            weights -= rate * drift / (np.sqrt(noise) + 1e-6)
        return float(error @ slope)

    def unscaled(self, weights: Array) -> Doubles:
        """Weights for the features as they are measured."""
        plain = weights.T.astype(np.float64) / self.scale
        plain[..., ALWAYS] -= plain @ self.mean
        return np.asarray(plain.round(4))

    def lore(self, egg: list[list[float]], spread: list[float]) -> fitted.Lore:
        direct, layer, out = self.weights
        outs = out.astype(np.float64).round(4).tolist()
        return fitted.Lore(
            egg, self.unscaled(direct).tolist(), self.unscaled(layer).tolist(), outs, spread
        )


class EggFit:
    """Least squares for an egg's corrections. The dice and the order are fitted alongside, and
    dropped, so that the egg is not credited with what they bring."""

    OTHERS = slice(ONES, ONES + 15)

    def __init__(self) -> None:
        self.count = TERMS * (len(fitted.KNOTS) - 1)
        width = self.count + self.OTHERS.stop - self.OTHERS.start
        self.gram, self.moment = np.zeros((width, width)), np.zeros(width)

    def add(self, games: Games, targets: Array) -> None:
        terms, dice, plain = games.terms[..., :TERMS], games.terms[..., -2], games.terms[..., -1]
        knots = np.eye(len(fitted.KNOTS))[1:]
        columns = [terms * np.interp(dice, fitted.KNOTS, knot)[..., None] for knot in knots]
        columns.append(games.features[games.sampled][..., self.OTHERS])
        rows = centred(np.concatenate(columns, axis=2, dtype=np.float32))
        flat = rows.reshape(-1, rows.shape[2])
        self.gram += flat.T @ flat
        self.moment += flat.T @ centred(targets[games.sampled] - plain).ravel()

    def solve(self) -> list[list[float]]:
        found = np.linalg.solve(self.gram + EGG_RIDGE * np.eye(len(self.moment)), self.moment)
        self.gram *= EGG_MEMORY
        self.moment *= EGG_MEMORY
        return cast(list[list[float]], found[: self.count].reshape(-1, TERMS).round(3).tolist())


def load(players: int, options: dict[str, bool]) -> HensGame:
    return cast(HensGame, gemtable.load("hens", players, None, **options))


def learn(seed: int, generations: int) -> dict[str, fitted.Lore]:
    """The weights for each of the egg's tables."""
    games = [(load(players, options), count) for players, options, count in TABLES]
    start = fitted.general(Appetite(games[0][0].rules, Weights()).unit)
    names = [fitted.egg_table(game.players) for game, _ in games]
    lores, fits = dict.fromkeys(names, start), {name: EggFit() for name in names}
    rng = np.random.default_rng(seed)
    learner: Learner | None = None
    window: deque[list[Games]] = deque(maxlen=WINDOW)
    for generation in range(generations):
        done = generation / generations
        played = [
            SelfPlay(game, lores[name], int(rng.integers(1 << 60)), done < EGG_SHARE).run(count)
            for name, (game, count) in zip(names, games, strict=True)
        ]
        learner = learner or Learner(start.direct, played[1].features, rng)
        window.append([learner.scaled(table) for table in played])
        # While the eggs' worths still change, older games would teach the network outdated ones.
        recent = list(window)[-2:] if done < EGG_SHARE else window
        for _ in range(3 if done < EGG_SHARE else 2):
            rate = 0.003 * (1 - done) ** 2 + 0.0002
            error = learner.epoch([table for tables in recent for table in tables], rate)
        eggs = {name: lore.egg for name, lore in lores.items()}
        if done < EGG_SHARE:
            for name, table in zip(names, window[-1], strict=True):
                fits[name].add(table, learner.targets(table))
            eggs = {name: fit.solve() for name, fit in fits.items()}
        lores = {name: learner.lore(egg, start.spread) for name, egg in eggs.items()}
        score = played[0].scores[played[0].left == 0].mean()
        print(f"generation {generation + 1}: mean score {score:.1f}, error {error:.2f}", flush=True)
    return lores


def fit_spread(players: int, lore: fitted.Lore, seed: int) -> list[float]:
    """The spread under which the winners of games between `normal` bots were most likely."""
    game = load(players, {})
    appetite = Appetite(game.rules, Weights())
    strategy = HensStrategy(game, appetite, Schooling(appetite, lore))
    match, whim = Match(game, ["normal"], seed), random.Random(seed)
    rows: list[list[float]] = []
    wins: list[list[float]] = []

    def watch(state: State, actor: int, action: int) -> None:
        if whim.random() < (0.02 if actor == CHANCE else 0.1):
            leads = [strategy.lead(state, seat) / appetite.unit for seat in range(players)]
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
    parser.add_argument("--out", type=Path, default=fitted.FITTED)
    given = parser.parse_args()
    lores = learn(given.seed, given.generations)
    lore = lores[fitted.egg_table(2)]
    data = {
        "spreads": {p: fit_spread(p, lores[fitted.egg_table(p)], given.seed) for p in (2, 3, 4)},
        "eggs": {name: each.egg for name, each in lores.items()},
        "direct": lore.direct,
        "layer": lore.layer,
        "out": lore.out,
    }
    write_fitted(given.out, load(2, {}).edition, data)


if __name__ == "__main__":
    main()

"""Fits a network to each standard dig sheet by self-play: `python -m benchmarks.galactic_networks`.

Each network starts from noise, plays solo games with all the roll sheets, and learns from them by
temporal differences. Some rounds are dug as `normal` would, or at random, so that it can also judge
the mines that other players dig.
"""

import argparse
import json
import math
import time
from collections import deque
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import gemtable
from gemtable.core.rng import Rng, derive_seed
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot import network
from gemtable.games.galactic.bot import weights as fitted
from gemtable.games.galactic.bot.evaluation import FittedEvaluator
from gemtable.games.galactic.bot.features import Features, rounds_to_come
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.lanes import UNITS
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.game import Galactic
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid

GAMES = 200
"""In a generation, which plays with one roll sheet."""
KEPT = 16
"""The generations whose games are learned from."""
STEPS = 60
BATCH = 512
RATE = 0.004
WIDTH = 2
TRACE = 0.6
"""How far a mine's target is the next round's target, rather than its own round's outcome."""
DETOUR = 0.3
"""The share of games whose first few rounds are dug as `normal` would."""
BLUNDER = 0.04
"""The share of rounds that are dug at random. First rounds are, five times as often."""

Array: TypeAlias = NDArray[np.float32]


class Lessons(NamedTuple):
    """Mines as the network is told them, with the values that it should give."""

    features: NDArray[np.uint8]
    to_come: NDArray[np.int64]
    scores: Array
    targets: Array


class SelfPlay:
    """Games by one network on one asteroid."""

    def __init__(self, asteroid: Asteroid, weights: list[int], rng: Rng) -> None:
        self.asteroid = asteroid
        self.evaluator = FittedEvaluator(network.Network(asteroid, weights))
        self.digger = Prospector(asteroid, Heuristics())
        self.rng = rng
        self.features: list[bytes] = []
        self.notes: list[tuple[int, int]] = []
        self.targets: list[float] = []
        #: Of the games in which the network dug every round.
        self.scores: list[int] = []

    def play(self) -> None:
        rng, rounds = self.rng, self.asteroid.rounds
        detour = 1 + rng.below(rounds - 1) if rng.fraction() < DETOUR else 0
        mine = Mine(self.asteroid)
        # For each round that the network dug: its mines, its outcome, and whether play went on so.
        dug: list[tuple[int, float, bool]] = []
        for number in range(rounds):
            blue, white = rng.below(6) + 1, rng.below(6) + 1
            if number < detour:
                mine = self.digger.play_round(mine, blue, white)
                continue
            plan = Beam(self.evaluator, blue, white, WIDTH, 1).finish([mine])[0]
            judged = [
                step
                for step, _ in plan.steps()
                if step is mine or (step.last is not mine.last and not step.flying)
            ]
            for step in judged:
                self.features.append(self.evaluator.network.features.holding(step, blue, white))
                self.notes.append((rounds_to_come(step), self.evaluator.score(step, blue, white)))
            strays = rng.fraction() < BLUNDER * (1 if number else 5)
            dug.append((len(judged), plan.value, not strays))
            mine = self._at_random(mine, blue, white) if strays else plan.mine
        if len(dug) == rounds and all(followed for _, _, followed in dug):
            self.scores.append(mine.score())
        targets: list[float] = []
        target = dug[-1][1]
        for count, outcome, followed in reversed(dug):
            target = outcome + (TRACE * (target - outcome) if followed else 0.0)
            targets += [target] * count
        self.targets += reversed(targets)

    def _at_random(self, mine: Mine, blue: int, white: int) -> Mine:
        begun, offered = mine.rounds_done, self.asteroid.offered(blue, white)
        while mine.rounds_done == begun:
            mine = flow.after(mine, legal.sample(mine, blue, white, self.rng), offered)
        return mine

    def lessons(self) -> Lessons:
        features = np.frombuffer(b"".join(self.features), np.uint8).reshape(len(self.features), -1)
        to_come, scores = np.array(self.notes, np.int64).T
        scaled = (scores / network.SCORE_SCALE).astype(np.float32)
        return Lessons(features, to_come, scaled, np.array(self.targets, np.float32))


class Adam:
    """An array of weights, and its momentum."""

    def __init__(self, values: NDArray[np.float64], pace: float) -> None:
        self.values: Array = values.astype(np.float32)
        self.pace = pace
        self.mean = np.zeros_like(self.values)
        self.square = np.zeros_like(self.values)
        self.steps = 0

    def step(self, slope: Array, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.005 * (slope * slope - self.square)
        size = rate * self.pace * math.sqrt(1 - 0.995**self.steps)
        self.values -= size * self.mean / (np.sqrt(self.square) + 1e-3)


class Learner:
    """`Network` in floats. It measures facts and scores from their means, so as to learn faster."""

    def __init__(self, features: int, heads: int, seed: int) -> None:
        self.noise = np.random.default_rng(seed)
        first_head = [*[3.0, -3.0] * (UNITS // 2), 10.0, network.SCORE_SCALE / 2, 150.0]
        self.rows = Adam(self.noise.normal(0, 0.03, (features, network.ROW)), 1.0)
        self.head_rows = Adam(np.full((heads, network.ROW), 0.3), 2.0)
        self.heads = Adam(np.tile(first_head, (heads, 1)), 10.0)
        self.usual_features = np.zeros((heads, features), np.float32)
        self.usual_scores = np.zeros(heads, np.float32)

    def centre(self, lessons: Lessons, keep_values: bool) -> None:
        for head in range(len(self.usual_scores)):
            own = lessons.to_come == head
            features = (
                lessons.features[own].mean(axis=0, dtype=np.float32) - self.usual_features[head]
            )
            score = lessons.scores[own].mean() - self.usual_scores[head]
            self.usual_features[head] += features
            self.usual_scores[head] += score
            if keep_values:
                self.head_rows.values[head] += features @ self.rows.values
                self.heads.values[head, -1] += score * self.heads.values[head, -2]

    def learn(self, lessons: Lessons, rate: float) -> float:
        """One step on a sample of the lessons; its mean squared error."""
        picks = self.noise.integers(len(lessons.targets), size=BATCH)
        to_come = lessons.to_come[picks]
        features = lessons.features[picks].astype(np.float32)
        which = np.eye(len(self.usual_scores), dtype=np.float32)[to_come]
        sums = features @ self.rows.values + self._head_rows()[to_come]
        positive = np.maximum(sums[:, :UNITS], 0)
        scores = lessons.scores[picks] - self.usual_scores[to_come]
        terms = np.column_stack([positive**2, sums[:, UNITS], scores, np.ones_like(scores)])
        heads = self.heads.values[to_come]
        errors = (terms * heads).sum(axis=1) - lessons.targets[picks]
        pull = np.clip(errors, -25, 25)[:, None] / BATCH
        slopes = pull * np.column_stack([2 * positive * heads[:, :UNITS], heads[:, UNITS]])
        by_head = which.T @ slopes
        self.rows.step(features.T @ slopes - self.usual_features.T @ by_head, rate)
        self.head_rows.step(by_head, rate)
        self.heads.step(which.T @ (pull * terms), rate)
        return float(np.mean(errors**2))

    def _head_rows(self) -> Array:
        return self.head_rows.values - self.usual_features @ self.rows.values

    def weights(self) -> list[int]:
        """As `Network` takes them."""
        rows = np.rint(self.rows.values * network.ROW_SCALE)
        head_rows = self.head_rows.values * network.ROW_SCALE - self.usual_features @ rows
        heads = self.heads.values.copy()
        heads[:, -1] -= heads[:, -2] * self.usual_scores
        parts = [rows, head_rows, heads * network.HEAD_SCALE]
        return list(np.rint(np.concatenate([part.ravel() for part in parts])).astype(int).tolist())


def asteroids_of(sheet: str) -> list[Asteroid]:
    """A standard dig sheet with each roll sheet."""
    asteroids = []
    for roll_sheet in SPEC.read_edition()["roll_sheets"]:
        game = gemtable.load("galactic", players=1, sheets=sheet, roll_sheet=roll_sheet["name"])
        assert isinstance(game, Galactic)
        asteroids.append(game.blank[0].asteroid)
    return asteroids


def fit(asteroids: list[Asteroid], generations: int, seed: int) -> list[int]:
    learner = Learner(Features(asteroids[0]).count, asteroids[0].rounds + 1, seed)
    rng, began = Rng(seed), time.process_time()
    recent: deque[Lessons] = deque(maxlen=KEPT)
    scores: list[int] = []
    for generation in range(generations):
        games = SelfPlay(asteroids[generation % len(asteroids)], learner.weights(), rng)
        for _ in range(GAMES):
            games.play()
        scores += games.scores
        recent.append(games.lessons())
        # Early lessons are soon out of date.
        fresh = list(recent)[-1 - generation // 4 :]
        lessons = Lessons(*map(np.concatenate, zip(*fresh, strict=True)))
        if generation % 4 == 0:
            learner.centre(recent[-1], keep_values=generation > 0)
        rate = RATE * (0.03 + min(0.97, 1.5 * (1 - generation / generations) ** 1.5))
        error = sum(learner.learn(lessons, rate) for _ in range(STEPS)) / STEPS
        if generation % 20 == 19:
            took = time.process_time() - began
            print(
                f"  {generation + 1}: scores {np.mean(scores):.1f}, errs by {error**0.5:.1f}"
                f" ({took:.0f} s)",
                flush=True,
            )
            scores = []
    return learner.weights()


def main() -> None:
    sheets = [sheet["name"] for sheet in SPEC.read_edition()["dig_sheets"]]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", default=sheets)
    parser.add_argument(
        "--generations", type=int, default=200, help="the default sheet gets half as many again"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for sheet in arguments.sheets:
        print(sheet)
        asteroids = asteroids_of(sheet)
        generations = arguments.generations * (3 if sheet == sheets[0] else 2) // 2
        weights = fit(asteroids, generations, derive_seed(arguments.seed, sheet))
        data = json.loads(fitted.FITTED.read_text(encoding="utf-8"))
        marks = [fitted.fingerprint(asteroid) for asteroid in asteroids]
        data["sheets"][sheet] = {"for": marks, "weights": fitted.packed(weights)}
        fitted.FITTED.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Fits Galactic's `Heuristics` by self-play: `python -m benchmarks.galactic_fit`.

An evolution strategy raises the greedy digger's mean solo score on generated dig sheets, so that
the weights suit no sheet in particular. Opposite trials meet the same dice.
"""

import argparse
import math
import random

from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.box.generate import dig_sheet
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.rules.notation import Notation
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid

SHEETS = 8
PAIRS = 12
NUDGE = 0.25
STEP = 0.03
START = Heuristics(5.0, 1.0, 0.6, 2.2, 3.5, 3.5, 0.9, 1.6, 0.9, 4.0, 2.5, 0.1, 1.0)
"""A first guess, by reasoning alone."""


def training_ground() -> list[Asteroid]:
    sheets = [dig_sheet(1000 + number) for number in range(SHEETS)]
    edition: Edition = SPEC.components({**SPEC.read_edition(), "dig_sheets": sheets})
    rolls = [edition.roll_sheets[number % len(edition.roll_sheets)] for number in range(SHEETS)]
    return [
        Asteroid(edition, sheet, roll, Notation(edition, roll))
        for sheet, roll in zip(edition.dig_sheets, rolls, strict=True)
    ]


def mean_score(asteroids: list[Asteroid], weights: Heuristics, games: int, seed: int) -> float:
    """The greedy digger's mean over `games` on each asteroid."""
    dice, total = random.Random(seed), 0
    for asteroid in asteroids:
        digger = Prospector(asteroid, weights)
        for _ in range(games):
            mine = Mine(asteroid)
            for _ in range(asteroid.rounds):
                mine = digger.play_round(mine, dice.randint(1, 6), dice.randint(1, 6))
            total += mine.score()
    return total / games / len(asteroids)


def moved(weights: Heuristics, direction: list[float], distance: float) -> Heuristics:
    """Weights are scaled, not shifted, so that all stay above 0."""
    return Heuristics(
        *(w * math.exp(d * distance) for w, d in zip(weights, direction, strict=True))
    )


def fit(generations: int, seed: int) -> Heuristics:
    asteroids, rng, weights = training_ground(), random.Random(seed), START
    for generation in range(generations):
        slope = [0.0] * len(weights)
        for _ in range(PAIRS):
            direction = [rng.gauss(0, 1) for _ in weights]
            dice = rng.getrandbits(32)
            up, down = (
                mean_score(asteroids, moved(weights, direction, nudge), 8, dice)
                for nudge in (NUDGE, -NUDGE)
            )
            slope = [s + d * (up - down) / PAIRS for s, d in zip(slope, direction, strict=True)]
        weights = moved(weights, slope, STEP * (2 - 1.5 * generation / generations))
        if generation % 10 == 9:
            print(f"{generation + 1}: {mean_score(asteroids, weights, 100, 0):.1f}", flush=True)
    return Heuristics(*(round(weight, 2) for weight in weights))


def drift(asteroids: list[Asteroid], weights: Heuristics, games: int = 300) -> tuple[float, ...]:
    """The mean final score over the mean outlook, by the rounds that are left."""
    dice, totals = random.Random(0), [0.0] * (asteroids[0].rounds + 1)
    for asteroid in asteroids:
        digger = Prospector(asteroid, weights)
        for _ in range(games):
            mine = Mine(asteroid)
            for left in range(asteroid.rounds, 0, -1):
                totals[left] += digger.outlook.value(mine)
                mine = digger.play_round(mine, dice.randint(1, 6), dice.randint(1, 6))
            totals[0] += mine.score()
    return tuple(round(totals[0] / total, 3) for total in totals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    weights = fit(arguments.generations, arguments.seed)
    print(weights)
    print("DRIFT =", drift(training_ground(), weights))


if __name__ == "__main__":
    main()

"""Trains the weights with which `expert` plays an edition unlike ours.

    python -m benchmarks.varied GAME [--tables 2,3,4,teams] [--minutes M]

Every few dozen games of practice are on a newly generated edition. A training goes on from the
shipped `varied.json`, and rewrites it. Check the result with `benchmarks.learning --only generated`.
"""

import argparse
import random
import time
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.varied_editions import generated
from gemtable import Game
from gemtable.core import weight_files
from gemtable.core.network import Weights
from gemtable.core.spec import GameSpec
from gemtable.core.weight_files import WeightFile
from gemtable.core.weights import needs_of
from gemtable.games import find
from gemtable.games.galactic.bot.model import untaught
from gemtable.games.galactic.bot.traits import TRAITS, rows_for, traits
from gemtable.games.galactic.bot.weights import ANY, ANY_SIZES
from gemtable.games.galactic.game import Galactic
from gemtable.lab.workers import hire
from gemtable.learning.course import Course, Practice
from gemtable.learning.lessons import Lessons, self_play

SHEETS = 5


def on_new_editions(table: str, game: Game, weights: Weights, games: int, seed: int) -> Lessons:
    """Galactic plays several sheets at once, since lessons from one alone throw the sums off."""
    rng = random.Random(seed)
    count, play = (SHEETS, on_one_sheet) if isinstance(game, Galactic) else (1, self_play)
    tables = [generated(game.spec, table, rng) for _ in range(count)]
    parts = [play(one, weights, games // count, rng.getrandbits(32)) for one in tables]
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def on_one_sheet(game: Game, weights: Weights, games: int, seed: int) -> Lessons:
    """With each position's features turned into their traits."""
    assert isinstance(game, Galactic)
    asteroid = game.blank[0].asteroid
    lessons = self_play(game, weights | {"rows": rows_for(asteroid, weights["rows"])}, games, seed)
    shares = np.zeros((lessons.features.shape[-1], len(TRAITS)), np.float32)
    for feature, some in enumerate(traits(asteroid)):
        for trait, share in some:
            shares[feature, trait] += share
    features = lessons.features[:, 0].astype(np.float32) @ shares
    return lessons._replace(features=features[:, None].astype(np.float16))


def networks(path: Path, spec: GameSpec) -> dict[str, Weights]:
    return weight_files.read(spec, path).networks if path.exists() else {}


def train(spec: GameSpec, table: str, asked: argparse.Namespace) -> None:
    first, path = generated(spec, table, random.Random(asked.seed)), weight_files.varied_path(spec)
    course, began = Course(needs_of(first)[0], [first]), time.monotonic()
    key = ANY if isinstance(first, Galactic) else course.need.key
    weights = networks(path, spec).get(key) or (
        untaught(ANY_SIZES, asked.seed) if key == ANY else course.first_weights(asked.seed)
    )
    practice = Practice(course, weights, 0, asked.seed)
    with hire(asked.workers, None) as crew:
        while (done := (time.monotonic() - began) / 60 / asked.minutes) < 1:
            practice.advance(crew, done, partial(on_new_editions, table))
    file = WeightFile({}, networks(path, spec) | {key: practice.weights})
    path.write_text(file.dumps(spec), "utf-8")
    print(f"{table}: {practice.games:,} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="GAME")
    parser.add_argument("--tables", help="player counts or `teams`; by default the smallest")
    parser.add_argument("--minutes", type=float, default=5.0, help="for each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    spec = find(asked.name)
    for table in (asked.tables or str(spec.players[0])).split(","):
        train(spec, table, asked)


if __name__ == "__main__":
    main()

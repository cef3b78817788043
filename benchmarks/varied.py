"""Trains the weights with which `expert` plays an edition unlike ours, and tries them.

    python -m benchmarks.varied train GAME [--tables 2,3,4,teams] [--minutes M]
    python -m benchmarks.varied try GAME [--tables 2] [--editions N] [--games N] [--effort E]

Every few dozen games of practice are on a newly generated edition. A training goes on from the
shipped `varied.json`, and rewrites it. `try` sets `expert` against `strong` on other editions.
"""

import argparse
import contextlib
import random
import time
from pathlib import Path

import numpy as np

from benchmarks import varied_editions
from benchmarks.learning import first_result
from gemtable import Game, GemtableError
from gemtable.core import weight_files
from gemtable.core.network import Weights
from gemtable.core.spec import GameSpec
from gemtable.core.weight_files import WeightFile
from gemtable.core.weights import needs_of, origin_of, shipped
from gemtable.games import find
from gemtable.games.galactic.bot.model import untaught
from gemtable.games.galactic.bot.traits import TRAITS, rows_for, traits
from gemtable.games.galactic.bot.weights import ANY, ANY_SIZES
from gemtable.games.galactic.game import Galactic
from gemtable.lab.stats import Mean
from gemtable.lab.workers import hire
from gemtable.learning.course import Course, Practice
from gemtable.learning.lessons import Lessons, self_play

SEED = 86_420_011
"""Kept for measuring: nothing is tuned on it."""
SHEETS = 5


def generated(spec: GameSpec, table: str, rng: random.Random) -> Game:
    players, options = (4, {"teams": True}) if table == "teams" else (int(table), {})
    while True:
        changes = getattr(varied_editions, spec.name)(spec.read_edition(), rng)
        with contextlib.suppress(GemtableError):
            return spec.build(players, spec.read_edition() | changes, options)


def by_traits(game: Game, weights: Weights, games: int, seed: int) -> Lessons:
    """Galactic's self-play, on several sheets at once: lessons from one alone throw the sums off."""
    rng, each = random.Random(seed), games // SHEETS
    tables = [game, *(generated(game.spec, "1", rng) for _ in range(SHEETS - 1))]
    parts = [on_one_sheet(table, weights, each, rng.getrandbits(32)) for table in tables]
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
    rng, began = random.Random(f"{table} {asked.seed}"), time.monotonic()
    first, path = generated(spec, table, rng), weight_files.varied_path(spec)
    need, sheets = needs_of(first)[0], spec.name == "galactic"
    course = Course(need, [first], by_traits if sheets else self_play)
    key = ANY if sheets else need.key
    practice = Practice(course, shipped(first, need) or untaught(need.sizes, 0), 0, asked.seed)
    fresh = untaught(ANY_SIZES, asked.seed) if sheets else practice.weights
    practice.weights = networks(path, spec).get(key, fresh)
    with hire(asked.workers, None) as crew:
        while (done := (time.monotonic() - began) / 60 / asked.minutes) < 1:
            tables = [generated(spec, table, rng) for _ in range(4)]
            practice.course = course._replace(tables=tables)
            practice.advance(crew, done)
    file = WeightFile({}, networks(path, spec) | {key: practice.weights})
    path.write_text(file.dumps(spec), "utf-8")
    print(f"{table}: {practice.games:,} games", flush=True)


def result(game: Game, asked: argparse.Namespace) -> float:
    """`expert`'s share of the wins, or alone its score over `strong`'s."""

    def first(bots: list[str]) -> float:
        return first_result(game, bots, SEED, asked).value

    expert, strong = (f"{level}(effort={asked.effort})" for level in ("expert", "strong"))
    if game.players == 1:
        return first([expert]) / first([strong])
    teams = game.options.get("teams")
    return first([expert, strong] * 2 if teams else [expert, *[strong] * (game.players - 1)])


def attempt(spec: GameSpec, table: str, asked: argparse.Namespace) -> None:
    rng, mean = random.Random(SEED), Mean()
    for _ in range(asked.editions):
        game = generated(spec, table, rng)
        mean.add(share := result(game, asked))
        print(f"{table}: {share:.1%}; weights: {origin_of(game)}", flush=True)
    print("{}: {:.1%} in all ({:.1%} to {:.1%})".format(table, *mean.estimate()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["train", "try"])
    parser.add_argument("name", metavar="GAME")
    parser.add_argument("--tables", help="player counts or `teams`; by default the smallest")
    parser.add_argument("--minutes", type=float, default=5.0, help="for each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--editions", type=int, default=8)
    parser.add_argument("--games", type=int, default=40, help="on each edition")
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--luck", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    spec = find(asked.name)
    for table in (asked.tables or str(spec.players[0])).split(","):
        (train if asked.job == "train" else attempt)(spec, table, asked)


if __name__ == "__main__":
    main()

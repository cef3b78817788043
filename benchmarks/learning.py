"""How `expert` plays on other editions, with and without training.

    python -m benchmarks.learning [GAME ...] [--only ROW,...] [--games N] [--effort E] [--minutes M]

| Row | Plays |
|---|---|
| `standard` | `expert` against `strong` on the standard edition |
| `near` | the same, with a few numbers changed and no training |
| `unlike` | the same, on the edition in `benchmarks/editions` |
| `generated` | the same on `--editions` generated ones, at a `--table` of 2, 3, 4 or `teams` |
| `trained` | `expert` against `normal` there, after training for so many minutes |
| `luck` | `normal` against `easy`: how many times fewer games the luck-adjusted result needs |
| `luck-expert` | the same for `expert` against `strong` |

Results have the luck taken out, unless with `--no-luck`. Galactic is played alone, each bot on the same dice.
"""

import argparse
import os
import random
import tempfile
from pathlib import Path

from benchmarks.varied_editions import generated
from gemtable import Game
from gemtable.core.variations import changed
from gemtable.core.weights import origin_of
from gemtable.games import find
from gemtable.lab import Estimate, simulate
from gemtable.lab.stats import Mean
from gemtable.learning import train

SEED, GENERATED_SEED = 86_420_007, 86_420_011
"""Kept for measuring: nothing is tuned on them."""
NEAR = {
    "gemlok": ["points.diamond=11", "points.opal=3", "rounds=9"],
    "pyramid": ["cubes.clear=6", "score_card.build=[8,4,2,1]", "special_card.behind=25"],
    "galactic": ["diamond.points[7]=29", "gold.points[8]=22", "metals.points[1]=3"],
    "hens": ["gems.diamond.count=9", "gems.gold.unused=-2", "gems.ruby.points=[4,7,9,12]"],
}
ROWS = ("standard", "near", "unlike", "generated", "trained", "luck", "luck-expert")


def _told(estimate: Estimate, form: str) -> str:
    return "{} ({} to {})".format(*(format(number, form) for number in estimate))


def first_result(game: Game, bots: list[str], seed: int, asked: argparse.Namespace) -> Estimate:
    """The first bot's share of the wins, or alone its score."""
    summary = simulate(game, bots, asked.games, seed, workers=asked.workers, luck=asked.luck)
    plain = summary.bots[0].win_rate if game.players > 1 else summary.bots[0].score
    return summary.adjusted[0] if summary.adjusted else plain


def match(game: Game, bots: list[str], asked: argparse.Namespace) -> str:
    def adjusted(seated: list[str]) -> Estimate:
        return first_result(game, seated, SEED, asked)

    if game.players > 1:
        return f"{bots[0]} wins {_told(adjusted(bots), '.1%')} against {bots[1]}"
    first, second = adjusted(bots[:1]), adjusted(bots[1:])
    gain = f"{first.value / second.value - 1:+.0%}"
    return f"{bots[0]} scores {_told(first, '.0f')} and {bots[1]} {_told(second, '.0f')}: {gain}"


def on_generated(name: str, bots: list[str], asked: argparse.Namespace) -> str:
    """The mean of `expert`'s share of the wins, or alone of its score over `strong`'s."""
    spec, rng, mean = find(name), random.Random(GENERATED_SEED), Mean()
    for _ in range(asked.editions):
        game = generated(spec, asked.table or str(spec.players[0]), rng)
        rivals = bots[1:] + bots if asked.table == "teams" else bots[1:] * (game.players - 1)
        result = first_result(game, bots[:1] + rivals, GENERATED_SEED, asked).value
        mean.add(
            result if rivals else result / first_result(game, bots[1:], GENERATED_SEED, asked).value
        )
    return f"{_told(mean.estimate(), '.1%')} over {asked.editions} editions"


def saving(game: Game, pair: list[str], asked: argparse.Namespace) -> str:
    bots = pair[: game.players]
    summary = simulate(game, bots, asked.games, SEED, workers=asked.workers, luck=True)
    assert summary.adjusted is not None
    plain = summary.bots[0].win_rate if game.players > 1 else summary.bots[0].score
    adjusted = summary.adjusted[0]
    fewer = ((plain.high - plain.low) / (adjusted.high - adjusted.low)) ** 2
    return f"{_told(plain, '.3f')} becomes {_told(adjusted, '.3f')}: {fewer:.1f} times fewer games"


def row(name: str, which: str, asked: argparse.Namespace) -> str:
    spec = find(name)
    unlike = spec.read_edition(Path(__file__).with_name("editions") / f"{name}.toml")
    near = changed(spec.read_edition(), NEAR[name])
    game = spec.build(
        spec.players[0], {"near": near, "unlike": unlike, "trained": unlike}.get(which)
    )
    expert, strong = (f"{level}(effort={asked.effort})" for level in ("expert", "strong"))
    if which.startswith("luck"):
        return saving(game, ["normal", "easy"] if which == "luck" else [expert, strong], asked)
    if which == "generated":
        return on_generated(name, [expert, strong], asked)
    if which == "trained":
        for result in train(name, unlike, minutes=asked.minutes, workers=asked.workers):
            print(f"{name}: {result.message()}", flush=True)
    played = match(game, [expert, "normal" if which == "trained" else strong], asked)
    return f"{played}; weights: {origin_of(game)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(NEAR))
    parser.add_argument("--only", default=",".join(ROWS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--minutes", type=float, default=15.0)
    parser.add_argument("--editions", type=int, default=12)
    parser.add_argument("--table")
    parser.add_argument("--luck", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GEMTABLE_DATA"] = folder
        for name in asked.names:
            for which in asked.only.split(","):
                print(
                    f"{name}, {which}, {asked.games} games: {row(name, which, asked)}", flush=True
                )


if __name__ == "__main__":
    main()

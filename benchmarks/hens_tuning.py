"""Fits the weights of the Gem Hens bots by self-play, and prints them for `weights.py`.

Each step nudges every weight up or down at random, plays that against the opposite nudge on paired
dice, and moves toward the one that scored more (SPSA). It starts from the present weights.
"""

import argparse
import math
import random

import gemtable
from gemtable import CHANCE
from gemtable.core.contract import OVER
from gemtable.core.rng import Rng
from gemtable.games.hens.appetite import Appetite
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.strategy import HensStrategy
from gemtable.games.hens.weights import Weights

NUDGE = 0.3
FRACTIONS = ("choosiness", "blank_cover", "same_move", "same_scratch", "same_six")
QUICK_ONLY = ("under_me", "near_me", "under_rival", "near_rival", "centre", "keep_moves")
RANK_ONLY = ("next_meal", "later_meal", "second_meal")
DICE = ("one", "two", "three", "scratch", "six", "wild")
EGG = ("gems_per_die", "pink_help", "blank_rate", "blank_points", "room", "exposure", "twin")


def moved(name: str, value: float, step: float) -> float:
    """A fraction moves in its odds, and any other weight in its logarithm."""
    if name in FRACTIONS:
        return 1 / (1 + (1 / value - 1) * math.exp(-2 * step))
    return value * math.exp(step)


def strategy_with(game: HensGame, values: dict[str, float]) -> HensStrategy:
    weights = Weights()
    for name, value in values.items():
        setattr(weights, name, value)
    return HensStrategy(game, Appetite(game.rules, weights))


def margin(game: HensGame, players: list[HensStrategy], seed: int, quick: bool) -> int:
    """The first seat's score less the second's."""
    state, dice, whim = game.start(), Rng(seed), Rng(seed + 1)
    while (actor := state.actor()) != OVER:
        if actor == CHANCE:
            action = state.sample(actor, dice)
        elif quick:
            action = players[actor].quick(state, actor, whim)
        else:
            action = max(players[actor].rank(state, actor, whim), key=lambda entry: entry[1])[0]
        state.play(actor, action)
    first, second = state.scores()
    return first - second


def tune(steps: int, pairs: int, rate: float, seed: int, quick: bool) -> dict[str, float]:
    game = gemtable.load("hens")
    assert isinstance(game, HensGame)
    names = (*EGG, *FRACTIONS, *DICE, *(QUICK_ONLY if quick else RANK_ONLY))
    values: dict[str, float] = {name: getattr(Weights(), name) for name in names}
    rng = random.Random(seed)
    for step in range(steps):
        signs = {name: rng.choice((-1, 1)) for name in names}
        up, down = (
            strategy_with(game, {k: moved(k, v, way * signs[k]) for k, v in values.items()})
            for way in (NUDGE, -NUDGE)
        )
        gain = 0
        for _ in range(pairs):
            luck = rng.getrandbits(48)
            gain += margin(game, [up, down], luck, quick) - margin(game, [down, up], luck, quick)
        stride = rate * (1 - step / steps) * gain / (2 * pairs)
        values = {name: moved(name, value, stride * signs[name]) for name, value in values.items()}
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--pairs", type=int, default=8, help="pairs of games a step")
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--quick", action="store_true", help="tune the rollouts' play, not normal's"
    )
    given = parser.parse_args()
    for name, value in tune(given.steps, given.pairs, given.rate, given.seed, given.quick).items():
        print(f"self.{name} = {value:.3f}")


if __name__ == "__main__":
    main()

"""Fits the evaluation of Pyramid's `expert` by self-play, and writes it to the package.

    python -m benchmarks.pyramid_fit

Each generation plays with the last one's network, which then learns by temporal differences what
every seat goes on to score. Each turn is tried with several hands, and the luck of their draw is
taken out, so that a few thousand games are enough. The same seed gives the same games.
"""

import argparse
from typing import NamedTuple, cast

import numpy as np

import gemtable
from benchmarks.regression import Array, Perceptron, ridge
from gemtable.core.fitted import write_fitted
from gemtable.core.rng import Rng, derive_seed
from gemtable.games.pyramid.bot import choices
from gemtable.games.pyramid.bot import features as f
from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.evaluation import Evaluator, Outlook
from gemtable.games.pyramid.bot.weights import FITTED, Weights
from gemtable.games.pyramid.game import Pyramid
from gemtable.games.pyramid.rules import chance, flow, legal
from gemtable.games.pyramid.rules.actions import TAKE
from gemtable.games.pyramid.rules.constants import BUILDING, CHOOSING, DRAWING, ENDED
from gemtable.games.pyramid.rules.cubes import NONE, size

GAMES = {2: 1200, 3: 200, 4: 400}
"""In one generation, by player count."""
OUTPUTS = {2: slice(0, 2), 3: slice(2, 5), 4: slice(5, 9)}
GENERATIONS = 8
REMEMBERED = 5
"""How many generations' games are learnt from."""
UNITS = 32
HANDS = 3
"""How many are drawn and built to find what a turn is worth."""
BEAM = 16
TRACE = 0.4
"""The share of the next turn's surprise that is added to a turn's target."""
EXPLORING = 0.25
"""The share of turns that build some other good plan, so that near misses are judged well too."""


class Turn(NamedTuple):
    features: list[float]
    estimate: Array
    """What each seat was expected to go on to score, from the seat to act on."""
    found: Array
    """The same, one turn further on."""


def play(game: Pyramid, evaluator: Evaluator, rng: Rng) -> list[tuple[list[float], Array]]:
    """The features before each turn of one game, and what the seats can go on to score."""
    position = game.start().position
    measured = f.Features(game.rules)
    turns = []
    while position.phase != ENDED:
        if position.phase <= DRAWING:
            flow.play_chance(position, chance.sample(position, rng))
            continue
        hands = Hands(Outlook(evaluator, position), 0)
        if position.phase == BUILDING:
            build(hands, rng)
            continue
        aim = Points(hands.outlook)
        action = max(choices.before_building(hands, aim, {}), key=lambda choice: choice[1])[0]
        if position.phase == CHOOSING:
            outset = position.board, position.bag, hands.outlook.left, position.seat
            measured.measure(*outset)
            features = list(measured.values)
            estimate = np.array(list(evaluator.foresee(*outset)))
            drawing = Drawing(hands, game.rules.cards[action - TAKE], aim)
            found = np.mean([try_turn(drawing, rng) for _ in range(HANDS)], axis=0)
            turns.append(Turn(features, estimate, found))
        flow.play_seat(position, action)
    samples, surprise = [], np.zeros(game.players)
    for turn in reversed(turns):
        target = turn.found + TRACE * np.roll(surprise, 1)
        samples.append((turn.features, target - target.mean()))
        surprise = target - turn.estimate
    return samples


def build(hands: Hands, rng: Rng) -> None:
    position = hands.outlook.position
    if position.card == NONE:
        flow.play_seat(position, legal.sample(position, rng))
        return
    plans = hands.plans(position.hand, 2 * BEAM)
    plan = max(plans, key=lambda plan: hands.evaluate(plan, position.hand))
    for move in (plans[rng.below(len(plans))] if rng.fraction() < EXPLORING else plan).moves:
        flow.play_seat(position, position.rules.first_build + move)


def try_turn(drawing: Drawing, rng: Rng) -> list[float]:
    """What each seat goes on to score after one drawn hand, less the luck of that draw."""
    hands, outlook, hand = drawing.hands, drawing.outlook, drawing.sample(rng)
    plan = max(hands.plans(hand, BEAM), key=lambda plan: hands.evaluate(plan, hand))
    left = outlook.evaluator.cubes_left(outlook.position, size(hand))
    *others, own = outlook.evaluator.foresee(
        plan.board, outlook.loose - hand, left, outlook.next_seat
    )
    return [own + plan.points - hands.value(hand) + drawing.draw(0, 0), *others]


def rough_worths(game: Pyramid, features: Array, leads: Array) -> list[list[float]]:
    """What an empty place adds to the lead of the seat to act, by its missing supports and its
    colours, as a share of its best pyramid."""
    places = features[:, f.PLACES : f.STOCK].reshape(-1, 4, 4, 4).sum(axis=1)
    places[:, :, 1] += places[:, :, 0]
    counts = places[:, :3, 1:].reshape(len(features), -1)
    found = ridge(np.hstack([counts, features[:, f.LAST_CUBES :]]), leads, pull=10.0)
    shares = found[:9].reshape(3, 3) / game.rules.edition.basic.builds[:3]
    return [[*row, 0.0] for row in shares.round(3).tolist()]


def fit(seed: int, scale: float) -> dict[int, Weights]:
    # The network is not told the scores, so to it the special score card would be mere noise.
    games = {n: cast(Pyramid, gemtable.load("pyramid", players=n, catch_up=False)) for n in GAMES}
    learner = Perceptron(f.FEATURES, UNITS, OUTPUTS[4].stop, seed)
    fitted: dict[int, Weights] = {}
    memory: list[tuple[Array, Array]] = []
    for generation in range(GENERATIONS):
        rows, targets = [], []
        for players, game in games.items():
            evaluator = Evaluator(game.rules, fitted.get(players))
            rng = Rng(derive_seed(seed, players, generation))
            for _ in range(round(GAMES[players] * scale)):
                for features, target in play(game, evaluator, rng):
                    rows.append(features)
                    targets.append(np.full(OUTPUTS[4].stop, np.nan))
                    targets[-1][OUTPUTS[players]] = target
        memory = [*memory, (np.array(rows), np.array(targets))][-REMEMBERED:]
        inputs, wanted = (np.vstack(part) for part in zip(*memory, strict=True))
        before = learner.error(*memory[-1])
        learner.learn(inputs, wanted, steps=2500 * len(memory))
        duels = ~np.isnan(wanted[:, 0])
        worths = rough_worths(games[2], inputs[duels], 2 * wanted[duels, 0])
        inner, outer = learner.weights()
        for players, columns in OUTPUTS.items():
            fitted[players] = Weights(inner.tolist(), outer[:, columns].tolist(), worths)
        after = learner.error(*memory[-1])
        print(f"generation {generation + 1}: error {before:.3f}, then {after:.3f}", flush=True)
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    arguments = parser.parse_args()
    fitted = fit(arguments.seed, arguments.scale)
    outer = {str(players): weights.outer for players, weights in fitted.items()}
    data = {"chances": fitted[2].chances, "inner": fitted[2].inner, "outer": outer}
    write_fitted(FITTED, gemtable.load("pyramid").edition, data)


if __name__ == "__main__":
    main()

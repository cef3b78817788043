"""Solo self-play. Some rounds are dug by rules of thumb, or at random, so that the network can also
judge the mines that other players dig."""

from array import array
from collections.abc import Iterator

from gemtable.core.network import Shape, Weights
from gemtable.core.pupil import Moment, Opinion, Pupil
from gemtable.core.rng import Rng
from gemtable.games.galactic.bot.evaluation import FittedEvaluator, GeneralEvaluator
from gemtable.games.galactic.bot.features import FACES, rounds_to_come
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.model import Model, untaught
from gemtable.games.galactic.bot.network import Network
from gemtable.games.galactic.bot.planner import Beam, Plan
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.bot.weights import sizes
from gemtable.games.galactic.game import Galactic
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.state import Mine

_WIDTH = 2
_DETOUR = 0.3
"""The share of games whose first few rounds are dug by rules of thumb."""
_BLUNDER = 0.04
"""The share of rounds that are dug at random. First rounds are, five times as often."""


class GalacticPupil(Pupil):
    games = 200
    trace = 0.6
    rate = 0.004
    memory = 4
    model = Model

    def __init__(self, game: Galactic, weights: Weights) -> None:
        self._asteroid = asteroid = game.blank[0].asteroid
        self._evaluator = FittedEvaluator(Network(asteroid, weights))
        self._plain = GeneralEvaluator(Prospector(asteroid, Heuristics()))
        self.shape = Shape(self._evaluator.network.features.count)

    def play(self, rng: Rng) -> Iterator[Moment]:
        rounds, mine = self._asteroid.rounds, Mine(self._asteroid)
        detour = rng.below(rounds) if rng.fraction() < _DETOUR else 0
        for number in range(rounds):
            blue, white = rng.below(FACES) + 1, rng.below(FACES) + 1
            if number < detour:
                mine = Beam(self._plain, blue, white, 1, 1).finish([mine])[0].mine
                continue
            plan = Beam(self._evaluator, blue, white, _WIDTH, 1).finish([mine])[0]
            yield from self._moments(mine, plan, blue, white)
            strays = rng.fraction() < _BLUNDER * (1 if number else 5)
            mine = _at_random(mine, blue, white, rng) if strays else plan.mine

    def _moments(self, mine: Mine, plan: Plan, blue: int, white: int) -> Iterator[Moment]:
        """The mine before the round, and after each of its pieces but the last."""
        evaluator = self._evaluator
        now, after = Opinion([evaluator.value(mine, 0, 0)]), Opinion([plan.value])
        steps = [
            m for m, _ in plan.steps() if m is mine or (m.last is not mine.last and not m.flying)
        ]
        for step in steps:
            features = array("d", evaluator.network.features.holding(step, blue, white)).tobytes()
            score, stage = float(evaluator.score(step, blue, white)), rounds_to_come(step)
            yield Moment(features, now, after, [score], stage, same_turn=step is not steps[-1])


def _at_random(mine: Mine, blue: int, white: int, rng: Rng) -> Mine:
    begun, offered = mine.rounds_done, mine.asteroid.offered(blue, white)
    while mine.rounds_done == begun:
        mine = flow.after(mine, legal.sample(mine, blue, white, rng), offered)
    return mine


def first_weights(game: Galactic, seed: int) -> Weights:
    return untaught(sizes(game.blank[0].asteroid), seed)


pupil = GalacticPupil

"""Games played one move deep, with what the learning needs of each position."""

import math
import random
from array import array
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gemtable import CHANCE
from gemtable.core.rng import Rng
from gemtable.games.hens.bot import hands, weights
from gemtable.games.hens.bot.egg_tables import TERMS, EggTables
from gemtable.games.hens.bot.egg_value import EggValue
from gemtable.games.hens.bot.foraging import dice_to_come
from gemtable.games.hens.bot.heuristics import Heuristics
from gemtable.games.hens.bot.measures import FEATURES
from gemtable.games.hens.bot.search import Node, Tree
from gemtable.games.hens.bot.strategy import HensStrategy, Model
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm

Array: TypeAlias = NDArray[np.float32]

WHIM = 0.5
"""In points, the noise in an exploring choice, so that near misses are judged well too."""
EXPLORING = 0.3
ODD_ROLLS = 0.12
"""The share of the roll's steps that just stop or roll again, for the sake of unusual hands."""
PLAN_GAMES = 20
"""A plan of the roll is costly, and serves for so many games."""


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
    def __init__(
        self, game: HensGame, learnt: weights.Weights, seed: int, with_terms: bool
    ) -> None:
        egg_value = EggValue(game.rules, Heuristics())
        self.game, self.with_terms = game, with_terms
        self.strategy = HensStrategy(game, egg_value, Model(egg_value, learnt))
        self.evaluator = self.strategy.evaluator()
        self.plain = EggTables(egg_value, [])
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
        if farm.phase == n.HEN_DICE:
            return last != n.ROLL
        return farm.phase in (n.FARMER_DICE, n.PECKING_ORDER, n.SCRATCHING)

    def note(self, farm: Farm) -> None:
        features = self.evaluator.features
        features.measure(farm)
        for row in features.rows:
            self.features.fromlist(list(row))
        self.eggs.fromlist(list(features.eggs))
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
            self.plans[farm.round] = hands.Plan(self.evaluator, farm, farm.due, rerolls)
        ranking = self.plans[farm.round].ranking(farm, hen, rerolls)
        if self.whim.random() < ODD_ROLLS:
            return self.whim.choice(ranking)[0]
        return max(ranking, key=lambda entry: entry[1])[0]

    def choose(self, farm: Farm) -> int:
        options = self.evaluator.options(farm)
        if len(options) == 1:
            return options[0]
        tree = Tree(self.evaluator, self.strategy.settings, farm, self.dice)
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

"""Self-play, one move deep."""

import math
from collections.abc import Iterator

from gemtable.core.contract import CHANCE
from gemtable.core.network import Weights
from gemtable.core.pupil import Moment, Opinion, Pupil, doubles
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.hens.bot import hands
from gemtable.games.hens.bot.egg_tables import TERMS_IN_POINTS
from gemtable.games.hens.bot.egg_value import FURTHEST, EggValue
from gemtable.games.hens.bot.search import Tree
from gemtable.games.hens.bot.stages import dice_to_come
from gemtable.games.hens.bot.strategy import HensStrategy, Model
from gemtable.games.hens.bot.weights import SHAPE, blend
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm

_EXPLORING = 0.3
_WHIM = 0.3
"""In units, the noise in an exploring choice, so that near misses are judged well too."""
_ODD_ROLLS = 0.12
"""The share of the roll's steps that are taken at random, for the sake of unusual hands."""
_PLAN_GAMES = 20
"""A plan of the roll is costly, and serves for so many games."""
_BLENDS = [blend(dice) for dice in range(FURTHEST + 1)]


class HensPupil(Pupil):
    shape = SHAPE
    games = 200
    trace = 0.6

    def __init__(self, game: HensGame, weights: Weights) -> None:
        egg_value = EggValue(game.rules)
        self._game, self._strategy = game, HensStrategy(game, egg_value, Model(egg_value, weights))
        self._evaluator, self._plain = (
            self._strategy.evaluator(),
            self._strategy.plain.features.egg_tables,
        )
        self.unit = self._strategy.model().unit
        self._plans: dict[int, hands.Plan] = {}
        self._played = 0

    def play(self, rng: Rng) -> Iterator[Moment]:
        if self._played % _PLAN_GAMES == 0:
            self._plans.clear()
        self._played += 1
        farm, last = self._game.start(), n.NONE
        moment: Moment | None = None
        # What the exploring choices since that moment gave up.
        regrets = [0.0] * self._game.players
        while True:
            phase = farm.phase
            if phase in (n.TURN, n.AFTER, n.ENDED) or (phase != last and _begins(phase, last)):
                totals = list(self._evaluator.resting(farm))
                if moment is not None:
                    best = [total + regret for total, regret in zip(totals, regrets, strict=True)]
                    yield moment._replace(after=Opinion(best))
                if phase == n.ENDED:
                    return
                moment, regrets = self._moment(farm, Opinion(totals)), [0.0] * len(totals)
            farm.play(farm.due, self._choose(farm, rng, regrets))
            last = phase

    def _moment(self, farm: Farm, now: Opinion) -> Moment:
        eggs, terms = [], []
        for hen in farm.hens:
            nest = self._plain.nest(hen, dice_to_come(farm, hen))
            eggs.append(nest.worth + float(farm.rules.table.unused(hen.unused)))
            own = self._plain.terms(nest)
            for term in TERMS_IN_POINTS:
                own[term] /= self.unit
            terms += _BLENDS[nest.dice] + own
        features = b"".join(map(doubles, self._evaluator.features.rows))
        return Moment(features, now, now, eggs, terms=terms)

    def _roll(self, farm: Farm, rng: Rng) -> int:
        hen = farm.hens[farm.due]
        rerolls = self._strategy.keeping.rerolls_left(hen)
        if farm.round not in self._plans:
            if hen.locked or hen.rerolls or hands.cost(farm, hen, rerolls) > self._strategy.effort:
                return self._strategy.quick(farm, farm.due, rng)
            self._plans[farm.round] = hands.Plan(
                self._evaluator, farm, farm.due, rerolls, Budget(0)
            )
        ranking = self._plans[farm.round].ranking(farm, hen, rerolls)
        if rng.fraction() < _ODD_ROLLS:
            return ranking[rng.below(len(ranking))][0]
        return max(ranking, key=lambda entry: entry[1])[0]

    def _choose(self, farm: Farm, rng: Rng, regrets: list[float]) -> int:
        if farm.due == CHANCE:
            return farm.sample(CHANCE, rng)
        if farm.phase == n.ROLL:
            return self._roll(farm, rng)
        options = self._evaluator.options(farm)
        if len(options) == 1:
            return options[0]
        tree = Tree(self._evaluator, farm, rng)
        moves = [tree.branch(farm, action) for action in options]
        best = played = max(moves, key=lambda move: move.lead)
        if rng.fraction() < _EXPLORING:
            whim = _WHIM * self._evaluator.unit
            played = max(moves, key=lambda move: move.lead + whim * _gumbel(rng))
        for seat, total in enumerate(best.totals):
            regrets[seat] += total - played.totals[seat]
        return played.action


def _begins(phase: int, last: int) -> bool:
    """Whether chance is about to start on something that the search judges beforehand."""
    if phase == n.HEN_DICE:
        return last != n.ROLL
    return phase in (n.FARMER_DICE, n.PECKING_ORDER, n.SCRATCHING)


def _gumbel(rng: Rng) -> float:
    return -math.log(1e-12 - math.log(1.0 - rng.fraction()))


pupil = HensPupil

# mypyc: compile
"""How the bots play Gem Hens.

`easy` and `normal` play each action to the end of its turn and ask the `Estimator`. `strong`, `expert`
and the coach ask the `Evaluator`, through a `Tree` of the round's turns or a `Plan` of the roll.
"""

from functools import lru_cache
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.leads import blended_lead
from gemtable.core.network import Network, Weights
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, OutOfTime, Strategy
from gemtable.core.text import Message
from gemtable.games.hens.bot import deep, hands, reasons, weights
from gemtable.games.hens.bot.egg_tables import EggTables
from gemtable.games.hens.bot.egg_value import EggValue, dearest
from gemtable.games.hens.bot.estimate import Estimator, after
from gemtable.games.hens.bot.evaluation import Evaluator, doubt_in, suspense
from gemtable.games.hens.bot.features import Features
from gemtable.games.hens.bot.foraging import Forager, dice_to_come
from gemtable.games.hens.bot.heuristics import Heuristics
from gemtable.games.hens.bot.keeping import Keeping
from gemtable.games.hens.bot.search import SearchSettings
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.heap import count, nth, one, size
from gemtable.games.hens.rules.state import Farm, Hen

_DRAWS: Final = 8
"""How many ways a scratch, or another action that calls on chance, is tried."""
_HAIR: Final = 0.001
"""Puts one of two equally good actions first."""
_SPREADS: Final = {2: (0.1, 2.7), 3: (0.3, 2.0), 4: (0.3, 1.8)}
"""In units, by player count: the spread at the end of a game, and what full `suspense` adds. They
are the likeliest for games between `normal` bots."""


@final
class Model:
    """The tables that a game's bots with the same weights share."""

    def __init__(self, appetite: EggValue, lore: Weights | None) -> None:
        egg_value, learnt = appetite, lore  # the parameters keep their released names
        #: What one of the weights' points is here.
        self.unit = egg_value.unit / weights.USUAL_UNIT if learnt else 1.0
        self.weights = learnt or weights.general(egg_value.unit)
        self.egg_tables = EggTables(egg_value, weights.corrections(self.weights, self.unit))
        last, first = _SPREADS[egg_value.rules.players if learnt else 2]
        self.last_spread, self.first_spread = last * egg_value.unit, first * egg_value.unit


@final
class HensStrategy(Strategy):
    def __init__(self, game: Game, appetite: EggValue, schooling: Model | None = None) -> None:
        """Without a model it takes the game's own when first needed, which `normal` never does."""
        egg_value, model = appetite, schooling  # the parameters keep their released names
        super().__init__(game)
        self.egg_value = egg_value
        self.keeping = Keeping(egg_value.rules, egg_value.weights, egg_value.unit)
        self.forager = Forager(egg_value, self.keeping)
        self.estimator = Estimator(self.forager)
        self.luck = Rng(0)
        self.slack = 0.45 * egg_value.unit
        self.noise = 0.6 * egg_value.unit
        self.lapse = 0.22 * appetite.unit
        self.effort = deep.EFFORT
        self.settings = SearchSettings()
        self._model = model
        self._evaluator: Evaluator | None = None

    def set_weights_aside(self) -> None:
        self._model, self._evaluator = model_for(cast(HensGame, self.game), None), None

    def model(self) -> Model:
        if self._model is None:
            game = cast(HensGame, self.game)
            self._model = model_for(game, self.weights(weights.needs(game)[0]))
        return self._model

    def evaluator(self) -> Evaluator:
        if self._evaluator is None:
            model = self.model()
            features = Features(model.egg_tables, self.keeping)
            network = Network(weights.SHAPE, model.weights, model.unit)
            self._evaluator = Evaluator(features, network, self.egg_value.unit)
        return self._evaluator

    def lead(self, state: State, seat: i64) -> float:
        totals = self.evaluator().totals(cast(Farm, state.copy()))
        return blended_lead(totals, seat, doubt_in(cast(Farm, state)))

    def spread(self, state: State) -> float:
        model = self.model()
        return model.last_spread + model.first_spread * suspense(cast(Farm, state))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        farm = cast(Farm, state)
        if farm.phase == n.ROLL:
            return self._rank_roll(farm, seat)
        mark = rng.mark()
        return [(action, self._promise(farm, seat, action, mark)) for action in shortlist(farm)]

    def _promise(self, farm: Farm, seat: i64, action: i64, mark: i64) -> float:
        """The mean lead once the gems that the action brings are drawn and placed."""
        trial = after(farm, seat, action)
        while trial.phase == n.PLACING:
            trial.play(trial.due, self._quick_placing(trial, trial.hens[trial.due]))
        if trial.phase != n.SCRATCHING and trial.phase != n.CLEVER_ROLL:
            return self.estimator.lead(trial, seat)
        self.luck.restart(mark)
        total = 0.0
        for _ in range(_DRAWS):
            drawn = cast(Farm, trial.copy())
            while drawn.phase in (n.SCRATCHING, n.CLEVER_ROLL, n.PLACING):
                actor = drawn.due
                if actor == CHANCE:
                    drawn.play(actor, drawn.sample(actor, self.luck))
                else:
                    drawn.play(actor, self._quick_placing(drawn, drawn.hens[actor]))
            total += self.estimator.lead(drawn, seat)
        return total / float(_DRAWS)

    def _rank_roll(self, farm: Farm, seat: i64) -> list[tuple[int, float]]:
        """The plan's next step keeps the lead, and the rest cost what they give up."""
        hen, menu, keeping = farm.hens[seat], farm.rules.menu, self.keeping
        lead, plan = self.estimator.lead(farm, seat), self._quick_roll(farm, hen)
        outlook = keeping.outlook(hen)
        worths: list[tuple[int, float]] = [(menu.stop.number, keeping.hand(hen.dice, True))]
        if keeping.rerolls_left(hen):
            worths.append(
                (
                    menu.reroll.number,
                    keeping.outlook(after(farm, seat, menu.reroll.number).hens[seat]),
                )
            )
        for face in range(1, n.FACES + 1):
            if count(hen.dice - hen.locked, face):
                locked = hen.copy()
                locked.locked += one(face)
                worths.append((menu.locks[face][0].number, keeping.outlook(locked)))
        return [
            (action, lead if action == plan else lead + min(-_HAIR, worth - outlook))
            for action, worth in worths
        ]

    def quick(self, state: State, seat: i64, rng: Rng) -> i64:
        farm = cast(Farm, state)
        hen = farm.hens[seat]
        if farm.phase == n.ROLL:
            return self._quick_roll(farm, hen)
        if farm.phase == n.PLACING and hen.power != n.PICKY:
            return self._quick_placing(farm, hen)
        if farm.phase != n.TURN:
            return self.estimator.best(farm)
        action = self.forager.quick_turn(farm, seat, rng)
        return self.estimator.best(farm) if action == n.NONE else action

    def _quick_roll(self, farm: Farm, hen: Hen) -> i64:
        menu = farm.rules.menu
        wanted = self.keeping.keepers(hen)
        if wanted == hen.dice:
            return menu.stop.number
        if wanted == hen.locked:
            return menu.reroll.number
        return menu.locks[nth(wanted - hen.locked, 0)][0].number

    def _quick_placing(self, farm: Farm, hen: Hen) -> i64:
        dice = dice_to_come(farm, hen) + size(farm.beak) - 1
        return self.egg_value.best_placing(hen, dearest(farm.beak), dice)[0].number

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        farm = cast(Farm, state)
        if farm.phase == n.ROLL:
            return deep.shifted(self._search_roll(farm, seat, budget), self.lead(farm, seat))
        return deep.rank_turn(self.evaluator(), self.settings, farm, budget, rng)

    def _search_roll(self, farm: Farm, seat: i64, budget: Budget) -> list[tuple[int, float]]:
        """With too many dice for the budget it locks as `normal` does, until few enough are loose."""
        hen = farm.hens[seat]
        rerolls = self.keeping.rerolls_left(hen)
        work = hands.cost(farm, hen, rerolls)
        if work > budget.work:
            return self._rank_roll(farm, seat)
        budget.spend(work)
        try:
            plan = hands.Plan(self.evaluator(), farm, seat, rerolls, budget)
        except OutOfTime:
            return self._rank_roll(farm, seat)
        return plan.ranking(farm, hen, rerolls)

    def reason(self, state: State, seat: int, action: int) -> Message:
        farm = cast(Farm, state)
        return reasons.reason(farm, seat, farm.rules.menu.all[action])


@lru_cache(maxsize=8)
def _egg_value(game: HensGame) -> EggValue:
    return EggValue(game.rules, Heuristics())


@lru_cache(maxsize=8)
def _models(game: HensGame) -> list[tuple[Weights | None, Model]]:
    return []


def model_for(game: HensGame, learnt: Weights | None) -> Model:
    """The latest few are kept, since their tables take long to make."""
    known = _models(game)
    for kept, model in known:
        if kept is learnt:
            return model
    known[:] = [(learnt, Model(_egg_value(game), learnt)), *known[:2]]
    return known[0][1]


def strategy(game: HensGame) -> Strategy:
    return HensStrategy(game, _egg_value(game))

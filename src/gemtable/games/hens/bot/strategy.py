# mypyc: compile
"""How the bots play Gem Hens.

`easy` and `normal` judge each action by where it leads. `strong`, `expert` and the coach grow a `Tree`
of the round's turns, or make a `Plan` of the roll.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.core.network import Network, Weights
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, OutOfTime, Strategy, after
from gemtable.core.text import Message
from gemtable.core.weights import prepared
from gemtable.games.hens.bot import hands, reasons, weights
from gemtable.games.hens.bot.egg_tables import EggTables
from gemtable.games.hens.bot.egg_value import EggValue
from gemtable.games.hens.bot.evaluation import Evaluator
from gemtable.games.hens.bot.features import Features
from gemtable.games.hens.bot.keeping import Keeping
from gemtable.games.hens.bot.search import Tree
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.bot.stages import share_left
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm

_SPREADS: Final = {2: (0.1, 2.7), 3: (0.3, 2.0), 4: (0.3, 1.8)}
"""In units, by player count: the spread at the end of a game, and how much more it is at the start.
They are the likeliest for games between `normal` bots."""


@final
class Model:
    """The tables that a game's bots with the same weights share."""

    def __init__(self, appetite: EggValue, lore: Weights | None) -> None:
        egg_value, learnt = appetite, lore  # the parameters keep their released names
        #: What one of the weights' points is here.
        self.unit = egg_value.unit / weights.USUAL_UNIT if learnt else 1.0
        self.weights = learnt or weights.general(egg_value.unit, weights.FAR_SIGHT)
        self.egg_tables = EggTables(egg_value, weights.corrections(self.weights, self.unit))
        last, first = _SPREADS[egg_value.rules.players if learnt else 2]
        self.last_spread, self.first_spread = last * egg_value.unit, first * egg_value.unit


@final
class HensStrategy(Strategy):
    def __init__(self, game: Game, appetite: EggValue, schooling: Model | None = None) -> None:
        """Without a model it takes the game's own when first needed, which `normal` never does."""
        super().__init__(game)
        self.egg_value, self._model = appetite, schooling
        unit = appetite.unit
        self.keeping = Keeping(appetite.rules, unit)
        self.slack, self.noise, self.lapse = 0.45 * unit, 0.6 * unit, 0.22 * unit
        # Most decisions end sooner, once the choice is clear.
        self.effort = 34_000
        thumb = weights.general(unit, weights.NEAR_SIGHT)
        self.plain = self._judge(prepared(Model, appetite, None), thumb)
        self._evaluator: Evaluator | None = None

    def _judge(self, model: Model, tables: Weights) -> Evaluator:
        network = Network(weights.SHAPE, tables, model.unit)
        return Evaluator(Features(model.egg_tables, self.keeping), network, self.egg_value.unit)

    def set_weights_aside(self) -> None:
        self._model, self._evaluator = prepared(Model, self.egg_value, None), None

    def model(self) -> Model:
        if self._model is None:
            learnt = self.weights(weights.needs(cast(HensGame, self.game))[0])
            self._model = prepared(Model, self.egg_value, learnt)
        return self._model

    def evaluator(self) -> Evaluator:
        if self._evaluator is None:
            self._evaluator = self._judge(self.model(), self.model().weights)
        return self._evaluator

    def lead(self, state: State, seat: i64) -> float:
        return self.evaluator().lead(cast(Farm, state.copy()), seat)

    def spread(self, state: State) -> float:
        """Most of the result is decided in the last round."""
        model, played = self.model(), 1.0 - share_left(cast(Farm, state))
        return model.last_spread + model.first_spread * (1.0 - played * played * played)

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        farm = cast(Farm, state)
        if farm.phase != n.ROLL:
            return [(a, self.plain.lead(after(farm, seat, a), seat)) for a in shortlist(farm)]
        lead = self.plain.lead(farm, seat)
        return [(action, lead + gap) for action, gap in self.keeping.ranking(farm.hens[seat])]

    def quick(self, state: State, seat: i64, rng: Rng) -> i64:
        return max(self.rank(state, seat, rng), key=lambda entry: entry[1])[0]

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        """With too many dice for the budget it locks as `normal` does, until few enough are loose."""
        farm = cast(Farm, state)
        if farm.phase != n.ROLL:
            return Tree(self.evaluator(), farm, rng).ranking(budget)
        hen = farm.hens[seat]
        ranking, rerolls = self.keeping.ranking(hen), self.keeping.rerolls_left(hen)
        work = hands.cost(farm, hen, rerolls)
        if work <= budget.work:
            budget.spend(work)
            with suppress(OutOfTime):
                plan = hands.Plan(self.evaluator(), farm, seat, rerolls, budget)
                ranking = plan.ranking(farm, hen, rerolls)
        top, best = self.lead(farm, seat), max([lead for _, lead in ranking])
        return [(action, top - (best - lead)) for action, lead in ranking]

    def reason(self, state: State, seat: int, action: int) -> Message:
        farm = cast(Farm, state)
        return reasons.reason(farm, seat, farm.rules.menu.all[action])


@lru_cache(maxsize=8)
def _egg_value(game: HensGame) -> EggValue:
    return EggValue(game.rules)


def strategy(game: HensGame) -> Strategy:
    return HensStrategy(game, _egg_value(game))

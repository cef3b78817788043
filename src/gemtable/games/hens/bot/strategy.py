# mypyc: compile
"""How the bots play Gem Hens.

`easy` and `normal` play each action to the end of its turn and ask the `Judge`. `strong`, `expert`
and the coach ask the `Appraiser`, through a `Tree` of the round's turns or a `Plan` of the roll.
"""

from functools import lru_cache
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy
from gemtable.core.text import Message
from gemtable.games.hens.bot import deep, fitted, hands, reasons
from gemtable.games.hens.bot.appetite import Appetite, dearest
from gemtable.games.hens.bot.appraisal import Appraiser, doubt_in, lead_of, suspense
from gemtable.games.hens.bot.foraging import Forager, dice_to_come
from gemtable.games.hens.bot.judgement import Judge, after
from gemtable.games.hens.bot.keeping import Keeping
from gemtable.games.hens.bot.network import Network
from gemtable.games.hens.bot.palate import Palate
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.bot.survey import Survey
from gemtable.games.hens.bot.tree import Temper
from gemtable.games.hens.bot.weights import Weights
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.heap import count, nth, one, size
from gemtable.games.hens.rules.state import Farm, Hen

_DRAWS: Final = 8
"""How many ways a scratch, or another action that calls on chance, is tried."""
_HAIR: Final = 0.001
"""Puts one of two equally good actions first."""


@final
class Schooling:
    """The tables that all bots of a game share."""

    def __init__(self, appetite: Appetite, lore: fitted.Lore) -> None:
        self.palate = Palate(appetite, lore.corrections())
        self.network = Network(lore.direct, lore.layer, lore.out)
        self.last_spread = lore.spread[0] * appetite.unit
        self.first_spread = lore.spread[1] * appetite.unit


@final
class HensStrategy(Strategy):
    def __init__(self, game: Game, appetite: Appetite, schooling: Schooling | None = None) -> None:
        """Without `schooling` it takes the game's own when first needed, which `normal` never does."""
        super().__init__(game)
        self.appetite = appetite
        self.keeping = Keeping(appetite.rules, appetite.weights, appetite.unit)
        self.forager = Forager(appetite, self.keeping)
        self.judge = Judge(self.forager)
        self.luck = Rng(0)
        self.slack = 0.45 * appetite.unit
        self.noise = 0.6 * appetite.unit
        self.effort = deep.EFFORT
        self.temper = Temper()
        self._schooling = schooling
        self._appraiser: Appraiser | None = None

    def set_weights_aside(self) -> None:
        self._schooling, self._appraiser = _schooling(self.game, False), None

    def schooling(self) -> Schooling:
        if self._schooling is None:
            self._schooling = _schooling(self.game, True)
        return self._schooling

    def appraiser(self) -> Appraiser:
        if self._appraiser is None:
            schooling = self.schooling()
            survey = Survey(schooling.palate, self.keeping)
            self._appraiser = Appraiser(survey, schooling.network, self.appetite.unit)
        return self._appraiser

    def lead(self, state: State, seat: i64) -> float:
        totals = self.appraiser().totals(cast(Farm, state.copy()))
        return lead_of(totals, seat, doubt_in(cast(Farm, state)))

    def spread(self, state: State) -> float:
        schooling = self.schooling()
        return schooling.last_spread + schooling.first_spread * suspense(cast(Farm, state))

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
        if trial.phase != n.DIG and trial.phase != n.RETHINK:
            return self.judge.lead(trial, seat)
        self.luck.restart(mark)
        total = 0.0
        for _ in range(_DRAWS):
            drawn = cast(Farm, trial.copy())
            while drawn.phase in (n.DIG, n.RETHINK, n.PLACING):
                actor = drawn.due
                if actor == CHANCE:
                    drawn.play(actor, drawn.sample(actor, self.luck))
                else:
                    drawn.play(actor, self._quick_placing(drawn, drawn.hens[actor]))
            total += self.judge.lead(drawn, seat)
        return total / float(_DRAWS)

    def _rank_roll(self, farm: Farm, seat: i64) -> list[tuple[int, float]]:
        """The plan's next step keeps the lead, and the rest cost what they give up."""
        hen, menu, keeping = farm.hens[seat], farm.rules.menu, self.keeping
        lead, plan = self.judge.lead(farm, seat), self._quick_roll(farm, hen)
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
            return self.judge.best(farm)
        action = self.forager.quick_turn(farm, seat, rng)
        return self.judge.best(farm) if action == n.NONE else action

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
        return self.appetite.best_placing(hen, dearest(farm.beak), dice)[0].number

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        farm = cast(Farm, state)
        if farm.phase == n.ROLL:
            return deep.shifted(self._search_roll(farm, seat, budget), self.lead(farm, seat))
        return deep.rank_turn(self.appraiser(), self.temper, farm, budget, rng)

    def _search_roll(self, farm: Farm, seat: i64, budget: Budget) -> list[tuple[int, float]]:
        """With too many dice for the budget it locks as `normal` does, until few enough are loose."""
        hen = farm.hens[seat]
        rerolls = self.keeping.rerolls_left(hen)
        work = hands.cost(farm, hen, rerolls)
        if work > budget.work or budget.out_of_time():
            return self._rank_roll(farm, seat)
        budget.spend(work)
        return hands.Plan(self.appraiser(), farm, seat, rerolls).ranking(farm, hen, rerolls)

    def reason(self, state: State, seat: int, action: int) -> Message:
        farm = cast(Farm, state)
        return reasons.reason(farm, seat, farm.rules.menu.all[action])


@lru_cache(maxsize=8)
def _appetite(game: HensGame) -> Appetite:
    return Appetite(game.rules, Weights())


@lru_cache(maxsize=8)
def _schooling(game: HensGame, with_fitted: bool) -> Schooling:
    appetite = _appetite(game)
    unit = appetite.unit
    return Schooling(appetite, fitted.lore_for(game, unit) if with_fitted else fitted.general(unit))


def strategy(game: HensGame) -> Strategy:
    return HensStrategy(game, _appetite(game))

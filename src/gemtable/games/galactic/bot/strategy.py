# mypyc: compile
"""How the bots and the coach play. Seats cannot affect one another, so each digs for its best score."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import OVER, Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy
from gemtable.core.text import Message
from gemtable.games.galactic.bot import reasons
from gemtable.games.galactic.bot.forecast import Forecast
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.bot.search import Search
from gemtable.games.galactic.game import Galactic, GalacticState
from gemtable.games.galactic.rules.constants import CHOOSING
from gemtable.games.galactic.rules.saving import save_mine
from gemtable.games.galactic.rules.state import Mine

_WHIM: Final = 1.5
"""Moves within this many points are a toss-up, or bots with one sheet would all dig the same mine."""
_LATER_DIGS: Final = 3
"""A search that begins within a round, with the pattern chosen, gets the work divided by this."""
_WORK_A_SECOND: Final = 8_000_000


@final
class GalacticStrategy(Strategy):
    def __init__(self, game: Galactic, weights: Heuristics) -> None:
        super().__init__(game)
        self.slack = 3.0
        self.noise = 2.5
        self.lapse = 4.5
        # Among many normally spread scores, a point moves the odds more than between two.
        self.sureness = math.sqrt(math.log2(max(2, game.players)))
        self.effort = 5_300_000
        asteroids = {mine.asteroid for mine in game.blank}
        by_asteroid = {asteroid: Prospector(asteroid, weights) for asteroid in asteroids}
        self.diggers = [by_asteroid[mine.asteroid] for mine in game.blank]
        self._forecast: Forecast | None = None
        #: The rest of the round that the last search settled on: an action and its value by mine.
        self._intended: dict[str, tuple[int, float]] = {}

    def set_weights_aside(self) -> None:
        self._forecast = Forecast(self.diggers, lambda need: None)
        self._intended = {}

    def forecast(self) -> Forecast:
        """Made when first needed, since `normal` and `easy` do without."""
        if self._forecast is None:
            self._forecast = Forecast(self.diggers, self.weights)
        return self._forecast

    def lead(self, state: State, seat: i64) -> float:
        if state.actor() == OVER:
            return self.standing(state, seat)
        return self.forecast().lead(cast(GalacticState, state), seat)

    def spread(self, state: State) -> float:
        return self.forecast().spread(cast(GalacticState, state))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        """Rivals count as their mines stood before this round."""
        table = cast(GalacticState, state)
        digger, done = self.diggers[seat], table.rounds_done
        others = [other for other in range(len(table.mines)) if other != seat]
        rivals = [self.diggers[other].outlook.value(table.revealed[other]) for other in others]
        rival, drift = (
            max(rivals, default=0.0) * digger.outlook.drift(done),
            digger.outlook.drift(done + 1),
        )
        whim = _WHIM if done + 1 < table.galactic.rounds else 0.0
        return [
            (action, value * drift - rival + whim * (rng.fraction() - 0.5))
            for action, value in digger.rank(table.mines[seat], table.blue, table.white)
        ]

    def quick(self, state: State, seat: i64, rng: Rng) -> i64:
        return max(self.rank(state, seat, rng), key=lambda entry: entry[1])[0]

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        table, forecast = cast(GalacticState, state), self.forecast()
        mine, rival = table.mines[seat], forecast.likely_rival(table, seat)
        intended = self._intended.get(_situation(table, mine))
        if intended is not None:
            return [(intended[0], intended[1] - rival)]
        if budget.out_of_time():
            return self.rank(state, seat, rng)
        if mine.phase != CHOOSING:
            budget.work //= _LATER_DIGS
        budget.fit(_WORK_A_SECOND)
        plan, values = Search(forecast.evaluators[seat], table, seat, budget, rng).run()
        self._intended = {
            _situation(table, later): (action, values[plan.first()])
            for later, action in plan.steps()[1:]
        }
        return [(action, value - rival) for action, value in values.items()]

    def reason(self, state: State, seat: int, action: int) -> Message:
        table = cast(GalacticState, state)
        return reasons.reason(
            self.forecast().evaluators[seat], table.mines[seat], action, table.blue, table.white
        )


def _situation(state: GalacticState, mine: Mine) -> str:
    return repr((mine.asteroid.number, state.blue, state.white, save_mine(mine)))


def strategy(game: Game) -> Strategy:
    return GalacticStrategy(cast(Galactic, game), Heuristics())

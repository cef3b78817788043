"""The final scores that a table's seats can expect, and how sure their order is."""

import math
from collections.abc import Callable

from gemtable.core.network import Weights
from gemtable.core.weights import Need
from gemtable.games.galactic.bot import heuristics
from gemtable.games.galactic.bot.evaluation import Evaluator, FittedEvaluator, GeneralEvaluator
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.bot.weights import need_for, network_for
from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules.state import Mine

_WIDTH = 2
"""Of the beam that digs the rest of a round whose dice are known."""
_CONTENDERS = 8


class Forecast:
    """Networks judge a table only if all its sheets have one, since they expect better play."""

    def __init__(self, diggers: list[Prospector], find: Callable[[Need], Weights | None]) -> None:
        found = {digger: find(need_for(digger.asteroid)) for digger in dict.fromkeys(diggers)}
        fitted = all(found.values())
        evaluators: dict[Prospector, Evaluator] = {
            digger: FittedEvaluator(network_for(digger.asteroid, weights))
            if fitted and weights
            else GeneralEvaluator(digger)
            for digger, weights in found.items()
        }
        self.evaluators = [evaluators[digger] for digger in diggers]
        self.doubt = heuristics.FITTED_DOUBT if fitted else heuristics.GENERAL_DOUBT
        usual = {digger: _opening(GeneralEvaluator(digger)) for digger in evaluators}
        # How far the best play outscores ordinary play differs from sheet to sheet. Few players
        # will gain that, so what is left of it gives no seat a lead over another.
        gains = {
            digger: _opening(evaluator) - usual[digger] for digger, evaluator in evaluators.items()
        }
        self._gains = [gains[digger] for digger in diggers]
        # And the more there is to gain, the less a network's lead says about ordinary players.
        scales = [(usual[d] + gains[d]) ** 2 / max(abs(usual[d]), 1.0) for d in diggers]
        self.scale = sum(scales) / len(scales)
        # The last table judged. A review asks about it once for each seat.
        self._dice = (0, 0, 0)
        self._known: dict[Mine, float] = {}
        self._mines: list[Mine] = []
        self._scores: list[float] = []

    def scores(self, state: GalacticState) -> list[float]:
        """By seat. Once both dice are known, they count by what they offer."""
        dice = (state.rounds_done, state.blue if state.white else 0, state.white)
        if dice != self._dice or state.mines != self._mines:
            old, self._known = self._known if dice == self._dice else {}, {}
            for seat, mine in enumerate(state.mines):
                if mine not in self._known:
                    self._known[mine] = old[mine] if mine in old else self._expected(state, seat)
            self._dice, self._mines = dice, state.mines.copy()
            self._scores = [self._known[mine] for mine in state.mines]
        return self._scores

    def _expected(self, state: GalacticState, seat: int) -> float:
        evaluator, mine = self.evaluators[seat], state.mines[seat]
        if not state.may_act(seat):
            return evaluator.value(mine, 0, 0)
        return Beam(evaluator, state.blue, state.white, _WIDTH, 1).finish([mine])[0].value

    def best_rival(self, state: GalacticState, seat: int) -> float:
        """The final score that the seat must beat; 0 if it plays alone."""
        unrolled, own = _unrolled(state), self._gains[seat]
        pairs = zip(self.scores(state), self._gains, strict=True)
        scores = [score + (own - gain) * unrolled for score, gain in pairs]
        return max(scores[:seat] + scores[seat + 1 :], default=0.0)

    def likely_rival(self, state: GalacticState, seat: int) -> float:
        """`best_rival`, at a large table among those whose mines look best before this round."""
        rivals = [other for other in range(len(state.mines)) if other != seat]
        if len(rivals) <= _CONTENDERS:
            return self.best_rival(state, seat)
        unrolled, own = _unrolled(state), self._gains[seat]
        shifts = [(own - gain) * unrolled for gain in self._gains]
        rivals.sort(key=lambda r: -self.evaluators[r].value(state.mines[r], 0, 0) - shifts[r])
        return max(self._expected(state, rival) + shifts[rival] for rival in rivals[:_CONTENDERS])

    def lead(self, state: GalacticState, seat: int) -> float:
        return self.scores(state)[seat] - self.best_rival(state, seat)

    def spread(self, state: GalacticState) -> float:
        return spread(self.doubt, self.scale, *unsettled(state))


def _opening(evaluator: Evaluator) -> float:
    return evaluator.value(Mine(evaluator.asteroid), 0, 0)


def _unrolled(state: GalacticState) -> float:
    return 1 - (int(state.rounds_done) + (1 if state.white else 0)) / int(state.galactic.rounds)


def unsettled(state: GalacticState) -> tuple[float, float]:
    """The share of the rounds whose dice are not known, and of the seats that are digging."""
    return _unrolled(state), len(state.actors()) / len(state.mines) if state.white else 0.0


def spread(doubt: heuristics.Doubt, scale: float, unrolled: float, digging: float) -> float:
    """The lead that makes the odds e to 1, at a table of that `Forecast.scale`."""
    variance = doubt.rounds**2 * unrolled**doubt.power + doubt.digging**2 * digging
    return 0.5 + scale * math.sqrt(variance)

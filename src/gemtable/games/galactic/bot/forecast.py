"""The final scores that a table's seats can expect, and how sure their order is."""

import math
from collections.abc import Callable
from statistics import fmean

from gemtable.core.network import Weights
from gemtable.core.weights import Need, prepared
from gemtable.games.galactic.bot.evaluation import Evaluator, FittedEvaluator, GeneralEvaluator
from gemtable.games.galactic.bot.features import FACES
from gemtable.games.galactic.bot.network import Network
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.bot.weights import need_for
from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules.state import Mine

_WIDTH = 2
"""Of the beam that digs the rest of a round whose dice are known."""
_CONTENDERS = 8
_DOUBTS = {True: (0.1249, 1.0462, 0.0178), False: (0.1213, 0.7013, 0.0366)}
"""With networks and without, the likeliest for games of two `normal` bots: the share of the scale that
is in doubt while all rounds are to come, how that falls with them, and the share for a round's digging."""


class Forecast:
    """Networks judge a table only if all its sheets have one, since they expect better play."""

    def __init__(self, diggers: list[Prospector], find: Callable[[Need], Weights | None]) -> None:
        found = {digger: find(need_for(digger.asteroid)) for digger in dict.fromkeys(diggers)}
        fitted = all(found.values())
        evaluators: dict[Prospector, Evaluator] = {
            digger: FittedEvaluator(prepared(Network, digger.asteroid, weights))
            if fitted
            else GeneralEvaluator(digger)
            for digger, weights in found.items()
        }
        self.evaluators = [evaluators[digger] for digger in diggers]
        self.doubt = _DOUBTS[fitted]
        usual = {digger: _opening(GeneralEvaluator(digger)) for digger in evaluators}
        # How far the best play outscores ordinary play differs from sheet to sheet. Few players
        # will gain that, so what is left of it gives no seat a lead over another.
        gains = {
            digger: _opening(evaluator) - usual[digger] for digger, evaluator in evaluators.items()
        }
        self._gains = [gains[digger] for digger in diggers]
        # And the more there is to gain, the less a network's lead says about ordinary players.
        self.scale = fmean((usual[d] + gains[d]) ** 2 / max(abs(usual[d]), 1.0) for d in diggers)
        # The last table judged. A review asks about it once for each seat.
        self._dice = (0, 0, 0)
        self._known: dict[Mine, float] = {}
        self._mines: list[Mine] = []
        self._scores: list[float] = []

    def scores(self, state: GalacticState) -> list[float]:
        """By seat. Dice that are known count by what they offer."""
        dice = (state.rounds_done, state.blue, state.white)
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
        if not state.blue or (state.white and not state.may_act(seat)):
            return evaluator.value(mine, 0, 0)
        whites = [state.white] if state.white else range(1, FACES + 1)
        beams = [Beam(evaluator, state.blue, white, _WIDTH, 1) for white in whites]
        return fmean(beam.finish([mine])[0].value for beam in beams)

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
        rounds, power, digging = self.doubt
        diggers = len(state.actors()) / len(state.mines) if state.white else 0.0
        variance = rounds**2 * _unrolled(state) ** power + digging**2 * diggers
        return 0.5 + self.scale * math.sqrt(variance)


def _opening(evaluator: Evaluator) -> float:
    return evaluator.value(Mine(evaluator.asteroid), 0, 0)


def _unrolled(state: GalacticState) -> float:
    return 1 - (int(state.rounds_done) + (1 if state.white else 0)) / int(state.galactic.rounds)

# mypyc: compile
"""Gemlok's bots. `normal` searches its own turn by rules of thumb; the deep search looks up
to two turns further, with a network where there are weights for the edition."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.core.network import Weights
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, OutOfTime, Strategy
from gemtable.core.text import Message
from gemtable.games.gemlok.bot.evaluation import Evaluator
from gemtable.games.gemlok.bot.reasons import reason
from gemtable.games.gemlok.bot.search import Line, Search
from gemtable.games.gemlok.bot.stages import stage_of
from gemtable.games.gemlok.bot.terrain import Terrain, terrain_of
from gemtable.games.gemlok.bot.weights import needs, thumb_share
from gemtable.games.gemlok.game import Gemlok, GemlokState
from gemtable.games.gemlok.rules.actions import DECLARE, PASS, PLACE
from gemtable.games.gemlok.rules.constants import DECLARING, ENDED, PLACING, STARTING
from gemtable.games.gemlok.rules.tables import Layout

_SETTLED: Final = 0.25
"""The spread once the last dice of the game lie."""
_DECIDED: Final = 4.0
"""With a lead of so many spreads it declares: the network has seen too few such games to weigh
playing on for points."""
_TIE_BREAK: Final = 1e-6
"""Of two orders of the same steps, the one that takes the richer gem first reads better."""
_RANKED: Final = 5
"""`rank` gives only this many actions, or `easy` would drown in the dozens of idle ones."""
_PLAIN_LINES: Final = 4
_DEEP_LINES: Final = 16
"""How many ways to finish the turn are judged for each action."""


@final
class GemlokStrategy(Strategy):
    def __init__(self, game: Gemlok) -> None:
        super().__init__(game)
        self.terrain = terrain_of(game.layout)
        self.plain = lookahead(self.terrain, None)
        self._best: Search | None = None
        self.slack = self.terrain.top / 7.0
        self.noise = self.slack / 4.0
        self.lapse = 0.22 * self.slack
        self.sureness = 1.0 + 0.05 * float(self.plain.evaluator.sides - 2)
        self.effort = 70_000

    def set_weights_aside(self) -> None:
        self._best = self.plain

    @property
    def best(self) -> Search:
        """Made when first needed, since only `expert` and the coach use the network."""
        if self._best is None:
            need = needs(cast(Gemlok, self.game))[0]
            weights = self.weights(need)
            if weights is None:
                self._best = self.plain
            else:
                self._best = Search(self.terrain, weights, thumb_share(need, weights))
        return self._best

    def lead(self, state: State, seat: i64) -> float:
        now = cast(GemlokState, state)
        if now.phase == ENDED:
            return self.standing(now, seat)
        if now.phase in (PLACING, STARTING):
            return _even_lead(self.best.evaluator, now)
        return self.best.evaluator.lead_of_value(self.best.value(now, seat, 0), self.spread(now))

    def spread(self, state: State) -> float:
        return _spread(self.best.evaluator, cast(GemlokState, state))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        now = cast(GemlokState, state)
        if now.phase == PLACING:
            ranking = _places(self.terrain, self.plain.evaluator, now)
        else:
            ranking = _leads(self.plain.evaluator, now, self.plain.lines(now, _PLAIN_LINES))
        return sorted(ranking, key=lambda entry: -entry[1])[:_RANKED]

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        now = cast(GemlokState, state)
        if now.phase == PLACING:
            return _places(self.terrain, self.best.evaluator, now)
        try:
            lines = self.best.best_lines(now, _DEEP_LINES, budget)
        except OutOfTime:
            return self.rank(now, seat, rng)
        leads = _leads(self.best.evaluator, now, lines)
        if now.phase == DECLARING and self.best is not self.plain:
            declared = dict(leads)[DECLARE]
            if declared > _DECIDED * self.spread(now):
                return [(DECLARE, declared), (PASS, min(dict(leads)[PASS], declared - _TIE_BREAK))]
        return leads

    def reason(self, state: State, seat: int, action: int) -> Message:
        return reason(self.terrain, cast(GemlokState, state), action)


def _places(terrain: Terrain, evaluator: Evaluator, state: GemlokState) -> list[tuple[int, float]]:
    actions = state.moves(state.turn)
    promises = [terrain.promise[action - PLACE] for action in actions]
    base = _even_lead(evaluator, state) - max(promises)
    return [(action, base + promises[index]) for index, action in enumerate(actions)]


def _even_lead(evaluator: Evaluator, state: GemlokState) -> float:
    """The lead that gives a side no more than its share of the chances."""
    return -_spread(evaluator, state) * math.log(float(evaluator.sides - 1))


def _spread(evaluator: Evaluator, state: GemlokState) -> float:
    if state.next_seat() == state.declarer and state.due == 0:
        return _SETTLED
    return evaluator.spreads[stage_of(state)]


def _leads(evaluator: Evaluator, state: GemlokState, lines: list[Line]) -> list[tuple[int, float]]:
    """Each action with the lead of its first line, which is its best."""
    spread = _spread(evaluator, state)
    leads: dict[int, float] = {}
    for line in lines:
        if line.action not in leads:
            lead = evaluator.lead_of_value(line.value, spread)
            leads[line.action] = lead + _TIE_BREAK * _worth_aimed_at(state.layout, line.action)
    return list(leads.items())


def _worth_aimed_at(layout: Layout, action: i64) -> float:
    if action >= layout.first_move:
        return float(layout.worth[layout.hop_end[layout.move_hop(action)]])
    return float(layout.worth[action - layout.first_lock]) if action >= layout.first_lock else 0.0


def lookahead(terrain: Terrain, weights: Weights | None) -> Search:
    """Without weights, it judges by rules of thumb."""
    return Search(terrain, weights)


def strategy(game: Game) -> Strategy:
    return GemlokStrategy(cast(Gemlok, game))

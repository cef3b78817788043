"""Bots and the coach work wherever a game gets to."""

import math

import gemtable
from gemtable import CHANCE
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.core.strategy import strategy_for
from tests.conformance.checks.step import Check
from tests.words import assert_reads_well


class EveryPositionCanBeJudged(Check):
    def __init__(self, state):
        super().__init__(state)
        self.strategy, self.rng = strategy_for(self.game), Rng(1)

    def __call__(self, step):
        strategy, state, actor = self.strategy, step.state, step.actor
        assert all(math.isfinite(strategy.lead(state, seat)) for seat in range(self.game.players))
        assert strategy.spread(state) > 0
        if actor != CHANCE:
            assert strategy.quick(step.seen, actor, self.rng) in step.legal
            assert_reads_well(strategy.reason(step.seen, actor, step.action))
            if step.number % 50 == 25:
                expert = gemtable.bot("expert", seed=1, effort=0.002)
                assert expert.choose(state, actor) in step.legal

    def finish(self, state):
        assert self.strategy.lead(state, 0) == self.strategy.standing(state, 0)


class HintsAreLegalAndBestFirst(Check):
    def __init__(self, state):
        super().__init__(state)
        self.turns = []

    def __call__(self, step):
        if step.actor != CHANCE:
            self.turns.append((step.state.copy(), step.actor))

    def finish(self, state):
        late, seat = self.turns[len(self.turns) * 3 // 4]
        given = hints(late, seat)
        assert given
        assert {hint.action for hint in given} <= set(late.legal(seat))
        worths = [hint.lead if hint.chance is None else hint.chance for hint in given]
        assert worths == sorted(worths, reverse=True)
        assert all(hint.chance is None or 0 <= hint.chance <= 1 for hint in given)


def checks(state):
    return [EveryPositionCanBeJudged(state), HintsAreLegalAndBestFirst(state)]

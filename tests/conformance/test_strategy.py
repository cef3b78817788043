"""Bots and the coach work at every table."""

import math

import gemtable
from gemtable import CHANCE
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.core.strategy import strategy_for
from tests.conformance.tables import every_table, walk
from tests.words import assert_reads_well


@every_table
def test_bots_finish_a_game_with_legal_actions(game):
    bots = [gemtable.bot(level, seed=1) for level in ("normal", "easy")]
    state, dice = game.start(), Rng(1)
    for _ in range(5000):
        if not state.actors():
            break
        actor = state.actors()[-1]
        before = state.save()
        action = (
            dice.pick(state.odds()) if actor == CHANCE else bots[actor % 2].choose(state, actor)
        )
        assert state.save() == before
        state.apply(actor, action)
    assert state.winners()


@every_table
def test_every_position_can_be_judged(game):
    strategy, rng, state = strategy_for(game), Rng(1), game.start()
    for step, (_, actor, action) in enumerate(walk(game, 40, state)):
        assert all(math.isfinite(strategy.lead(state, seat)) for seat in range(game.players))
        assert strategy.spread(state) > 0
        if actor != CHANCE:
            seen = state.seen_by(actor)
            assert strategy.quick(seen, actor, rng) in state.legal(actor)
            assert_reads_well(strategy.reason(seen, actor, action))
            if step % 50 == 25:
                chosen = gemtable.bot("expert", seed=1, effort=0.002).choose(state, actor)
                assert chosen in state.legal(actor)
    assert strategy.lead(state, 0) == strategy.standing(state, 0)


@every_table
def test_hints_are_legal_and_best_first(game):
    turns = [(state.copy(), actor) for state, actor, _ in walk(game, 41) if actor != CHANCE]
    state, seat = turns[len(turns) * 3 // 4]
    given = hints(state, seat)
    assert given
    assert {hint.action for hint in given} <= set(state.legal(seat))
    worths = [hint.lead if hint.chance is None else hint.chance for hint in given]
    assert worths == sorted(worths, reverse=True)
    assert all(hint.chance is None or 0 <= hint.chance <= 1 for hint in given)

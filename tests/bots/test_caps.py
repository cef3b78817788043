"""Every game's deep search keeps to a cap on its time."""

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.bots.search import deep_ranking
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.games import BUILT_IN
from tests.bots.clock import Clock
from tests.conformance.tables import walk


def choices(name):
    """One position for each set of verbs that the middle of a game offers."""
    found = {}
    for number, (state, actor, _) in enumerate(walk(gemtable.load(name), 3)):
        if number > 25 and actor != CHANCE and len(legal := state.legal(actor)) > 1:
            verbs = frozenset(state.text(actor, action).split()[0] for action in legal)
            found.setdefault(verbs, (state.seen_by(actor), actor))
    return list(found.values())[:6]


@pytest.mark.parametrize("name", ["gemlok", "pyramid", "galactic"])
def test_with_no_time_at_all_the_search_answers_as_normal_does(name):
    for state, seat in choices(name):
        strategy = strategy_for(state.game)
        late = strategy.search(state, seat, Budget(10**12, seconds=0), Rng(1))
        assert late == strategy_for(state.game).rank(state, seat, Rng(1))


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("readings", [1, 7, 40])
def test_a_search_stops_wherever_the_cap_falls_and_is_none_the_worse(name, readings, monkeypatch):
    clock = Clock(monkeypatch, tick=1.0)
    for state, seat in choices(name):
        strategy = strategy_for(state.game)
        budget = Budget(strategy.effort, seconds=readings)
        ranking = deep_ranking(strategy, state, seat, budget, Rng(1))
        assert ranking
        assert {action for action, _ in ranking} <= set(state.legal(seat))
        # Galactic asks once more for each plan that it has found.
        assert clock.now - budget.deadline < (1100 if name == "galactic" else 25)
        small = strategy.effort // 500
        assert deep_ranking(strategy, state, seat, Budget(small), Rng(2)) == deep_ranking(
            strategy_for(state.game), state, seat, Budget(small), Rng(2)
        )


def test_a_short_cap_shrinks_the_work_and_a_long_one_leaves_it():
    short, long, none = Budget(1000, 0.25), Budget(1000, 9), Budget(1000)
    for budget in (short, long, none):
        budget.fit(2000)
    assert (short.work, long.work, none.work) == (500, 1000, 1000)

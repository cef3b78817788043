import pickle

import pytest

import gemtable
import magpie
from gemtable import Record
from gemtable.bots.search import deep_ranking
from gemtable.bots.uct import Uct
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy

GAME = magpie.SPEC.build(2, None, {"turns": 1})


def last_turn_carrying(gems):
    events = [(0, "roll"), (-1, "die 0"), *[(1, "roll"), (-1, "die 1")] * gems]
    return Record(GAME, events).replay()


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_search_finds_the_move_with_the_better_expectation(level):
    # A roll risks a sixth of the load, and gains 1.5 gems on average: it pays below 9 only.
    player = gemtable.bot(level, seed=1)
    for gems, best in ((1, "roll"), (11, "home")):
        state = last_turn_carrying(gems)
        assert state.text(1, player.choose(state, 1)) == best


def test_rollouts_measure_the_expected_lead():
    class EveryPointAlike(Strategy):
        def spread(self, state):
            return 1e6

    state, strategy = last_turn_carrying(11), EveryPointAlike(GAME)
    leads = dict(deep_ranking(strategy, state, 1, Budget(20_000), Rng(1)))
    # After a roll the beak is full: (0 + 12 + 12 + 13 + 13 + 14) / 6.
    assert leads[state.parse(1, "roll")] == pytest.approx(64 / 6, abs=0.3)
    assert leads[state.parse(1, "home")] == 11


def test_a_time_cap_that_has_passed_still_gives_a_legal_move():
    state = last_turn_carrying(3)
    assert gemtable.bot("expert", seconds=0, effort=1e9).choose(state, 1) in state.legal(1)


def test_a_pickled_bot_goes_on_alike():
    state, player = last_turn_carrying(5), gemtable.bot("easy", seed=4)
    player.choose(state, 1)
    twin = pickle.loads(pickle.dumps(player))
    choices = [player.choose(state, 1) for _ in range(20)]
    assert [twin.choose(state, 1) for _ in range(20)] == choices
    assert len(set(choices)) == 2


def test_a_seat_that_is_not_to_act_has_nothing_to_choose():
    with pytest.raises(gemtable.IllegalAction, match="seat 1 has no action"):
        gemtable.bot("normal").choose(GAME.start(), 1)


def test_plain_uct_plays_to_win_not_for_points():
    # Carrying 1 against nothing: a roll gains points on average, but only flying home is sure.
    state = last_turn_carrying(1)
    assert state.text(1, Uct(seed=1, playouts=500).choose(state, 1)) == "home"

import subprocess
import sys
from dataclasses import fields

import numpy as np
import pytest

import gemtable
from gemtable import BadSetup, IllegalAction
from gemtable.adapters.batch import env
from gemtable.adapters.observation import action_mask, encoder
from tests.conformance.tables import every_spec, fullest
from tests.lab.bench import Timid, table

ROLL, HOME = 0, 1


def rows(now, count=None):
    """All that the arrays hold for the first games."""
    return [getattr(now, field.name)[:count].tobytes() for field in fields(now)]


def trace(games, steps, count=None):
    now, seen = games.reset(), []
    for _ in range(steps):
        now = games.step(now.random_action)
        seen.append(rows(now, count))
    return seen


@every_spec
def test_the_arrays_show_each_game_to_the_seat_that_is_due(spec):
    games = env(fullest(spec), 2, seed=1)
    first = now = games.reset()
    coder, ends = encoder(games.game), 0
    while ends < 2:
        for number in range(2):
            state, seat = games.state(number), now.seat[number]
            assert seat == state.actors()[0] >= 0
            assert np.array_equal(now.observation[number], coder.tensor(state, seat))
            assert np.array_equal(now.mask[number], action_mask(state, seat))
        now = games.step(now.random_action)
        ends += now.done.sum()
        assert not now.reward[~now.done].any()
    assert now.observation is first.observation
    with pytest.raises(ValueError, match="read-only"):
        now.observation[0] = 1
    again, fresh = games.reset(seed=2), env(games.game, 2, seed=2).reset()
    assert np.array_equal(again.observation, fresh.observation)
    assert np.array_equal(again.mask, fresh.mask)


def test_the_winner_is_paid_and_the_game_starts_again():
    games = env(table(3, turns=1), 40, seed=2)
    now, paid = games.reset(), set()
    opening = now.observation[0].copy()
    for _ in range(30):
        now = games.step(now.random_action)
        for number in np.flatnonzero(now.done):
            best = now.final_score[number] == now.final_score[number].max()
            prize = {1: 1, 2: 0.25, 3: 0}[best.sum()]
            assert now.reward[number].tolist() == np.where(best, prize, -0.5).tolist()
            assert now.won[number].tolist() == best.tolist()
            assert np.array_equal(now.observation[number], opening)
            assert games.finished()[number].winners() == np.flatnonzero(best).tolist()
            paid.add(prize)
    assert paid == {1, 0.25, 0}


@pytest.mark.parametrize("opponents", [None, "random"])
def test_score_rewards_add_up_to_each_final_score(opponents):
    games = env("hens", 3, seed=3, reward="score", opponents=opponents)
    now, totals, ends = games.reset(), np.zeros((3, 2)), 0
    while ends < 5:
        now = games.step(now.random_action)
        totals += now.reward
        assert np.array_equal(totals[now.done], now.final_score[now.done])
        totals[now.done] = 0
        ends += now.done.sum()


@pytest.mark.parametrize("opponents", [None, "easy"])
def test_one_seed_gives_the_same_games_at_any_size_and_on_any_workers(opponents):
    def run(size, seed=4, workers=1):
        with env(table(turns=2), size, seed=seed, workers=workers, opponents=opponents) as games:
            return trace(games, 12, 3)

    assert run(3) == run(5) == run(4, workers=2) != run(3, seed=5)


def test_a_reset_goes_on_to_new_games_unless_it_is_given_a_seed():
    games = env("hens", 2, seed=6)
    first, second = rows(games.reset()), rows(games.reset())
    assert first == rows(games.reset(seed=6)) != second


@pytest.mark.parametrize("workers", [1, 2])
def test_an_illegal_action_names_its_game_and_changes_nothing(workers):
    with env(table(), 4, seed=7, workers=workers) as games:
        before = rows(games.reset())
        for number, action, cause in [(3, HOME, "home"), (0, -1, "-1"), (2, 2**40, "action")]:
            actions = np.zeros(4, int)
            actions[number] = action
            with pytest.raises(IllegalAction, match=f"game {number} of the batch: .*{cause}"):
                games.step(actions)
        for actions in ([0, 0], np.zeros(4), [[0] * 4], None):
            with pytest.raises(IllegalAction, match="one whole number for each of the 4 games"):
                games.step(actions)
        assert rows(games.now) == before
        assert [rows(games.step([ROLL] * 4))] == [step_once(env(table(), 4, seed=7))]
        assert games.state(3).view(0)["carried"] + games.state(3).view(0)["turn"] > 0
    with pytest.raises(IllegalAction, match="closed"):
        games.step([ROLL] * 4)


def step_once(games):
    games.reset()
    return rows(games.step([ROLL] * len(games)))


def test_a_forfeit_and_a_cut_end_only_their_own_games():
    games = env(table(), 2, seed=1, illegal="forfeit", max_steps=2)
    games.reset()
    now = games.step([HOME, ROLL])
    assert (now.done.tolist(), now.forfeited.tolist()) == ([True, False], [True, False])
    assert (now.reward.tolist(), now.truncated.any()) == ([[-1, 0], [0, 0]], False)
    now = games.step([ROLL, ROLL])
    assert (now.done.tolist(), now.truncated.tolist()) == ([False, True], [False, True])
    assert not now.reward.any()
    assert list(games.finished()) == [1]


def test_opponents_play_the_other_seats():
    drawn = env(table(3), 30, seed=8, opponents=["random", lambda seed: Timid()])
    now = drawn.reset()
    assert set(now.seat) == {0, 1, 2}
    for _ in range(20):
        seats = now.seat.copy()
        now = drawn.step(now.random_action)
        assert np.array_equal(now.seat[~now.done], seats[~now.done])
    fixed = env(table(), 5, opponents=lambda seed: Timid(), seat=1)
    assert fixed.reset().seat.tolist() == [1] * 5


def test_an_opponent_is_shown_no_secret():
    class Spy:
        def choose(self, state, seat):
            looks.append(state.view(0)["mines"][0]["digs"] == state.view(1)["mines"][0]["digs"])
            return state.legal(seat)[-1]

    looks = []
    trace(env("galactic", 1, seed=1, opponents=lambda seed: Spy(), seat=0), 12)
    assert set(looks) == {True}


def test_options_and_editions_reach_the_rules():
    game = gemtable.load("hens", 3, fights=True, rerolls=2)
    assert env("hens", 1, players=3, options={"fights": True}, rerolls=2).game is game
    assert env("hens", 1, edition={**game.edition, "rounds": 1}).game.edition["rounds"] == 1


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"size": 0}, "size must be a whole number from 1"),
        ({"size": 10**12}, "size must be"),
        ({"workers": 1.5}, "workers must be"),
        ({"seed": "x"}, "the seed must be"),
        ({"seat": 1}, "there are none"),
        ({"opponents": "hard"}, "hard"),
        ({"opponents": lambda seed: Timid(), "workers": 2}, "cannot be sent"),
        ({"options": {"mirror": True}, "mirror": False}, "both"),
        ({"options": ["mirror"]}, "must be a dict"),
    ],
)
def test_a_bad_keyword_is_refused_with_its_cause(keywords, cause):
    with pytest.raises(BadSetup, match=cause):
        env("gemlok", **{"size": 2, **keywords})


def test_a_step_needs_a_reset_and_a_dead_worker_is_reported():
    with env(table(), 2, workers=2) as games:
        with pytest.raises(IllegalAction, match="call reset"):
            games.step([ROLL, ROLL])
        games.reset()
        games._far[0]._process.kill()
        with pytest.raises(BadSetup, match="worker process of the batch died"):
            games.step([ROLL, ROLL])


def test_a_batch_needs_no_research_library():
    code = (
        "import sys, gemtable; gemtable.adapters.batch.env('pyramid', 2).reset();"
        "assert not {'gymnasium', 'pettingzoo', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

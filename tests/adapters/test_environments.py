import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import gemtable
from gemtable import BadSetup, IllegalAction
from gemtable.adapters import gymnasium as gym_adapter
from gemtable.adapters.pettingzoo import env, parallel_env
from tests.conformance.tables import every_spec, fullest
from tests.lab.bench import Timid, table

# PettingZoo's checks hold these against every masked environment that is not on their own list.
pytestmark = pytest.mark.filterwarnings("ignore:.*(Observation|observation space|Action mask)")


def last_legal(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


@every_spec
def test_pettingzoos_own_checks(spec):
    api_test(env(spec.build(spec.players[0])), num_cycles=1000)
    seed_test(lambda: env(fullest(spec)), num_cycles=8)


@pytest.mark.parametrize("name", ["galactic", "hens"])
def test_pettingzoos_own_checks_where_seats_act_at_once(name):
    parallel_api_test(parallel_env(name, players=2), num_cycles=40)
    parallel_seed_test(lambda: parallel_env(name, players=3))


@pytest.mark.parametrize("name", gemtable.games.BUILT_IN)
def test_gymnasiums_own_check(name):
    made = gymnasium.make(f"gemtable/{name.title()}-v1", opponents="random")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(made.unwrapped)


def test_the_rewards_are_the_result_of_the_recorded_game():
    game, paid = env("gemlok", players=4, teams=True), {}
    game.reset(seed=1)
    rng = np.random.default_rng(1)
    for agent in game.agent_iter():
        observation, paid[agent], terminated, truncated, _ = game.last()
        assert not truncated
        game.step(None if terminated else rng.choice(np.flatnonzero(observation["action_mask"])))
    winners = game.episode.record.replay().winners()
    assert len(winners) == 2
    assert paid == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(4)}


@pytest.mark.parametrize("name", ["galactic", "hens"])
def test_parallel_seats_act_together_and_their_score_rewards_add_up(name):
    game = parallel_env(name, reward="score", illegal="raise")
    observations, infos = game.reset(seed=2)
    assert all(info["due"] for info in infos.values())
    totals = np.zeros(2)
    while game.agents:
        actions = {
            agent: game.action_space(agent).sample(observations[agent]["action_mask"])
            for agent in game.agents
        }
        observations, rewards, ended, _, infos = game.step(actions)
        totals += list(rewards.values())
        assert all(infos[a]["due"] == observations[a]["action_mask"].any() for a in infos)
    assert all(ended.values())
    assert totals.tolist() == game.episode.record.replay().scores()


def test_a_learner_plays_whole_games_from_every_seat():
    game, seats = gym_adapter.env(table(3), opponents=["random", lambda seed: Timid()]), set()
    for seed in range(12):
        observation, info = game.reset(seed=seed)
        ended = False
        while not ended:
            assert game.action_masks().tolist() == observation["action_mask"].tolist()
            observation, reward, ended, _, info = game.step(last_legal(observation))
        winners = game.episode.record.replay().winners()
        assert reward == ({1: 1, 2: 0.25, 3: 0}[len(winners)] if info["seat"] in winners else -0.5)
        seats.add(info["seat"])
    assert seats == {0, 1, 2}
    with pytest.raises(IllegalAction, match="call reset"):
        game.step(0)


def test_truncation_is_not_the_end_of_the_game():
    learner = gym_adapter.env(table(), opponents="random", max_steps=2)
    observation, _ = learner.reset(seed=1)
    observation, *first, _ = learner.step(last_legal(observation))
    observation, *second, _ = learner.step(last_legal(observation))
    assert (first, second) == ([0, False, False], [0, False, True])
    assert observation["action_mask"].any()

    turns, at_once = env(table(), max_steps=1), parallel_env(table(), max_steps=1)
    turns.reset(seed=1)
    turns.step(0)
    assert turns.last()[1:4] == (0, False, True)
    at_once.reset(seed=1)
    _, _, ended, cut, _ = at_once.step({"player_0": 0})
    assert (any(ended.values()), all(cut.values()), at_once.agents) == (False, True, [])


def test_an_illegal_action_is_refused_or_forfeits_as_asked():
    strict = env(table())
    strict.reset(seed=1)
    before = strict.last()
    with pytest.raises(IllegalAction, match="home"):
        strict.step(1)
    assert data_equivalence(strict.last(), before)

    lenient = gym_adapter.env(table(), seat=0)
    lenient.reset(seed=1)
    _, reward, ended, cut, info = lenient.step(1)
    assert (reward, ended, cut) == (-1, True, False)
    assert "home" in info["illegal"]


@every_spec
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_copies_and_pickles_go_on_identically(spec, clone):
    def go_on(learner, turns, steps):
        trace = []
        for _ in range(steps):
            trace.append(learner.step(np.flatnonzero(learner.action_masks())[-1]))
            turns.step(last_legal(turns.last()[0]))
            trace.append(turns.last())
        return trace

    pair = gym_adapter.env(spec.build(), opponents="random"), env(spec.build())
    for each in pair:
        each.reset(seed=3)
    go_on(*pair, 1)
    twins = clone(pair)
    assert data_equivalence(go_on(*pair, 3), go_on(*twins, 3), exact=True)
    for each in (*pair, *twins):
        each.reset()
    assert data_equivalence(go_on(*pair, 3), go_on(*twins, 3), exact=True)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"reward": "scroe"}, "score"),
        ({"max_steps": 0}, "max_steps"),
        ({"miror": True}, "mirror"),
        ({"seat": 2}, "seat"),
        ({"opponents": ["easy", "easy"]}, "one opponent"),
        ({"opponents": "hard"}, "hard"),
    ],
)
def test_a_bad_keyword_is_refused_with_its_cause(keywords, cause):
    with pytest.raises(BadSetup, match=cause):
        gym_adapter.env("gemlok", **keywords)


def test_adapters_load_only_when_they_are_named():
    code = (
        "import sys, gemtable; assert not {'numpy', 'pettingzoo'} & set(sys.modules);"
        "assert gemtable.adapters.pettingzoo.env('gemlok', players=3).max_num_agents == 3"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_mask_is_at_hand_after_gymnasium_make():
    made = gymnasium.make("gemtable/Pyramid-v1", opponents="random")
    with pytest.raises(gymnasium.error.ResetNeeded):
        made.step(0)
    observation, _ = made.reset(seed=1)
    assert made.action_masks().tolist() == observation["action_mask"].tolist()


def test_a_flat_observation_leaves_the_mask_to_the_info():
    flat, whole = (gym_adapter.env("hens", opponents="random", flat=on) for on in (True, False))
    (tensor, info), (observation, _) = flat.reset(seed=1), whole.reset(seed=1)
    assert tensor in flat.observation_space
    assert data_equivalence(
        {"observation": tensor, "action_mask": info["action_mask"]}, observation
    )
    api_test(env(table(), flat=True), num_cycles=100)


def test_the_global_state_holds_what_each_seat_keeps_secret():
    game = env("hens")
    game.reset(seed=1)
    before, rivals = game.state(), game.observe("player_1")
    game.step(last_legal(game.observe("player_0")))
    assert data_equivalence(game.observe("player_1"), rivals)
    assert not np.array_equal(game.state(), before)
    assert game.state() in game.state_space


@pytest.mark.parametrize("game", ["pyramid", table()], ids=["picture", "diagram"])
def test_frames_are_images_of_one_size_that_follow_the_game(game):
    learner = gym_adapter.env(game, opponents="random", render_mode="rgb_array")
    observation, _ = learner.reset(seed=2)
    first = learner.render()
    learner.step(last_legal(observation))
    second = learner.render()
    assert (first.shape, second.shape, first.dtype) == ((608, 800, 3), (608, 800, 3), np.uint8)
    assert not np.array_equal(first, second)

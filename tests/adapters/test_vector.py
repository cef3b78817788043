"""The batch's faces. Those for Stable-Baselines3 are slow, since they load PyTorch."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from gemtable.adapters.batch import env
from gemtable.adapters.gymnasium import IDS
from tests.lab.bench import table


@pytest.mark.parametrize("flat", [False, True])
def test_a_batch_is_a_gymnasium_vector_env(flat):
    face = env(table(turns=1), 6, opponents="random", flat=flat).gymnasium()
    games = DictInfoToList(RecordEpisodeStatistics(face))
    assert isinstance(face, gymnasium.vector.VectorEnv)
    observation, infos = games.reset(seed=1)
    kept, ends = [], 0
    for _ in range(12):
        assert observation in games.observation_space
        masks = [info["action_mask"] for info in infos] if flat else observation["action_mask"]
        assert np.array_equal(masks, face.action_masks())
        actions = games.action_space.sample(tuple(masks))
        observation, reward, terminated, truncated, infos = games.step(actions)
        kept.append(observation if flat else observation["observation"])
        assert not truncated.any()
        for number in np.flatnonzero(terminated):
            final = infos[number]["final_info"]
            assert (reward[number] >= 0) == final["won"]
            assert infos[number]["episode"]["r"] == reward[number]
            assert infos[number]["final_obs"] in games.single_observation_space
            ends += 1
    assert ends > 6
    assert not np.shares_memory(kept[0], kept[-1])


def test_a_cut_game_is_truncated_and_not_terminated():
    games = env(table(), 2, max_steps=1, render_mode="ansi").gymnasium()
    games.reset(seed=1)
    _, _, terminated, truncated, _ = games.step([0, 0])
    assert (terminated.any(), truncated.all()) == (False, True)
    assert ["carried: 0" in text for text in games.render()] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize("flat", [False, True])
def test_maskable_ppo_learns_from_a_batch(flat):
    library = pytest.importorskip("sb3_contrib")
    games = env(table(turns=1), 16, opponents="random", flat=flat).sb3()
    policy = "MlpPolicy" if flat else "MultiInputPolicy"
    model = library.MaskablePPO(policy, games, n_steps=8, n_epochs=1, seed=1).learn(256)
    assert {episode["r"] for episode in model.ep_info_buffer} == {-1, 0, 1}
    games.seed(3)
    first = games.reset()
    games.seed(3)
    assert data_equivalence(games.reset(), first)


@pytest.mark.slow
def test_stable_baselines_makes_and_draws_the_registered_environments():
    pytest.importorskip("stable_baselines3")
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env

    games = make_vec_env(IDS["pyramid"], 2, seed=1)
    PPO("MultiInputPolicy", games, n_steps=8, batch_size=16, n_epochs=1).learn(16)
    batch = env("pyramid", 2, render_mode="rgb_array").sb3()
    batch.reset()
    assert games.render().shape == batch.render().shape == (2 * 608, 800, 3)

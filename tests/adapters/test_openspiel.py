import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import gemtable
import magpie
from gemtable.adapters import openspiel

gemtable.register(magpie.SPEC)
openspiel.register(magpie.SPEC)

NAMES = [f"gemtable_{name}" for name in gemtable.games.BUILT_IN]


def step(state, rng):
    state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize(
    "name",
    [
        "gemtable_gemlok(players=4,teams=True,max_steps=90)",
        "gemtable_pyramid(special=0;1,reset=cube,max_steps=90)",
        "gemtable_galactic(players=1)",
        "gemtable_hens(power_chickens=True,fights=True,max_steps=120)",
        "gemtable_magpie(players=3)",
    ],
)
def test_openspiels_own_check_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_the_stock_mcts_bot_finishes_a_game(name):
    game, rng, luck = pyspiel.load_game(name), random.Random(1), np.random.RandomState(1)
    state = game.new_initial_state()
    while not state.is_terminal():
        step(state, rng)
    history, state = state.history(), game.new_initial_state()
    for action in history[:-12]:
        state.apply_action(action)
    bot = mcts.MCTSBot(game, 2, 4, mcts.RandomRolloutEvaluator(1, luck), random_state=luck)
    while not state.is_terminal():
        step(state, rng) if state.is_chance_node() else state.apply_action(bot.step(state))
    first, second = state.inner.scores()
    assert not state.truncated
    assert state.returns() == [np.sign(first - second), np.sign(second - first)]


def test_parameters_reach_the_rules():
    game = pyspiel.load_game(
        "gemtable_pyramid", {"players": 3, "special": "0;2", "catch_up": False}
    )
    assert game.rules is gemtable.load("pyramid", 3, special=[0, 2], catch_up=False)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_copies_and_pickles_go_on_identically(clone):
    game = pyspiel.load_game("gemtable_hens(players=3)")
    state = clone(game).new_initial_state()
    for seed in range(50):
        step(state, random.Random(seed))
    twin = clone(state)
    for seed in range(50):
        step(state, random.Random(seed))
        step(twin, random.Random(seed))
    assert twin.history() == state.history()
    assert twin.observation_tensor(2) == state.observation_tensor(2)


def test_a_game_that_is_cut_off_says_so():
    state = pyspiel.load_game("gemtable_gemlok(max_steps=1)").new_initial_state()
    step(state, random.Random(1))
    assert (state.is_terminal(), state.truncated, state.returns()) == (True, True, [0, 0])


@pytest.mark.parametrize("name", ["gemtable_galactic", "gemtable_hens"])
def test_information_states_keep_secrets_until_they_are_revealed(name):
    game = pyspiel.load_game(name)
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    root = game.new_initial_state()
    while root.is_chance_node():
        step(root, random.Random(1))
    own, during, after = set(), set(), set()
    for seed in range(5):
        state, rng = root.clone(), random.Random(seed)
        while state.current_player() != 1:
            step(state, rng)
        own.add(state.information_state_string(0))
        during.add((state.information_state_string(1), state.observation_string(1)))
        while state.inner.secret(state.inner.actor()) >= 0:
            step(state, rng)
        after.add(str(state.history()) in state.information_state_string(1))
    assert (len(own) > 1, len(during), after) == (True, 1, {True})


@pytest.mark.parametrize(
    "arguments", [("gemtable_pyramid(special=0)",), ("gemtable_pyramid", {"special": 0})]
)
def test_one_seat_may_be_given_as_a_number(arguments):
    game = pyspiel.load_game(*arguments)
    assert game.rules is gemtable.load("pyramid", special=[0])
    saved = pyspiel.serialize_game_and_state(game, game.new_initial_state())
    assert pyspiel.deserialize_game_and_state(saved)[0].get_parameters() == game.get_parameters()
    assert pyspiel.load_game("pig(players=3)").num_players() == 3


@pytest.mark.parametrize("name", ["gemtable_galactic", "gemtable_hens(max_steps=70)"])
def test_the_short_cuts_answer_as_openspiel_itself_does(name):
    state, rng = pyspiel.load_game(name).new_initial_state(), random.Random(2)
    while True:
        seat = state.move_number() % 2
        for method, *given in (
            ("is_chance_node",),
            ("rewards",),
            ("legal_actions",),
            ("legal_actions", seat),
            ("observation_tensor", seat),
        ):
            if method != "rewards" or not state.is_chance_node():
                assert getattr(state, method)(*given) == getattr(pyspiel.State, method)(
                    state, *given
                )
        if state.is_terminal():
            break
        step(state, rng)


@pytest.mark.parametrize("name", ["gemtable_galactic(players=3)", "gemtable_hens(players=3)"])
def test_a_resampled_history_differs_only_in_what_the_player_cannot_know(name):
    state, rng, differed = pyspiel.load_game(name).new_initial_state(), random.Random(3), 0
    for move in range(80):
        step(state, rng)
        seat = move % 3
        guess = state.resample_from_infostate(seat, rng.random)
        assert guess.information_state_string(seat) == state.information_state_string(seat)
        assert guess.inner.view(seat) == state.inner.view(seat)
        assert guess.current_player() == state.current_player()
        differed += guess.history() != state.history()
    assert differed > 20


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["gemtable_galactic", "gemtable_hens"])
def test_the_stock_ismcts_bot_plays_with_secrets(name, whole):
    game = pyspiel.load_game(name, {} if whole else {"max_steps": 55 if "hens" in name else 16})
    rng, luck, seats = random.Random(1), np.random.RandomState(1), set()
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 2, 4, random_state=luck)
    state = game.new_initial_state()
    while not state.is_terminal():
        seats.add(state.current_player())
        step(state, rng) if state.is_chance_node() else state.apply_action(bot.step(state))
    assert state.truncated != whole
    assert 0 in seats

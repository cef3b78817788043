import pytest

import gemtable
from gemtable import CHANCE
from tests.conformance.tables import finished, walk
from tests.hens.positions import edition, feed, play, position, squares

SMALL_EGG = edition(egg=[2])


def ending(state):
    return state.view(None)["ending"]


def test_when_the_dice_are_used_the_hens_go_home_and_the_edge_is_cleared():
    state = position("0 1 R", dice=("1", "4"), marks=["row 5"])
    play(state, "move 1 down", "scratch 4 row 2")
    view = state.view(None)
    assert (view["round"], view["marks"], state.actors()) == (2, {}, (CHANCE,))
    assert (squares(state), feed(state)) == ([None, None], {"c1": "R"})


def test_the_game_ends_after_the_third_round():
    _, state = finished(gemtable.load("hens"), seed=1)
    assert (state.view(None)["round"], ending(state)) == (3, "rounds")


def test_a_complete_egg_ends_the_game_but_only_when_the_round_ends():
    state = position("0 R 1", dice=("1", "1"), eggs=["R"], edition=SMALL_EGG)
    assert play(state, "move 1 right", "place ruby 1").actors() == (1,)
    play(state, "move 1 down")
    assert (state.actors(), ending(state), state.winners()) == ((), "egg", [0])


def test_an_egg_that_is_broken_into_before_the_round_ends_does_not_end_it():
    state = position("0 R", dice=("1", ""), eggs=["GG"], edition=SMALL_EGG)
    assert play(state, "move 1 right", "replace ruby 1").view(None)["round"] == 2


def test_an_empty_bag_ends_the_game_when_the_round_ends():
    state = position(dice=("4", "1"), marks=["col a"], edition=edition(bag={"ruby": 1}))
    assert play(state, "scratch 4 row 6", "gem ruby").actors() == (1,)
    assert ending(play(state, "enter 1 b1")) == "bag"


def test_ties_share_the_win():
    state = position("0", dice=("1", "", ""), eggs=["RR", "GG", "RR"], edition=SMALL_EGG)
    assert play(state, "move 1 down").winners() == [0, 2]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hundred_gems_add_up_at_every_step_of_an_expert_game(players):
    game = gemtable.load("hens", players, power_chickens=True, fights=True, stacked=True)
    for state, _, _ in walk(game, seed=players):
        view = state.view(None)
        lying = [len(gems) for gems in view["feed"].values()]
        eggs = [len(part["gems"]) for hen in view["hens"] for part in hen["egg"]]
        aside = [len(hen["unused"]) for hen in view["hens"]]
        beak = len(view["eating"]["gems"]) if view["eating"] else 0
        assert sum([*view["bag"].values(), *lying, *eggs, *aside, beak]) == 100
        assert max(lying, default=0) <= 3
        standing = [square for square in squares(state) if square]
        assert len(set(standing)) == len(standing)

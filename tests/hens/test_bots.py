import pytest

import gemtable
from gemtable import CHANCE
from gemtable.bots.hints import hints
from gemtable.lab import simulate
from tests.hens.positions import hen, play, position, roll, scattered


def choice(state, level="normal"):
    seat = state.actors()[0]
    return state.text(seat, gemtable.bot(level, seed=1, effort=0.02).choose(state, seat))


levels = pytest.mark.parametrize("level", ["normal", "expert"])


def last_round(garden, dice, **more):
    state = position(garden, dice=dice, **more)
    state.round = 2
    return state


@pytest.mark.parametrize("expert", [False, True])
def test_normal_beats_random(expert):
    game = gemtable.load("hens", power_chickens=expert, fights=expert)
    assert simulate(game, ["normal", "random"], games=6, seed=1).bots[0].win_rate.value == 1


@levels
def test_it_goes_for_the_gem_that_completes_a_decoration_and_places_it_there(level):
    state = last_round("0 D \n R", ("1", "1"), eggs=["G R"])
    assert choice(state, level) == "move 1 down"
    assert "eats ruby on a2" in str(hints(state, 0)[0].reason)
    assert choice(play(state, "move 1 down"), level) == "place ruby 2"


@levels
def test_it_pushes_when_that_wins_a_meal(level):
    state = last_round("0 1D", ("11", "4"), eggs=["D"])
    assert choice(state, level) == "move 1 right"


@levels
def test_pushed_onto_gems_it_eats_only_what_does_it_good(level):
    full = "GG GG GGG GGG GGGG GGGG EEEEE"
    for egg, answer in [("D", "eat"), (full, "pass")]:
        state = last_round("0 1 D", ("11", "4"), eggs=["", egg])
        assert choice(play(state, "move 1 right", "push 1"), level) == answer


@pytest.mark.parametrize(
    ("card", "garden", "steps", "text"),
    [
        ("nimble", "0 \n . D", [], "power nimble 2"),
        ("wanderer", "0 . . D", [], "power wanderer 2 right"),
        ("flight", "0 1 D", [], "power flight 2 right"),
        ("hungry", "0 . . D", ["move 2 right"], "power hungry d1"),
        ("eat_and_run", "0 D", ["move 2 right"], "power eat_and_run b1 diamond"),
        ("tough", "0 . 1D", ["move 2 right"], "power tough"),
        ("high_endurance", "0 . . . D", ["move 2 right"], "power high_endurance 2"),
    ],
)
@levels
def test_it_uses_its_power_to_get_a_gem_that_it_needs(card, garden, steps, text, level):
    state = last_round(garden, ("2", "4"), eggs=["D"], powers=[card])
    assert choice(play(state, *steps), level).startswith(text)


@levels
def test_it_uses_its_power_to_be_rid_of_a_costly_gem(level):
    full = "GG GG GGG GGG GGGG GGGG EEEEE"
    picky = last_round("0 GS", ("1", "4"), eggs=[full.replace("GG", "G", 1)], powers=["picky"])
    texts = []
    while picky.actors() == (0,):
        texts.append(choice(picky, level) if texts else "move 1 right")
        play(picky, texts[-1])
    assert "power picky sapphire" in texts
    tidy = last_round("0", ("1", ""), unused=["GDP"], powers=["waste_not"])
    assert choice(play(tidy, "move 1 down"), level) == "power waste_not diamond"


@levels
def test_it_fights_only_when_there_is_more_to_win_than_to_lose(level):
    rich = "DD AA OOO RRR"
    for eggs, answer in [(["", rich], "fight 4 1"), ([rich, ""], "pass")]:
        state = last_round("0 . 1", ("14", "4"), eggs=eggs, fights=True)
        assert choice(play(state, "move 1 right"), level) == answer


def test_it_takes_no_more_rolls_than_a_quick_person_whatever_the_cap():
    state = scattered(rerolls=28)
    while 0 in state.actors() or state.actors() == (CHANCE,):
        roll(state, "4") if state.actors() == (CHANCE,) else play(state, choice(state))
    assert hen(state)["rerolls"] == 9

"""Power Chickens against each other, and with Hen Fights."""

from itertools import permutations

import pytest

from gemtable.core.contract import OVER
from gemtable.core.rng import Rng
from gemtable.games.hens.rules.constants import CARDS
from tests.hens.positions import (
    beak,
    feed,
    hand,
    hen,
    legal,
    play,
    position,
    refused,
    roll,
    squares,
)

BYSTANDERS = [card for card in CARDS if card != "heavy_weight"]


def test_heavy_weight_cancels_toughs_push_and_both_are_used_up():
    state = position("0 1", powers=["tough", "heavy_weight"])
    play(state, "move 2 right", "power tough", "power heavy_weight")
    assert (squares(state), hand(state)) == (["a1", "b1"], "13")
    assert [hen(state, seat)["used"] for seat in (0, 1)] == [True, True]


@pytest.mark.parametrize(("card", "words"), [("wanderer", "1 right"), ("nimble", "3 right 2 down")])
def test_heavy_weight_ends_a_powered_move_behind_it(card, words):
    state = position("0 . 1", powers=[card, "heavy_weight"])
    play(state, f"power {card} {words}", "push 2", "power heavy_weight")
    assert (squares(state), state.actors()) == (["b1", "c1"], (1,))


def test_flight_goes_over_heavy_weight_unasked():
    state = play(position("0 1", powers=["flight", "heavy_weight"]), "power flight 2 right")
    assert (squares(state), legal(state, "power")) == (["c1", "b1"], set())


def test_high_endurance_cannot_keep_the_die_that_heavy_weight_saved():
    state = position("0 . 1", powers=["high_endurance", "heavy_weight"])
    play(state, "move 3 right", "push 2", "power heavy_weight")
    assert legal(state, "power") == {"power high_endurance 3"}


def test_eat_and_run_still_snatches_when_heavy_weight_stops_it():
    state = position("0 R . 1", powers=["eat_and_run", "heavy_weight"])
    play(state, "move 3 right", "push 2", "power heavy_weight")
    assert legal(state, "power") == {"power eat_and_run b1 ruby"}


@pytest.mark.parametrize("card", BYSTANDERS)
def test_no_other_power_changes_a_slide(card):
    state = position("0 1 R . 2", dice=("13", "1", "1"), powers=[None, card])
    play(state, "move 1 right", "push 3")
    assert (squares(state), feed(state)) == (["b1", "d1", "e1"], {"c1": "R"})
    assert state.view(None)["phase"] == "turn"


def test_picky_may_leave_a_gem_when_tough_pushes_it_onto_a_meal():
    state = position("0 1 RD", powers=["tough", "picky"])
    play(state, "move 1 right", "power tough", "eat", "power picky diamond")
    assert (beak(state), feed(state)) == ((1, "R"), {"c1": "D"})


def test_hungry_takes_what_picky_left_from_under_it():
    state = position("0 D 1", powers=["picky", "hungry"])
    assert beak(play(state, "move 1 right", "power picky diamond", "power hungry b1")) == (1, "D")


def test_eat_and_run_snatches_from_where_the_pushed_hen_stood_after_that_hen_has_eaten():
    state = position("0 1D . G", dice=("22", "1"), powers=["eat_and_run", "picky"])
    play(state, "move 2 right", "push 2", "eat", "power picky gold")
    assert legal(state) == {"power eat_and_run b1 diamond", "pass"}


def test_farmers_favorite_feeds_a_rival_in_the_line_who_may_be_picky():
    state = position(
        "0 . 1", dice=("4", "1"), marks=["col c"], powers=["farmers_favorite", "picky"]
    )
    play(state, "scratch 4 col f", "power farmers_favorite col f row 1", "gem opal")
    assert (beak(state), legal(state, "power")) == ((1, "O"), {"power picky opal"})


def test_farmers_favorite_may_move_a_scratch_die_that_high_endurance_kept():
    state = position(". 1", dice=("4", "1"), powers=["high_endurance", "farmers_favorite"])
    play(state, "scratch 4 row 4", "power high_endurance 4", "power farmers_favorite row 4 row 1")
    assert (hand(state, 0), set(state.view(None)["marks"])) == ("4", {"row 1"})


def fighting(card, rival=None, dice="14", garden="0 . 1"):
    state = position(garden, dice=(dice, "1"), eggs=["G", "R"], powers=[card, rival], fights=True)
    return play(state, "move 1 right")


def test_high_endurance_keeps_a_fights_die_with_its_old_face():
    state = roll(play(fighting("high_endurance"), "fight 4 1"), "5")
    assert legal(state) == {"power high_endurance 1", "power high_endurance 4", "pass"}
    assert (hand(play(state, "power high_endurance 4")), state.actors()) == ("4", (1,))


def test_a_die_kept_by_high_endurance_can_fight_at_once():
    state = play(fighting("high_endurance", dice="1"), "power high_endurance 1")
    assert legal(state) == {"fight 1 1", "pass"}


def test_hungry_neither_uses_up_nor_earns_a_fight():
    state = fighting("hungry", garden="0 . 1 \n . S")
    assert "fight 4 1" in legal(play(state.copy(), "power hungry b2", "aside sapphire"))
    play(roll(play(state, "fight 4 1"), "5"), "power hungry b2", "aside sapphire")
    assert state.actors() == (1,)
    early = position("0 1 \n S", powers=["hungry"], fights=True)
    assert legal(play(early, "power hungry a2", "aside sapphire"), "fight") == set()


def test_heavy_weight_is_no_help_in_a_fight_and_picky_cannot_drop_its_prize():
    state = roll(play(fighting("picky", "heavy_weight"), "fight 4 1"), "2")
    assert legal(state) == {"give ruby 1"}
    refused(play(state, "give ruby 1"), "power picky ruby", "won in a fight")


def test_clevers_new_die_can_fight_and_waste_not_can_return_the_prize():
    state = position(
        "0 . 1", dice=("14", ""), eggs=["D"], powers=["clever", "waste_not"], fights=True
    )
    play(state, "power clever 4", "die 6", "move 1 right", "fight w 1", "die 1", "take diamond 1")
    assert legal(play(state, "aside diamond")) == {"power waste_not diamond", "pass"}


def test_every_pair_of_powers_plays_a_crowded_round_soundly():
    rng, used = Rng(1), set()
    for pair in list(permutations(CARDS, 2)) * 3:
        state = position(
            "G 0 1 RS \n P GG E D \n O . AG S",
            dice=("12234w", "11335w"),
            unused=["G", "G"],
            marks=["row 2", "col c"],
            powers=pair,
            fights=True,
        )
        gems, powers = state.census(), []
        while state.actor() != OVER and state.round == 0:
            actor = state.actor()
            action = state.sample(actor, rng)
            verb, *words = state.text(actor, action).split()
            powers += words[:1] if verb == "power" else []
            state.apply(actor, action)
        assert state.census() == gems
        assert len(powers) == len(set(powers))
        assert set(powers) <= set(pair)
        used |= set(powers)
    assert used == set(CARDS)

"""The draft, and each Power Chicken alone. `test_power_meetings` sets them against each other."""

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.games.hens.rules.constants import CARDS
from tests.conformance.tables import walk
from tests.hens.positions import (
    beak,
    edition,
    feed,
    hand,
    hen,
    legal,
    play,
    position,
    refused,
    roll,
    scattered,
    squares,
    unused,
)


def holding(card, garden, dice="123", **more):
    return position(garden, dice=(dice, "11"), powers=[card], **more)


def drafting(*cards, **options):
    """Three seats have settled on the order 1, 2, 0."""
    state = play(scattered(3, power_chickens=True, **options), *[f"card {card}" for card in cards])
    play(roll(state, "11111111 11111116 11111116"), "stop", "stop", "stop")
    return roll(state, "52")


def test_a_card_for_each_player_is_turned_up_after_the_scatter_and_before_the_roll():
    state = scattered(3, power_chickens=True)
    assert legal(state) == {f"card {card}" for card in CARDS}
    assert len(legal(play(state, "card nimble", "card picky"))) == 10
    assert play(state, "card tough").racing()


def test_cards_are_drafted_in_reverse_pecking_order():
    state = drafting("nimble", "picky", "tough")
    for seat, card in [(0, "picky"), (2, "tough"), (1, "nimble")]:
        assert state.actors() == (seat,)
        refused(state, "draft flight", "not on offer")
        assert hen(play(state, f"draft {card}"), seat)["card"] == card
    assert (state.actors(), state.view(None)["phase"]) == ((1,), "turn")


def test_when_the_deck_runs_short_the_first_in_the_order_go_without():
    state = play(drafting("picky", edition=edition(powers=["picky"])), "draft picky")
    assert [hen(state, seat)["card"] for seat in range(3)] == ["picky", None, None]
    assert state.actors() == (1,)


def test_cards_last_one_round_and_never_return():
    game, drafted = gemtable.load("hens", 4, power_chickens=True), []
    for state, actor, action in walk(game, seed=1):
        if state.text(actor, action).startswith("draft"):
            assert hen(state, actor)["card"] is None
            drafted.append(state.text(actor, action).split()[1])
    assert sorted(drafted) == sorted(CARDS)


def test_a_power_is_its_holders_own_and_works_once_at_its_time():
    state = holding("wanderer", "0 . . . . 1")
    refused(state, "power flight 1 down", "do not hold Flight")
    play(state, "power wanderer 1 down", "move 1 down")
    refused(state, "power wanderer 2 down", "already used Wanderer")
    refused(holding("tough", "0 1"), "power tough", "only when a hen blocks")


def test_heavy_weight_cancels_one_push_and_the_pusher_keeps_the_second_die():
    state = position("0 G 1", dice=("1233", "44"), powers=[None, "heavy_weight"])
    play(state, "move 3 right", "push 2")
    assert (state.actors(), legal(state)) == ((1,), {"power heavy_weight", "pass"})
    play(state, "power heavy_weight")
    assert (squares(state), hand(state), beak(state)) == (["b1", "c1"], "123", (0, "G"))
    play(state, "aside gold", "scratch 4 row 6", "move 1 right", "push 2")
    assert squares(state) == ["c1", "e1"]


def test_heavy_weight_may_let_a_push_happen_and_is_then_kept():
    state = position("0 1", powers=[None, "heavy_weight"])
    play(state, "move 1 right", "push 2", "pass")
    assert (squares(state), hand(state), hen(state, 1)["used"]) == (["b1", "d1"], "3", False)


def test_heavy_weight_on_a_ramp_keeps_the_other_hen_in_the_coop():
    state = position(". . 1", powers=[None, "heavy_weight"])
    play(state, "enter 1 c1", "push 2", "power heavy_weight")
    assert (squares(state), hand(state), state.actors()) == ([None, "c1"], "23", (1,))


def test_a_pusher_that_never_moved_does_not_eat_what_lies_under_it():
    state = position("0G 1", powers=[None, "heavy_weight"])
    assert beak(play(state, "move 1 right", "push 2", "power heavy_weight")) is None


def test_picky_leaves_one_gem_of_a_meal():
    state = play(holding("picky", "0 GDD"), "move 1 right")
    assert legal(state, "power") == {"power picky gold", "power picky diamond"}
    play(state, "power picky diamond")
    assert (beak(state), feed(state), legal(state, "power")) == ((0, "GD"), {"b1": "D"}, set())


def test_picky_may_leave_a_gem_that_is_scratched_up_under_it():
    state = holding("picky", "0", dice="4", marks=["col a"])
    play(state, "scratch 4 row 1", "gem opal", "power picky opal")
    assert (feed(state), state.actors()) == ({"a1": "O"}, (1,))


@pytest.mark.parametrize(
    ("words", "square"),
    [("2 right 1 down", "b2"), ("3 right 2 down", "c2"), ("3 down 1 right", "c2")],
)
def test_nimble_turns_one_right_angle_and_still_goes_the_whole_way(words, square):
    assert squares(play(holding("nimble", "0"), f"power nimble {words}"))[0] == square


def test_nimble_must_get_round_its_corner():
    state = holding("nimble", "0 \n . 1", dice="12")
    refused(state, "power nimble 2 right 1 up", "edge")
    assert legal(holding("nimble", "0 \n . 1", dice="2"), "power") == set()


def test_nimble_is_stopped_by_the_edge_after_its_corner():
    assert squares(play(holding("nimble", ". \n 0"), "power nimble 3 right 1 up"))[0] == "b1"


def test_nimble_may_turn_during_an_entry():
    assert squares(play(holding("nimble", ""), "power nimble 3 b1 down left"))[0] == "a2"


def test_nimble_pushes_the_way_that_it_is_going_before_or_after_its_corner():
    state = play(holding("nimble", "0 \n . 1"), "power nimble 3 right 1 down", "push 2")
    assert squares(state) == ["b3", "b4"]
    state = play(holding("nimble", "0 1"), "power nimble 3 right 1 down", "push 2")
    assert squares(state) == ["b3", "d1"]


def test_tough_pushes_one_space_with_no_second_die():
    state = play(holding("tough", "0 1", dice="34"), "move 3 right")
    assert legal(state) == {"power tough"}
    assert (squares(play(state, "power tough")), hand(state)) == (["b1", "c1"], "4")


def test_tough_may_push_with_a_die_instead_and_may_push_off_a_ramp():
    assert legal(play(holding("tough", "0 1", dice="23"), "move 3 right")) == {
        "power tough",
        "push 2",
    }
    state = play(holding("tough", ". . 1", dice="1"), "enter 1 c1", "power tough")
    assert squares(state) == ["c1", "c2"]


def test_clever_rerolls_one_die_before_its_turn_and_a_six_is_wild():
    state = play(holding("clever", "0", dice="14"), "power clever 4")
    assert state.actors() == (CHANCE,)
    assert (hand(roll(state, "6")), state.actors()) == ("1w", (0,))
    assert play(holding("clever", "0"), "move 1 down").actors() == (1,)


def test_hungry_eats_all_on_one_adjacent_space_before_its_die():
    state = holding("hungry", "0 GR \n S D")
    assert legal(state, "power") == {"power hungry b1", "power hungry a2"}
    assert beak(play(state, "power hungry b1")) == (0, "GR")
    play(state, "aside gold", "aside ruby")
    assert (hand(state), state.actors(), squares(state)[0]) == ("123", (0,), "a1")


def test_hungry_may_come_after_the_die_but_not_from_the_coop():
    state = play(holding("hungry", "0 . R"), "move 1 right")
    assert legal(state) == {"power hungry c1", "pass"}
    assert play(state, "power hungry c1", "place ruby 1").actors() == (1,)
    refused(holding("hungry", ". R"), "power hungry b1", "in the coop")


def test_wanderer_counts_one_more_in_a_move_or_an_entry():
    assert squares(play(holding("wanderer", "0"), "power wanderer 3 right"))[0] == "e1"
    assert squares(play(holding("wanderer", ""), "power wanderer 3 c1 down 4"))[0] == "c4"


def test_wanderers_extra_space_may_carry_it_into_a_push():
    state = play(holding("wanderer", "0 . 1"), "power wanderer 1 right", "push 2")
    assert squares(state) == ["c1", "e1"]


def test_flight_passes_over_hens():
    state = position("0 1 2 R", dice=("3", "1", "1"), powers=["flight"])
    assert beak(play(state, "power flight 3 right")) == (0, "R")
    assert squares(state) == ["d1", "b1", "c1"]


def test_a_flight_that_would_end_on_a_hen_stops_on_the_last_free_space():
    state = position("0 1 . 2", dice=("13", "1", "1"), powers=["flight"])
    refused(state, "power flight 1 right", "no free space")
    assert (squares(play(state, "power flight 3 right"))[0], state.actors()) == ("c1", (1,))


def test_flight_may_enter_over_a_hen_on_the_ramp():
    assert squares(play(holding("flight", ". . 1"), "power flight 2 c1 left 2")) == ["b1", "c1"]


def favorite():
    """Seat 1 has scratched row 5 with a wild, and seat 0 is to act on b2."""
    state = position(
        ". \n 0", dice=("11", "w1"), marks=["col b", "col d"], powers=["farmers_favorite"]
    )
    return play(state, "move 1 right", "scratch w row 5", "gem gold", "gem gold")


def test_farmers_favorite_moves_any_scratch_die_to_a_free_line_of_its_hen_and_feeds_it():
    state = favorite()
    assert legal(state, "power") == {"power farmers_favorite row 5 row 2"}
    assert beak(play(state, "power farmers_favorite row 5 row 2", "gem ruby")) == (0, "R")
    play(state, "place ruby 1", "gem opal")
    assert feed(state) == {"d2": "O", "b5": "G", "d5": "G"}
    assert set(state.view(None)["marks"]) == {"col b", "col d", "row 2"}
    assert (state.actors(), hand(state)) == ((0,), "1")


def test_farmers_favorite_leaves_the_farmers_dice_and_other_lines_alone():
    refused(favorite(), "power farmers_favorite col d row 2", "no scratch die")
    refused(favorite(), "power farmers_favorite row 5 row 3", "not in row 3")
    refused(favorite(), "power farmers_favorite row 5 col b", "already has a die")


def test_farmers_favorite_may_move_this_turns_die_whose_old_line_then_feeds_nothing():
    state = play(holding("farmers_favorite", "0", dice="4"), "scratch 4 row 5")
    play(state, "power farmers_favorite row 5 col a")
    assert (feed(state), state.actors()) == ({}, (1,))


def test_eat_and_run_takes_one_gem_from_one_space_that_it_passed_before_its_meal():
    state = play(holding("eat_and_run", "0P GR S D"), "move 3 right")
    snatches = {f"power eat_and_run {what}" for what in ("b1 gold", "b1 ruby", "c1 sapphire")}
    assert legal(state) == {*snatches, "pass"}
    assert beak(play(state, "power eat_and_run b1 ruby")) == (0, "R")
    assert beak(play(state, "place ruby 1")) == (0, "D")
    assert feed(state) == {"a1": "P", "b1": "G", "c1": "S"}


def test_eat_and_run_may_take_from_the_ramp_or_be_saved():
    state = play(holding("eat_and_run", ". R"), "enter 2 b1 down 2")
    assert legal(state) == {"power eat_and_run b1 ruby", "pass"}
    assert not hen(play(state, "pass"))["used"]


def test_high_endurance_keeps_a_used_die_for_another_turn():
    state = play(holding("high_endurance", "0", dice="w"), "move w2 down")
    assert legal(state) == {"power high_endurance w", "pass"}
    assert (hand(play(state, "power high_endurance w")), state.actors()) == ("w", (1,))


def test_high_endurance_may_keep_the_die_of_a_push_or_a_scratch():
    state = play(holding("high_endurance", "0 1"), "move 1 right", "push 3")
    assert legal(state, "power") == {"power high_endurance 1", "power high_endurance 3"}
    state = play(
        holding("high_endurance", "", dice="5"), "scratch 5 row 1", "power high_endurance 5"
    )
    assert (hand(state), set(state.view(None)["marks"])) == ("5", {"row 1"})


def test_waste_not_returns_one_unused_gem_when_the_round_ends():
    state = position("0", dice=("1", ""), unused=["", "GDD"], powers=[None, "waste_not"])
    play(state, "move 1 down")
    assert state.actors() == (1,)
    assert legal(state) == {"power waste_not gold", "power waste_not diamond", "pass"}
    play(state, "power waste_not diamond")
    view = state.view(None)
    assert (unused(state, 1), view["bag"]["diamond"], view["round"]) == ("GD", 6, 2)


@pytest.mark.parametrize(("choice", "over"), [("power waste_not ruby", False), ("pass", True)])
def test_waste_not_comes_before_the_endings_are_judged(choice, over):
    one_gem = edition(bag={"ruby": 1})
    state = position("0", dice=("1", ""), unused=["R"], powers=["waste_not"], edition=one_gem)
    assert (play(state, "move 1 down", choice).actors() == ()) == over

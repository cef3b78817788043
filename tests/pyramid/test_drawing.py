"""Setting up, taking a card, drawing, mistakes and clear cubes."""

import pytest

import gemtable
from gemtable import CHANCE
from tests.pyramid.positions import PRINTED, cubes, draw, offers, play, refusal, table, turn


def odds(state):
    return {state.text(CHANCE, action): chance for action, chance in state.chances()}


def opened():
    state = gemtable.load("pyramid").start()
    return play(state, f"card {PRINTED}, card rb3/gy3, card rg3/by3, cube red, build red 1.1.1")


def test_the_box_has_80_cubes_27_cards_and_two_reset_cards_each():
    view = gemtable.load("pyramid", players=4).start().view(None)
    assert view["bag"] == {"red": 18, "blue": 18, "green": 18, "yellow": 18, "clear": 8}
    assert len(set(view["deck"])) == 27
    assert [(seat["score"], seat["resets"]) for seat in view["seats"]] == [(0, 2)] * 4


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(gemtable.BadSetup, match="2 to 4 players"):
        gemtable.load("pyramid", players=players)


def test_three_cards_lie_open_and_seat_0_places_a_random_cube_anywhere_for_nothing():
    state = gemtable.load("pyramid").start()
    assert list(odds(state).values()) == [1 / 27] * 27
    play(state, f"card {PRINTED}, card rb3/gy3, card rg3/by3")
    assert odds(state)["cube clear"] == 8 / 80
    play(state, "cube clear")
    assert len(offers(state)) == 28
    play(state, "build clear 1.4.2")
    assert state.scores() == [0, 0]
    assert state.actors() == (0,)
    assert offers(state) == [f"take {PRINTED}", "take rb3/gy3", "take rg3/by3"]


def test_only_an_open_card_can_be_taken():
    assert refusal(opened(), "take ry3/bg3") == "ry3/bg3 is not one of the open cards"
    assert refusal(opened(), "draw") == "take one of the open cards first"


def test_a_taken_card_is_replaced_at_once_and_never_comes_back():
    state = play(opened(), "take rb3/gy3")
    assert list(odds(state).values()) == [1 / 24] * 24
    assert refusal(state, "card rb3/gy3") == "rb3/gy3 is no longer in the deck"
    turn(play(state, "card ry3/bg3"), "R")
    assert state.view(None)["row"] == [PRINTED, "ry3/bg3", "rg3/by3"]
    assert "rb3/gy3" not in state.view(None)["deck"]


def test_the_odds_follow_what_is_left_in_the_bag():
    state = play(draw(table(opening="green 1.1.1"), "YY*"), "draw")
    left = {"red": 18, "blue": 18, "green": 17, "yellow": 16, "clear": 7}
    assert odds(state) == {f"cube {kind}": count / 76 for kind, count in left.items()}


def test_a_colour_that_has_run_out_cannot_be_drawn():
    state = play(draw(table(changes={"cubes": {"green": 1}}), ""), "draw")
    assert refusal(state, "cube green") == "the bag has no green cube"


def test_a_player_may_stop_after_any_cube_but_not_before_the_first():
    state = draw(table(), "")
    assert refusal(state, "stop") == "draw a cube first"
    assert offers(draw(state, "R")) == ["draw", "stop"]


def test_drawing_stops_when_the_card_is_full():
    assert refusal(draw(table(), "YYYRBG"), "draw") == "the cubes in hand must be built first"


@pytest.mark.parametrize(("drawn", "wrong"), [("YYYY", "yellow"), ("RBGR", "red")])
def test_a_fourth_cube_of_a_group_of_three_is_a_mistake(drawn, wrong):
    state = draw(table(), drawn)
    assert state.view(None)["wrong"] == wrong
    assert "mistake must be paid for" in refusal(state, "stop")


def test_the_shown_risk_counts_the_cubes_of_full_groups():
    risk = draw(table(opening="green 1.1.1"), "RBY*G").view(None)["risk"]
    assert risk == {"colours": ["red", "blue", "green"], "wrong": 17 + 17 + 16, "of": 74}


def test_clear_cubes_move_aside_to_any_room_that_is_left():
    state = draw(table(), "***YYY")
    assert state.view(None)["wrong"] is None
    assert offers(state) == ["name red", "name blue", "name green"]


def test_a_mistake_costs_the_wrong_cube_and_an_earlier_one_and_ends_the_drawing():
    state = draw(table(opening="green 1.1.1"), "R*BRG")
    assert offers(state) == ["reset", "return red", "return blue", "return clear"]
    assert refusal(state, "return green") == "no green cube was drawn before the mistake"
    view = play(state, "return clear").view(None)
    assert (view["phase"], cubes(view["hand"])) == ("building", "RRB")
    assert view["bag"] == {"red": 16, "blue": 17, "green": 17, "yellow": 18, "clear": 8}


def test_giving_back_the_only_cube_leaves_a_turn_without_points():
    state = play(draw(table("r1+2/bgy4"), "RR"), "return red")
    assert (state.actors(), state.scores()) == ((1,), [0, 0])


def test_a_reset_card_returns_the_whole_hand_and_the_same_card_is_drawn_afresh():
    state = table()
    bag = state.view(None)["bag"]
    view = play(draw(state, "RYYYY"), "reset").view(None)
    assert (view["bag"], cubes(view["hand"]), view["card"]) == (bag, "", PRINTED)
    assert [seat["resets"] for seat in view["seats"]] == [1, 2]
    assert offers(state) == ["draw"]


def test_by_option_a_reset_returns_only_the_wrong_cube_and_the_player_must_draw():
    state = play(draw(table(reset="cube"), "RYYYY"), "reset")
    assert cubes(state.view(None)["hand"]) == "RYYY"
    assert state.view(None)["bag"]["yellow"] == 15
    assert offers(state) == ["draw"]


def test_a_used_reset_card_is_gone():
    state = table()
    for _ in range(2):
        play(draw(state, "YYYY"), "reset")
    assert refusal(draw(state, "YYYY"), "reset") == "no reset card is left"


@pytest.mark.parametrize("text", ["reset", "return red"])
def test_cubes_go_back_only_after_a_mistake(text):
    assert "only after a mistake" in refusal(draw(table(), "RR"), text)


def test_each_clear_cube_is_named_within_the_cards_limits_before_building():
    state = play(draw(table(), "YY**"), "stop")
    assert refusal(state, "build yellow 1.1.1") == "name a colour for each clear cube first"
    play(state, "name yellow")
    assert refusal(state, "name yellow") == "the card has no room for another yellow cube"
    play(state, "name blue, build clear 1.1.1")
    assert state.view(None)["board"][0] == "clear"


def test_turns_go_round_the_table():
    state = table(players=3)
    assert [turn(state, "R").actors() for _ in range(4)] == [(1,), (2,), (0,), (1,)]

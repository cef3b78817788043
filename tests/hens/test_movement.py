import pytest

from tests.hens.positions import beak, feed, hand, legal, play, position, refused, squares


def test_turns_go_round_one_die_at_a_time_and_skip_seats_with_none():
    state, order = position("0 1 2", dice=("111", "1", "11")), []
    while state.view(None)["phase"] == "turn":
        order += state.actors()
        play(state, "move 1 down")
    assert order == [0, 1, 2, 0, 2, 0]


@pytest.mark.parametrize(
    ("text", "square"),
    [("1 up", "d3"), ("2 down", "d6"), ("3 left", "a4"), ("w2 right", "f4"), ("w3 up", "d1")],
)
def test_a_hen_moves_straight_for_the_whole_number_of_the_die(text, square):
    state = position(". \n . \n . \n . . . 0", dice=("123w", "1"))
    assert squares(play(state, f"move {text}"))[0] == square
    assert hand(state) == "123w".replace(text[0], "")


def test_the_edge_stops_a_hen_and_the_rest_is_lost():
    assert squares(play(position(". 0"), "move 3 left"))[0] == "a1"


def test_another_hen_stops_it_too():
    state = play(position("0 . 1", dice=("34", "1")), "move 3 right")
    assert squares(state) == ["b1", "c1"]
    assert state.actors() == (1,)


def test_a_move_must_shift_the_hen_or_push():
    state = position("0 1", dice=("24", "1"))
    refused(state, "move 2 up", "edge")
    refused(state, "move 2 right", "second move die")
    assert legal(state, "move") == {"move 2 down"}


def test_only_dice_in_hand_can_be_used():
    refused(position("0", dice=("14", "1")), "move w2 down", "no wild left")


def test_a_hen_enters_on_a_ramp_and_stops_where_it_likes_along_one_line():
    state = position(dice=("3", "1"))
    assert legal(state, "enter 3 b1") == {
        "enter 3 b1",
        "enter 3 b1 left 2",
        "enter 3 b1 right 2",
        "enter 3 b1 right 3",
        "enter 3 b1 down 2",
        "enter 3 b1 down 3",
    }
    assert squares(play(state, "enter 3 b1 down 3"))[0] == "b3"


def test_the_ramp_is_the_first_space():
    assert legal(position(dice=("1", "1"))) == {f"enter 1 {column}1" for column in "bcde"}


def test_a_hen_in_the_coop_must_enter_and_one_in_the_garden_cannot():
    refused(position(), "move 1 down", "still in the coop")
    refused(position("0"), "enter 1 c1", "already in the garden")


def test_an_entering_hen_cannot_pass_another():
    state = position(". \n . . 1", dice=("3", "1"))
    assert legal(state, "enter 3 c1 down") == set()


def test_a_hen_eats_all_where_it_stops_and_nothing_on_the_way():
    state = play(position("0 G RP"), "move 2 right")
    assert beak(state) == (0, "RP")
    assert feed(state) == {"b1": "G"}
    refused(state, "pass", "first place the gems")


def test_the_blocker_slides_by_the_second_die_and_the_pusher_uses_the_rest_of_its_move():
    state = play(position("0 . 1"), "move 3 right")
    assert legal(state) == {"push 1", "push 2", "pass"}
    assert squares(play(state, "push 2")) == ["d1", "e1"]
    assert hand(state) == "1"


def test_the_pusher_stops_behind_the_blocker_and_pushes_only_once():
    state = play(position("0 1"), "move 3 right", "push 1")
    assert squares(state) == ["b1", "c1"]
    assert state.actors() == (1,)


def test_the_blocker_may_slide_beyond_the_pushers_reach():
    state = play(position("0 1", dice=("1w", "1")), "move 1 right", "push w3")
    assert squares(state) == ["b1", "e1"]


def test_the_edge_or_a_third_hen_stops_the_slide():
    assert squares(play(position(". . . 0 1"), "move 1 right", "push 3")) == ["e1", "f1"]
    state = position("0 1 . 2", dice=("13", "1", "1"))
    assert squares(play(state, "move 1 right", "push 3")) == ["b1", "c1", "d1"]


def test_a_blocker_that_cannot_slide_cannot_be_pushed():
    refused(position("1 0"), "move 1 left", "no room to be pushed")
    state = play(position("0 . 1 2", dice=("33", "1", "1")), "move 3 right")
    assert (squares(state)[0], state.actors()) == ("b1", (1,))


def test_a_move_that_ends_beside_a_hen_has_nothing_left_to_push_with():
    assert play(position("0 . 1"), "move 1 right").actors() == (1,)


def test_a_push_may_be_declined_once_the_hen_has_moved():
    state = play(position("0 G 1"), "move 3 right", "pass")
    assert (squares(state), hand(state), beak(state)) == (["b1", "c1"], "12", (0, "G"))
    refused(play(position("0 1"), "move 3 right"), "pass", "must push")


def test_a_hen_on_a_ramp_blocks_it_unless_it_is_pushed_down():
    refused(position(". . 1", dice=("3", "1")), "enter 3 c1", "second move die")
    state = position(". . 1")
    assert legal(state, "enter 3 c1") == {"enter 3 c1", "enter 3 c1 down 2", "enter 3 c1 down 3"}
    refused(state, "enter 3 c1 left 2", "downwards")
    assert legal(play(state, "enter 3 c1 down 3")) == {"push 1", "push 2"}
    assert squares(play(state, "push 2")) == ["c2", "c3"]


def test_beyond_the_ramp_an_entering_hen_pushes_the_way_that_it_goes():
    state = play(position(". . 1"), "enter 3 b1 right 3", "push 2")
    assert squares(state) == ["d1", "e1"]


def test_the_pushed_hen_chooses_whether_to_eat_and_then_the_pusher_eats():
    state = play(position("0 1 G RR", dice=("22", "1")), "move 2 right", "push 2")
    assert (state.actors(), legal(state)) == ((1,), {"eat", "pass"})
    assert beak(play(state, "eat")) == (1, "RR")
    assert beak(play(state, "place ruby 1", "place ruby 1")) == (0, "G")


def test_a_pushed_hen_that_declines_leaves_all_and_eats_nothing_that_it_slid_over():
    state = play(position("0 1 G RR"), "move 1 right", "push 2", "pass")
    assert (feed(state), beak(state)) == ({"c1": "G", "d1": "RR"}, None)


def test_the_pusher_eats_what_the_blocker_stood_on():
    assert beak(play(position("0 1R"), "move 1 right", "push 2")) == (0, "R")


def test_a_die_may_be_discarded_only_when_no_die_has_a_plain_use():
    refused(position("0"), "discard 1", "only when")
    cornered = "0 1 \n 2"
    refused(position(cornered, dice=("14", "1", "1")), "discard 1", "only when")
    state = position(cornered, dice=("12", "1", "1"))
    assert legal(state, "discard") == {"discard 1", "discard 2"}
    assert "move 1 right" in legal(state)
    assert (hand(play(state, "discard 2")), state.actors()) == ("1", (1,))

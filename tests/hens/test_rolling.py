from gemtable import CHANCE
from tests.hens.positions import hand, hen, legal, play, position, refused, roll, rolled, scattered


def rolling(**options):
    return roll(scattered(**options), "11234556 22223333")


def places(state):
    return [each["place"] for each in state.view(None)["hens"]]


def test_every_seat_starts_with_eight_dice_rolled_and_all_act_at_once():
    state = rolling()
    assert state.actors() == (0, 1)
    assert hen(state, 0)["dice"] == [1, 1, 2, 3, 4, 5, 5, 6]
    assert legal(state, seat=1) == {"lock 2", "lock 3", "reroll", "stop"}


def test_a_reroll_takes_all_the_dice_that_are_not_locked():
    state = play(rolling(), "lock 1", "lock 5", "lock 5", "reroll")
    assert roll(state, "4444").actors() == (CHANCE,)
    assert roll(state, "2").actors() == (0, 1)
    assert hand(state) == "12444455"


def test_a_lock_is_final_and_takes_one_die():
    state = play(rolling(), "lock 1", "lock 1")
    refused(state, "lock 1", "no unlocked 1")
    assert hen(roll(play(state, "reroll"), "222222"))["locked"] == [1, 1]


def test_a_seat_with_every_die_locked_has_finished():
    state = play(rolling(), *["lock 2", "lock 3"] * 4, seat=1)
    assert state.actors() == (0,)


def test_there_are_three_rerolls_unless_the_option_says_otherwise():
    for options, allowed in [({}, 3), ({"rerolls": 0}, 0), ({"rerolls": 28}, 28)]:
        state = rolling(**options)
        for _ in range(allowed):
            roll(play(state, "reroll"), "12345123")
        refused(state, "reroll", "no re-rolls left")
        assert "stop" in legal(state)


def test_one_seats_rolling_leaves_the_others_choices_as_they_were():
    state = rolling()
    before = state.legal(1), state.view(1)
    roll(play(state, "lock 6", "reroll"), "1111111")
    assert (state.legal(1), state.view(1)) == before


def test_faces_are_hidden_until_all_have_stopped():
    state = play(rolling(), "stop", seat=1)
    assert [each["dice"] for each in state.view(None)["hens"]] == [None, None]
    assert state.view(0)["hens"][1]["dice"] is None
    assert state.view(0)["hens"][1]["stopped"]
    assert play(state, "stop").view(0)["hens"][1]["dice"] == [2, 2, 2, 2, 3, 3, 3, 3]


def test_everything_in_the_roll_is_timed_secret_and_final_at_once():
    state = rolling()
    assert all(state.commits(1, action) for action in state.legal(1))
    assert (state.racing(), state.secret(1)) == (True, 1)
    play(state, "reroll", seat=1)
    assert (state.racing(), state.secret(CHANCE)) == (True, 1)
    assert not play(roll(state, "11111111"), "stop", "stop").racing()


def test_sixes_are_rolled_once_more_and_then_used_with_their_new_faces():
    state = roll(rolled("22222666", "11111166"), "146 55")
    assert [hen(state, seat)["total"] for seat in (0, 1)] == [11, 10]
    assert hand(state, 0) == "1222224w"
    assert state.actors() == (0,)


def test_the_highest_total_goes_first_and_no_sixes_count_as_nought():
    state = roll(rolled("11111111", "11111116", "11111166"), "1 32")
    assert places(state) == [3, 2, 1]
    assert state.actors() == (2,)


def test_a_tie_in_the_first_round_is_rolled_again_as_often_as_needed():
    state = roll(rolled("11111111", "22222222"), "44 22")
    assert state.actors() == (CHANCE,)
    assert places(roll(state, "35")) == [2, 1]
    assert hand(state, 1) == "22222222"


def test_only_those_still_tied_roll_off_again():
    state = roll(rolled("11111111", "11111116", "11111111", "11111111"), "1")
    assert places(roll(state, "252 16")) == [4, 1, 2, 3]


def test_two_ties_are_broken_apart_the_higher_first():
    state = roll(rolled("11111111", "11111116", "11111111", "11111116"), "33")
    assert places(roll(state, "12 65")) == [3, 2, 4, 1]


def test_later_ties_keep_the_previous_order():
    state = position("0", dice=("1", "", ""))
    state.hens[0].place, state.hens[2].place = 2, 0
    play(roll(play(state, "move 1 down"), "66"), "gem gold")
    play(roll(state, "11111116 11111111 11111116"), "stop", "stop", "stop")
    assert places(roll(state, "44")) == [2, 3, 1]
    assert state.actors() == (2,)

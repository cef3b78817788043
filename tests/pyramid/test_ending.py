"""The special score card, and the end of the game."""

import pytest

from tests.pyramid.positions import PRINTED, ROOMY, draw, offers, parts, play, table, turn

FIVE_CUBES = {"cubes": {"red": 4, "blue": 0, "green": 1, "yellow": 0, "clear": 0}}


def special(state):
    return [seat["special"] for seat in state.view(None)["seats"]]


def red_leads_by(points, **options):
    """One yellow cube fills the card's first group, for a bonus of that many points."""
    return turn(table(f"y1+{points}/rbg6", **options), "Y", "1.7.1")


@pytest.mark.parametrize(("gap", "pyramid", "pick"), [(29, 7, 4), (30, 10, 5)])
def test_a_player_30_behind_scores_with_the_special_card(gap, pyramid, pick):
    state = turn(red_leads_by(gap), "BBBB", "1.1.1 1.2.1 1.2.2 2.1.1")
    assert parts(state, 1) == {"build": pyramid, "bonus": 0, "picks": pick}


def test_the_special_card_also_counts_in_another_players_turn():
    state = turn(red_leads_by(30, players=3), "GGG")
    assert state.scores() == [30, 0, 3]


def test_the_special_card_is_settled_at_the_start_of_each_turn():
    state = turn(table("y1+30/rbg6"), "YBBB")
    assert state.scores() == [30, 2]
    assert special(state) == [False, False]
    state = red_leads_by(30)
    assert special(state) == [False, True]
    assert special(turn(state, "BB")) == [False, False]


def test_catching_up_can_be_turned_off():
    assert special(red_leads_by(30, catch_up=False)) == [False, False]


def test_a_handicap_lasts_all_game_even_for_the_leader():
    assert special(red_leads_by(30, special=(0,), catch_up=False)) == [True, False]


def test_an_empty_bag_stops_the_drawing_and_the_game_ends_after_the_building():
    state = draw(table(ROOMY, changes=FIVE_CUBES), "RRRR")
    assert offers(state)[0] == "build red 1.1.1"
    play(state, "build red 1.1.1, build red 1.2.1, build red 1.2.2, build red 2.1.1")
    assert state.actors() == ()
    assert state.scores() == [7 + 4 + 10, 10]
    assert state.winners() == [0]


def test_a_mistake_on_the_last_cube_refills_the_bag_and_the_game_goes_on():
    state = play(draw(table(changes=FIVE_CUBES), "RRRR"), "return red")
    play(state, "build red 1.1.1, build red 1.2.1")
    assert state.actors() == (1,)


def test_a_hand_never_outgrows_the_board_and_a_full_board_ends_the_game():
    state = draw(table(opening="green 1.1.1", changes={"board": {"side": 2}}), "GYG")
    assert "draw" not in offers(state)
    play(state, "build green 1.2.1, build green 1.2.2, build yellow 2.1.1")
    assert (state.actors(), state.scores()) == ((), [4 + 10, 10])


def test_the_game_ends_when_no_open_card_is_left_and_ties_share_the_win():
    state = table(changes={"cards": {"deck": [PRINTED] * 4}})
    for _ in range(3):
        assert turn(state, "G").actors()
    turn(state, "G", "1.6.1")
    assert (state.actors(), state.winners()) == ((), [0, 1])


def test_only_unused_reset_cards_add_5_and_only_at_the_end():
    state = table(changes={"cards": {"deck": [PRINTED] * 3}})
    turn(play(draw(state, "YYYY"), "reset"), "G")
    assert turn(state, "G").scores() == [0, 0]
    assert turn(state, "G").scores() == [5, 10]
    assert [str(name) for name, points in state.breakdown(0) if points] == ["Unused reset cards"]

"""Where cubes may go, and what pyramids, picks and bonuses score."""

import pytest

from tests.pyramid.positions import ROOMY, draw, offers, parts, play, refusal, table, turn

CORNER = "1.1.1 1.2.1 1.2.2 2.1.1"
SQUARE = {"board": {"shape": "square", "side": 4}}


def test_the_printed_example_gives_yellow_11_and_blue_2():
    """Yellow fills the printed card with blue and yellow, and builds two two-colour pyramids.

      B        the blue cubes at 2.1.1 and 2.2.1 each rest on blue and yellow
     Y Y
    Y B .
    """
    state = table(players=4, opening="blue 1.1.1")
    for place in ("1.7.1", "1.7.3", "1.7.5"):
        turn(state, "G", place)
    turn(state, "YYYBBB", "1.2.1 1.2.2 1.3.1 1.3.2 2.1.1 2.2.1")
    assert parts(state, 3) == {"build": 4 + 4, "bonus": 1, "picks": 2}
    assert state.scores() == [0, 2, 0, 11]


def test_every_cube_drawn_is_built_in_any_order():
    state = play(draw(table(), "RY"), "stop")
    assert refusal(state, "build blue 1.1.1") == "the hand has no blue cube"
    play(state, "build yellow 1.1.1")
    assert refusal(state, "stop") == "the cubes in hand must be built first"
    assert play(state, "build red 1.5.3").actors() == (1,)


def test_a_place_holds_one_cube():
    state = play(draw(table(opening="green 1.3.2"), "R"), "stop")
    assert refusal(state, "build red 1.3.2") == "1.3.2 already holds a cube"


def test_a_place_above_the_base_needs_all_three_cubes_under_it():
    state = play(draw(table(opening="green 1.1.1"), "RRR"), "stop")
    assert refusal(state, "build red 2.1.1") == "2.1.1 needs cubes under it at 1.2.1, 1.2.2"
    play(state, "build red 1.2.1")
    assert refusal(state, "build red 2.1.1") == "2.1.1 needs a cube under it at 1.2.2"
    assert "build red 2.1.1" in offers(play(state, "build red 1.2.2"))


def test_three_cubes_that_point_the_other_way_carry_nothing():
    state = turn(table(), "RRR", "1.2.1 1.2.2 1.3.2")
    play(draw(state, "B"), "stop")
    assert all(text.startswith("build blue 1.") for text in offers(state))


@pytest.mark.parametrize(
    ("pyramid", "basic", "special"),
    [
        ("RRRR", 7, 10),
        ("RRRB", 4, 6),
        ("RBRB", 4, 6),
        ("RBGG", 2, 4),
        ("RBGY", 1, 3),
        ("R*R*", 7, 10),
        ("****", 7, 10),
        ("R**B", 4, 6),
        ("RBG*", 2, 4),
    ],
)
def test_a_pyramid_scores_by_its_fewest_colours(pyramid, basic, special):
    assert parts(turn(table(ROOMY), pyramid, CORNER), 0)["build"] == basic
    assert parts(turn(table(ROOMY, special=[0]), pyramid, CORNER), 0)["build"] == special


def test_a_clear_cubes_name_does_not_bind_it_on_the_board():
    assert parts(turn(table(ROOMY), "RRR*", CORNER, names="Y"), 0)["build"] == 7


def test_one_clear_cube_may_match_different_colours_in_two_pyramids():
    state = turn(table(ROOMY), "RR*R", "1.1.1 1.2.1 1.2.2 2.1.1")
    turn(state, "BBB", "1.3.2 1.3.3 2.2.2")
    assert [parts(state, seat)["build"] for seat in (0, 1)] == [7, 7]


def test_a_pyramid_scores_for_whoever_tops_it():
    state = turn(turn(table(), "GGG", "1.1.1 1.2.1 1.2.2"), "G", "2.1.1")
    assert state.scores() == [0, 7]


def test_a_high_pyramid_counts_only_the_cubes_right_under_it():
    state = turn(table(ROOMY), "GGGGGG", "1.1.1 1.2.1 1.2.2 1.3.1 1.3.2 1.3.3")
    turn(state, "YYYY", "2.1.1 2.2.1 2.2.2 3.1.1")
    assert parts(state, 1)["build"] == 4 + 4 + 4 + 7


def test_on_a_square_board_four_cubes_carry_one():
    state = play(draw(table(ROOMY, "red 1.1.1", changes=SQUARE), "RRBR"), "stop")
    play(state, "build red 1.1.2, build red 1.2.1")
    assert refusal(state, "build red 2.1.1") == "2.1.1 needs a cube under it at 1.2.2"
    play(state, "build blue 1.2.2, build red 2.1.1")
    assert parts(state, 0)["build"] == 4
    assert len(state.view(None)["board"]) == 16 + 9 + 4 + 1


@pytest.mark.parametrize(
    ("count", "basic", "special"), [(1, 0, 0), (2, 1, 1), (3, 2, 3), (4, 4, 5), (6, 4, 5)]
)
def test_everybody_scores_picks_for_their_colour_on_any_turn(count, basic, special):
    assert turn(table(ROOMY), "B" * count).scores() == [0, basic]
    assert turn(table(ROOMY), "R" * count).scores() == [basic, 0]
    assert turn(table(ROOMY, special=[1]), "B" * count).scores() == [0, special]


def test_a_colour_without_a_player_scores_for_nobody():
    assert turn(table(ROOMY, players=3), "GGYYY").scores() == [0, 0, 1]


def test_the_bonus_goes_to_the_builder_for_a_full_group_only():
    assert turn(table(), "YYY").scores() == [1, 0]
    assert turn(table(), "YYGGG").scores() == [0, 0]


def test_named_clear_cubes_count_for_the_bonus_and_for_picks():
    assert turn(table(), "YY*B*", names="YB").scores() == [1, 1]


def test_cubes_that_went_back_count_for_nothing():
    state = play(draw(table(players=4), "YYYY"), "return yellow")
    play(state, "build yellow 1.1.1, build yellow 1.2.1")
    assert state.scores() == [0, 0, 0, 1]


def test_holding_a_cube_shows_what_each_place_would_score():
    state = play(draw(turn(table(), "RRB", "1.1.1 1.2.1 1.2.2"), "RG"), "stop")
    preview = {state.text(1, action): state.preview(1, action) for action in state.legal(1)}
    assert preview["build red 2.1.1"] == {"points": 4, "colours": 2}
    assert preview["build green 2.1.1"] == {"points": 2, "colours": 3}
    assert preview["build red 1.3.1"] == {"points": 0, "colours": 0}

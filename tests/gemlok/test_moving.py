"""Following the dice's patterns, and bumping."""

import pytest

from tests.gemlok.positions import (
    ARROWS,
    LEFT_1_2,
    RIGHT_1_2,
    THREE_DIAGONAL,
    THREE_STRAIGHT,
    TWO_DIAGONAL,
    TWO_STRAIGHT,
    edition,
    is_about_to_roll,
    offered,
    play,
    position,
    refusal,
)


@pytest.mark.parametrize(
    ("die", "face", "squares"),
    [
        (1, 1, "g9 i7 g5 e7"),
        (1, 2, "j10 j4 d4 d10"),
        (1, 3, "h9 i6 f5 e8"),
        (1, 4, "f10 j8 h4 d6"),
        (1, 5, "i10 j5 e4 d9"),
        (2, 1, "g10 j7 g4 d7"),
        (2, 2, "i9 i5 e5 e9"),
        (2, 3, "f9 i8 h5 e6"),
        (2, 4, "h10 j6 f4 d8"),
        (2, 5, "e10 j9 i4 d5"),
    ],
)
def test_a_pawn_follows_the_exact_pattern_in_any_of_four_directions(die, face, squares):
    state = position("b", (f"die1 {face}", f"die2 {face}"), corner="g7")
    assert offered(state, f"move {die} g7") == set(squares.split())


def test_straight_is_not_diagonal_and_no_pattern_is_cut_short():
    state = position("b", (THREE_DIAGONAL, THREE_STRAIGHT), corner="g7")
    assert "“3 diagonal”, which does not lead from g7 to g10" in refusal(state, "move 1 g7 g10")
    assert "“3 straight”, which does not lead from g7 to g9" in refusal(state, "move 2 g7 g9")
    assert refusal(state, "move 2 g7 g13") == "no die leads from g7 to g13"


def test_a_pattern_is_mirrored_only_with_that_option():
    roll = (RIGHT_1_2, THREE_STRAIGHT)
    assert "not mirrored" in refusal(position("b", roll, corner="g7"), "move 1 g7 f9")
    state = position("b", roll, corner="g7", mirror=True)
    assert offered(state, "move 1 g7") == {"h9", "i6", "f5", "e8", "f9", "i8", "h5", "e6"}
    assert len(state.legal(0)) == 8 + 4


def test_a_pawn_stays_on_the_board():
    state = position("b", (TWO_STRAIGHT, TWO_DIAGONAL), corner="a2")
    assert offered(state, "move") == {"1 a2 a4", "1 a2 c2", "2 a2 c4"}


def test_the_whole_path_stays_on_the_board():
    detour = {"patterns": ["NW NE"]}
    state = position("b", ("die1 1", "die2 1"), corner="a5", edition=edition(dice=[detour] * 2))
    assert offered(state, "move 1 a5") == {"c5", "a3"}
    assert refusal(state, "move 1 a5 a7") == "the path from a5 to a7 would leave the board"


@pytest.mark.parametrize("order", [1, -1])
def test_two_pawns_take_a_die_each_in_either_order(order):
    state = position("b . b", ARROWS, corner="c3")
    play(state, *["move 1 c3 c5", "move 2 e3 e6"][::order])
    assert state.view(0)["pawns"][0] == ["c5", "e6"]
    assert is_about_to_roll(state, 1)


def test_one_pawn_may_take_both_dice_but_no_die_is_played_twice():
    state = play(position("b", ARROWS, corner="c3"), "move 2 c3 c6")
    assert refusal(state, "move 2 c6 f6") == "die 2 has been played"
    assert play(state, "move 1 c6 e6").view(0)["pawns"][0] == ["e6"]


def test_a_pawn_that_takes_both_dice_lands_in_between_and_may_bump_there():
    state = position("b . y", ARROWS, corner="c3")
    play(state, "move 1 c3 e3")
    assert refusal(state, "move 2 e3 h3") == "the bumped pawn needs a square first"
    play(state, "bump e4", "move 2 e3 h3")
    assert state.view(0)["pawns"] == [["h3"], ["e4"]]


def test_pawns_are_passed_over_locked_or_not():
    state = play(position("b Y y .", ARROWS, corner="c3"), "move 2 c3 f3")
    assert state.view(0)["pawns"] == [["f3"], ["e3"]]


@pytest.mark.parametrize("locked", ["Y", "B"])
def test_a_locked_pawn_cannot_be_bumped(locked):
    state = position(f"b . {locked}", ARROWS, corner="c3")
    assert refusal(state, "move 1 c3 e3") == "e3 holds a locked pawn, which cannot be bumped"


def test_only_ones_own_unlocked_pawns_move():
    state = position("b B y .", ARROWS, corner="c3")
    assert refusal(state, "move 1 d3 d5") == "the pawn on d3 is locked and stays there"
    assert refusal(state, "move 1 e3 e5") == "the pawn on e3 belongs to seat 1"
    assert refusal(state, "move 1 f3 f5") == "there is no pawn on f3"


def test_both_patterns_must_be_played():
    state = position("b", ARROWS, corner="c3")
    assert refusal(state, "pass") == "a die that can be played has to be played"
    assert "pass" not in offered(play(state, "move 1 c3 c5"))


HEMMED_IN = """
    Y . .
    . . .
    b . Y
"""


def test_a_die_with_no_move_yet_is_played_once_the_other_frees_it():
    state = position(HEMMED_IN, ARROWS)
    assert offered(state) == {"move 2 a1 a4", "move 2 a1 d1"}
    assert offered(play(state, "move 2 a1 a4")) == {"move 1 a4 a6", "move 1 a4 c4", "move 1 a4 a2"}


def test_a_die_is_lost_when_the_other_leaves_it_no_move():
    drawing = """
        b . .
        Y . .
        . . .
        . . Y
    """
    state = position(drawing, ARROWS)
    play(state, "move 2 a4 a1")
    assert offered(state) == {"pass"}
    assert is_about_to_roll(play(state, "pass"), 1)


def test_both_dice_are_lost_when_neither_has_a_move():
    drawing = """
        Y . Y
        . . .
        b . Y
    """
    state = position(drawing, (TWO_STRAIGHT, TWO_DIAGONAL))
    assert offered(state) == {"pass"}


def test_a_bump_takes_the_square_and_the_mover_places_the_pawn():
    state = play(position("b . y", ARROWS, corner="e7"), "move 1 e7 g7")
    assert state.actors() == (0,)
    assert state.view(1)["held"] == {"seat": 1, "square": "g7"}
    assert play(state, "bump d10").scores() == [9, 0]


def test_a_bumped_pawn_goes_to_any_empty_square_one_to_three_steps_away():
    drawing = """
        . B B B
        b Y y Y
        . Y Y Y
    """
    state = play(position(drawing, ARROWS, corner="e6"))
    play(state, "move 1 e7 g7")
    within_three = {f"{column}{row}" for column in "defghij" for row in range(4, 11)}
    taken = {f"{column}{row}" for column in "fgh" for row in (6, 7, 8)}
    assert offered(state, "bump") == within_three - taken
    assert "e7" in offered(state, "bump")
    assert refusal(state, "bump k7") == "a bumped pawn goes at most 3 steps from g7"
    assert refusal(state, "bump g7") == "g7 already holds a pawn"


def test_a_bump_causes_no_second_bump():
    state = play(position("b . y y", ARROWS, corner="c3"), "move 1 c3 e3")
    assert refusal(state, "bump f3") == "f3 already holds a pawn"


def test_ones_own_pawn_may_be_bumped_onto_a_gem_and_then_moved():
    drawing = """
        b .
        . .
        . b
    """
    state = position(drawing, (TWO_STRAIGHT, LEFT_1_2), corner="e2")
    play(state, "move 2 f2 e4", "bump g7")
    assert state.scores() == [9, 0]
    assert "move 1 g7 i7" in offered(state)


def test_a_bump_that_leaves_nowhere_to_go_is_not_legal():
    drawing = """
        Y Y .
        y Y b
    """
    state = position(drawing, ARROWS, edition=edition(bump=1))
    assert "no empty square" in refusal(state, "move 1 c1 a1")
    assert "move 1 c1 a1" not in offered(state)
    assert "move 1 c1 a1" in offered(position(drawing, ARROWS, edition=edition(bump=2)))


def test_the_square_that_the_mover_leaves_is_room_enough_for_a_bump():
    drawing = """
        Y Y Y
        Y Y Y
        y Y b
    """
    state = play(position(drawing, ARROWS, edition=edition(bump=2)), "move 1 c1 a1")
    assert offered(state) == {"bump c1"}

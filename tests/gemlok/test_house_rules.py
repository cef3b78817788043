"""The other readings of the rulings."""

import pytest

from tests.gemlok.positions import (
    ARROWS,
    ONE_GEMLOK,
    is_about_to_roll,
    offered,
    play,
    position,
    quiet_turn,
    refusal,
)

WALLED = """
    . . . . .
    . . Y Y Y
    . . Y y Y
    . . Y {} Y
    . . . b .
"""


def test_either_arrow_may_be_left_unplayed():
    assert is_about_to_roll(play(position("b", ARROWS, may_skip=True), "pass"), 1)
    state = play(position("b", ARROWS, may_skip=True), "move 1 a1 a3", "pass")
    assert is_about_to_roll(state, 1)


def test_a_lock_is_still_owed():
    assert "pass" not in offered(position("b", ONE_GEMLOK, may_skip=True))


def test_a_bumped_pawn_goes_only_through_the_gap():
    state = position(WALLED.format("."), ARROWS, corner="d4", clear_way=True)
    play(state, "move 1 g4 g6")
    # One step leads to g5, a second to row 4, and a third one square further.
    second = {"f4", "g4", "h4"}
    third = {"e3", "f3", "g3", "h3", "i3", "e4", "i4", "e5", "i5"}
    assert offered(state, "bump") == {"g5"} | second | third
    assert "no way of empty squares" in refusal(state, "bump g8")


@pytest.mark.parametrize("clear_way", [False, True])
def test_a_pawn_that_is_walled_in_cannot_be_bumped(clear_way):
    state = position(WALLED.format("B"), ARROWS, corner="d4", clear_way=clear_way)
    assert ("g4 g6" in offered(state, "move 1")) != clear_way


@pytest.mark.parametrize(
    ("turn", "early", "may"), [(0, True, False), (1, True, True), (1, False, False)]
)
def test_whoever_closes_the_tenth_round_may_declare(turn, early, may):
    state = quiet_turn(
        position("b . . . . y", corner="e6", round=10, turn=turn, declare_early=early)
    )
    assert ("declare" in offered(state)) == may

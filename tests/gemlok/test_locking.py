"""GEMLOKs: locks, the optional move, the first turn's re-rolls, and partners."""

import pytest

from gemtable import CHANCE
from tests.gemlok.positions import (
    ARROWS,
    ONE_GEMLOK,
    TWO_GEMLOKS,
    is_about_to_roll,
    offered,
    play,
    position,
    refusal,
)

THREE_PAWNS = "b . . b b"


def three_pawns(roll, **table):
    """Blue on c7 (blank), f7 (7) and g7 (9)."""
    return position(THREE_PAWNS, roll, corner="c7", **table)


def test_nothing_is_locked_without_a_gemlok():
    assert refusal(three_pawns(ARROWS), "lock g7") == "it takes a GEMLOK to lock a pawn"


def test_a_gemlok_must_lock_a_pawn_with_or_without_a_gem():
    state = three_pawns(ONE_GEMLOK)
    assert offered(state, "lock") == {"c7", "f7", "g7"}
    assert refusal(state, "pass") == "a GEMLOK has to lock a pawn"
    assert "shows GEMLOK" in refusal(state, "move 2 c7 c10")


@pytest.mark.parametrize("square", ["e7", "g7"])
def test_the_other_dies_move_may_come_first_and_any_pawn_is_then_locked(square):
    state = play(three_pawns(ONE_GEMLOK), "move 1 c7 e7")
    assert offered(state) == {"lock e7", "lock f7", "lock g7"}
    assert square in play(state, f"lock {square}").view(0)["locked"][0]
    assert is_about_to_roll(state, 1)


def test_locking_first_gives_up_the_move():
    assert is_about_to_roll(play(three_pawns(ONE_GEMLOK), "lock g7"), 1)


def test_a_bump_is_finished_before_the_lock():
    state = play(position("b b y", ONE_GEMLOK, corner="e7"), "move 1 e7 g7")
    assert refusal(state, "lock g7") == "the bumped pawn needs a square first"
    assert offered(play(state, "bump d4")) == {"lock f7", "lock g7"}


def test_with_must_move_the_move_comes_first():
    state = three_pawns(ONE_GEMLOK, must_move=True)
    assert refusal(state, "lock g7") == "at this table the arrow is played before the lock"
    assert "lock g7" in offered(play(state, "move 1 c7 e7"))


def test_with_must_move_a_seat_that_cannot_move_still_locks():
    drawing = """
        Y . .
        . . .
        b . Y
    """
    assert offered(position(drawing, ONE_GEMLOK, must_move=True)) == {"lock a1"}


def test_two_gemloks_lock_two_pawns_and_move_none():
    state = three_pawns(TWO_GEMLOKS)
    assert offered(state) == {"lock c7", "lock f7", "lock g7"}
    assert offered(play(state, "lock g7")) == {"lock c7", "lock f7"}
    assert refusal(state, "lock g7") == "the pawn on g7 is locked and stays there"
    assert is_about_to_roll(play(state, "lock f7"), 1)


def test_a_rivals_pawn_cannot_be_locked():
    assert "belongs to seat 1" in refusal(position("b y", ONE_GEMLOK, corner="c3"), "lock d3")


@pytest.mark.parametrize("turn", [0, 1])
def test_on_every_seats_first_turn_a_gemlok_may_be_rolled_again_and_again(turn):
    state = position("b y", ONE_GEMLOK, corner="c3", round=1, turn=turn)
    assert refusal(state, "reroll 1") == "only a GEMLOK may be rolled again"
    play(state, "reroll 2")
    assert state.actors() == (CHANCE,)
    assert refusal(state, "die1 2") == "die 2 is the one to roll"
    play(state, "die2 G", "reroll 2", "die2 4")
    assert state.view(turn)["dice"] == [1, 4]
    assert offered(state, "reroll") == offered(state, "lock") == set()


def test_a_first_turn_may_keep_one_gemlok_of_two():
    state = three_pawns(TWO_GEMLOKS, round=1)
    assert offered(state, "reroll") == {"1", "2"}
    assert is_about_to_roll(play(state, "reroll 1", "die1 1", "move 1 c7 e7", "lock g7"), 1)


@pytest.mark.parametrize(("roll", "text"), [(ONE_GEMLOK, "move 1 c7 e7"), (TWO_GEMLOKS, "lock g7")])
def test_a_move_or_a_lock_keeps_the_dice_as_they_lie(roll, text):
    state = play(three_pawns(roll, round=1), text)
    assert "only before you move or lock" in refusal(state, "reroll 2")


def test_after_the_first_turn_a_gemlok_stands():
    assert "only on your first turn" in refusal(three_pawns(ONE_GEMLOK), "reroll 2")


def test_a_partners_pawn_may_be_bumped_but_not_moved_or_locked():
    state = position("b . y", ONE_GEMLOK, corner="c5", players=4, teams=True)
    assert "belongs to seat 2" in refusal(state, "move 1 e5 g5")
    assert offered(state, "lock") == {"c5"}
    assert play(state, "move 1 c5 e5", "bump g7").scores() == [4, 0, 9, 0]


def test_with_partner_locks_either_partners_pawn_may_be_locked():
    table = {"players": 4, "teams": True, "partner_locks": True}
    state = position("b b y y r", ONE_GEMLOK, corner="c5", **table)
    assert offered(state, "lock") == {"c5", "d5", "e5", "f5"}
    assert "belongs to seat 2" in refusal(state, "move 1 e5 e7")
    assert "e5" in play(state, "lock e5").view(0)["locked"][2]

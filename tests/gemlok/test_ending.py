"""Both ways to end a game, and the scores."""

import pytest

from tests.gemlok.positions import (
    ARROWS,
    ONE_GEMLOK,
    TWO_GEMLOKS,
    edition,
    is_about_to_roll,
    offered,
    play,
    position,
    quiet_turn,
    refusal,
    set_up,
)

FOUR_COLOURS = "b b r r y y g g"


@pytest.mark.parametrize("roll", [ONE_GEMLOK, TWO_GEMLOKS])
@pytest.mark.parametrize("round", [2, 11])
def test_the_eighth_lock_ends_the_game_at_once(roll, round):
    state = play(position("b y", roll, corner="f7", round=round), "lock f7")
    assert state.actors() == ()
    assert (state.scores(), state.winners()) == ([7, 9], [1])


def test_locking_a_partners_eighth_pawn_ends_the_game():
    table = {"players": 4, "teams": True, "partner_locks": True}
    assert play(position("b b y", TWO_GEMLOKS, corner="c3", **table), "lock e3").actors() == ()


def test_the_end_can_first_be_declared_after_ten_full_rounds():
    state = play(set_up(players=3), "die1 1", "die1 G")
    for _ in range(10 * 3):
        assert "before round 11" in refusal(play(state.copy(), *ARROWS), "declare")
        quiet_turn(state)
    assert "play your dice" in refusal(play(state.copy(), *ARROWS), "declare")
    assert quiet_turn(state).actors() == (1,)
    assert offered(state) == {"declare", "pass"}


def test_until_somebody_declares_every_turn_closes_with_the_choice():
    state = position("b y", corner="c3", round=11)
    for seat in (0, 1, 0):
        assert quiet_turn(state).actors() == (seat,)
        assert "declare the end or play on" in refusal(state, "lock c3")
        play(state, "pass")


def test_a_pass_for_lack_of_moves_is_apart_from_the_closing_one():
    drawing = """
        Y . Y
        . . .
        b . Y
    """
    state = position(drawing, ("die1 1", "die2 2"), round=11)
    assert offered(state) == {"pass"}
    assert offered(play(state, "pass")) == {"declare", "pass"}


@pytest.mark.parametrize("teams", [False, True])
def test_after_a_declaration_every_other_seat_has_one_turn(teams):
    state = position(FOUR_COLOURS, corner="d7", round=11, turn=2, players=4, teams=teams)
    play(quiet_turn(state), "declare")
    assert "seat 2 has already declared" in refusal(play(state.copy(), *ARROWS), "declare")
    for seat in (3, 0, 1):
        assert is_about_to_roll(state, seat)
        quiet_turn(state)
    assert state.actors() == ()


def test_a_last_turn_can_bump_the_leader_off_an_unlocked_gem():
    state = position("y . b b", ONE_GEMLOK, corner="e7", round=11)
    play(state, "lock h7", "declare", *ARROWS)
    assert "locked pawn" in refusal(state, "move 2 e7 h7")
    play(state, "move 1 e7 g7", "bump d4", "move 2 g7 g10")
    assert (state.actors(), state.scores()) == ((), [9, 5])


def test_an_eighth_lock_cuts_the_last_turns_short():
    state = position("b b r y y", ONE_GEMLOK, corner="c3", round=11, players=3)
    assert play(state, "lock c3", "declare", *ONE_GEMLOK, "lock e3").actors() == ()


def test_a_score_is_the_gems_under_all_pawns_locked_or_not():
    drawing = """
        . . B b y
        b b B . Y
    """
    state = position(drawing, corner="e7")
    assert state.scores() == [5 + 7 + 9 + 9 + 9, 8 + 7]
    parts = [(str(label), points) for label, points in state.breakdown(0)]
    assert parts == [
        ("Pawns on diamond (9 each)", 27),
        ("Pawns on ruby (7 each)", 7),
        ("Pawns on jade (5 each)", 5),
    ]
    assert state.winners() == []


def test_a_tie_shares_the_win():
    state = play(position("b y", ONE_GEMLOK, corner="g7"), "lock g7")
    assert state.winners() == [0, 1]


@pytest.mark.parametrize(("teams", "winners"), [(False, [1]), (True, [0, 2])])
def test_partners_win_together_on_their_joint_score(teams, winners):
    state = position("b r . y", ONE_GEMLOK, corner="f7", players=4, teams=teams)
    assert play(state, "lock f7").scores() == [7, 9, 8, 0]
    assert state.winners() == winners


def test_the_edition_sets_the_rounds_and_the_points():
    points = dict(edition()["points"], diamond=50)
    state = position("b y", corner="f7", round=3, edition=edition(rounds=2, points=points))
    assert state.scores() == [7, 50]
    assert "declare" in offered(quiet_turn(state))

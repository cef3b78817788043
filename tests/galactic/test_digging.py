"""Rolling, picking a pattern and placing it."""

import pytest

import gemtable
from gemtable import CHANCE
from tests.galactic.positions import Solo

FIELD = """
    --  ..^ ..  ..  ..  ..
    ..< ..  ..  ..  ..  ..
    ..  ..  ..  ()  ..  ..>
    ..  ..  ..  ..  ..  ..
    ..  ..  ..v ..  ..  ..
"""
NOOK = "..< ..  Di"


def test_a_round_rolls_the_blue_die_and_then_the_white_one():
    state = Solo(FIELD).state
    for die in ("blue", "white"):
        odds = {state.text(CHANCE, action): chance for action, chance in state.chances()}
        assert odds == {f"{die} {face}": pytest.approx(1 / 6) for face in range(1, 7)}
        state.apply(CHANCE, state.parse(CHANCE, f"{die} 1"))
    assert state.actors() == (0,)


def test_the_game_has_nine_rounds():
    state = gemtable.load("galactic", players=1).start()
    rolls = 0
    while state.actors():
        actor = state.actors()[0]
        rolls += actor == CHANCE
        state.apply(actor, state.legal(actor)[0])
    assert rolls == 18


def test_a_seat_picks_among_the_patterns_of_either_die():
    game = Solo(FIELD).roll(3, 2)
    assert game.legal() == {"choose blue 3", "choose white 2"}
    game.refuses("choose blue 4", "blue 4 was not rolled").refuses("dig b1", "pick a pattern first")


def test_or_offers_two_patterns_of_which_one_is_dug():
    game = Solo(FIELD).roll(3, 1)
    assert game.legal("choose white") == {"choose white 1a", "choose white 1b"}
    game.play("choose white 1a").refuses("dig b1 c1 d1 c2", "no piece of that shape")
    game.refuses("choose white 1b", "already chosen")
    assert game.play("dig b1 c1 b2 c2").round_over


def test_both_pieces_must_be_placed_in_either_order():
    for first, second in (("dig b1 c1 d1", "dig b2 c2"), ("dig b1 b2", "dig c1 d1 e1")):
        game = Solo(FIELD).roll(1, 6).play("choose white 6", first)
        game.refuses("pass", "still has a piece")
        assert game.play(second).round_over


def test_all_four_squares_must_be_placed_each_beside_a_dug_one():
    game = Solo(FIELD).roll(1, 4).play("choose white 4", "dig b1")
    assert game.legal() == {"dig c1", "dig b2"}
    game.refuses("dig a2", "share an edge")
    assert not game.play("dig b2", "dig b3").round_over
    assert game.play("dig c1").round_over


def test_the_first_dig_covers_a_square_on_one_of_the_four_open_edges():
    game = Solo(FIELD).roll(1).play("choose blue 1")
    assert game.legal() == {"dig b1", "dig a2", "dig f3", "dig c5"}
    game.refuses("dig c1", "first piece must cover a square on an open edge")


def test_later_digs_share_an_edge_with_an_earlier_one_and_a_corner_is_not_enough():
    game = Solo(FIELD).bar("b1").roll(2).play("choose blue 2")
    game.refuses("dig c2 c3", "share an edge").refuses("dig f3 f4", "share an edge")
    assert game.play("dig c1 c2").round_over


def test_a_pattern_may_be_turned_and_flipped():
    game = Solo("..  ..  ..\n..  ..  ..\n..  ..v ..").roll(5).play("choose blue 5")
    assert game.legal() == {
        *("dig a2 a3 b3 c3", "dig c2 a3 b3 c3"),
        *("dig a1 b1 b2 b3", "dig b1 c1 b2 b3", "dig b1 b2 a3 b3", "dig b1 b2 b3 c3"),
        *("dig a1 a2 a3 b3", "dig c1 c2 b3 c3"),
    }


def test_a_dig_covers_no_dug_square_no_boulder_and_nothing_off_the_asteroid():
    game = Solo(FIELD).bar("b1 b2 b3").roll(2).play("choose blue 2")
    game.refuses("dig b3 c3", "b3 is already dug")
    game.refuses("dig c3 d3", "d3 is a boulder")
    game.refuses("dig a1 a2", "a1 is off the asteroid")
    game.refuses("dig k12 l12", "k12 is off the asteroid")


def test_a_seat_must_dig_while_a_rolled_pattern_fits():
    game = Solo(NOOK).roll(3, 2)
    assert game.legal() == {"choose blue 3"}
    game.refuses("pass", "you must dig").refuses("choose white 2", "no room")


def test_when_no_pattern_fits_a_seat_may_dig_one_square_or_pass():
    game = Solo(NOOK).bar("a1 b1").roll(4, 2)
    assert game.legal() == {"dig c1", "pass"}
    assert game.play("dig c1").collected == {"diamond": 1}
    assert game.roll(1).legal() == {"pass"}


def test_the_single_square_is_one_square_only():
    Solo(NOOK).roll(4, 2).refuses("dig a1 b1", "one square only")


def test_after_a_pass_the_first_dig_still_starts_on_an_open_edge():
    assert Solo(NOOK).roll(4).play("pass").roll(4).legal() == {"dig a1", "pass"}


def test_a_pattern_fits_only_if_all_its_pieces_do():
    assert Solo(NOOK).roll(4, 4).legal() == {"dig a1", "pass"}


def test_a_piece_may_not_take_the_room_that_the_rest_need():
    game = Solo("..  ..  ..^ ..  ..").roll(6, 6).play("choose white 6")
    assert game.legal() == {"dig a1 b1 c1", "dig c1 d1 e1"}
    game.refuses("dig b1 c1 d1", "rest of the pattern would no longer fit")


def test_example_a_dig_over_two_rhodium_and_a_gold_collects_them():
    game = Solo("Rh< ..  Go  Rh  Di").bar("a1 b1 c1 d1")
    assert game.collected == {"rhodium": 2, "gold": 1}


def test_example_surrounding_a_boulder_wins_its_two_elements():
    game = Solo("..^ ..  ..\n..  ()  ..\n..  ..  ..", boulder_1="Di St")
    game.bar("a1 b1 c1").bar("a2 a3").bar("c2 c3")
    assert game.collected == {}
    assert game.bar("b3").collected == {"diamond": 1, "stellarite": 1}


def test_example_a_row_with_a_boulder_wins_its_explodium_without_the_boulders_bonus():
    game = Solo("..^ ..  ..\n..  ()  ..\n..  ..  ..", row_2="Ex", boulder_1="Di")
    game.bar("a1 b1 c1").bar("a2").bar("c2")
    assert game.collected == {"explodium": 1}
    assert game.legal() == {"explode a3 b3", "explode b3 c3"}


def test_a_column_is_complete_when_all_its_squares_are_dug_and_pays_once():
    game = Solo("..^ ..\n--  ..\n..  ..", column_a="Go Go")
    assert game.bar("a1 b1").bar("b2 b3").collected == {}
    assert game.bar("a3").collected == {"gold": 2}


def test_a_line_with_no_square_to_dig_does_not_count():
    game = Solo("Ln< --  ..>\n--  --  --").bar("a1")
    assert game.points("linearite") == 1


def test_an_element_with_a_full_track_is_not_collected_and_gives_nothing():
    game = Solo("Ti< Li  Ex  ..  ..").holding(titanium=7, lithium=7, explodium=5).bar("a1 b1 c1")
    assert game.collected == {"titanium": 7, "lithium": 7, "explodium": 5}
    assert game.round_over


def test_clarification_all_pieces_are_placed_before_anything_is_collected():
    game = Solo("Ex< ..  ..  ..  ..  ..").roll(1, 4).play("choose white 4", "dig a1")
    assert game.collected == {}
    game.refuses("explode b1 c1", "whole pattern comes before any bonus")
    game.play("dig b1", "dig c1", "dig d1")
    assert game.legal() == {"explode e1 f1"}

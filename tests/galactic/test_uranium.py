"""Flying, and digging a pattern that was not rolled."""

from tests.galactic.positions import Solo

WIDE = """
    ..  ..^ ..^ ..^ ..^ ..  ..
    ..< ..  ..  ..  ..  ..  Ur>
    Ur< ..  ..  ..  ..  ..  ..>
"""
ISLANDS = "Ur< --  ..^ ..  ..  .."


def test_example_fly_to_the_far_side_and_then_dig_a_pattern_that_was_not_rolled():
    game = Solo(WIDE).bar("g2")
    game.roll(2).play("choose blue 2", "fly", "dig a2 a3")
    game.roll(2, 2).play("choose blue 3", "dig b2 c2 d2")
    assert game.round_over
    assert (game.collected, game.mine["spent"], game.points("uranium")) == ({"uranium": 2}, 2, 0)


def test_neither_power_comes_without_uranium():
    game = Solo(WIDE).bar("b1").roll(1).refuses("choose blue 2", "no Uranium to spend")
    game.play("choose blue 1").refuses("fly", "takes a Uranium")


def test_a_flown_piece_must_cover_an_open_edge():
    game = Solo(WIDE).bar("g2").roll(1).play("choose blue 1", "fly")
    game.refuses("dig f2", "flown piece must cover").refuses("fly", "flying already")
    assert game.legal() == {f"dig {name}" for name in ("b1", "c1", "d1", "e1", "a2", "a3", "g3")}


def test_later_digs_may_join_either_site():
    game = Solo(WIDE).bar("g2").roll(1).play("choose blue 1", "fly", "dig c1")
    game.roll(1).play("choose blue 1")
    assert game.legal() == {f"dig {name}" for name in ("g1", "f2", "g3", "b1", "d1", "c2")}


def test_clarification_a_flight_may_return_to_a_side_already_dug():
    game = Solo("Ur^ ..^ ..^ ..^").bar("a1").roll(1).play("choose blue 1", "fly", "dig d1")
    assert game.mine["digs"] == "1 a1,2* d1"


def test_one_uranium_flies_one_piece_and_the_others_join_any_dug_square():
    game = Solo(WIDE).bar("g2").roll(1, 4).play("choose white 4", "dig f2", "fly", "dig b1")
    game.refuses("dig d1", "share an edge").play("dig a1", "dig e2")
    assert game.round_over


def test_another_pattern_can_be_picked_only_before_the_first_piece():
    game = Solo(WIDE).bar("g2").roll(1, 4).play("choose white 4", "dig f2")
    game.refuses("choose blue 2", "already chosen")


def test_uranium_under_a_pattern_cannot_fly_the_rest_of_that_pattern():
    Solo(WIDE).roll(1, 4).play("choose white 4", "dig g2").refuses("fly", "none to spend")


def test_uranium_can_fly_a_bonus_dig_of_the_round_that_finds_it():
    game = Solo("Ur< Ex  ..  ..  ..  ..>").bar("a1 b1").play("fly", "explode e1 f1")
    assert game.round_over


def test_a_pattern_that_needs_a_flight_may_be_picked_and_then_must_fly():
    game = Solo(ISLANDS).bar("a1").roll(3).play("choose blue 3")
    assert game.legal() == {"fly"}
    assert game.play("fly").legal() == {"dig c1 d1 e1"}


def test_nobody_is_forced_to_spend_uranium():
    assert Solo(ISLANDS).bar("a1").roll(3).play("pass").points("uranium") == 1
    game = Solo("Ur< Ex  --  ..  ..>").bar("a1 b1")
    assert game.legal() == {"fly", "pass"}


def test_the_single_square_may_be_flown():
    game = Solo(ISLANDS).bar("a1").roll(6).play("fly").refuses("pass", "must land")
    assert game.legal() == {"dig c1"}


def test_a_swap_that_would_also_need_a_flight_takes_two_uranium():
    Solo(ISLANDS).bar("a1").roll(6).refuses("choose blue 3", "no room")
    game = Solo(ISLANDS).holding(uranium=1).bar("a1").roll(6)
    assert game.play("choose blue 3", "fly", "dig c1 d1 e1").mine["spent"] == 2


def test_a_flight_is_refused_if_the_rest_would_need_another():
    game = Solo("Ur< ..^ ..  ..  --  ..>").bar("a1").roll(6, 5).play("choose white 5")
    assert game.play("fly").legal() == {"dig f1"}


def test_a_flight_needs_room_to_land():
    Solo("Ur< ..  ..").bar("a1").roll(1).play("choose blue 1").refuses("fly", "no open edge")


def test_clarification_both_powers_and_bonus_digs_mix_in_one_round():
    game = Solo("..< ..  ..  ..  ..  Ex  Li  ..>").holding(uranium=2, lithium=4).bar("h1")
    game.roll(1).play("choose blue 2", "dig f1 g1", "bonus e1")
    game.play("fly", "explode a1 b1", "bonus c1")
    assert game.round_over
    assert game.mine["digs"] == "1 h1,2 f1 g1,2L e1,2X* a1 b1,2L c1"
    assert game.mine["spent"] == 2

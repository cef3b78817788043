"""Full metal tracks, Lithium and Explodium."""

import pytest

from tests.galactic.positions import Solo


def test_example_the_last_titanium_digs_twice_in_the_last_round_and_two_sets_score_five():
    game = Solo("Ti< Rh  Go  Di  ..", rounds=1).holding(rhodium=2, titanium=6, platinum=2)
    game.bar("a1").play("bonus b1 c1", "bonus d1")
    assert game.collected == {"rhodium": 3, "titanium": 7, "platinum": 2, "gold": 1, "diamond": 1}
    assert game.points("metals") == 5
    assert game.state.actors() == ()


@pytest.mark.parametrize(
    ("metal", "code", "pieces"),
    [
        ("rhodium", "Rh", ("b1 c1", "a2 b2")),
        ("titanium", "Ti", ("b1", "a2 b2")),
        ("platinum", "Pt", ("b1 c1 c2", "a2")),
    ],
)
def test_a_full_metal_track_earns_two_pieces_marked_with_its_letter(metal, code, pieces):
    drawing = f"{code}< ..  ..\n..  ..  .."
    assert Solo(drawing).holding(**{metal: 5}).bar("a1").round_over
    game = Solo(drawing).holding(**{metal: 6}).bar("a1").play(*(f"bonus {p}" for p in pieces))
    assert game.round_over
    assert game.mine["digs"] == f"1 a1,1{code[0]} {pieces[0]},1{code[0]} {pieces[1]}"


def test_example_the_second_lithium_digs_a_square_that_collects_a_titanium():
    game = Solo("Li< Li  Ti  ..")
    assert game.bar("a1").round_over
    game.bar("b1").refuses("bonus d1", "share an edge").play("bonus c1")
    assert game.collected == {"lithium": 2, "titanium": 1}


@pytest.mark.parametrize(("circle", "squares"), list(enumerate([0, 1, 0, 1, 2, 1, 2], 1)))
def test_each_lithium_circle_earns_its_squares(circle, squares):
    game = Solo("Li< ..  ..  ..").holding(lithium=circle - 1).bar("a1")
    game.play(*["bonus b1", "bonus c1"][:squares])
    assert game.round_over


def test_example_an_explosion_destroys_the_rhodium_under_it():
    game = Solo("Ex< Rh  ..  ..").bar("a1").refuses("bonus b1 c1", "no waiting bonus dig")
    assert game.play("explode b1 c1").collected == {"explodium": 1}
    assert game.mine["digs"] == "1 a1,1X b1 c1"


def test_an_explosion_collects_explodium_and_sets_off_another():
    game = Solo("Ex< Ex  Li  Go  ..  Di  ..").bar("a1").play("explode b1 c1")
    assert game.legal() == {"explode d1 e1 f1"}
    assert game.play("explode d1 e1 f1").collected == {"explodium": 2}


def test_an_explosion_completes_lines_whose_bonuses_may_dig_again():
    game = Solo("Ex< ..  Go\n..  ..  Di", row_1="Li Li").bar("a1").play("explode b1 c1", "bonus c2")
    assert game.collected == {"explodium": 1, "lithium": 2, "diamond": 1}


def test_an_explosion_helps_to_surround_a_boulder():
    game = Solo("..^ ..  ..\n..  ()  ..\nEx  ..  ..", boulder_1="St")
    game.bar("a1 b1 c1").bar("c2").bar("a2 a3").play("explode b3 c3")
    assert game.collected == {"explodium": 1, "stellarite": 1}


def test_a_bonus_dig_that_fits_is_compulsory():
    game = Solo("Ex< Di  Di").bar("a1").refuses("pass", "must place it")
    game.refuses("dig b1", "only bonus digs are left")


def test_pieces_that_fit_nowhere_are_given_up_once_no_other_fits():
    game = Solo("Ex< Li  ..").holding(lithium=1).bar("a1 b1")
    assert game.legal() == {"bonus c1"}
    assert game.play("bonus c1").legal() == {"pass"}
    assert game.play("pass").roll(1).refuses("explode a1 b1", "pick a pattern|no bonus dig")


def test_elements_are_collected_after_each_bonus_piece():
    game = Solo("Li< Ex  ..  ..  ..").holding(lithium=4).bar("a1").play("bonus b1")
    assert game.legal() == {"bonus c1", "explode c1 d1"}


def test_clarification_the_two_pieces_of_a_bonus_may_lie_apart_or_together():
    for second in ("bonus d1", "bonus a1"):
        game = Solo("..  ..  Li^ ..  ..").holding(lithium=4).bar("c1")
        assert game.play("bonus b1", second).round_over


def test_clarification_bonus_digs_of_one_round_go_in_any_order():
    game = Solo("Li< Ti  ..  Ex  Ex  ..  ..  ..  ..  ..  ..  ..").holding(lithium=4, titanium=6)
    game.bar("a1 b1").play(
        "bonus c1 d1",  # Titanium's domino finds the first Explodium,
        "bonus e1",  # and a Lithium square the second,
        "explode f1 g1 h1",  # whose explosion comes first.
        "bonus i1",
        "explode j1 k1",
        "bonus l1",
    )
    assert game.round_over
    assert game.collected == {"lithium": 5, "titanium": 7, "explodium": 2}

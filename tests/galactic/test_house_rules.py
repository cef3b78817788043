"""The other readings of the rulings."""

import pytest

import gemtable
from gemtable import CHANCE
from tests.galactic.positions import Solo, edition, sheet

ROW = "..< .. .. .. .. .. .. .."
CORRIDOR = """
    ..< .. .. .. .. ..
    ..  .. .. .. .. ..
"""


@pytest.mark.parametrize("open_digs", [False, True])
def test_open_digs_show_at_once(open_digs):
    state = gemtable.load("galactic", 2, edition(sheet(CORRIDOR)), open_digs=open_digs).start()
    for actor, text in [
        (CHANCE, "blue 1"),
        (CHANCE, "white 2"),
        (0, "choose blue 1"),
        (0, "dig a1"),
    ]:
        state.apply(actor, state.parse(actor, text))
    for seat in (1, None):
        assert state.view(seat)["mines"][0]["digs"] == ("1 a1" if open_digs else "")


def test_a_bonus_dig_that_fits_may_be_declined():
    solo = Solo("Li< .. .. .. .. .. .. ..", optional_bonus=True).holding(lithium=1).bar("a1")
    assert solo.legal() == {"bonus b1", "pass"}
    assert solo.play("pass").round_over


def test_each_piece_must_touch_an_earlier_round():
    solo = (
        Solo(CORRIDOR, touch_earlier=True)
        .bar("a1")
        .roll(1, 5)
        .play("choose white 5", "dig b1 c1 d1")
    )
    assert solo.legal("dig") == {"dig a2"}
    solo.refuses("dig e1", "an earlier round").play("dig a2")
    assert "dig e1" in solo.roll(1).play("choose blue 1").legal()


def test_a_pattern_whose_pieces_cannot_all_touch_does_not_fit():
    assert "choose white 5" in Solo(ROW).bar("a1").roll(1, 5).legal()
    assert "choose white 5" not in Solo(ROW, touch_earlier=True).bar("a1").roll(1, 5).legal()


def test_the_first_pattern_has_only_itself_to_touch():
    solo = Solo(ROW, touch_earlier=True).roll(1, 5).play("choose white 5", "dig a1 b1 c1")
    assert solo.legal("dig") == {"dig d1"}

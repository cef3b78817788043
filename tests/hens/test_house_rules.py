"""The other readings of the rulings."""

import pytest

from tests.hens.positions import play, position, squares


@pytest.mark.parametrize(
    ("move", "push", "in_step", "sliding"),
    [
        (1, 3, ["b1", "c1"], ["b1", "e1"]),
        (2, 3, ["c1", "d1"], ["c1", "e1"]),
        (3, 1, ["b1", "c1"], ["b1", "c1"]),
        (3, 2, ["c1", "d1"], ["c1", "d1"]),
    ],
)
def test_hens_that_step_together_stop_when_either_has_to(move, push, in_step, sliding):
    for option, ends in ((True, in_step), (False, sliding)):
        state = position("0 1", push_in_step=option)
        assert squares(play(state, f"move {move} right", f"push {push}")) == ends


def test_a_seat_uses_all_its_dice_before_the_next_begins():
    state, movers = position("0\n.\n1", dice=("111", "11"), whole_hand=True), []
    for _ in range(5):
        movers += state.actors()
        play(state, "move 1 right")
    assert movers == [0, 0, 0, 1, 1]

import pytest

from tests.hens.positions import egg, legal, play, position, refused, unused


def eating(gems, on=""):
    """Seat 0 has just eaten the gems. Its decorations hold 2, 2, 3, 3, 4, 4 and 5."""
    return play(position(f"0 {gems}", eggs=[on]), "move 1 right")


def score(on="", beside="", **options):
    state = position(eggs=[on], unused=[beside], **options)
    assert sum(points for _, points in state.breakdown(0)) == state.scores()[0]
    return state.scores()[0]


def test_a_hen_chooses_which_gem_of_a_meal_to_place_next():
    state = eating("GRR")
    assert legal(state, "aside") == {"aside gold", "aside ruby"}
    play(state, "place ruby 7", "place gold 1", "place ruby 2")
    assert (egg(state), state.actors()) == ("G R . . . . R", (1,))


def test_a_decoration_holds_one_type_and_no_more_than_its_size():
    state = eating("R", on="RR D")
    refused(state, "place ruby 1", "decoration 1 is full")
    refused(state, "place ruby 2", "another type")
    refused(state, "place gold 3", "no gold to place")


def test_pink_fits_any_decoration_with_room():
    assert legal(eating("P", on="RR D GG"), "place") == {f"place pink {at}" for at in "234567"}


def test_a_decoration_of_only_pinks_has_no_type_yet():
    state = play(eating("GR", on=". . P"), "place gold 3")
    refused(state, "place ruby 3", "another type")


def test_a_gem_may_be_set_aside_even_if_it_fits_and_is_then_lost():
    state = play(eating("R"), "aside ruby")
    assert (unused(state), state.actors(), state.scores()[0]) == ("R", (1,), -4)


def test_a_dearer_gem_clears_all_of_a_cheaper_type_and_the_pinks_stay():
    state = play(eating("R", on=". . GGP"), "replace ruby 3")
    assert (egg(state), unused(state)) == (". . RP", "GG")


def test_a_gem_cannot_replace_its_own_type_a_dearer_one_or_nothing():
    state = eating("R", on="RR O . S")
    assert legal(state, "replace") == {"replace ruby 4"}
    refused(state, "replace ruby 2", "no cheaper gems")


@pytest.mark.parametrize(("before", "after"), [("RPP", "RRP"), ("PPP", "RPP")])
def test_a_gem_takes_one_pink_out_of_a_full_decoration_that_suits_it(before, after):
    state = play(eating("R", on=f". . {before}"), "replace ruby 3")
    assert (egg(state), unused(state)) == (f". . {after}", "P")


def test_a_pink_stays_if_there_is_room_or_the_type_is_dearer():
    assert legal(eating("R", on="DP P RP"), "replace") == set()


def test_pink_never_replaces_anything():
    refused(eating("P", on="GG"), "replace pink 1", "never replaces")


@pytest.mark.parametrize(
    ("gem", "points", "loss"),
    [
        ("G", [1, 2, 3, 4], -1),
        ("E", [2, 3, 4, 5], -2),
        ("S", [3, 5, 6, 8], -3),
        ("R", [4, 6, 8, 10], -4),
        ("O", [5, 8, 10, 13], -5),
        ("A", [6, 9, 12, 15], -6),
        ("D", [7, 11, 14, 18], -7),
    ],
)
def test_the_score_table(gem, points, loss):
    assert [score(". " * 2 * (size - 2) + gem * size) for size in (2, 3, 4, 5)] == points
    assert score(beside=gem * 2) == 2 * loss


def test_an_incomplete_decoration_scores_nothing_with_or_without_pinks():
    assert score("D P DP") == 0


def test_each_pink_takes_two_from_a_complete_decoration():
    assert score(". . RPP") == 6 - 4
    assert score("PP") == -4


def test_an_unused_pink_is_worth_one():
    assert score(beside="PPO") == 2 - 5


def test_a_whole_egg():
    assert score(". . RRR . SSSP . GG", beside="OPP") == 6 + (6 - 2) + 0 - 5 + 2


def test_the_pink_penalty_can_fall_on_incomplete_decorations_instead():
    assert score("RP PP DP", pink_penalty="incomplete") == 4 + 0 - 2


def test_gems_in_incomplete_decorations_can_count_as_unused():
    assert score("RR D GP", incomplete="unused") == 4 - 7 - 1 + 1
    assert score(". . GP", incomplete="unused", pink_penalty="incomplete") == -1 + 1 - 2

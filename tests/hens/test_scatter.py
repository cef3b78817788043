import pytest

import gemtable
from gemtable import CHANCE
from tests.conformance.tables import walk
from tests.hens.positions import edition, feed, legal, play, position, refused, roll, scattered


def start(players=2, **options):
    return gemtable.load("hens", players, **options).start()


def test_the_bag_holds_the_hundred_gems_of_the_score_sheet():
    counts = [24, 18, 15, 12, 10, 8, 7, 6]
    state = roll(start(), "111 111")
    assert list(state.census().values()) == counts
    assert [chance for _, chance in state.chances()] == [count / 100 for count in counts]


@pytest.mark.parametrize(("players", "dice"), [(2, [3, 2, 1]), (3, [2, 1, 1]), (4, [1, 1, 1])])
def test_the_farmer_rolls_fewer_dice_for_more_players_and_in_later_rounds(players, dice):
    counted = [0, 0, 0]
    for state, _, _ in walk(gemtable.load("hens", players), seed=1):
        view = state.view(None)
        counted[view["round"] - 1] += view["phase"] == "farmer"
    assert counted == [2 * count for count in dice]


def test_gems_fall_on_the_crossings_in_reading_order():
    state = roll(start(3), "52 41")
    play(state, "gem gold", "gem ruby", "gem opal", "gem pink")
    assert feed(state) == {"a2": "G", "d2": "R", "a5": "O", "d5": "P"}
    assert set(state.view(None)["marks"]) == {"row 2", "row 5", "col a", "col d"}


def test_equal_dice_mark_one_line_and_each_crossing_gets_one_gem():
    state = play(roll(start(), "222 331"), "gem gold", "gem ruby")
    assert feed(state) == {"a2": "G", "c2": "R"}
    assert state.racing()


def test_stacked_feed_gives_a_gem_for_each_pair_of_dice_up_to_three():
    state = play(roll(start(stacked=True), "224 331"), *["gem gold"] * 8)
    assert feed(state) == {"a2": "GG", "c2": "GGG", "a4": "G", "c4": "GG"}
    assert state.racing()


def test_gems_stay_for_the_next_round_and_a_full_space_gets_no_more():
    state = play(position("GGG R \n 0", dice=("1", "")), "move 1 down")
    play(roll(state, "11 12"), "gem opal")
    assert feed(state) == {"a1": "GGG", "b1": "RO"}
    assert state.racing()


def test_drawing_stops_when_the_bag_is_empty():
    state = roll(start(edition=edition(bag={"ruby": 1, "pink": 1})), "123 123")
    play(state, "gem ruby")
    refused(state, "gem ruby", "none left")
    play(state, "gem pink")
    assert feed(state) == {"a1": "R", "b1": "P"}
    assert state.racing()


def test_a_farmer_die_has_a_face_for_each_line_of_the_garden():
    garden = {"rows": 3, "columns": 8, "ramps": ["a"]}
    state = start(4, edition=edition(garden=garden))
    assert legal(state) == {"die 1", "die 2", "die 3"}
    assert len(legal(roll(state, "3"))) == 8
    assert feed(play(roll(state, "8"), "gem gold")) == {"h3": "G"}


def test_chance_is_told_what_is_due():
    refused(start(), "gem gold", "a die is to be rolled")
    refused(roll(start(4), "11"), "die 1", "a gem is to be drawn")
    assert scattered().actors() == (CHANCE,)

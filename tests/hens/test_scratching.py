from gemtable import CHANCE
from tests.hens.positions import beak, edition, feed, legal, play, position, refused, squares

EVERY_LINE = [f"row {row}" for row in "123456"] + [f"col {column}" for column in "abcdef"]


def test_a_scratch_feeds_each_crossing_with_a_marked_line_in_reading_order():
    state = position(dice=("4", "1"), marks=["row 1", "col e", "col b"])
    play(state, "scratch 4 row 3", "gem ruby", "gem gold")
    assert feed(state) == {"b3": "R", "e3": "G"}
    assert (state.actors(), squares(state)) == ((1,), [None, None])


def test_a_scratched_line_counts_as_marked_for_later_scratches():
    state = play(position(dice=("51", "w"), marks=["row 2"]), "scratch 5 row 6")
    play(state, "scratch w col c", "gem ruby", "gem gold")
    assert feed(state) == {"c2": "R", "c6": "G"}
    assert state.view(None)["marks"]["col c"] == {"seat": 1, "die": 6}


def test_a_line_with_a_die_cannot_be_scratched():
    state = position(dice=("4", "4"), marks=["row 2"])
    refused(state, "scratch 4 row 2", "row 2 already has a die")
    refused(play(state, "scratch 4 row 3"), "scratch 4 row 3", "already has a die")


def test_with_no_free_line_a_scratch_die_is_discarded():
    assert legal(position(dice=("45", "1"), marks=EVERY_LINE)) == {"discard 4", "discard 5"}


def test_no_fourth_gem_is_drawn():
    state = position("GGG GG", dice=("4", "1"), marks=["col a", "col b"])
    play(state, "scratch 4 row 1", "gem ruby")
    assert (feed(state), state.actors()) == ({"a1": "GGG", "b1": "GGR"}, (1,))


def test_a_gem_under_any_hen_is_eaten_at_once_and_older_ones_stay():
    state = position("1G . 0", dice=("4", "1"), marks=["col a", "col c"])
    play(state, "scratch 4 row 1", "gem ruby")
    assert (beak(state), feed(state)) == ((1, "R"), {"a1": "G"})
    assert play(state, "place ruby 1").actors() == (CHANCE,)
    assert beak(play(state, "gem opal")) == (0, "O")


def test_a_scratch_stops_when_the_bag_is_empty():
    state = position(dice=("4", "1"), marks=["col a", "col b"], edition=edition(bag={"ruby": 1}))
    assert play(state, "scratch 4 row 1", "gem ruby").actors() == (1,)


def test_a_scratch_is_final_at_once_and_a_move_is_not():
    state = position("0", dice=("14", "1"))
    assert state.commits(0, state.parse(0, "scratch 4 row 1"))
    assert not state.commits(0, state.parse(0, "move 1 down"))

import pytest

from tests.hens.positions import beak, egg, hand, legal, play, position, refused, roll, unused

EGGS = ["D . OP", "RR G SSP . E . AA"]


def beside(dice="14", eggs=EGGS, **more):
    """Seat 0 has just moved next to seat 1."""
    state = position("0 . 1", dice=(dice, "1"), eggs=eggs, fights=True, **more)
    return play(state, "move 1 right")


def fought(face, **more):
    return roll(play(beside(**more), "fight 4 1"), face)


def test_after_its_action_a_hen_may_spend_any_die_to_fight_a_neighbour():
    state = beside("125w")
    assert legal(state) == {"fight 2 1", "fight 5 1", "fight w 1", "pass"}
    assert (hand(play(state, "pass")), state.actors()) == ("25w", (1,))


def test_there_are_no_fights_without_the_option():
    state = play(position("0 . 1"), "move 1 right")
    assert state.actors() == (1,)
    refused(state, "fight 1 0", "without Hen Fights")


def test_a_fight_needs_a_die_and_a_neighbour_that_is_not_diagonal():
    assert beside("1").actors() == (1,)
    assert play(position("0 \n . . 1", fights=True), "move 1 right").actors() == (1,)
    state = play(position("0 . 1 2", dice=("14", "1", "1"), fights=True), "move 1 right")
    refused(state, "fight 4 2", "not next to yours")


def test_hens_in_the_coop_are_not_neighbours():
    assert play(position(dice=("44", "1"), fights=True), "scratch 4 row 1").actors() == (1,)


def test_a_fight_may_follow_a_scratch_or_a_push_but_not_come_first_or_follow_a_discard():
    state = position("0 1", dice=("44", "1"), fights=True)
    refused(state, "fight 4 1", "after a move or a scratch")
    assert "fight 4 1" in legal(play(state, "scratch 4 row 3"))
    assert "fight 3 1" in legal(play(position("0 1", fights=True), "move 2 right", "push 1"))
    cornered = position("0 1 \n 2", dice=("12", "1", "1"), fights=True)
    assert play(cornered, "discard 1").actors() == (1,)


def test_the_meal_is_placed_before_the_fight():
    state = play(position("0 R 1", dice=("14", "1"), fights=True), "move 1 right")
    assert legal(state, "fight") == set()
    assert legal(play(state, "place ruby 1"), "fight") == {"fight 4 1"}


def test_on_a_one_the_defender_takes_any_gem_of_the_attackers():
    state = fought("1")
    assert state.actors() == (1,)
    assert legal(state) == {"take diamond 1", "take opal 3", "take pink 3"}
    assert (beak(play(state, "take diamond 1")), egg(state, 0)) == ((1, "D"), ". . OP")


@pytest.mark.parametrize(
    ("face", "gifts"),
    [
        ("2", {"ruby 1", "gold 2"}),
        ("3", {"sapphire 3", "pink 3"}),
        ("4", {"emerald 5"}),
        ("5", {"amethyst 7"}),
    ],
)
def test_on_two_to_five_the_defender_gives_from_a_decoration_of_that_size(face, gifts):
    state = fought(face)
    assert (state.actors(), legal(state)) == ((1,), {f"give {gift}" for gift in gifts})


def test_a_gift_must_come_from_the_right_size():
    refused(fought("2"), "give emerald 5", "size 2")


def test_on_a_six_the_attacker_takes_any_gem_and_places_it_as_if_eaten():
    state = fought("6")
    assert (state.actors(), len(legal(state))) == ((0,), 6)
    play(state, "take ruby 1")
    assert legal(state, "place") == {f"place ruby {at}" for at in "24567"}
    assert unused(play(state, "aside ruby")) == "R"
    assert state.scores() == [-4, 5 - 2]


@pytest.mark.parametrize("face", "1246")
def test_nothing_happens_where_there_is_no_gem_and_unused_ones_are_safe(face):
    state = fought(face, eggs=["", ""], unused=["R", "R"])
    assert (state.view(None)["phase"], state.actors(), hand(state)) == ("turn", (1,), "")


def test_there_is_one_fight_to_an_action():
    state = play(fought("2", dice="1445"), "give gold 2", "place gold 2")
    assert (state.view(None)["phase"], state.actors()) == ("turn", (1,))

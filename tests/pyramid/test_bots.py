"""Positions in which the right move can be worked out by hand."""

import pytest

import gemtable
from gemtable.core.strategy import strategy_for
from tests.pyramid.positions import ROOMY, draw, edition, play, table, turn


@pytest.fixture(params=["normal", "expert"])
def choice(request):
    bot = gemtable.bot(request.param, seed=1, effort=0.02)

    def choose(state):
        (seat,) = state.actors()
        return state.text(seat, bot.choose(state, seat))

    return choose


def reason(state, text):
    (seat,) = state.actors()
    return str(strategy_for(state.game).reason(state, seat, state.parse(seat, text)))


def test_a_bot_goes_by_the_cubes_that_are_really_in_the_bag(choice):
    def with_yellow(yellow, others):
        bag = {"red": others, "blue": others, "green": others + 1, "yellow": yellow, "clear": 0}
        return draw(table("y1+5/rbg3", changes={"cubes": bag}), "Y")

    assert choice(with_yellow(yellow=60, others=2)) == "stop"
    assert choice(with_yellow(yellow=2, others=20)) == "draw"


def test_a_bot_gives_back_the_cube_that_pays_its_rival(choice):
    state = draw(table("y1/rbg6", changes={"resets": {"each": 0}}), "GGGBBYY")
    assert choice(state) == "return blue"
    assert (
        reason(state, "return blue")
        == "cuts by 1 what the others score for their colours in your hand"
    )


def test_a_bot_names_a_clear_cube_for_its_own_pick(choice):
    state = play(draw(table(ROOMY), "RRRB*"), "stop")
    assert choice(state) == "name red"
    assert reason(state, "name red") == "adds 2 to what this hand scores for you"


def test_a_bot_spends_a_reset_card_to_save_an_empty_hand_but_not_a_good_one(choice):
    cheap = {"resets": {"points": 1}}
    state = turn(table("y1/rbg6", changes=cheap), "GGGGGG")
    assert choice(draw(state, "YY")) == "reset"
    assert choice(draw(table("y1/rbg6"), "GGRRGYY")) != "reset"


def test_a_bot_builds_a_pyramid_of_one_colour_from_the_ground_up(choice):
    state = play(draw(table(opening="green 1.1.1"), "GGG"), "stop")
    for _ in range(3):
        play(state, choice(state))
    assert state.scores() == [7, 0]


def test_a_bot_leaves_no_pyramid_for_the_next_player(choice):
    state = play(draw(turn(table(opening="green 1.1.1"), "G", "1.2.1"), "G"), "stop")
    assert choice(state) != "build green 1.2.2"
    assert "worth at most 7 to the next player" in reason(state, "build green 1.2.2")


def test_the_reason_to_stop_gives_the_true_odds():
    state = draw(table(opening="green 1.1.1"), "RBG")
    assert reason(state, "stop") == "keeps your 3 cubes; 50 of the 76 in the bag would be a mistake"


def test_a_bot_prefers_no_colour_among_cards_that_are_equally_good():
    deck = ["g3+1/rby3", "y3+1/rbg3", "r1/bgy1"]
    state = gemtable.load("pyramid", edition=edition(cards={"deck": deck})).start()
    play(state, "card g3+1/rby3, card y3+1/rbg3, card r1/bgy1, cube red, build red 1.1.1")
    taken = {state.text(0, gemtable.bot("normal", seed).choose(state, 0)) for seed in range(12)}
    assert taken == {"take g3+1/rby3", "take y3+1/rbg3"}

"""`expert` plays for the win: the odds of a race, and the choices in which points mislead."""

import math
from statistics import NormalDist

import pytest

import gemtable
from gemtable.bots.hints import hints
from gemtable.bots.judge import Judge
from gemtable.core.strategy import strategy_for
from gemtable.games.pyramid.bot.race import Race, Terms
from gemtable.games.pyramid.bot.turn_order import TurnOrder
from tests.pyramid.positions import draw, play, table, turn

PLAIN = Terms(resets=2, reset_points=2.0, reset_use=0.0, far=9.0, boon=0.0)
PULLED_BACK = PLAIN._replace(boon=2.5)


def chance(terms, left, lead, own=0, theirs=0):
    return 1 / (1 + math.exp(-Race(terms).log_odds(left, lead, own, theirs)))


def choice(level, state):
    (seat,) = state.actors()
    return state.text(seat, gemtable.bot(level, seed=1, effort=0.02).choose(state, seat))


@pytest.mark.parametrize(("turns", "lead"), [(4, 3.0), (9, -6.5), (16, 5.0)])
def test_without_the_special_card_a_race_is_a_random_walk(turns, lead):
    # Each turn has a variance of 2.7 squared, and the logistic ending one of pi squared over 3.
    walk = NormalDist(lead, math.sqrt(turns * 2.7**2 + math.pi**2 / 3))
    assert chance(PLAIN, 4 * turns, lead) == pytest.approx(1 - walk.cdf(0), abs=0.01)


def test_the_two_seats_chances_add_up_to_one():
    terms = PULLED_BACK._replace(reset_use=1.0)
    assert chance(terms, 50, 4.3, 2, 1) + chance(terms, 50, -4.3, 1, 2) == pytest.approx(1)


def test_the_special_card_wears_down_a_lead_but_not_a_reset_card():
    assert chance(PLAIN, 72, 0.0, own=1) == pytest.approx(chance(PLAIN, 72, 2.0), abs=0.005)
    assert (
        chance(PULLED_BACK, 72, 2.0) < chance(PLAIN, 72, 2.0) < chance(PULLED_BACK, 72, 0.0, own=1)
    )


def test_a_reset_card_is_worth_more_while_there_are_turns_to_use_it():
    usable = PLAIN._replace(reset_use=1.0)
    assert chance(usable, 40, 0.0, own=1) > chance(PLAIN, 40, 0.0, own=1) + 0.01
    assert chance(usable, 4, 0.0, own=1) == chance(PLAIN, 4, 0.0, own=1)


def one_turn_game():
    """Red holds one red cube, which wins 1 to 0. Another earns 30, and blue cubes pay blue."""
    changes = {
        "cards": {"deck": ["r2+30/bgy3"], "open": 1},
        "cubes": {"red": 3, "blue": 10, "green": 1, "yellow": 0, "clear": 0},
        "score_card": {"pick": [1, 2, 3], "build": [0, 0, 0, 0]},
        "resets": {"each": 0},
    }
    return draw(table(changes=changes), "R")


def test_expert_takes_a_sure_win_before_more_points_on_average():
    assert choice("strong", one_turn_game()) == "draw"
    assert choice("expert", one_turn_game()) == "stop"


def test_a_hint_has_both_the_chance_and_the_mean_lead():
    stop, draw_on = hints(one_turn_game(), 0)
    assert (stop.text, stop.lead) == ("stop", pytest.approx(1, abs=1e-3))
    assert stop.chance > 0.99 > draw_on.chance
    assert draw_on.lead > 10


def test_the_seats_chances_in_the_middle_of_a_turn_add_up_to_one():
    state = draw(turn(table(players=4), "RRR"), "BB")
    strategy = strategy_for(state.game)
    chances = [strategy.winning_chance(state, strategy.lead(state, seat)) for seat in range(4)]
    assert sum(chances) == pytest.approx(1, abs=0.005)
    tempered = Judge(state.game).values(state)
    assert min(chances) < min(tempered) < max(tempered) < max(chances)


@pytest.mark.parametrize(("catch_up", "points"), [(False, 7), (True, 0)])
def test_expert_forgoes_points_that_would_hand_over_the_special_card(catch_up, points):
    # The lead grows from 23 to 30 with a pyramid of greens, and each of the rival's then gains 6.
    changes = {"special_card": {"build": [13, 10, 8, 7]}}
    state = table("g3+23/rby1", opening="green 1.1.1", changes=changes, catch_up=catch_up)
    play(draw(state, "GGG"), "stop, build green 1.2.1, build green 1.2.2")
    (hint, *_) = hints(state, 0)
    play(state, choice("expert", state))
    assert state.scores() == [23 + points, 0]
    assert ("special card" in str(hint.reason)) == catch_up


def test_a_rota_deals_the_cubes_out_in_turn():
    turn_order = TurnOrder(players=3, cubes=20, cube=2.0, sizes=[0.0, 0.0, 1.0])
    # Seven cubes go two at a time to seats 1, 2 and 0, and the last one to seat 1.
    assert [turn_order.share(7, 1, seat) for seat in range(3)] == [4, 6, 4]
    # Of 5 to 10 cubes, the first seat builds 2, 2, 3, 4, 4 and 4.
    assert turn_order.ripple(8, 0, 0) == pytest.approx(2 * (4 - 19 / 6))


@pytest.mark.parametrize("close", ["blue", "green"])
def test_expert_gives_back_the_cube_that_would_pay_its_close_rival(close):
    changes = {
        "cards": {"deck": ["r1/b1/g1/y1"] * 4, "open": 1},
        "resets": {"each": 0},
        "score_card": {"pick": [3], "build": [0, 0, 0, 0]},
    }
    state = turn(turn(turn(table(players=3, changes=changes), "R"), "R"), close[0].upper())
    # Red has 6, one rival 3 and the other 0. This is the last hand, and a cube of theirs pays 3.
    assert choice("expert", draw(state, "BGYY")) == f"return {close}"

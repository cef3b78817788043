"""The parts of the deep search, against slow and obvious ways to the same answers."""

import random

import pytest

import gemtable
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.games.pyramid.bot import features as f
from gemtable.games.pyramid.bot.building import Builder, new_plan
from gemtable.games.pyramid.bot.evaluation import Evaluator
from gemtable.games.pyramid.bot.planner import Beam
from gemtable.games.pyramid.bot.top_k import TopK
from tests.conformance.tables import walk
from tests.pyramid.positions import draw, edition, play, table, turn


def searched(state, work, strategy=None):
    (seat,) = state.actors()
    ranking = (strategy or strategy_for(state.game)).search(state, seat, Budget(work), Rng(1))
    return {state.text(seat, action): lead for action, lead in ranking}


@pytest.mark.parametrize("offered", [0, 3, 7, 100])
def test_top_k_keeps_the_largest_numbers(offered):
    top_k, rng = TopK(7), random.Random(offered)
    for _ in range(2):
        numbers = [rng.randrange(-20, 20) for _ in range(offered)]
        for number in numbers:
            top_k.offer(number)
        taken = top_k.line_up()
        assert list(top_k.entries)[:taken] == sorted(numbers, reverse=True)[:7]


def test_a_wide_beam_finds_the_most_points_that_a_hand_can_build():
    def most(state):
        if not state.legal(0):
            return state.view(None)["seats"][0]["parts"]["build"]
        afters = [state.copy() for _ in state.legal(0)]
        for after, action in zip(afters, state.legal(0), strict=True):
            after.apply(0, action)
        return max(map(most, afters))

    state = table(opening="green 1.1.1", changes={"board": {"side": 4}})
    turn(turn(state, "GB", "1.2.1 1.3.2"), "B", "1.3.3")
    position = play(draw(state, "GGB"), "stop").position
    builder = Builder(Evaluator(position.rules), position.score_card(0), 0.0)
    best = Beam(builder, 50).search(new_plan(position, position.hand))[0]
    # A third green in 1.2.2 opens a pyramid of greens, and one of green and blue.
    assert best.points == most(state) == 7 + 4


def test_the_features_count_what_one_cube_on_the_base_would_open():
    state = table(opening="green 1.1.1", changes={"board": {"side": 3}})
    position = turn(turn(state, "GB", "1.2.1 1.3.2"), "B", "1.3.3").position
    measured = f.Features(position.rules)
    measured.measure(position.board, position.bag, 6, 0)
    features = list(measured.values)
    # 1.2.2 opens 2.1.1 and 2.2.2, and 1.3.1 opens 2.2.1. With both, the top can be filled too.
    assert features[f.YIELD : f.YIELD + 3] == [2, 1, 0]
    assert (features[f.BEST_YIELD], features[f.BEST_PAIR]) == (2, 4)
    assert features[f.STOCK] == 0
    assert features[f.BARE_BASE] == pytest.approx(2 / 6)


def test_the_deep_search_takes_the_card_that_its_rival_wants():
    deck = ["g1/rby4", "b1/rgy4", "b1+30/rgy4", *["y1/rbg1"] * 20]
    changes = {"cards": {"deck": deck}, "cubes": {"blue": 1}}
    state = gemtable.load("pyramid", edition=edition(**changes)).start()
    play(state, "card g1/rby4, card b1/rgy4, card b1+30/rgy4, cube red, build red 1.1.1")
    leads = searched(state, 0)
    assert max(leads, key=leads.get) == "take b1+30/rgy4"


def test_the_last_turns_are_searched_with_the_rivals_reply():
    cubes = {"red": 0, "blue": 0, "green": 4, "yellow": 0, "clear": 0}
    changes = {"cubes": cubes, "board": {"side": 2}}
    state = draw(table("rbgy2", opening="green 1.1.1", changes=changes, catch_up=False), "G")
    leads = {hint.text: hint.lead for hint in hints(state, 0)}
    # One green lies and one is held. The rival builds the top for 7, with or without the third.
    assert leads == pytest.approx({"draw": -7, "stop": -7}, abs=1e-3)


def test_what_a_strategy_remembers_of_a_turn_changes_no_answer():
    game = gemtable.load("pyramid")
    veteran = strategy_for(game)
    drawing = (state for state, _, _ in walk(game, 3) if state.view(None)["phase"] == "may_draw")
    for _, state in zip(range(6), drawing, strict=False):
        assert searched(state, 0, veteran) == searched(state, 0)

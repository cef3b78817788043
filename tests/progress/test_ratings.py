"""Ratings, places and the kinds of decision."""

import math
import random

import pytest

from gemtable.core.text import catalogue
from gemtable.games import BUILT_IN, find
from gemtable.progress import results, terms
from gemtable.progress.ratings import NEWCOMER, Rating, even_match, rated
from tests.conformance.tables import fullest, walk


def changes(sides, places):
    return [one.mean - NEWCOMER.mean for one in rated([NEWCOMER] * len(sides), sides, places)]


def test_four_equals_move_by_their_places_and_ties_alike():
    first, second, third, last = changes([0, 1, 2, 3], [1, 2, 3, 4])
    assert first == pytest.approx(3 * second) == pytest.approx(-last)
    assert second == pytest.approx(-third)
    assert first > 0
    assert changes([0, 1, 2, 3], [1, 2, 2, 4]) == pytest.approx([first, 0, 0, last])


def test_partners_gain_together():
    gains = changes([0, 1, 0, 1], [2, 1, 2, 1])
    assert gains[1] > 0
    assert gains == pytest.approx([-gains[1], gains[1]] * 2)


def test_winning_three_games_in_four_settles_where_elo_says_and_the_bot_stays():
    rng, own, bot, means = random.Random(1), NEWCOMER, Rating(1500, 0), []
    for _ in range(1500):
        own, after = rated([own, bot], [0, 1], [1, 2] if rng.random() < 0.75 else [2, 1])
        assert after == bot
        means.append(own.mean)
    assert sum(means[100:]) / 1400 == pytest.approx(1500 + 400 * math.log10(3), abs=25)


def test_the_nearest_bot_gives_an_even_game():
    assert even_match(Rating(1340, 80), {"easy": 1200, "normal": 1500, "strong": 1570}) == "easy"
    assert even_match(NEWCOMER, {}) is None


def test_places_follow_the_teams_totals_and_the_games_own_winners():
    def places(sides, scores, winners):
        seats = [{"side": side} for side in sides]
        return results.places({"seats": seats, "scores": scores, "winners": winners})

    assert places([0, 1, 0, 1], [40, 25, 1, 25], [1, 3]) == [2, 1, 2, 1]
    assert places([0, 1, 2, 3], [9, 9, 4, 4], [1]) == [2, 1, 3, 3]


def test_a_decision_is_named_by_the_earlier_kind_of_its_two_moves():
    gemlok, pyramid = find("gemlok"), find("pyramid")
    assert terms.kind_of(gemlok, "move 1 c1 c3", "lock c3") == "locking"
    assert terms.kind_of(gemlok, "lock c3", "move 1 c1 c3") == "locking"
    words = terms.kind_in_words(pyramid, terms.kind_of(pyramid, "draw", "stop"))
    assert str(words) == "when to stop drawing"


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_action_has_a_kind_with_words_in_each_language(name):
    spec = find(name)
    steps = (step for seed in range(3) for step in walk(fullest(spec), seed))
    texts = {state.text(actor, action) for state, actor, action in steps if actor >= 0}
    keys = {f"{name}.decision.{terms.kind_of(spec, text, text)}" for text in texts}
    for language in ("en", "ko", "ja"):
        assert keys <= set(catalogue(name, language))

import json
import math

import pytest

import gemtable
from gemtable import BadSetup
from gemtable.lab import simulate
from gemtable.lab.ratings import Score, ratings
from gemtable.lab.tournament import Tournament
from tests.lab.bench import BOLD, TIMID, run, table

GAME = table(turns=2)


def test_ratings_follow_the_odds_and_carry_over_a_chain():
    # With its one drawn game, each pair stands at 75 of 100: odds of 3, or 190.8 points.
    rate = 74.5 / 99
    low, middle, high = ratings(3, [Score(1, 0, rate, 99), Score(2, 1, rate, 99)], anchor=0)
    assert low == (0, 0, 0)
    assert (middle.value, high.value) == pytest.approx((190.85, 381.70), abs=0.01)
    error = 400 / math.log(10) / math.sqrt(100 * 0.75 * 0.25)
    assert middle.high - middle.value == pytest.approx(1.96 * error, rel=1e-3)
    assert high.high - high.value == pytest.approx(1.96 * error * math.sqrt(2), rel=1e-3)


def test_a_clean_sweep_has_a_finite_rating():
    _, winner = ratings(2, [Score(1, 0, 1.0, 10**6)], anchor=0)
    assert winner.value == pytest.approx(400 * math.log10(2 * 10**6 + 1))
    assert 0 < winner.low < winner.value < winner.high < math.inf


def test_each_pair_plays_the_match_that_simulate_does():
    results = Tournament(GAME, [TIMID, BOLD, "Random"], 39, seed=1).play()
    assert (results.games, results.anchor, len(results.pairs)) == (40, "random", 3)
    for pair in results.pairs:
        standing = simulate(GAME, [pair.first, pair.second], 40, seed=1).bots[0]
        assert (pair.win_rate, pair.lead) == (standing.win_rate, standing.lead)
    by_name = {rated.name: rated for rated in results.ratings}
    assert by_name["random"].rating == (0, 0, 0)
    assert sum(rated.win_rate.value for rated in results.ratings) == pytest.approx(1.5)
    assert results.ratings == sorted(results.ratings, key=lambda rated: -rated.win_rate.value)


def test_the_anchor_joins_a_field_that_lacks_it():
    def field(bots, **keywords):
        results = Tournament(table(turns=1), bots, 2, **keywords).play()
        return results.anchor, sorted(rated.name for rated in results.ratings)

    assert field([TIMID]) == ("normal", ["normal", TIMID])
    assert field(["random", "easy"]) == ("easy", ["easy", "random"])
    assert field(["easy", "easy"], anchor="random") == ("random", ["easy", "easy (2)", "random"])


@pytest.mark.parametrize(
    ("game", "keywords", "cause"),
    [
        (table(3), {}, "two sides"),
        (GAME, {"bots": ["easy"]}, "2 to 64 bots, not 1"),
        (GAME, {"anchor": TIMID}, "must be a level"),
        (GAME, {"games": 0}, "games must be"),
    ],
)
def test_a_bad_tournament_is_refused(game, keywords, cause):
    with pytest.raises(BadSetup, match=cause):
        Tournament(game, **{"bots": ["easy", "random"], **keywords})


def test_teams_meet_as_sides():
    game = gemtable.load("gemlok", 4, teams=True)
    (pair,) = Tournament(game, ["easy", "random"], 2).play().pairs
    assert (pair.win_rate.value, pair.lead.value > 0) == (1, True)


def test_the_command_takes_parameters_and_gives_the_same_on_workers():
    bots = ["random", "expert(effort=0.001, seconds=60)", BOLD]
    words = ["tournament", "magpie", "--option", "turns=2", "--bots", ",".join(bots), "--games", 6]
    printed = json.loads(run(*words, "--workers", 2, "--json").stdout)
    assert printed == Tournament(GAME, bots, 6).play().to_json()
    assert f"random against {bots[1]}" in run(*words).stdout

"""Galactic's network for any sheet."""

import math

import pytest

import gemtable
from gemtable.bots.judge import Judge
from gemtable.core.weights import origin_of
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot.features import NEAR, Features
from gemtable.games.galactic.bot.traits import TRAITS, rows_for
from gemtable.games.galactic.box.generate import dig_sheet
from gemtable.games.galactic.rules.constants import DIAMOND
from gemtable.lab import Match


def generated(seed, **changes):
    return SPEC.build(1, SPEC.read_edition() | {"dig_sheets": [dig_sheet(seed)]} | changes)


def features_with(asteroid, trait):
    rows = rows_for(asteroid, [[float(other == trait)] for other in TRAITS])
    assert len(rows) == Features(asteroid).count
    return [place for place, row in enumerate(rows) if row != [0.0]]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_trait_reaches_the_features_that_have_it(seed):
    asteroid = generated(seed).blank[0].asteroid
    sheet, first = asteroid.sheet, Features(asteroid)
    diamonds = [first.squares + n for n, (_, held) in enumerate(sheet.ground) if held == DIAMOND]
    boulders = [
        first.goals + n * NEAR for n, goal in enumerate(sheet.goals) if goal.kind == "boulder"
    ]
    assert features_with(asteroid, ("holds", DIAMOND)) == diamonds
    assert features_with(asteroid, ("goal", NEAR)) == boulders
    assert features_with(asteroid, ("circle", 8 * DIAMOND + 2)) == [first.tracks[DIAMOND] + 2]
    assert features_with(asteroid, ("may buy", 0)) == [first.may_buy]


@pytest.mark.parametrize(
    "changes", [{}, {"rounds": 8}, {"rounds": 12}, {"diamond": {"points": list(range(2, 22, 2))}}]
)
def test_expert_plays_a_new_sheet_by_that_network(changes):
    game = generated(3, **changes)
    assert origin_of(game) == "carried"
    state, _ = Match(game, ["expert(effort=0.002)"], 1).play(0)
    assert state.scores()[0] > 80, "random play averages 35"


def test_a_lead_is_surer_among_four_than_between_two():
    two, four = (gemtable.load("galactic", count, sheets="Ceres") for count in (2, 4))
    chances = [
        Judge(two).values_of(two.start(), [20.0, -20.0])[0],
        Judge(four).values_of(four.start(), [20.0, -20.0, -1e6, -1e6])[0],
    ]
    log_odds = [math.log(chance / (1 - chance)) for chance in chances]
    assert log_odds[1] / log_odds[0] == pytest.approx(2**0.5)

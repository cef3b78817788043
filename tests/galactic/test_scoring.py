"""The printed tracks, and the sums that they make."""

import pytest

from gemtable.games.galactic import SPEC
from gemtable.games.galactic.rules import scoring
from gemtable.games.galactic.rules.constants import NAMES, NOTHING
from tests.galactic.positions import Solo

TRACKS = SPEC.components(SPEC.read_edition()).tracks


def points(numbers=(), pearls=None, lines=0, boulders=0, unused=0, **counts):
    multiplier = NAMES.index(pearls) if pearls else NOTHING
    held = [counts.get(name, 0) for name in NAMES]
    tally = scoring.Tally(held, numbers, multiplier, lines, boulders, unused)
    return {part.name: part.points for part in scoring.parts(TRACKS, tally)}


@pytest.mark.parametrize(
    ("element", "track"),
    [
        ("gold", [0, 2, 5, 8, 11, 10, 14, 19, 25]),
        ("diamond", [0, 4, 8, 12, 16, 20, 24, 28]),
        ("stellarite", [0, 2, 5, 9, 14, 21, 30]),
    ],
)
def test_a_plain_track_scores_the_number_above_its_last_circle(element, track):
    assert [points(**{element: count})[element] for count in range(len(track))] == track
    assert TRACKS.lengths[NAMES.index(element)] == len(track) - 1


def test_metals_score_by_complete_sets():
    scores = [points(rhodium=7, titanium=sets, platinum=7)["metals"] for sets in range(8)]
    assert scores == [0, 2, 5, 10, 16, 23, 33, 45]


def test_getterite_scores_by_different_numbers():
    scores = [points(range(1, n + 1), getterite=n)["getterite"] for n in range(7)]
    assert scores == [0, 1, 3, 9, 17, 28, 39]


def test_example_getterite_one_five_two_three_two_scores_seventeen():
    assert points([1, 5, 2, 3, 2], getterite=5)["getterite"] == 17


def test_pearls_multiply_the_chosen_element():
    scores = [points(pearls="gold", gold=5, diamond=7, space_pearls=n) for n in range(5)]
    assert [score["space_pearls"] for score in scores] == [0, 5, 10, 15, 20]


def test_nebulite_multiplies_the_kinds_of_gem_with_two_or_more_and_counts_itself():
    scores = [
        points(nebulite=n, diamond=2, linearite=3, stellarite=1)["nebulite"] for n in range(4)
    ]
    assert scores == [0, 1 * 2, 2 * 3, 4 * 3]


def test_nebulite_counts_all_eight_gems_but_no_metal_gold_or_fuel():
    assert points(**{**dict.fromkeys(NAMES, 2), "nebulite": 3})["nebulite"] == 4 * 8


def test_example_three_crescentite_with_two_sets_of_fuel_score_fourteen():
    assert points(crescentite=3, lithium=6, explodium=3, uranium=2)["crescentite"] == 14


def test_crescentite_follows_its_track():
    fuel = {"lithium": 1, "explodium": 1, "uranium": 1}
    assert [points(crescentite=n, **fuel)["crescentite"] for n in range(6)] == [0, 2, 5, 7, 10, 13]


def test_spent_uranium_still_counts_for_crescentite_but_only_unspent_scores():
    game = Solo("Cr< ..  ..").holding(lithium=3, explodium=2, uranium=2)
    game.roll(4).play("choose blue 1", "dig a1")
    assert (game.points("crescentite"), game.points("uranium")) == (2 * 2, 1)


def test_linearite_and_boulderite_follow_their_tracks():
    assert [points(linearite=n, lines=5)["linearite"] for n in range(4)] == [0, 5, 10, 15]
    assert [points(boulderite=n, boulders=3)["boulderite"] for n in range(4)] == [0, 6, 12, 21]


def test_linearite_counts_rows_and_columns_and_boulderite_only_surrounded_boulders():
    game = Solo("Ln^ Bo  ..\n..  ()  ..\n..  ..  ..").bar("a1 b1 c1").bar("a2 a3").bar("c2")
    assert (game.points("linearite"), game.points("boulderite")) == (3, 0)
    game.bar("b3 c3")
    assert (game.points("linearite"), game.points("boulderite")) == (6, 2)
    assert game.state.scores() == [8]

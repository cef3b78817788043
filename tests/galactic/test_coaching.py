"""Previews, the bots and their reasons."""

import statistics

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.games.galactic.rules.constants import NAMES
from tests.galactic.positions import Solo


def preview(game, text):
    features = game.state.preview(0, game.state.parse(0, text))
    lists = {"collects", "destroys", "wastes"} & set(features)
    return features | {key: [NAMES[element] for element in features[key]] for key in lists}


def test_a_preview_says_what_a_dig_collects_completes_and_wastes():
    game = Solo("Di< St", row_1="Go").holding(stellarite=6).roll(2).play("choose blue 2")
    assert preview(game, "dig a1 b1") == {
        "collects": ["diamond", "gold"],
        "wastes": ["stellarite"],
        "completes": [0, 1, 2],
        "points": 4 + 2,
    }


def test_a_preview_says_what_an_explosion_destroys_and_sets_off():
    features = preview(Solo("Ex< Go  Ex  ..").bar("a1"), "explode b1 c1")
    assert (features["destroys"], features["collects"], len(features["earns"])) == (
        ["gold"],
        ["explodium"],
        1,
    )


def test_the_log_tells_a_dig_with_all_that_follows():
    game = Solo("Ex< Go  Go\n..  ..  ..", row_1="Di").roll(3).play("choose blue 3")
    lines = game.state.narrate(0, game.state.parse(0, "dig a1 b1 c1"))
    assert [line.render(["Ann"]) for line in lines] == [
        "Ann digs a1 b1 c1.",
        "Completes row 1.",
        "Collects 2 Gold, Diamond, Explodium.",
        "Earns a bonus dig.",
    ]


def test_a_hint_gives_its_reason_and_in_the_last_round_its_exact_score():
    game = Solo("Di  Di  ..^ Go  ..\n..  ..  ..  ..  ..", rounds=1).roll(3).play("choose blue 3")
    best = hints(game.state, 0)[0]
    assert (best.text, str(best.reason)) == ("dig a1 b1 c1", "collects 2 Diamond")
    assert best.lead == pytest.approx(8)


def solo_score(state, bot, dice):
    while state.actors():
        actor = state.actors()[0]
        state.apply(actor, state.sample(actor, dice) if actor == CHANCE else bot.choose(state, 0))
    return state.scores()[0]


def test_the_deep_search_sees_through_a_chain_to_a_far_prize():
    game = Solo("Go< --  Ex^ ..  ..", rounds=1, column_e="Di Di Di")
    assert solo_score(game.roll(1).state, gemtable.bot("expert", seed=1, effort=0.01), None) == 12


def test_bots_with_the_same_sheet_and_dice_dig_different_mines():
    game, mines = gemtable.load("galactic", players=1), set()
    for seed in range(3):
        state = game.start()
        solo_score(state, gemtable.bot("normal", seed=seed), Rng(1))
        mines.add(state.view(0)["mines"][0]["digs"])
    assert len(mines) > 1


def test_normal_scores_more_than_easy_and_at_least_twice_what_random_does():
    game = gemtable.load("galactic", players=1)
    means = {
        level: statistics.fmean(
            solo_score(game.start(), gemtable.bot(level, seed=n), Rng(n)) for n in range(12)
        )
        for level in ("random", "easy", "normal")
    }
    assert means["normal"] > means["easy"] > means["random"]
    assert means["normal"] >= 2 * means["random"]

"""Other people's boards and dice, and random play on them."""

from collections import Counter

import pytest

import gemtable
from gemtable import BadFile
from gemtable.core.rng import Rng
from tests.gemlok.positions import ARROWS, ONE_GEMLOK, TINY, TWO_GEMLOKS, edition, position

VAST = edition(board=["." * 26] + [".1234567898765432123456789"] * 25, pawns=14, rounds=3, bump=6)


@pytest.mark.parametrize(("data", "players"), [(TINY, 2), (TINY, 3), (TINY, 4), (VAST, 4)])
def test_bots_finish_games_on_editions_unlike_ours(data, players):
    game = gemtable.load("gemlok", players=players, edition=data)
    levels = ["expert", "normal", "easy", "random"]
    bots = [gemtable.bot(level, seed=1, effort=0.001) for level in levels]
    state, dice = game.start(), Rng(players)
    pawns = state.census()
    while state.actors():
        actor = state.actors()[0]
        state.apply(
            actor, state.sample(actor, dice) if actor < 0 else bots[actor].choose(state, actor)
        )
        assert state.census() == pawns


def test_on_a_crowded_board_an_action_is_accepted_exactly_when_it_is_listed():
    game = gemtable.load("gemlok", players=4, edition=TINY, mirror=True)
    state, rng = game.start(), Rng(3)
    while state.actors():
        actor = state.actors()[0]
        if actor >= 0:
            accepted = [a for a in range(game.actions) if state.why_not(actor, a) is None]
            assert accepted == sorted(state.legal(actor))
        state.apply(actor, state.sample(actor, rng))


@pytest.mark.parametrize("roll", [ARROWS, ONE_GEMLOK, TWO_GEMLOKS])
def test_random_play_takes_each_legal_action_equally_often(roll):
    table = {"players": 4, "teams": True, "partner_locks": True, "mirror": True}
    state = position("b b Y y y", roll, corner="a3", round=1, **table)
    legal, rng = state.legal(0), Rng(1)
    counts = Counter(state.sample(0, rng) for _ in range(400 * len(legal)))
    assert sorted(counts) == sorted(legal)
    # Four standard deviations.
    assert all(320 < count < 480 for count in counts.values())


def dice(*patterns):
    return [{"patterns": list(patterns)}] * 2


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"board": ["....", ".x..", "....", "...."]}, r"board\[2\]: 'x' is neither"),
        ({"board": ["....", ".1...", "....", "...."]}, r"board\[2\]: has 5 squares, but"),
        ({"board": ["...", ".1.", "...", "..."]}, "must have 4 to 26 squares, not 3"),
        ({"board": ["." * 14] * 14}, "board: has no gem"),
        ({"pawns": 13}, "pawns: must be at most 12"),
        ({"dice": dice("N up")}, r"dice\[1\].patterns\[1\]: 'UP' is not a step"),
        ({"dice": dice("N S")}, "comes back to a square"),
        ({"dice": dice("")}, "must have 1 to 5 steps, not 0"),
        ({"dice": dice("N")[:1]}, "dice: must have 2 entries"),
        ({"dice": [{"patterns": ["N"], "gemloks": 0}] * 2}, "gemloks: must be a whole number"),
        ({**TINY, "dice": dice("NE NE NE NE")}, "die 1 has a pattern that does not fit"),
    ],
)
def test_an_edition_that_cannot_be_played_is_refused_with_the_place(changes, cause):
    with pytest.raises(BadFile, match=cause):
        gemtable.load("gemlok", edition=edition(**changes))

"""The built-in deck, other editions, and the notation."""

import itertools

import pytest

import gemtable
from tests.conformance.tables import walk
from tests.pyramid.positions import PRINTED, edition, refusal, table

DECK = gemtable.load("pyramid").components()["cards"]


def shapes(colours):
    """The deck with its colours swapped as the mapping says."""
    return {
        frozenset(
            (
                frozenset(colours[colour] for colour in group["colours"]),
                group["limit"],
                group["bonus"],
            )
            for group in card["groups"]
        )
        for card in DECK.values()
    }


def test_the_deck_is_the_same_under_every_swap_of_colours():
    names = ("red", "blue", "green", "yellow")
    decks = [
        shapes(dict(zip(names, order, strict=True))) for order in itertools.permutations(names)
    ]
    assert all(deck == decks[0] for deck in decks)


def test_the_deck_has_the_printed_card_six_for_each_colour_and_three_of_pairs():
    assert PRINTED in DECK
    firsts = [text.split("/")[0] for text in DECK]
    assert len([first for first in firsts if first[0] == "y"]) == 6
    assert len([first for first in firsts if first[1].isalpha()]) == 3
    assert any(first.startswith("y4") for first in firsts)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"cards": {"deck": ["y3/rb3"] * 3}}, r"cards.deck\[1\]: .* no group for green"),
        ({"cards": {"deck": ["y3/rbgy3"] * 3}}, "yellow more than once"),
        ({"cards": {"deck": ["y0/rbg3"] * 3}}, "at least 1"),
        ({"cards": {"deck": ["y9/rbg9"] * 3}}, "more than 16 cubes"),
        ({"cards": {"deck": ["three yellow"] * 3}}, "is not a card"),
        ({"cards": {"deck": [PRINTED] * 2}}, "at least 3 cards"),
        ({"cubes": {"red": 1, "blue": 0, "green": 0, "yellow": 0, "clear": 0}}, "at least 2 cubes"),
        ({"board": {"shape": "sqare"}}, "did you mean 'square'"),
        ({"board": {"side": 11}}, "board.side: .* from 2 to 10"),
        ({"score_card": {"build": [7, 4]}}, "must have 4 entries"),
    ],
)
def test_an_edition_that_cannot_be_played_is_refused_with_the_cause(tables, cause):
    with pytest.raises(gemtable.BadFile, match=cause):
        gemtable.load("pyramid", edition=edition(**tables))


UNUSUAL = {
    "square": edition(board={"shape": "square", "side": 6}),
    "tiny": edition(board={"side": 2}, cards={"open": 1}, resets={"each": 0}),
    "few cubes": edition(cubes={"red": 3, "blue": 0, "green": 0, "yellow": 1, "clear": 2}),
    "huge": edition(
        board={"shape": "square", "side": 10},
        cubes={"red": 200, "blue": 200, "green": 200, "yellow": 200, "clear": 200},
        cards={"open": 2, "deck": ["r2+1/b2/g1+3/y1", "rbgy5+2", "rbgy5+2"]},
    ),
    "no points": edition(score_card={"pick": [0], "build": [0, 0, 0, 0]}),
}


@pytest.mark.parametrize("name", UNUSUAL)
def test_games_on_unusual_editions_end_keep_their_cubes_and_suit_the_bots(name):
    game = gemtable.load("pyramid", 3, UNUSUAL[name])
    bots = [gemtable.bot("normal", seed=1), gemtable.bot("expert", seed=1, effort=0.02)]
    for step, (state, actor, _) in enumerate(walk(game, 1)):
        assert state.census() == UNUSUAL[name]["cubes"]
        if actor >= 0 and step % 3 == 0:
            assert bots[step % 2].choose(state, actor) in state.legal(actor)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("TAKE  gbr3 / Y3+1", f"take {PRINTED}"),
        ("take yg3/br3", "take rb3/gy3"),
        ("Build Clear 1.4.2", "build clear 1.4.2"),
    ],
)
def test_an_action_is_read_in_any_case_and_a_card_in_any_order(typed, written):
    state = gemtable.load("pyramid").start()
    assert state.text(0, state.parse(0, typed)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bild red 1.1.1", "did you mean 'build'"),
        ("build red", "write it as in 'build clear 1.4.2'"),
        ("build red 1.2.3", "'1.2.3' is not a place"),
        ("build gren 1.1.1", "did you mean 'green'"),
        ("name clear", "choose from red, blue, green, yellow"),
        ("take y9/rbg1", "has no card 'y9/rbg1'"),
    ],
)
def test_a_text_that_is_no_action_is_refused_with_the_cause(text, cause):
    assert cause in refusal(table(), text)

"""Several seats at once: their sheets, their secrets and who wins."""

import json
import pickle
import random

import pytest

import gemtable
from gemtable import CHANCE
from tests.galactic.positions import edition, sheet


def table(players, **options):
    sheets = sheet("Di< Go  ..", "Rich"), sheet("Go< ..  ..", "Poor")
    game = gemtable.load("galactic", players, edition(*sheets, rounds=1), **options)
    return play(game.start(), CHANCE, "blue 1", "white 2")


def play(state, actor, *texts):
    for text in texts:
        state.apply(actor, state.parse(actor, text))
    return state


def dig_first_square(state, *seats):
    for seat in seats:
        play(state, seat, "choose blue 1", "dig a1")
    return state


def test_seats_dig_at_once_and_in_any_order():
    state = table(3)
    assert state.actors() == (0, 1, 2)
    play(state, 2, "choose blue 1")
    assert dig_first_square(state, 1).actors() == (0, 2)
    assert dig_first_square(state, 0).actors() == (2,)
    assert play(state, 2, "dig a1").actors() == ()


def test_each_seat_may_have_its_own_sheet_and_tied_seats_share_the_victory():
    state = dig_first_square(table(3, sheets=["Rich", "Poor", "Rich"]), 0, 1, 2)
    assert (state.scores(), state.winners()) == ([4, 2, 4], [0, 2])


def test_one_to_a_hundred_may_play():
    assert dig_first_square(table(100, sheets="Poor"), *range(100)).winners() == list(range(100))
    for players in (0, 101):
        with pytest.raises(gemtable.BadSetup, match="1 to 100 players"):
            gemtable.load("galactic", players)


def test_a_round_is_revealed_when_the_last_seat_finishes_it():
    state = dig_first_square(table(2), 0)
    assert [state.view(seat)["mines"][0]["digs"] for seat in (0, 1, None)] == ["1 a1", "", ""]
    assert dig_first_square(state, 1).view(None)["mines"][0]["digs"] == "1 a1"


def everything_shown(state, seat):
    seen = state.seen_by(seat)
    return json.dumps([state.view(seat), state.diagram(seat), seen.save(), seen.actors()]).encode()


@pytest.mark.parametrize("seed", range(3))
def test_games_that_differ_only_in_a_rivals_unfinished_round_show_the_same_bytes(seed):
    rng = random.Random(seed)
    state = gemtable.load("galactic", players=3).start()
    while state.actors():
        if state.actors() == (0, 1, 2):
            other = state.copy()
            while other.legal(1):
                other.apply(1, rng.choice(other.legal(1)))
                for seat in (0, None):
                    assert everything_shown(other, seat) == everything_shown(state, seat)
            assert other.view(1) != state.view(1)
        actor = state.actors()[0]
        state.apply(actor, rng.choice(state.legal(actor)))


def test_a_pickle_keeps_the_round_secret():
    state = pickle.loads(pickle.dumps(dig_first_square(table(2), 0)))
    assert (state.actors(), state.view(1)["mines"][0]["digs"]) == ((1,), "")


def test_changing_a_view_changes_no_later_one():
    state = table(2)
    state.view(0)["mines"][1]["counts"][0] = 9
    assert state.view(0)["mines"][1]["counts"][0] == 0

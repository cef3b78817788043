"""Whole games on a phone, with every tap doubled, reloads and a slow line."""

import json
import random

import pytest
from playwright.sync_api import expect

from gemtable.games import BUILT_IN
from tests.browser.anybody import assert_laid_out, next_spot
from tests.browser.fingers import slow_line, taps
from tests.browser.pages import live, open_table
from tests.effort import slow_but

MOST_TAPS = 500
OPENING_TAPS = 24
RELOAD_ONE_IN = 30
#: The line is slow until the first reload after so many taps.
SLOW_TAPS = 30
#: What may be done twice by one control, which stays as it is in between.
REPEATABLE = {"draw", "reroll"}


def overhear_moves(page):
    """A list that fills with the moves that the page sends."""
    moves = []

    def hear(frame):
        message = json.loads(frame)
        if message["type"] in ("act", "confirm", "undo"):
            moves.append(", ".join(message.get("texts", [message["type"]])))

    page.on("websocket", lambda socket: socket.on("framesent", hear))
    return moves


@pytest.mark.parametrize("game", slow_but("gemlok", BUILT_IN))
@pytest.mark.parametrize("most", [OPENING_TAPS, pytest.param(MOST_TAPS, marks=pytest.mark.slow)])
def test_no_slip_costs_anything(phone, game, most):
    rng, moves = random.Random(1), overhear_moves(phone)
    slow_line(phone)
    open_table(phone, game, timed=False)
    for count in range(most):
        if (spot := next_spot(phone, rng)) is None:
            break
        assert_laid_out(phone, game)
        if count == SLOW_TAPS:
            slow_line(phone, 0)
        if count % RELOAD_ONE_IN == 7:
            before = {part: live(phone)[part] for part in ("view", "offers", "drafted")}
            live(phone).clear()
            phone.reload()
            next_spot(phone, rng)
            assert {part: live(phone)[part] for part in before} == before
            continue

        moves.clear()
        if count % 3:
            # The second tap lands on whatever the answer to the first has put there.
            taps(phone, spot)
            meant = list(moves)
            taps(phone, spot, look=0)
        else:
            taps(phone, spot, spot, answered=False)
            meant = moves[:1]
        repeated = [move for move in meant if move.split()[0] in REPEATABLE]
        assert moves in (meant, meant + repeated), count
    if most == MOST_TAPS:
        expect(phone.locator(".result")).to_contain_text(str(live(phone)["scores"][0]))

"""Firefox and WebKit, at a phone's size.

With `GEMTABLE_SCREENS=folder` these tests also save what the screens looked like.
"""

import os
import random
from pathlib import Path

import pytest

from gemtable.games import BUILT_IN
from tests.browser import engines
from tests.browser.anybody import assert_laid_out, next_spot
from tests.browser.fingers import PACE

SHORT_RUN = 10
MOST_TAPS = 600

WATCH = f"""() => {{
  {PACE};
  window.faults = [];
  addEventListener("pointerdown", ({{ x, y }}) => (window.pressed = [x, y]), true);
  console.error = (fault) => faults.push(String(fault));
  addEventListener("error", ({{ message }}) => faults.push(message));
  addEventListener("unhandledrejection", ({{ reason }}) => faults.push(String(reason)));
}}"""
APPEARS = """async (selector) => {
  while (!document.querySelector(selector) || document.querySelector(".loading")) {
    await new Promise((later) => setTimeout(later, 20));
  }
  await document.fonts.ready;
}"""
OPEN_TABLE = """async (game) => {
  const seats = [{ kind: "here", name: "Ann" }, { kind: "bot", bot: "easy" }];
  const body = JSON.stringify({ game, seats, seed: "1", timed: false });
  const headers = { "content-type": "application/json" };
  return (await (await fetch("/api/tables", { method: "POST", headers, body })).json()).id;
}"""


class Visitor:
    def __init__(self, name, page, server):
        self.name, self.page, self.server = name, page, server

    def visit(self, path, shows):
        self.page.goto(self.server.url + path)
        self.page.evaluate(WATCH)
        self.page.evaluate(APPEARS, shows)

    def look(self, screen):
        """Nothing has gone wrong, and nothing sticks out at the side."""
        if folder := os.environ.get("GEMTABLE_SCREENS"):
            self.page.screenshot(Path(folder, f"{self.name}-{screen}.png"))
        found = self.page.evaluate("() => [faults, document.documentElement.scrollWidth]")
        assert found == [[], engines.SIZE["width"]]

    def play(self, game, taps):
        """Opens a table and taps so often, or until the game is over; gives the table's id."""
        table, rng = self.page.evaluate(OPEN_TABLE, game), random.Random(1)
        self.visit(f"/t/{table}", ".bar")
        for count in range(taps):
            if (spot := next_spot(self.page, rng)) is None:
                break
            assert_laid_out(self.page, game)
            if count % 20 == SHORT_RUN - 1:
                self.look(f"{game}-{count:03}")
            self.page.tap(*spot)
            assert self.page.evaluate("() => window.pressed") == pytest.approx(spot, abs=1)
        return table


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def visitor(request, server, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        visitor = Visitor(request.param, page, server)
        visitor.visit("/", ".game")
        visitor.look("home")
        yield visitor


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_begins(visitor, game):
    visitor.play(game, SHORT_RUN)
    moves = visitor.page.evaluate("() => document.querySelector('.bar').dataset.version")
    assert int(moves) > 3
    visitor.look(f"{game}-begun")


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_whole_game_and_the_pages_around_it(visitor, game):
    table = visitor.play(game, MOST_TAPS)
    assert visitor.page.evaluate("() => document.querySelector('.result') !== null")
    visitor.look(f"{game}-result")
    for name, path, shows in [
        ("new", f"/new/{game}", "form"),
        ("pad", f"/pad/{game}", "h1"),
        ("editor", f"/edit/{game}", "h1"),
    ]:
        visitor.visit(path, shows)
        visitor.look(f"{game}-{name}")
    if game == BUILT_IN[0]:
        visitor.visit(f"/review/{table}", ".review-chart")
        visitor.look(f"{game}-review")

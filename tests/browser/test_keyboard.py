"""Every game by keyboard and screen reader: the focus is never lost, and nothing is said twice."""

import pytest
from playwright.sync_api import expect

import gemtable
from tests.browser.pages import button, live, open_table, wait_turn
from tests.effort import slow_but
from tests.gemlok.positions import edition as gemlok_edition
from tests.pyramid.positions import edition as pyramid_edition


def shortened(game, rounds):
    return {**gemtable.load(game).edition, "rounds": rounds}


SHORT_GAMES = {
    "gemlok": {
        "edition": gemlok_edition(
            board=["......", ".1221.", ".2992.", ".1221.", "......"], pawns=3, rounds=2
        )
    },
    "pyramid": {"edition": pyramid_edition(board={"shape": "triangle", "side": 4})},
    "galactic": {"edition": shortened("galactic", 4)},
    "hens": {
        "edition": shortened("hens", 1),
        "options": {"power_chickens": True, "fights": True},
        "timed": False,
    },
}

# Notes all that is announced from now on, and any frame in which nothing has the focus.
LISTEN = """() => {
  Object.assign(window, { heard: [], lost: 0, told: document.querySelectorAll(".log li").length });
  new MutationObserver((changes) => {
    heard.push(...changes.flatMap((change) => [...change.addedNodes].map((p) => p.textContent)));
  }).observe(announcer, { childList: true });
  const check = () => {
    lost += document.activeElement === document.body;
    requestAnimationFrame(check);
  };
  check();
}"""
READY = """() => new Promise((done, fail) => {
  const giveUp = performance.now() + 30_000;
  const look = () => {
    if (document.querySelector(".result")) done(false);
    else if (document.querySelector("main:has(.bar:not([data-busy])) [data-next]:focus")) done(true);
    else if (performance.now() < giveUp) setTimeout(look, 4);
    else fail(new Error(`the focus stays on ${document.activeElement.outerHTML.slice(0, 200)}`));
  };
  look();
})"""
MOST_PRESSES = 300


@pytest.mark.parametrize("game", slow_but("hens", SHORT_GAMES))
def test_enter_alone_finishes_a_game_and_each_event_is_announced_once(desktop, game):
    open_table(desktop, game, **SHORT_GAMES[game])
    wait_turn(desktop)
    desktop.locator("[data-next]").first.focus()
    desktop.evaluate(LISTEN)
    for _ in range(MOST_PRESSES):
        desktop.keyboard.press("Enter")
        if not desktop.evaluate(READY):
            break
    assert live(desktop)["status"] == "over"
    desktop.keyboard.press("Escape")
    expect(button(desktop, "Final score")).to_be_focused()

    heard, lost, told = desktop.evaluate("[heard.join(' '), lost, told]")
    events = desktop.locator(".log li > span").all_text_contents()[told:]
    assert lost == 0
    assert len(events) > 10
    logged = " ".join(events)
    assert [event for event in events if heard.count(event) != logged.count(event)] == []


@pytest.mark.slow
def test_somebody_who_explores_the_board_keeps_their_place_through_a_rivals_move(desktop, phone):
    table = open_table(phone, "gemlok", ("Ann", "open"))
    desktop.goto(f"/t/{table}")
    button(desktop, "Take a seat").click()
    desktop.locator("[data-cell=g7]").focus()
    desktop.keyboard.press("ArrowUp")
    button(phone, "Standard placement").click()
    expect(button(desktop, "Standard placement")).to_be_visible()
    expect(desktop.locator("[data-cell=g8]")).to_be_focused()

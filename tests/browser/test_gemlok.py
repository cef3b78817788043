"""Gemlok's board in a browser: whole games, and each way to make a move."""

import json
import re

import pytest
from playwright.sync_api import expect

from gemtable.core.records import Record
from tests.browser.pages import (
    PHONE,
    announced,
    assert_accessible,
    assert_fits,
    confirm,
    expect_refusal,
    live,
    open_table,
    settle,
    wait_turn,
)
from tests.gemlok.positions import edition, set_up

TWO_PEOPLE = ("Ann", "Ben")
AFTER_DRAWING = (
    "new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"
)


def cell(page, square):
    return page.locator(f'[data-cell="{square}"]')


def middle(page, square):
    box = cell(page, square).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *squares):
    for square in squares:
        page.mouse.click(*middle(page, square))
    settle(page)


def press(page, action):
    page.locator(f'[data-action="{action}"]').click()
    settle(page)


def drag(page, start, end):
    page.mouse.move(*middle(page, start))
    page.mouse.down()
    page.mouse.move(*middle(page, end), steps=3)
    page.mouse.up()
    settle(page)


def pawn(page, square):
    return page.locator(f'[data-piece="{square}"]')


def landings(page):
    marks = page.locator("[data-landing]")
    return set(marks.evaluate_all("(all) => all.map((mark) => mark.dataset.landing)"))


def opening(*texts):
    """A record of the standard placement, blue winning the start, and then these actions."""
    game = set_up().game
    record, state = Record(game), game.start()
    places = [f"place {at}" for seat in game.components()["seats"] for at in seat["standard"]]
    for text in [*places, "die1 G", *texts]:
        actor = state.actors()[0]
        record.play(state, actor, state.parse(actor, text))
    return json.loads(record.dumps())


def open_at(page, *texts):
    open_table(page, "gemlok", seats=TWO_PEOPLE, record=opening(*texts))
    wait_turn(page)


def click_through(page, text, offered):
    """Take one action as a person would."""
    verb, *words = text.split()
    if verb == "move":
        tap(page, *words[1:])
    elif verb in ("bump", "lock"):
        tap(page, words[0])
        if verb == "lock" and any(other.startswith("move") for other in offered):
            press(page, "lock")
    else:
        press(page, {"place": "standard"}.get(verb, verb))


def greedy(now):
    """The offer that declares, re-rolls, or else ends nearest to the middle."""

    def distance(text):
        square = text.split()[-1]
        if not square[0].isalpha() or not square[-1].isdigit():
            return 99 if text == "pass" else -1
        return abs(ord(square[0]) - ord("g") - 0.5) + abs(int(square[1:]) - 7.5)

    return min((offer["text"] for offer in now["offers"]), key=distance)


def play_to_the_end(page, take):
    """Gives the kinds of action that were taken."""
    verbs = set()
    while (now := wait_turn(page))["status"] != "over":
        if now["confirm"]:
            take(page, "confirm", [])
            continue
        text = greedy(now)
        verbs.add(text.split()[0])
        version = now["version"]
        take(page, text, [offer["text"] for offer in now["offers"]])
        assert live(page)["version"] != version, text
    return verbs


@pytest.mark.slow
def test_a_whole_game_is_played_by_clicking(desktop):
    open_table(desktop, "gemlok", seats=("Ann", "random"))
    wait_turn(desktop)
    assert_fits(desktop)

    def take(page, text, offered):
        confirm(page) if text == "confirm" else click_through(page, text, offered)

    assert play_to_the_end(desktop, take) >= {"place", "move", "bump", "lock", "declare"}
    now = live(desktop)
    assert now["view"]["round"] >= 11
    assert now["result"]["winners"] == [0]
    expect(desktop.locator(".result")).to_contain_text(str(now["scores"][0]))
    expect(desktop.locator(".result")).to_contain_text("Pawns on")


def test_the_first_roll_is_three_clicks_from_the_home_page(phone):
    phone.goto("/")
    phone.locator('a[href="/new/gemlok"]').first.click()
    phone.locator('button[type="submit"]').click()
    press(phone, "standard")
    expect(phone.locator('[data-die="1"]:not([data-spent])')).to_be_visible()
    assert wait_turn(phone)["view"]["pawns"][0] == [f"{column}1" for column in "defghijk"]
    assert_fits(phone)


def test_pawns_are_placed_by_hand_and_the_button_places_the_rest(desktop):
    open_table(desktop, "gemlok", seats=TWO_PEOPLE)
    wait_turn(desktop)
    tap(desktop, "a1")
    tap(desktop, "c5")
    expect_refusal(desktop, "your own edge")
    press(desktop, "standard")
    now = wait_turn(desktop)
    assert (now["seat"], now["view"]["pawns"][0]) == (1, [f"{c}1" for c in "adefghij"])


def test_a_picked_pawn_shows_its_landings_and_a_wrong_tap_gets_the_reason(desktop):
    open_at(desktop, "die1 3", "die2 2")
    tap(desktop, "g1")
    assert landings(desktop) == {"h3", "e2", "e3", "i3"}
    assert "can land on" in announced(desktop)[-1]
    assert_accessible(desktop)
    tap(desktop, "f3")
    expect_refusal(desktop, "bends the wrong way")
    tap(desktop, "g9")
    expect_refusal(desktop, "neither die leads from g1 to g9")
    desktop.locator('[data-die="2"]').click()
    assert landings(desktop) == {"e3", "i3"}
    tap(desktop, "g1", "g14")
    expect_refusal(desktop, "belongs to Ben")


def test_a_pawn_and_the_one_that_it_bumps_are_dragged_and_taken_back(device):
    page = device(reduced_motion="no-preference")
    open_at(page, "die1 1", "die2 2")
    drag(page, "d1", "f1")
    expect(pawn(page, "hand")).to_be_visible()
    assert page.locator(".gemlok-free").count() == 7 * 4 - 5
    drag(page, "f1", "f9")
    expect_refusal(page, "at most 3 steps from f1")
    drag(page, "f1", "f4")
    expect(pawn(page, "f4")).to_have_text("3")
    for _ in range(2):
        page.keyboard.press("u")
        settle(page)
    expect(pawn(page, "d1")).to_be_visible()
    expect(pawn(page, "f4")).to_have_count(0)


def test_a_move_is_animated_along_its_pattern(device):
    page = device(reduced_motion="no-preference")
    open_at(page, "die1 4", "die2 2")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            if (this.dataset.piece) {
                const { width, height } = this.ownerSVGElement.viewBox.baseVal;
                const inUnits = (_, x, y) =>
                    `${Math.round((x * width) / 100)}, ${Math.round((y * height) / 100)}`;
                window.hops = frames.map((frame) => frame.transform.replace(/([\\d.]+)%, ([\\d.]+)%/, inUnits));
            }
            return animate.call(this, frames, timing);
        };
    }""")
    tap(page, "g1", "f4")
    expect(pawn(page, "f4")).to_be_visible()
    stops = [hop for hop in dict.fromkeys(page.evaluate("hops")) if hop.endswith("scale(1)")]
    centres = [(650, 1350), (650, 1250), (650, 1150), (550, 1050)]
    assert stops == [f"translate({x}, {y}) scale(1)" for x, y in centres]


def test_a_finger_just_beside_a_landing_still_means_it(device):
    page = device(PHONE, color_scheme="dark")
    open_at(page, "die1 1", "die2 G")
    cell(page, "g1").tap()
    assert_accessible(page)
    x, y = middle(page, "g3")
    page.touchscreen.tap(x + 15, y)
    expect(pawn(page, "g3")).to_be_visible()
    cell(page, "g3").tap()
    expect(pawn(page, "g3")).to_have_attribute("data-locked", "")
    expect(cell(page, "g3")).to_have_accessible_name("g3, locked pawn of Ann")


def test_a_hint_is_drawn_on_the_board(desktop):
    open_at(desktop, "die1 1", "die2 1")
    desktop.keyboard.press("h")
    expect(desktop.locator("[data-hint]")).to_be_visible()
    square = desktop.locator("[data-hint]").get_attribute("data-hint")
    assert any(offer["text"].endswith(square) for offer in live(desktop)["offers"])
    expect(desktop.locator(".hints-words strong")).to_have_text(
        re.compile(rf"Move from \w+ to {square}: \d+% to win")
    )


@pytest.mark.slow
def test_a_short_game_on_another_board_is_finished_with_the_boards_own_keys(desktop):
    board = ["......", ".1221.", ".2992.", ".1221.", "......"]
    open_table(desktop, "gemlok", edition=edition(board=board, pawns=3, rounds=2), seed="4")

    def choose(square):
        for _ in range(30):
            desktop.keyboard.press("n")
            if desktop.evaluate("document.activeElement.dataset.cell") == square:
                return desktop.keyboard.press("Enter")
        raise AssertionError(f"N never reaches {square}")

    def take(page, text, offered):
        verb, *words = text.split()
        keys = {"confirm": "c", "place": "s", "pass": "s", "declare": "e", "reroll": "r"}
        if verb in keys:
            page.keyboard.press(keys[verb])
        else:
            for square in words[-2:]:
                choose(square)
            if verb == "lock" and any(other.startswith("move") for other in offered):
                page.keyboard.press("k")
        settle(page)

    assert play_to_the_end(desktop, take) >= {"place", "move"}


def test_the_guided_game_teaches_each_rule_as_it_comes_up(phone):
    phone.goto("/learn/gemlok")
    tip, taught = phone.locator(".tip"), []

    def read_tips():
        # A tip is chosen just after the page is drawn.
        while phone.evaluate(AFTER_DRAWING) or tip.count():
            taught.append(tip.get_attribute("data-tip").removeprefix("gemlok.tip."))
            tip.get_by_role("button").click()

    while "locked" not in taught:
        now = wait_turn(phone)
        read_tips()
        assert now["view"]["round"] <= 5, taught
        if now["confirm"]:
            confirm(phone)
        else:
            click_through(phone, greedy(now), [offer["text"] for offer in now["offers"]])
    basics = ["goal", "place", "dice", "move", "second", "confirm", "lock", "locked"]
    assert [name for name in taught if name in basics] == basics

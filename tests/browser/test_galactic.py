"""Gem Getter Galactic in the browser."""

import re

import pytest
from playwright.sync_api import expect

import gemtable
from gemtable import CHANCE
from tests.browser.galactic_sheet import cell, held, hover, middle, offers, slide, take
from tests.browser.pages import (
    SMALL_PHONE,
    assert_accessible,
    assert_apart,
    assert_fits,
    autoplay,
    button,
    confirm,
    expect_refusal,
    live,
    open_table,
    settle,
    wait_turn,
)
from tests.galactic.positions import edition, sheet

MINE = """
    Ur< Ex  Go  Ex  ..  ..
    ..  ..  ..  ..  ..  ..
    Ge  ..  ..  ..  ..  Di>
"""


def at_the_mine(page, roll=(2, 5), seats=("Ann",)):
    game = gemtable.load("galactic", len(seats), edition(sheet(MINE, row_1="St")))
    events = [(CHANCE, f"blue {roll[0]}"), (CHANCE, f"white {roll[1]}")]
    open_table(page, "galactic", seats, record=gemtable.Record(game, events).dumps())
    wait_turn(page)


def track(page, name):
    return page.locator(f".galactic-side [data-track={name}]")


def outcome(page):
    return page.locator(".galactic-outcome [role=status]")


def eager(texts, state, bot):
    """`normal`'s digging, except that it takes the first chance to fly or to chain explosions."""
    for verb in ("number", "pearls", "buy"):  # The order in which the sheet asks.
        if answers := [text for text in texts if text.startswith(verb)]:
            return answers[0]
    if "fly" in texts and "*" not in state.view(0)["mines"][0]["digs"]:
        return "fly"
    blasts = [text for text in texts if text.startswith("explode")]
    chains = [text for text in blasts if "earns" in state.preview(0, state.parse(0, text))]
    return chains[0] if chains else state.text(0, bot.choose(state, 0))


@pytest.mark.slow
def test_a_whole_game_with_an_explosion_chain_and_a_flight(desktop):
    open_table(desktop, "galactic", ("Ann",), seed="1")
    state = gemtable.load("galactic", players=1).start()
    bot, chained = gemtable.bot("normal", seed=1), False
    for _ in range(9):
        blue, white = wait_turn(desktop)["view"]["roll"]
        for text in (f"blue {blue}", f"white {white}"):
            state.apply(CHANCE, state.parse(CHANCE, text))
        while state.legal(0):
            text = eager(offers(desktop), state, bot)
            action = state.parse(0, text)
            chained |= text.startswith("explode") and "earns" in state.preview(0, action)
            take(desktop, text)
            state.apply(0, action)
        assert_fits(desktop)
        confirm(desktop)
    expect(desktop.locator(".result")).to_contain_text(str(state.scores()[0]))
    digs = live(desktop)["view"]["mines"][0]["digs"]
    assert digs == state.view(0)["mines"][0]["digs"]
    assert chained
    assert "*" in digs


@pytest.mark.slow
def test_a_hovering_piece_tells_what_it_would_do_or_why_not(page):
    at_the_mine(page)
    take(page, "choose blue 2")
    hover(page, "dig c2 d2")
    expect(outcome(page)).to_contain_text("first piece must cover a square on an open edge")
    page.keyboard.press("d")
    expect_refusal(page, "open edge")
    hover(page, "dig a1 b1")
    expect(outcome(page)).to_contain_text("collects Uranium, Explodium; earns a bonus dig")
    assert_accessible(page)
    take(page, "dig a1 b1")
    expect(page.get_by_role("button", name="Explosion: 2 squares")).to_be_visible()
    hover(page, "explode c1 d1")
    expect(outcome(page)).to_contain_text("collects Explodium; earns a bonus dig; destroys Gold")
    take(page, "explode c1 d1")
    hover(page, "explode d2 e2 f2")
    expect(outcome(page)).to_have_text("d2 e2 f2: Fits")


def test_digs_carry_their_marks_tracks_fill_and_a_round_can_be_taken_back(desktop):
    at_the_mine(desktop, roll=(4, 6))
    take(desktop, "choose blue 4")
    take(desktop, "choose white 6")
    take(desktop, "dig d3 e3 f3")
    hover(desktop, "dig f1 f2")
    expect(outcome(desktop)).to_contain_text("completes column f")
    expect(track(desktop, "diamond").locator("[data-state=coming]")).to_have_count(1)
    take(desktop, "dig f1 f2")
    expect(track(desktop, "diamond").locator("[data-state=filled]")).to_have_count(1)
    expect(desktop.locator(".galactic-total")).to_have_text("Total 4")
    expect(desktop.locator("[data-dig] text")).to_have_text(["1", "1"])
    for left in (1, 0):
        desktop.keyboard.press("u")
        expect(desktop.locator("[data-dig]")).to_have_count(left)
        settle(desktop)
    expect(desktop.locator(".galactic-total")).to_have_text("Total 0")


def test_the_wheel_and_a_right_click_turn_and_flip(desktop):
    at_the_mine(desktop, roll=(5, 2))
    take(desktop, "choose blue 5")
    point = hover(desktop, "dig c2 d2 e2 c3")
    desktop.mouse.click(*point, button="right")
    expect(desktop.locator(".galactic-ghost")).to_have_attribute("data-squares", "c2 d2 e2 e3")
    desktop.mouse.wheel(0, 100)
    expect(desktop.locator(".galactic-ghost")).to_have_attribute("data-squares", "d1 d2 c3 d3")


def test_a_thumb_does_not_hide_the_piece_and_a_second_tap_digs(phone):
    at_the_mine(phone, roll=(1, 2))
    take(phone, "choose blue 1")
    x, y = middle(phone, "c3")
    slide(phone, middle(phone, "e3"), (x, y))
    expect(phone.locator(".galactic-ghost")).to_have_attribute("data-squares", re.compile("c"))
    box = cell(phone, held(phone)[0]).bounding_box()
    assert box["y"] + box["height"] < y - 20
    cell(phone, "f3").tap()
    expect(outcome(phone)).to_contain_text("Diamond")
    assert live(phone)["view"]["mines"][0]["digs"] == ""
    cell(phone, "f3").tap()
    expect(phone.locator("[data-dig='1 f3']")).to_be_attached()


def test_a_round_by_keyboard_alone(desktop):
    at_the_mine(desktop, roll=(3, 2))
    keys = desktop.keyboard
    desktop.locator("[data-pattern='blue 3']").focus()
    keys.press("Enter")
    expect(desktop.locator(".galactic-ghost")).to_be_attached()
    expect(desktop.locator("[role=gridcell]:focus")).to_be_attached()
    for key in ("Home", "PageDown", "ArrowUp"):
        keys.press(key)
    if held(desktop) != ["a1", "a2", "a3"]:
        keys.press("r")
    expect(outcome(desktop)).to_contain_text("a1 a2 a3: Fits; collects Uranium, Getterite")
    keys.press("Enter")
    expect(desktop.locator("[data-action='number 2']")).to_be_focused()
    keys.press("Enter")
    expect(track(desktop, "getterite")).to_have_accessible_name("Getterite: 1 of 6, 2, 1 point")
    expect(cell(desktop, "a1")).to_have_accessible_name("a1, dug in round 1")


def test_a_tap_explains_an_element_and_a_phone_opens_the_tracks(phone):
    at_the_mine(phone)
    cell(phone, "b1").tap()
    expect(phone.get_by_role("tooltip")).to_contain_text("sets off an explosion")
    phone.locator("[data-goal='row 1']").tap()
    expect(phone.get_by_role("tooltip")).to_have_text(
        "Dig 6 more squares of row 1 to win Stellarite."
    )
    button(phone, "Score tracks").tap()
    phone.locator("dialog [data-track=gold]").tap()
    expect(phone.get_by_role("tooltip")).to_contain_text("2, 5, 8, 11, 10, 14, 19, 25")
    assert_accessible(phone)


def test_people_on_one_device_take_turns_and_see_each_others_sheets_between_rounds(desktop):
    at_the_mine(desktop, roll=(1, 2), seats=("Ann", "Bo"))
    whose = desktop.get_by_label("Whose sheet to show")

    def take_the_device():
        wait_turn(desktop)
        if desktop.locator(".handover").count():
            desktop.locator(".handover button").first.click()
        expect(desktop.locator(".galactic-card:enabled[data-pattern]").first).to_be_visible()

    for square in ("f3", "a1"):
        take_the_device()
        whose.select_option("0" if square == "a1" else "1")
        expect(button(desktop, "Back to my sheet")).to_be_visible()
        expect(desktop.locator("[data-dig]")).to_have_count(0)
        button(desktop, "Back to my sheet").click()
        take(desktop, "choose blue 1")
        take(desktop, f"dig {square}")
        confirm(desktop)
    take_the_device()
    for seat, dig in (("0", "1 f3"), ("1", "1 a1")):
        whose.select_option(seat)
        expect(desktop.locator("[data-dig]")).to_have_attribute("data-dig", dig)


@pytest.mark.slow
def test_solo_play_keeps_a_best_score_for_each_sheet(desktop):
    best = {}
    for name in ("Ceres", "Vesta", "Vesta"):
        open_table(desktop, "galactic", ("Ann",), seed=None, options={"sheets": name})
        wait_turn(desktop)
        autoplay(desktop)
        expect(desktop.locator(".result")).to_be_visible()
        best[name] = max(best.get(name, 0), sum(live(desktop)["view"]["mines"][0]["points"]))
    desktop.goto("/daily/galactic")
    expect(desktop.locator(".parts dd")).to_have_count(2)
    shown = sorted(map(int, desktop.locator(".parts dd").all_text_contents()))
    assert shown == sorted(best.values())
    expect(desktop.locator(".parts div", has_text="Vesta").locator("dd")).to_have_text(
        str(best["Vesta"])
    )


def test_a_hint_is_shown_on_the_asteroid(desktop):
    at_the_mine(desktop)
    take(desktop, "choose blue 2")
    desktop.keyboard.press("h")
    squares = desktop.locator(".galactic-ghost-hinted").get_attribute("data-squares")
    assert f"dig {squares}" in offers(desktop)
    expect(desktop.locator(".galactic-ghost-fits")).to_have_attribute("data-squares", squares)


def test_the_guided_game_teaches_each_step_and_hides_nothing_on_a_small_phone(device):
    page = device(SMALL_PHONE)
    page.goto("/learn/galactic")
    button(page, "Got it").tap()
    expect(page.locator("[data-tip='galactic.tip.roll']")).to_be_visible()
    page.locator("[data-pattern]").first.tap()
    expect(page.locator("[data-tip='galactic.tip.first']")).to_be_visible()
    assert cell(page, "e5").bounding_box()["width"] >= 18
    assert_fits(page)

    needed = page.locator(".galactic-controls button, .galactic-asteroid")
    cell(page, "e5").tap()
    button(page, "Dig").tap(force=True)
    expect_refusal(page, "open edge")
    assert_apart(page.locator(".refusal"), needed)
    button(page, "Hint").tap()
    expect(page.locator(".galactic-ghost-hinted")).to_be_attached()
    assert_apart(page.locator(".hints"), needed)

"""The review of a finished game, and playing on from one of its turning points."""

import json
import re

from playwright.sync_api import expect

import gemtable
import magpie
from gemtable import Record
from tests.browser.pages import (
    SMALL_PHONE,
    assert_accessible,
    assert_apart,
    assert_fits,
    button,
    confirm,
    open_table,
    wait_turn,
)
from tests.galactic.positions import edition, sheet

# South carries 9 against nothing, so flying home wins; it rolls instead, and is lucky.
RISKY = Record(
    magpie.SPEC.build(2, {"format": 1, "game": "magpie", "die": [0, 9]}, {"turns": 1}),
    [(0, "roll"), (-1, "die 0"), (1, "roll"), (-1, "die 9"), (1, "roll"), (-1, "die 9")],
    ["North", "South"],
).dumps()


def open_record(page, text):
    page.goto("/replay")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_a_review_shows_the_better_move_and_plays_on_without_touching_the_game(page):
    table = open_table(page, "magpie", seats=("North", "South"), record=RISKY)
    button(page, "home").click()
    confirm(page)
    page.get_by_role("link", name="Review").click()
    mistake = page.get_by_role("button", name="South missed a better move")
    expect(mistake).to_contain_text("Played: roll.Better: home.")
    south = page.locator(".review-seats li", has_text="South")
    expect(south).to_contain_text("18 pts")
    expect(south).to_contain_text("with 1 mistake in 1.")
    expect(south).to_contain_text("With even luck")
    expect(page.get_by_role("heading", name="South wins")).to_be_visible()
    assert_fits(page, scrolls=True)
    assert_accessible(page)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("slider").fill("3")
    button(page, "Play on from here").click()
    wait_turn(page)
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("3")
    assert not [url for url in asked if url.endswith("/api/review")]
    expect(page.get_by_role("link", name="The game")).to_have_attribute("href", f"/t/{table}")

    mistake.click()
    button(page, "Play on from here").click()
    assert [offer["text"] for offer in wait_turn(page)["offers"]] == ["roll", "home"]
    assert table not in page.url
    original = page.request.get(f"/api/tables/{table}/record").json()
    assert original["events"] == [*json.loads(RISKY)["events"], [1, "home"]]


def test_any_record_is_reviewed_in_words_and_both_moves_are_drawn_on_the_board(phone):
    game = gemtable.load("galactic", 1, edition(sheet("Di< Di\n..  ..\n..< .."), rounds=1))
    events = [(-1, "blue 1"), (-1, "white 2"), (0, "choose blue 1"), (0, "dig a3")]
    open_record(phone, Record(game, events).dumps())
    button(phone, "Menu").click()
    button(phone, "Review").click()
    phone.get_by_role("button", name="Played: Dig a3.").click()
    expect(phone.locator(".review-caption")).to_contain_text("Better: Dig a1. Collects Diamond")
    expect(phone.locator(".galactic-ghost-hinted")).to_have_attribute("data-squares", "a1")
    expect(phone.locator(".galactic-ghost-hinted")).to_be_in_viewport()
    expect(phone.locator(".galactic-ghost.played")).to_have_attribute("data-squares", "a3")


def test_a_review_that_fails_is_tried_again_and_says_if_it_was_hurried(device):
    page = device(tolerate=["ERR_FAILED"])
    ended = json.loads(RISKY)
    ended["events"].append([1, "home"])
    open_record(page, json.dumps(ended))
    page.route("**/api/review", lambda route: route.abort(), times=1)
    button(page, "Menu").click()
    button(page, "Review").click()
    expect(page.locator(".review-waiting").get_by_role("alert")).to_be_visible()

    def hurry(route):
        route.fulfill(body=re.sub(r'"depth": ?"full"', '"depth":"shallow"', route.fetch().text()))

    page.route("**/api/review", hurry)
    button(page, "Try again").click()
    expect(page.locator(".review-summary")).to_contain_text("the coach looked less deeply")


def test_a_replay_speaks_in_sentences_names_stand_ins_and_keeps_its_place(phone):
    notes = {"stand_ins": [{"seat": 0, "why": "clock", "bot": "normal", "events": [2]}]}
    events = [(0, "place b1"), (0, "place c1"), (0, "place d1")]
    open_record(phone, Record(gemtable.load("gemlok"), events, ["Ann", "Bo"], notes).dumps())
    caption = phone.locator(".replay-bar .prompt")
    button(phone, "Step forward").click()
    expect(caption).to_have_text("Ann stands a pawn on b1.")
    button(phone, "Step forward").click()
    by_a_bot = re.compile(r".*\bbot\b.* Ann stands a pawn on c1\.")
    expect(caption).to_have_text(by_a_bot)
    phone.wait_for_url("**/replay?at=2")
    phone.reload()
    expect(caption).to_have_text(by_a_bot)


def test_hints_leave_galactics_controls_in_sight_on_a_small_phone(device):
    page = device(SMALL_PHONE)
    open_table(page, "galactic", seats=("Ann",))
    button(page, "Hint").click()
    expect(page.locator(".hints-words")).to_contain_text("Pick")
    button(page, "Play it").click()
    expect(page.locator(".hints-words")).to_contain_text("Dig")
    assert_apart(page.locator(".hints"), page.locator(".board button:visible"))
    assert_accessible(page)

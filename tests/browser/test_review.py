"""The review of a finished game, and playing on from one of its turning points."""

import json

from playwright.sync_api import expect

import gemtable
import magpie
from gemtable import Record
from tests.browser.pages import (
    assert_accessible,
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


def test_a_review_shows_the_better_move_and_plays_on_without_touching_the_game(page):
    table = open_table(page, "magpie", seats=("North", "South"), record=RISKY)
    button(page, "home").click()
    confirm(page)
    page.get_by_role("link", name="Review").click()
    mistake = page.get_by_role("button", name="South missed a better move")
    expect(mistake).to_contain_text("Played: roll.Better: home.")
    expect(page.get_by_role("row", name="South")).to_contain_text("1 of 1")
    assert_fits(page, scrolls=True)
    assert_accessible(page)

    mistake.click()
    button(page, "Play on from here").click()
    assert [offer["text"] for offer in wait_turn(page)["offers"]] == ["roll", "home"]
    assert table not in page.url
    original = page.request.get(f"/api/tables/{table}/record").json()
    assert original["events"] == [*json.loads(RISKY)["events"], [1, "home"]]


def test_any_record_is_reviewed_in_words_and_the_better_move_is_drawn_on_the_board(phone):
    game = gemtable.load("galactic", 1, edition(sheet("Di< Di\n..  ..\n..< .."), rounds=1))
    events = [(-1, "blue 1"), (-1, "white 2"), (0, "choose blue 1"), (0, "dig a3")]
    phone.goto("/replay")
    file = {"name": "game.json", "mimeType": "application/json"}
    file["buffer"] = Record(game, events).dumps().encode()
    phone.locator("input[type=file]").set_input_files(file)
    button(phone, "Menu").click()
    button(phone, "Review").click()
    phone.get_by_role("button", name="Played: Dig a3.").click()
    expect(phone.locator(".review-caption")).to_contain_text("Better: Dig a1. Collects Diamond")
    expect(phone.locator(".galactic-ghost-hinted")).to_have_attribute("data-squares", "a1")
    expect(phone.locator(".galactic-ghost-hinted")).to_be_in_viewport()

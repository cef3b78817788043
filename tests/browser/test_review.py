"""The review of a finished game, and playing on from one of its turning points."""

import json

from playwright.sync_api import expect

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
    expect(mistake).to_contain_text("Better was “home”")
    expect(page.get_by_role("row", name="South")).to_contain_text("1 of 1")
    assert_fits(page, scrolls=True)
    assert_accessible(page)

    mistake.click()
    button(page, "Play on from here").click()
    assert [offer["text"] for offer in wait_turn(page)["offers"]] == ["roll", "home"]
    assert table not in page.url
    original = page.request.get(f"/api/tables/{table}/record").json()
    assert original["events"] == [*json.loads(RISKY)["events"], [1, "home"]]


def test_any_record_can_be_reviewed(desktop):
    desktop.goto("/replay")
    ended = RISKY.replace('"die 9"]\n', '"die 0"]\n')
    file = {"name": "game.json", "mimeType": "application/json", "buffer": ended.encode()}
    desktop.locator("input[type=file]").set_input_files(file)
    button(desktop, "Menu").click()
    button(desktop, "Review").click()
    expect(desktop.get_by_role("heading", name="Winning chances")).to_be_visible()

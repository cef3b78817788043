"""House rules in the forms, and what the forms say of the expert's weights."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, button, wait_turn


def test_a_households_rules_are_under_one_fold_and_come_back(phone):
    phone.goto("/new/pyramid")
    expect(phone.get_by_label("No stopping")).to_be_hidden()
    phone.get_by_text("House rules", exact=True).click()
    phone.get_by_label("The game ends").select_option("rounds")
    phone.get_by_role("spinbutton", name="Rounds").fill("3")
    phone.get_by_label("Only the best pyramid scores").check()
    assert_fits(phone, scrolls=True)
    assert_accessible(phone)
    button(phone, "Start").click()
    table = wait_turn(phone)["table"]
    chosen = {"ending": "rounds", "rounds": 3, "best_pyramid": True}
    assert (table["options"].items() >= chosen.items(), table["edition"]) == (True, "Even")
    expect(phone.get_by_text("Round 1 of 3")).to_be_visible()

    for page in ("new", "print"):
        phone.goto(f"/{page}/pyramid")
        expect(phone.get_by_text("House rules: 3 changed")).to_be_visible()


def test_the_form_says_which_weights_the_expert_uses(desktop):
    for game, words in (("hens", "weights that come with"), ("magpie", "has no weights")):
        desktop.goto(f"/new/{game}")
        desktop.get_by_label("Who plays seat 2").select_option("bot:expert")
        expect(desktop.get_by_text(words)).to_be_visible()


@pytest.mark.slow
def test_the_editor_trains_a_changed_edition_and_no_built_in_one(desktop):
    desktop.goto("/edit/galactic")
    button(desktop, "Train").click()
    expect(desktop.get_by_text("has its weights already")).to_be_visible()
    desktop.keyboard.press("Escape")
    button(desktop, "Tracks").click()
    desktop.get_by_role("spinbutton", name="Rounds").fill("5")
    desktop.keyboard.press("Tab")
    button(desktop, "Train").click()
    expect(desktop.get_by_text("Ceres: after")).to_be_visible(timeout=170_000)

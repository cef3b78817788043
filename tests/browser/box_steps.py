"""Steps on the score pads and in the editors."""

import tomllib

from playwright.sync_api import expect

from gemtable.games import find
from tests.browser.pages import assert_accessible, assert_fits, button


def press(page, *names):
    for name in names:
        button(page, name).click()


def expect_totals(page, *totals):
    expect(page.locator(".box-totals strong")).to_have_text([str(total) for total in totals])


def expect_valid(page):
    expect(page.locator(".box-side")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator(".box-status")).to_contain_text("can be played")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def saved_file(page, game):
    expect_valid(page)
    return find(game).read_edition(tomllib.loads(downloaded(page, "File").decode()))


def cell(page, name):
    return page.locator(f"[data-cell='{name}']").first


def assert_sound(page):
    assert_fits(page, scrolls=True)
    assert_accessible(page)


def type_in(box, text):
    box.fill(str(text))
    box.press("Enter")


def set_players(page, *counts):
    press(page, "Players and options")
    for count in counts:
        type_in(page.get_by_role("spinbutton", name="Players"), count)
    press(page, "Done")


def name_box(page):
    return page.get_by_label("The edition's name")


def save(page):
    press(page, "Save")
    expect(button(page, "Saved")).to_be_visible()


def said(page):
    """The mistakes that stand beside their controls."""
    return page.locator(".box-said")


def on_server(page, kind):
    return [one for one in page.request.get("/api/shelf").json()["items"] if one["kind"] == kind]

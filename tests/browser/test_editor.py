"""The edition editor and the print page."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gemtable.games import BUILT_IN, find
from tests.box.samples import UNLIKE_OURS, standard
from tests.browser.box_steps import (
    assert_sound,
    cell,
    downloaded,
    expect_valid,
    name_box,
    on_server,
    press,
    said,
    save,
    saved_file,
    type_in,
)
from tests.browser.pages import DESKTOP, PHONE, button, live
from tests.effort import slow_but


@pytest.mark.slow
def test_the_print_page_previews_and_downloads_what_was_chosen(desktop):
    desktop.goto("/print/galactic")
    desktop.get_by_label("Dig sheet", exact=True).select_option("Juno")
    desktop.get_by_label("Roll sheet", exact=True).select_option("Pulsar")
    desktop.get_by_label("Paper").select_option("letter")
    desktop.get_by_label("Names").fill("Lee, Ann\nИван\n")
    expect(desktop.locator(".box-pages img")).to_have_count(5)
    assert_sound(desktop)
    pages = PdfReader(io.BytesIO(downloaded(desktop, "Download the PDF"))).pages
    assert [round(page.mediabox.height) for page in pages] == [792] * 5
    texts = [page.extract_text() for page in pages]
    assert "Lee, Ann" in texts[1]
    assert [text[:14] for text in texts[1:4]] == ["Dig sheet: Jun"] * 2 + ["Roll sheet: Pu"]


def test_a_painted_board_is_shared_saved_and_played(desktop, device):
    desktop.goto("/edit/gemlok")
    expect_valid(desktop)
    picture = desktop.locator(".box-picture").get_attribute("src")
    cell(desktop, "a14").drag_to(cell(desktop, "d14"))
    expect(desktop.locator(".box-picture")).not_to_have_attribute("src", picture)
    press(desktop, "Dice")
    cell(desktop, "g9").click()
    name_box(desktop).fill("Ours")
    edition = saved_file(desktop, "gemlok")
    assert edition["board"].startswith("9 9 9 9 . ")
    assert edition["dice"][0]["patterns"][0] == "N N NE"

    press(desktop, "Share")
    friend = device(DESKTOP)
    friend.goto("/edit/gemlok")
    name_box(friend).fill("Half done")
    press(friend, "Clear the board")
    expect(said(friend)).to_contain_text("The board needs a gem")
    friend.goto(desktop.locator(".copy-link input").input_value())
    expect(cell(friend, "d14")).to_have_attribute("aria-label", "d14: Diamond, 9")
    press(friend, "Open")
    expect(friend.get_by_role("region", name="Drafts that were not")).to_contain_text("Half done")
    press(friend, "Close")
    save(friend)
    press(friend, "Play")
    friend.locator("button[type=submit]").click()
    friend.wait_for_selector(".bar")
    assert live(friend)["components"]["gems"][-14:-9] == [9, 9, 9, 9, 0]


@pytest.mark.slow
def test_the_galactic_editor_names_a_mistake_and_generates_a_sheet(desktop):
    desktop.goto("/edit/galactic")
    press(desktop, "Boulder")
    cell(desktop, "a1").click()
    expect(said(desktop)).to_contain_text("Ceres: The boulder at a1 needs rock or elements")
    expect(desktop.locator(".box-wrong-square")).to_have_count(1)
    expect(button(desktop, "Play")).to_be_disabled()
    press(desktop, "Undo")
    desktop.get_by_role("button", name="Gold, ").click()
    cell(desktop, "Bonus for 1").click()
    desktop.get_by_label("Seed").fill("7")
    press(desktop, "Generate from seed")
    expect(button(desktop, "Asteroid 7")).to_be_visible()
    press(desktop, "Roll sheets")
    cell(desktop, "h5").click()
    edition, standard = saved_file(desktop, "galactic"), find("galactic").read_edition()
    assert edition["dig_sheets"][0]["rows"][0] == standard["dig_sheets"][0]["rows"][0] + " Go"
    assert edition["dig_sheets"][-1]["name"] == "Asteroid 7"
    assert edition["roll_sheets"][0]["blue"]["1"].count("#") == 6


def test_the_pyramid_and_hens_editors_change_cards_and_eggs(phone):
    phone.goto("/edit/pyramid")
    phone.get_by_role("group", name="Group 1").get_by_role("button", name="Blue").click()
    assert saved_file(phone, "pyramid")["cards"]["deck"][0].startswith("rb1")
    phone.goto("/edit/hens")
    press(phone, "Decorations: one more", "Score table")
    phone.get_by_label("Ruby: × 5").fill("12")
    phone.keyboard.press("Enter")
    edition = saved_file(phone, "hens")
    assert (len(edition["egg"]), edition["gems"]["ruby"]["points"]) == (8, [4, 6, 8, 12])


@pytest.mark.parametrize("game", slow_but("hens", BUILT_IN))
def test_every_section_of_the_editor_shows_an_odd_edition_from_a_file(phone, game):
    phone.goto(f"/edit/{game}")
    press(phone, "Open")
    content = json.dumps(UNLIKE_OURS[f"{game}-small"] | {"name": "Odd"}).encode("utf-16")
    file = {"name": "odd.json", "mimeType": "application/json", "buffer": content}
    phone.locator("input[type=file]").set_input_files(file)
    expect(name_box(phone)).to_have_value("Odd")
    for tab in phone.locator(".box-top .box-pick").all():
        tab.click()
        expect_valid(phone)
        assert_sound(phone)


def test_a_damaged_link_is_explained(phone):
    phone.goto("/edit/hens#edition=eJyrVkrL")
    expect(phone.get_by_text("This link is damaged")).to_be_visible()


def test_saving_never_replaces_another_edition_unasked(phone):
    phone.goto("/edit/hens")
    for name in ("My edition", "My edition 2"):
        press(phone, "Open", "Start from the standard edition")
        save(phone)
        expect(name_box(phone)).to_have_value(name)
    name_box(phone).fill("my edition")
    press(phone, "Decorations: one more", "Save", "Keep both, and call this one “my edition 3”")
    press(phone, "Decorations: one more")
    save(phone)
    press(phone, "Open")
    expect(phone.locator(".box-saved")).to_have_count(3)


def test_saved_is_said_only_of_what_is_kept_somewhere(device):
    phone = device(PHONE, tolerate=["Failed to load resource"])
    phone.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    phone.route("**/api/shelf", lambda route: route.abort())
    phone.goto("/edit/pyramid")
    press(phone, "Save")
    expect(phone.get_by_role("alert").first).to_contain_text("This is not saved")
    expect(button(phone, "Saved")).to_have_count(0)
    phone.unroute("**/api/shelf")
    name_box(phone).fill("My edition ")
    expect(button(phone, "Saved")).to_be_visible()
    expect(phone.get_by_text("This is not saved")).to_have_count(0)
    assert [one["value"]["edition"]["name"] for one in on_server(phone, "edition")] == [
        "My edition"
    ]


def test_a_number_that_does_not_fit_is_refused_in_words(phone):
    phone.goto("/edit/hens")
    press(phone, "Score table")
    type_in(phone.get_by_label("Pink: In egg"), 3)
    expect(phone.get_by_role("tooltip")).to_contain_text("“3” does not fit here, so it stays -2")
    expect(phone.get_by_label("Pink: In egg")).to_have_value("-2")


@pytest.mark.slow
def test_a_mistake_is_said_in_the_editors_words_and_its_sheet_is_the_one_played(phone):
    phone.goto("/edit/galactic")
    press(phone, "Blank sheet", "Way in")
    for _ in range(2):
        cell(phone, "a1").click()
    press(phone, "Roll sheets", "Pulsar")
    phone.get_by_role("button", name="Blank sheet: There is no way in. Pick the brush").click()
    expect(said(phone)).to_be_in_viewport()
    assert_sound(phone)
    press(phone, "Juno", "Columns: fewer", "Columns: more")
    phone.get_by_role("group", name="Sheets").get_by_role("button", name="Blank sheet").click()
    press(phone, "Delete", "Juno")
    assert saved_file(phone, "galactic")["dig_sheets"] == standard("galactic")["dig_sheets"]
    press(phone, "Print")
    expect(phone.get_by_label("Dig sheet", exact=True)).to_have_value("Juno")
    expect(phone.get_by_label("Roll sheet", exact=True)).to_have_value("Pulsar")
    phone.go_back()
    press(phone, "Juno", "Play")
    phone.locator("button[type=submit]").click()
    phone.wait_for_selector(".bar")
    assert "Juno" in json.dumps(live(phone)["components"])


def test_the_test_button_reports_on_the_draft_beside_its_original(phone):
    rows = [{"label": "length", "values": ["18.0", "12.5"], "changed": True}]
    report = {"games": 80, "findings": [{"text": "<b>It falls.", "warns": True}], "figures": rows}
    lines = [{"progress": [0.5]}, {"result": {**report, "html": "whole"}}]
    asked = []

    def answer(route):
        asked.append(route.request.post_data_json)
        route.fulfill(body="".join(f"{json.dumps(line)}\n" for line in lines))

    phone.route("**/api/box/pyramid/test", answer)
    phone.goto("/edit/pyramid")
    button(phone, "Test").click()
    expect(phone.locator(".trial-changed")).to_have_text("Length18.012.5")
    expect(phone.locator("dialog .problem")).to_have_text("<b>It falls.")
    assert (asked[0]["edition"]["game"], asked[0]["original"]) == ("pyramid", None)

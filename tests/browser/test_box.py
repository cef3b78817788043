"""The score pads, their dice and timer, the print page and the edition editor."""

import io
import json
import tomllib

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gemtable.games import BUILT_IN, find
from tests.box.samples import UNLIKE_OURS, scored
from tests.browser.pages import DESKTOP, assert_accessible, assert_fits, button, live


def press(page, *names):
    for name in names:
        button(page, name).click()


def expect_totals(page, *totals):
    expect(page.locator(".box-totals strong")).to_have_text([str(total) for total in totals])


def expect_valid(page):
    expect(page.locator("figure[aria-busy=false]")).to_contain_text("can be played")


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


def test_the_galactic_pad_multiplies_corrects_and_survives_a_reload(phone):
    phone.goto("/pad/galactic")
    press(phone, "Gold 5: 10", "Space Pearls 2: 2")
    expect(phone.locator(".box-bottom")).to_contain_text("Space Pearls need the element")
    press(phone, "× Getterite")
    for place, number in enumerate("15232", 1):
        phone.get_by_label(f"Getterite {place}").select_option(number)
    expect_totals(phone, 10 + 17 + 10)
    expect(phone.locator(".box-sums")).to_contain_text("2 × 5 Getterite")
    press(phone, "Gold 5: 10")
    expect_totals(phone, 11 + 17 + 10)
    phone.reload()
    expect_totals(phone, 38)
    assert_sound(phone)
    assert scored("galactic", downloaded(phone, "Tally file"))["total"] == [38]
    press(phone, "Undo")
    expect_totals(phone, 37)


def test_the_hens_pad_refuses_mixed_gems_by_name(phone):
    phone.goto("/pad/hens")
    press(phone, "Ruby", "Gold")
    expect(phone.locator(".box-bottom")).to_contain_text("gold and ruby mixed")
    press(phone, "Take out the last gem", "Pink")
    phone.locator(".hens-beside").click()
    press(phone, "Pink")
    expect_totals(phone, 4 - 2 + 1)
    assert_sound(phone)


def test_the_gemlok_pad_keeps_rounds_teams_and_a_series(phone):
    phone.goto("/pad/gemlok")
    press(phone, "Players and options")
    phone.get_by_role("spinbutton", name="Players").fill("4")
    phone.get_by_label("Player 1").fill("=Zoë")
    phone.get_by_label("Two teams").check()
    assert_sound(phone)
    press(phone, "Done", "Diamond, 9", "Ruby, 7", "Jade, 5", "Remove Ruby, 7")
    phone.get_by_role("spinbutton", name="Full rounds played").fill("10")
    phone.locator(".box-totals button").nth(2).click()
    expect(phone.locator(".box-notes")).to_contain_text("may now declare the end")
    press(phone, "Start the next game", "Emerald, 8")
    expect_totals(phone, 14, 0, 8, 0)
    expect(phone.locator(".box-notes")).to_contain_text("=Zoë and Player 3 have 22 together.")
    assert "'=Zoë,14,0,14" in downloaded(phone, "Scores as CSV").decode("utf-8-sig")
    assert_sound(phone)


def test_the_pyramid_pad_gives_the_notice_and_lets_a_turn_be_corrected(phone):
    phone.goto("/pad/pyramid")
    press(phone, *["Red: one more"] * 4, *["1 colour"] * 4, "Next turn")
    expect(phone.locator(".box-notes")).to_contain_text("Player 2 is 30 or more behind")
    press(phone, "Green: one more", "1 colour")
    expect_totals(phone, 32, 10)
    assert_sound(phone)
    press(phone, "Correct turn 1")
    button(phone, "Remove 1 colour").first.click()
    expect_totals(phone, 25, 7)
    phone.get_by_label("The game is over").check()
    expect_totals(phone, 35, 17)


def test_the_dice_roll_and_are_still_there_after_a_reload(desktop):
    desktop.goto("/pad/galactic")
    press(desktop, "Dice", *["Roll"] * 9)
    expect(button(desktop, "Roll")).to_be_disabled()
    desktop.reload()
    expect(desktop.get_by_role("heading", name="Round 9 of 9")).to_be_visible()
    dice = [
        die.get_attribute("aria-label") for die in desktop.locator(".galactic-rolled .piece").all()
    ]
    marked = desktop.locator("[aria-current=true] .piece").all()
    assert [die.get_attribute("aria-label") for die in marked] == dice
    assert_sound(desktop)

    desktop.goto("/pad/gemlok")
    press(desktop, "Dice")
    first = desktop.locator(".gemlok-dice-pair button").first
    for _ in range(30):
        press(desktop, "Roll")
        if first.get_attribute("aria-label") != "Die 1: N N":
            break
    expect(first).not_to_have_attribute("aria-label", "Die 1: N N")


def test_the_timer_runs_for_twenty_seconds(phone):
    phone.clock.install()
    phone.goto("/pad/hens")
    press(phone, "Timer")
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 600"))
    press(phone, "Start")
    phone.clock.run_for(19_500)
    expect(phone.get_by_role("heading", name="Roll!")).to_be_visible()
    phone.clock.run_for(2000)
    expect(phone.get_by_role("heading", name="Time is up!")).to_be_visible()


def test_the_print_page_previews_and_downloads_what_was_chosen(desktop):
    desktop.goto("/print/galactic")
    desktop.get_by_label("Roll sheets").uncheck()
    desktop.get_by_label("Paper").select_option("letter")
    desktop.get_by_label("Names").fill("Ann, Иван")
    expect(desktop.locator(".box-pages img")).to_have_count(3)
    assert_sound(desktop)
    pages = PdfReader(io.BytesIO(downloaded(desktop, "Download the PDF"))).pages
    assert [round(page.mediabox.height) for page in pages] == [792] * 3


def test_a_painted_board_is_shared_saved_and_played(desktop, device):
    desktop.goto("/edit/gemlok")
    expect_valid(desktop)
    picture = desktop.locator(".box-picture").get_attribute("src")
    cell(desktop, "a14").drag_to(cell(desktop, "d14"))
    expect(desktop.locator(".box-picture")).not_to_have_attribute("src", picture)
    press(desktop, "Dice")
    cell(desktop, "g9").click()
    desktop.get_by_label("The edition's name").fill("Ours")
    edition = saved_file(desktop, "gemlok")
    assert edition["board"].startswith("9 9 9 9 . ")
    assert edition["dice"][0]["patterns"][0] == "N N NE"

    press(desktop, "Share")
    friend = device(DESKTOP)
    friend.goto(desktop.locator(".copy-link input").input_value())
    expect(cell(friend, "d14")).to_have_attribute("aria-label", "d14: Diamond, 9")
    press(friend, "Save")
    expect(button(friend, "Saved")).to_be_visible()
    press(friend, "Play")
    friend.locator("button[type=submit]").click()
    friend.wait_for_selector(".bar")
    assert live(friend)["components"]["gems"][-14:-9] == [9, 9, 9, 9, 0]


def test_the_galactic_editor_names_a_mistake_and_generates_a_sheet(desktop):
    desktop.goto("/edit/galactic")
    press(desktop, "Boulder")
    cell(desktop, "a1").click()
    expect(desktop.locator(".box-bottom")).to_contain_text("a1")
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


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_section_of_the_editor_shows_an_odd_edition_from_a_file(phone, game):
    phone.goto(f"/edit/{game}")
    press(phone, "Open")
    content = json.dumps(UNLIKE_OURS[f"{game}-small"] | {"name": "Odd"}).encode("utf-16")
    file = {"name": "odd.json", "mimeType": "application/json", "buffer": content}
    phone.locator("input[type=file]").set_input_files(file)
    expect(phone.get_by_label("The edition's name")).to_have_value("Odd")
    for tab in phone.locator(".box-top .box-pick").all():
        tab.click()
        expect_valid(phone)
        assert_sound(phone)


def test_a_damaged_link_is_explained(phone):
    phone.goto("/edit/hens#edition=eJyrVkrL")
    expect(phone.get_by_text("This link is damaged")).to_be_visible()

"""One device at a table: from the home page to the final score and what follows it."""

import json
import re

import pytest
from playwright.sync_api import expect

import gemtable
from gemtable.games import BUILT_IN
from tests.browser.magpie import finish, gather, open_magpie
from tests.browser.pages import (
    announced,
    assert_accessible,
    assert_fits,
    button,
    confirm,
    live,
    settle,
    wait_turn,
)


def test_two_clicks_lead_from_the_home_page_to_a_game_against_a_bot(page):
    page.goto("/")
    page.get_by_role("link", name="Play Magpie").click()
    button(page, "Start").click()
    assert [seat["kind"] for seat in wait_turn(page)["seats"]] == ["person", "bot"]
    expect(page).to_have_title("● Your turn · Magpie · gemtable")
    assert_fits(page)


def test_the_form_makes_the_table_that_it_shows(desktop):
    desktop.goto("/new/magpie")
    button(desktop, "Players: more").click()
    desktop.get_by_label("Name for seat 1").fill("Ann")
    desktop.get_by_label("Who plays seat 2").select_option("here")
    desktop.get_by_label("Who plays seat 3").select_option("bot:easy")
    desktop.get_by_role("spinbutton", name="Turns").fill("20")
    desktop.get_by_text("More settings").click()
    desktop.get_by_label("Hints").uncheck()
    desktop.get_by_label("Turn clock").select_option("300")
    desktop.get_by_label("Random seed").fill("owl")
    desktop.get_by_role("link", name="Rules", exact=True).click()
    expect(button(desktop, "Start")).to_have_count(0)
    desktop.go_back()
    expect(desktop.get_by_label("Random seed")).to_have_value("owl")
    button(desktop, "Start").click()
    table = wait_turn(desktop)
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [
        ("Ann", None),
        ("", None),
        ("", "easy"),
    ]
    assert table["table"]["options"] == {"turns": 20}
    expect(button(desktop, "Hint")).to_have_count(0)
    expect(desktop.get_by_text("Chosen seed")).to_be_visible()
    expect(desktop.locator(".turn-clock")).to_have_text(re.compile(r"[45]:\d\d"))


@pytest.mark.slow
def test_the_form_takes_an_edition_from_a_file_and_refuses_a_wrong_one(device, tmp_path):
    page = device(tolerate=["status of 4"])
    game = BUILT_IN[0]
    edition = tmp_path / "ours.json"
    page.goto(f"/new/{game}")
    page.get_by_text("More settings").click()
    data = {**gemtable.load(game).edition, "name": "Attic copy"}
    edition.write_text(json.dumps({**data, "bord": 1}))
    page.locator("input[type=file]").set_input_files(edition)
    expect(page.get_by_role("alert")).to_contain_text("bord")
    edition.write_text(json.dumps(data))
    page.locator("input[type=file]").set_input_files(edition)
    expect(page.locator("option:checked", has_text="Attic copy")).to_have_count(1)
    button(page, "Start").click()
    assert wait_turn(page)["table"]["edition"] == "Attic copy"


def test_a_slip_is_taken_back_but_not_across_a_roll(phone):
    open_magpie(phone)
    gather(phone)
    expect(button(phone, "Take back")).to_have_count(0)
    button(phone, "home").click()
    expect(phone.locator(".seat-score").first).not_to_have_text("0")
    phone.reload()
    button(phone, "Take back").click()
    expect(phone.locator(".seat-score").first).to_have_text("0")
    expect(button(phone, "Confirm")).to_have_count(0)
    expect(button(phone, "roll")).to_be_visible()


def test_the_keyboard_plays_a_turn_and_each_event_is_announced_once(desktop):
    open_magpie(desktop, ("Ann", "Bo"))
    for text in ("roll", "home"):
        button(desktop, text).press("Enter")
        settle(desktop)
    desktop.keyboard.press("c")
    expect(desktop.locator("#announcer p").last).to_contain_text("Bo")
    heard = " ".join(announced(desktop))
    assert [heard.count(words) for words in ("Ann: roll", "Chance: die", "Ann: home")] == [1, 1, 1]


def test_a_hint_shows_on_the_board_and_can_be_played(phone):
    open_magpie(phone)
    gather(phone)
    before = live(phone)["version"]
    button(phone, "Hint").click()
    expect(phone.locator(".hints-tabs button")).to_have_count(2)
    phone.locator(".hints-tabs button").last.click()
    hinted = phone.locator(".board .hinted").inner_text()
    expect(phone.locator(".hints-words")).to_contain_text(f"{hinted}: ")
    assert_accessible(phone)
    button(phone, "Play it").click()
    settle(phone)
    assert live(phone)["version"] != before
    assert f"Ann: {hinted}" in " ".join(announced(phone)[1:])


@pytest.mark.slow
def test_a_series_adds_up_its_games(phone):
    open_magpie(phone, ("Ann", "Bo"), series=2)
    finish(phone)
    first = live(phone)["scores"]
    expect(phone.locator(".result")).to_contain_text("matches its hash")
    button(phone, "Next game").click()
    expect(phone.locator(".result")).to_have_count(0)
    finish(phone)
    second = live(phone)["scores"]
    rows = [[a, b, a + b] for a, b in zip(first, second, strict=True)]
    expect(phone.locator(".series td")).to_have_text([str(n) for row in rows for n in row])
    expect(phone.locator(".result-banner")).to_contain_text("the series")
    assert_accessible(phone)


@pytest.mark.slow
def test_a_seed_that_is_not_the_promised_one_is_called_out(desktop):
    table = open_magpie(desktop)
    promise = json.dumps({"format": 1, "value": [[table, "0" * 64]]})
    desktop.evaluate("(text) => localStorage.setItem('gemtable.dice', text)", promise)
    desktop.reload()
    finish(desktop)
    expect(desktop.locator(".result")).to_contain_text("does not match")


@pytest.mark.slow
def test_a_downloaded_record_replays_and_a_damaged_one_is_refused(device, tmp_path):
    page = device(tolerate=["status of 4"])
    open_magpie(page)
    finish(page)
    scores = live(page)["scores"]
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    record = json.loads(download.value.path().read_text("utf-8"))
    damaged = tmp_path / "damaged.json"
    damaged.write_text(json.dumps({**record, "events": [[0, "home"]]}))

    page.goto("/replay")
    page.locator("input[type=file]").set_input_files(damaged)
    expect(page.get_by_role("alert")).to_contain_text("event 1 ('home')", ignore_case=True)
    page.locator("input[type=file]").set_input_files(download.value.path())
    button(page, "Step forward").click()
    expect(page.locator(".prompt")).to_have_text("Ann: roll")
    page.keyboard.press("End")
    expect(page.locator(".seat-score")).to_have_text([str(score) for score in scores])
    assert_accessible(page)

    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    button(page, "Menu").click()
    button(page, "Play on from here").click()
    assert wait_turn(page)["table"]["first_event"] == 2


@pytest.mark.slow
def test_the_home_page_lists_only_the_visitors_own_games(phone, desktop):
    open_magpie(phone)
    finish(phone)
    open_magpie(phone, ("Ann", "Bo"))
    gather(phone)
    button(phone, "home").click()
    confirm(phone)
    phone.goto("/")
    desktop.goto("/")
    expect(phone.get_by_role("region", name="Carry on")).to_contain_text("Ann, Bo")
    assert_accessible(phone)
    expect(desktop.get_by_role("link", name="Play Magpie")).to_be_visible()
    expect(desktop.locator(".table-row")).to_have_count(0)

    phone.get_by_role("region", name="Finished games").get_by_role("button").click()
    button(phone, "Delete").click()
    expect(phone.locator(".table-row")).to_have_count(1)
    phone.reload()
    expect(phone.locator(".table-row")).to_have_count(1)

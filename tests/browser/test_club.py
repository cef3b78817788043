"""A small club night, and a player's progress and puzzles, in browsers."""

import random
import re

import pytest
from playwright.sync_api import expect

from gemtable.games import BUILT_IN
from tests.browser import magpie
from tests.browser.anybody import next_spot
from tests.browser.fingers import touch
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, assert_fits, autoplay, button
from tests.effort import slow_but

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}


def open_night(organiser, game, names, device, size):
    organiser.goto("/")
    organiser.get_by_role("link", name="Club night").click()
    organiser.get_by_label("Game", exact=True).select_option(game)
    organiser.get_by_label("People at a table", exact=True).fill(str(size))
    organiser.get_by_label("Season").fill("Winter")
    button(organiser, "Open the club night").click()
    code = organiser.locator(".club-welcome .code").inner_text()
    phones = [device(PHONE) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.goto(f"/join/{code.lower()}")
        phone.get_by_label("Your name").fill(name)
        button(phone, "Join").click()
        expect(phone.get_by_role("status").first).to_contain_text(f"{name} is in")
    return code, phones


def test_phones_go_to_their_tables_round_after_round_and_the_television_follows(device):
    organiser, television = device(DESKTOP), device(TELEVISION)
    code, phones = open_night(organiser, "magpie", ["Ann", "<b>Bo"], device, 2)
    television.goto(f"/club/{code}/tv")
    for number in (1, 2):
        before = phones[0].url
        button(organiser, f"Start round {number} with 2").click()
        for phone in phones:
            phone.wait_for_url(lambda url, before=before: "/t/" in url and url != before)
        expect(television.locator(".club-standings .tag")).to_have_text(["playing"] * 2)
        button(organiser, "Enter a result").click()
        for seat, score in enumerate(("7", "3")):
            organiser.locator(".club-score").nth(seat).fill(score)
        button(organiser, "Save the result").click()
        expect(television.locator(".club-table")).to_contain_text("Entered by the organiser")
    assert_fits(television)
    phones[1].get_by_role("link", name="Standings").click()
    # Each had the first seat once.
    expect(phones[1].locator(".club-standings strong")).to_have_text(["3", "3"])
    assert_fits(phones[1], scrolls=True)
    assert_accessible(phones[1])
    phones[1].get_by_role("link", name="Winter").click()
    expect(phones[1].locator(".club-standings tbody th")).to_have_text(["Ann", "<b>Bo"])


@pytest.mark.slow
def test_a_table_on_a_real_box_reports_through_its_pad(device):
    organiser = device(DESKTOP)
    _, (phone, _) = open_night(organiser, "gemlok", ["Ann", "Bo"], device, 2)
    organiser.get_by_label("Tables on a real box", exact=True).fill("1")
    button(organiser, "Start round 1 with 2").click()
    button(phone, "Score pad of table 1").first.click()
    button(phone, "Report the result").click()
    expect(phone.locator(".club-standings strong")).to_have_text(["1.5", "1.5"])
    expect(organiser.locator(".club-head")).to_contain_text("all tables have finished")


@pytest.mark.slow
def test_a_player_sees_their_game_gives_a_seat_by_a_tap_and_moves_to_a_phone(desktop, phone):
    magpie.open_magpie(desktop, ("Ann", "random"), seed=None)
    autoplay(desktop)
    desktop.goto("/new/gemlok")
    button(desktop, "Ann").click()
    expect(desktop.get_by_label("Name for seat 1")).to_have_value("Ann")
    desktop.goto("/progress")
    expect(desktop.locator(".progress-results li")).to_contain_text(re.compile("random.*lost"))
    assert_accessible(desktop)
    button(desktop, "Move to another device").click()
    phone.goto(desktop.get_by_label("Link", exact=True).input_value())
    button(phone, "Move here").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Ann")
    expect(phone.locator(".progress-results li")).to_have_count(1)
    assert_fits(phone, scrolls=True)


@pytest.mark.parametrize("game", slow_but("pyramid", BUILT_IN))
def test_a_puzzle_is_played_on_the_board_and_then_explained(phone, game):
    # The page's own choice depends on the date.
    phone.goto(f"/puzzles/{game}?number=1")
    rng, answers = random.Random(1), []
    phone.on("request", lambda sent: answers.append(sent) if sent.url.endswith("/1") else None)
    while not answers:
        touch(phone, next_spot(phone, rng))
        phone.wait_for_timeout(50)
    expect(phone.locator(".puzzle-reason")).to_contain_text("Best: ")
    assert_fits(phone)
    button(phone, "Next").click()
    expect(phone.locator(".puzzle-bar")).to_contain_text("Find the best move")

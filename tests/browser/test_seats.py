"""Seats as people see them: teams, stand-ins, empty seats, and slips that must cost nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, slow_line
from tests.browser.magpie import finish, gather, open_magpie
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    assert_fits,
    autoplay,
    button,
    live,
    open_table,
    wait_turn,
)
from tests.browser.test_together import seat_actions, sit

SMALL = {**PHONE, "viewport": {"width": 320, "height": 568}}


def test_a_double_tap_on_a_slow_line_takes_one_seat(desktop, phone):
    table = open_magpie(desktop, ("Ann", "open", "open"))
    slow_line(phone)
    phone.goto(f"/t/{table}")
    double_tap(button(phone, "Take a seat"), answered=False)
    expect(phone.get_by_text("Waiting for one more player")).to_be_visible()
    assert live(phone)["mine"] == [1]


def test_arrow_keys_in_a_list_change_nothing_until_its_button(desktop):
    open_magpie(desktop, ("Ann", "Bo"))
    seat_actions(desktop, "Ann")
    for name in ("Who plays seat 1", "Turn clock"):
        desktop.get_by_label(name).press("ArrowDown")
    # Requests are answered in order, so this shows that the keys sent none.
    desktop.get_by_label("Hints").click()
    expect(button(desktop, "Hint")).to_have_count(0)
    assert (live(desktop)["seats"][0]["bot"], live(desktop)["deadlines"]) == (None, [])
    button(desktop, "Change the clock").click()
    expect(desktop.locator(".turn-clock")).to_be_attached()


def test_a_stand_in_is_said_on_screen_in_the_log_and_in_the_result(desktop, device):
    guest = device(SMALL)
    open_magpie(desktop, ("open", "Ann"))
    sit(guest, desktop)
    seat_actions(desktop, "Bo")
    desktop.get_by_label("Who plays seat 1").select_option("easy")
    button(desktop, "Apply").click()
    desktop.keyboard.press("Escape")
    wait_turn(desktop)
    expect(guest.locator(".advice")).to_contain_text("A bot is playing for Bo.")
    expect(desktop.locator(".log li").first).to_contain_text("A bot plays for Bo.")
    assert_fits(guest)
    assert_accessible(guest)
    button(guest, "Take the seat back").click()
    expect(guest.locator(".advice")).to_have_count(0)
    finish(desktop)
    expect(guest.locator(".result")).to_contain_text("A bot (easy) stood in for Bo.")


@pytest.mark.slow
def test_a_player_who_comes_back_is_told_that_their_time_ran_out(desktop, phone):
    open_magpie(desktop, ("open", "Ann"), turns=20, settings={"turn_seconds": 1})
    sit(phone, desktop)
    expect(desktop.locator(".log")).to_contain_text("Out of time, so a bot plays for Bo.")
    expect(phone.locator(".advice")).to_contain_text("Time ran out")


@pytest.mark.slow
def test_a_guest_who_deletes_the_game_leaves_the_host_with_advice(desktop, phone):
    open_magpie(desktop, ("open", "Ann"))
    sit(phone, desktop)
    gather(phone)
    phone.goto("/")
    button(phone, "Delete this game").click()
    expect(phone.get_by_role("dialog")).to_contain_text("You give up your seat")
    button(phone, "Delete").click()
    expect(desktop.locator(".advice")).to_contain_text("Bo has left.")
    button(desktop, "Let a bot play").click()
    wait_turn(desktop)
    expect(desktop.locator(".log li").first).to_have_text("Bo: roll")


def test_leaving_asks_first_and_the_code_for_moving_a_seat_is_whole(device):
    page = device(SMALL)
    open_magpie(page, ("easy", "easy", "easy", "Ann"))
    seat_actions(page, "Ann")
    button(page, "Leave the seat").click()
    expect(button(page, "Cancel")).to_be_focused()
    button(page, "Cancel").click()
    button(page, "Move to another device").click()
    expect(page.locator(".player-actions .qr")).to_be_in_viewport(ratio=1)
    assert live(page)["mine"] == [3]


def test_the_keyboard_keeps_its_place_when_a_game_starts(desktop):
    desktop.goto("/new/magpie")
    button(desktop, "Start").press("Enter")
    expect(button(desktop, "roll")).to_be_focused()
    open_magpie(desktop, ("Ann", "open"))
    button(desktop, "Start now").press("Enter")
    expect(button(desktop, "roll")).to_be_focused()


@pytest.mark.slow
def test_a_half_played_series_is_carried_on_also_after_its_next_game_is_deleted(phone):
    first = open_magpie(phone, ("Ann", "Bo"), series=2)
    finish(phone)
    button(phone, "Next game").click()
    expect(phone.locator(".result")).to_have_count(0)
    phone.goto("/")
    carry_on = phone.get_by_role("region", name="Carry on")
    expect(carry_on).to_contain_text("Game 2 of 2")
    carry_on.get_by_role("button").click()
    button(phone, "Delete").click()
    carry_on.get_by_text("Next game").click()
    button(phone, "Next game").click()
    button(phone, "roll").wait_for()
    assert (live(phone)["status"], live(phone)["series"]["games"][0]["table"]) == ("playing", first)


@pytest.mark.slow
def test_teams_show_in_the_form_at_the_table_and_in_the_result(device):
    page = device(SMALL)
    page.goto("/new/gemlok?players=4")
    page.get_by_label("Name for seat 1").fill("Ann")
    page.get_by_role("checkbox", name="Two teams").check()
    expect(page.get_by_role("status").first).to_have_text("Ann and Bot 3 against Bot 2 and Bot 4")
    expect(page.locator(".seat-partner").first).to_have_text("Partner of seat 3")

    open_table(page, "gemlok", ("Ann", "Bo", "Cy", "Di"), options={"teams": True}, series=2)
    expect(page.locator(".team").first.locator(".seat-name")).to_have_text(["Ann", "Cy"])
    assert_fits(page)
    assert_accessible(page)
    autoplay(page)
    page.wait_for_selector(".result")
    ann, bo, cy, di = live(page)["scores"]
    totals = [ann + cy, bo + di]
    expect(page.locator(".team-score")).to_have_text([f"Team score {n}" for n in totals])
    expect(page.locator(".series tfoot td:last-child")).to_have_text([str(n) for n in totals])
    assert totals[0] != totals[1]
    winners = "Ann and Cy" if totals[0] > totals[1] else "Bo and Di"
    expect(page.locator(".result h3")).to_have_text(f"{winners} win as a team")

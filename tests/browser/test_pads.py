"""The score pads, with their dice and timer."""

import pytest
from playwright.sync_api import expect

from tests.box.samples import scored
from tests.browser.box_steps import (
    assert_sound,
    downloaded,
    expect_totals,
    name_box,
    press,
    said,
    save,
    set_players,
    type_in,
)
from tests.browser.fingers import double_tap
from tests.browser.pages import button


def test_the_galactic_pad_multiplies_corrects_and_survives_a_reload(phone):
    phone.goto("/pad/galactic")
    press(phone, "Gold 5: 10", "Space Pearls 2: 2")
    expect(said(phone)).to_contain_text("Space Pearls need the element")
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
    expect(said(phone)).to_contain_text("gold and ruby mixed")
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


@pytest.mark.slow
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


def choose(page, seat):
    page.locator(".box-totals button").nth(seat).click()


def test_a_wrong_turn_stays_listed_and_every_turn_stays_its_players(phone):
    phone.goto("/pad/pyramid")
    press(phone, "Yellow: one more", "1 colour")
    double_tap(button(phone, "Next turn"))
    press(phone, "Yellow: one more", "2 colours", "Next turn", "3 colours", "Next turn")
    press(phone, "Yellow: one more", "4 colours")
    phone.reload()
    expect(said(phone)).to_have_text(
        "Player 1, turn 3: a pyramid takes a cube, and this turn kept none"
    )
    expect_totals(phone, "–", 4 + 1)
    expect(phone.locator(".pyramid-turns tbody")).to_have_count(4)
    assert_sound(phone)
    press(phone, "Correct turn 3", "Yellow: one more")
    expect_totals(phone, 7 + 2, 5)

    set_players(phone, 3)
    press(phone, "Correct turn 1", "Delete this turn")
    expect_totals(phone, 2, 5, 0)
    press(phone, "Correct turn 2", "Insert before", "Yellow: one more", "1 colour")
    expect_totals(phone, 2, 5, 7)
    press(phone, "Players and options")
    expect(phone.get_by_text("Player 3 has turns on the pad")).to_be_visible()


def test_a_mistake_is_its_players_alone_and_nobody_loses_their_entries(phone):
    phone.goto("/pad/galactic")
    set_players(phone, 2)
    press(phone, "Space Pearls 1: 1")
    expect(said(phone)).to_contain_text("Player 1: Space Pearls need")
    choose(phone, 1)
    press(phone, "Gold 4: 11")
    expect_totals(phone, "–", 11)
    expect(said(phone)).to_have_count(0)
    set_players(phone, 1, 2)
    expect_totals(phone, "–", 11)

    press(phone, "New pad")
    expect_totals(phone, 0, 0)
    press(phone, "Earlier pads")
    phone.get_by_role("button", name="Player 1 and Player 2").first.click()
    expect_totals(phone, "–", 11)
    expect(button(phone, "Earlier pads")).to_be_disabled()


def test_a_double_tap_starts_one_game_and_namesakes_are_told_apart(phone):
    phone.goto("/pad/gemlok")
    press(phone, "Players and options")
    for seat in (1, 2):
        phone.get_by_label(f"Player {seat}").fill("Ann")
    press(phone, "Done", "Ruby, 7")
    double_tap(button(phone, "Start the next game"), gap=700)
    expect(phone.get_by_role("spinbutton", name="Games in the series")).to_have_value("2")
    expect(phone.locator(".box-totals button").last).to_contain_text("Ann (2)")


@pytest.mark.slow
def test_a_pad_follows_its_edition_and_outlives_it_and_the_browsers_storage(phone):
    def save_rubies_at(points):
        phone.goto("/edit/hens")
        name_box(phone).fill("Ours")
        press(phone, "Score table")
        type_in(phone.get_by_label("Ruby: × 2"), points)
        save(phone)
        phone.goto("/pad/hens")

    save_rubies_at(40)
    press(phone, "Ruby", "Ruby", "Players and options")
    phone.get_by_label("Edition", exact=True).select_option(label="Ours")
    press(phone, "Done")
    expect_totals(phone, 40)
    save_rubies_at(50)
    expect_totals(phone, 50)

    phone.goto("/edit/hens")
    press(phone, "Open", "Delete Ours")
    with phone.expect_response(lambda reply: '"value":null' in (reply.request.post_data or "")):
        press(phone, "Delete")
    phone.evaluate("localStorage.clear()")
    phone.goto("/pad/hens")
    expect_totals(phone, 50)

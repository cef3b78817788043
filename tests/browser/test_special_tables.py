"""What the page does for any game that has a race, secrets, a solo mode or a guide."""

import time

import pytest
from playwright.sync_api import expect

import gemtable
from gemtable.games import BUILT_IN
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    autoplay,
    button,
    live,
    open_table,
    wait_turn,
)
from tests.effort import slow_but

GAMES = BUILT_IN
RACE = next(name for name in GAMES if gemtable.load(name).spec.race)
SOLO = next(name for name in GAMES if 1 in gemtable.load(name).spec.players)

WRONG_CLOCK = """{
  const now = Date.now;
  Date.now = () => now() + 7 * 60_000;
  const since = performance.now.bind(performance);
  performance.now = () => since() + 123_456;
}"""

# Reports the next change of the timer, with the true time at which it happened.
NEXT_TICK = """(timer) => new Promise((resolve) => {
  const report = () => resolve([Number(timer.textContent), new Date().getTime()]);
  new MutationObserver(report).observe(timer, { characterData: true, childList: true, subtree: true });
})"""


@pytest.mark.slow
def test_the_race_clock_is_the_servers_on_a_wrong_device_and_after_a_reload(device):
    page = device(PHONE)
    page.add_init_script(WRONG_CLOCK)
    open_table(page, RACE, race_seconds=300)
    expect(button(page, "Ready")).to_be_focused()
    assert_accessible(page)
    button(page, "Ready").click()
    expect(page.locator(".countdown")).to_be_visible()
    wait_turn(page)
    page.reload()
    ends = wait_turn(page)["race"]["ends"]
    # A busy machine can only make a tick late, so the best of a few shows the clock's own error.
    deadline = time.monotonic() + 60
    error = 1000
    while abs(error) > 250:
        assert time.monotonic() < deadline, error
        left, when = page.get_by_role("timer").first.evaluate(NEXT_TICK)
        error = when - (ends - left * 1000)


@pytest.mark.slow
def test_people_who_share_a_device_each_get_a_ready_check(phone):
    open_table(phone, RACE, ("Ann", "Bo"), race_seconds=1)
    expect(phone.locator(".ready-check")).to_contain_text("Pass the device to Ann")
    button(phone, "Ready").click()
    expect(phone.locator(".ready-check")).to_contain_text("Pass the device to Bo")


def test_a_shared_device_is_covered_between_two_secret_turns(phone):
    open_table(phone, SOLO, ("Ann", "Bo"))
    autoplay(phone, until="draft")
    phone.locator(".seat").last.click()
    button(phone, "Let Bo play now").click()
    phone.wait_for_selector(".handover")
    phone.reload()
    expect(phone.locator(".board")).to_contain_text("Pass the device to Bo")
    expect(phone.locator(".board > *")).to_have_class("velvet handover")
    assert_accessible(phone)
    button(phone, "I am Bo").click()
    phone.keyboard.press("l")
    expect(phone.get_by_role("dialog", name="Log")).not_to_contain_text("Ann")
    phone.reload()
    expect(phone.locator(".prompt-name")).to_have_text("Bo")


@pytest.mark.slow
def test_the_daily_challenge_has_the_same_dice_for_everybody_and_keeps_the_best(phone, desktop):
    for page in (phone, desktop):
        page.goto(f"/daily/{SOLO}")
        button(page, "Play today's dice").click()
        wait_turn(page)
    assert live(phone)["table"]["dice_hash"] == live(desktop)["table"]["dice_hash"]
    desktop.close()
    begun = phone.url
    phone.go_back()
    phone.get_by_role("link", name="Carry on with today's game").click()
    wait_turn(phone)
    assert phone.url == begun

    autoplay(phone)
    expect(phone.locator(".result-banner")).to_contain_text("A new best score!")
    score = live(phone)["scores"][0]
    phone.goto(f"/daily/{SOLO}")
    expect(phone.locator(".parts dd")).to_have_text([str(score)])
    assert_accessible(phone)


@pytest.mark.parametrize("game", slow_but("galactic", GAMES))
def test_a_guided_game_shows_each_tip_once_and_the_rules_of_the_step(phone, game):
    phone.goto(f"/learn/{game}")
    first = phone.locator(".tip").get_attribute("data-tip")
    expect(phone.locator(".tip")).not_to_contain_text(first)
    button(phone, "Got it").click()
    lesson = phone.url
    phone.goto(f"/learn/{game}")
    wait_turn(phone)
    assert phone.url == lesson
    phone.keyboard.press("?")
    expect(phone.locator(".rules-card li").first).to_be_visible()
    expect(phone.locator(f".tip[data-tip='{first}']")).to_have_count(0)

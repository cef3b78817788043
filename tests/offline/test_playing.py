"""The app after one visit, in a browser that has restarted and has no network."""

import re

import pytest
from playwright.sync_api import expect

import gemtable
from tests.browser.pages import assert_accessible, button
from tests.offline.device import ask, go, hurry, new_table, play, wait_for_event

READ_EDITION = """async (bytes) => {
  const init = { method: "POST", body: Uint8Array.from(bytes) };
  const reply = await (await transport.fetch("/api/box/gemlok/edition", init)).json();
  return reply.name ?? reply.text;
}"""


@pytest.mark.parametrize("game", gemtable.games.BUILT_IN)
def test_a_whole_game_is_played_and_its_record_replays_natively(page, game):
    hurry(page)
    go(page, "/")
    table = new_table(page, game, "here", "random", seed="1", timed=False)
    live = play(page, table)
    go(page, f"/t/{table}")
    expect(page.locator(".result")).to_be_visible()
    with page.expect_download() as download:
        page.locator("a[download]").first.click()
    assert download.value.suggested_filename == f"{game}-{table[:6]}.json"
    state = gemtable.read_record(download.value.path()).replay()
    assert (state.actors(), state.scores()) == ((), live["scores"])


def test_the_form_offers_no_guests_and_a_bot_answers_the_first_taps(page):
    go(page, "/")
    expect(page.get_by_text("Ready to play without a connection")).to_be_visible()
    expect(page.get_by_role("link", name="Join")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("link", name="Play Gemlok").click()
    expect(page.locator(".needs-server")).to_contain_text("gemtable serve --lan")
    page.locator("form button[type=submit]").click()
    button(page, "Standard placement").click()
    wait_for_event(page, page.url.rpartition("/")[2], lambda actor, _: actor == 1)


@pytest.mark.slow
@pytest.mark.parametrize("level", gemtable.LEVELS)
def test_every_bot_moves_by_itself(page, level):
    hurry(page)
    table = new_table(page, "pyramid", "here", level, seed="1")
    live = play(page, table, 8)
    assert live["moves"] == 8
    assert ask(page, f"/api/tables/{table}")["help"]["stand_ins"] == []
    assert any(actor == 1 for actor, _ in ask(page, f"/api/tables/{table}/record")["events"])


@pytest.mark.slow
@pytest.mark.parametrize("game", gemtable.games.BUILT_IN)
@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("learn", ".guide"),
        ("rules", ".rules"),
        ("pad", "main"),
        ("edit", ".box-picture"),
        ("print", ".box-picture"),
    ],
)
def test_every_page_of_a_game_opens(page, game, path, shown):
    go(page, "/")
    page.wait_for_selector(".games")
    go(page, f"/{path}/{game}")
    expect(page.locator(".games")).to_have_count(0)
    expect(page.locator(shown).first).to_be_attached()
    expect(page.locator(".lone [role=alert], .problem")).to_have_count(0)


@pytest.mark.slow
def test_the_timed_roll_ends_by_the_clock(page):
    table = new_table(page, "hens", "here", "easy", seed="1", race_seconds=1)
    go(page, f"/t/{table}")
    button(page, "Ready").click()
    expect(page.locator(".countdown")).to_be_visible()
    # Nobody keeps the dice, so only the clock can lead on from the roll.
    stop = gemtable.load("hens").spec.race.stop
    wait_for_event(page, table, lambda *event: event == (0, stop))


@pytest.mark.slow
def test_the_daily_challenge_keeps_its_best_and_is_reviewed_and_replayed(page):
    go(page, "/daily/galactic")
    button(page, "Play today's dice").click()
    page.wait_for_selector(".bar")
    table = page.url.rpartition("/")[2]
    score = play(page, table)["scores"][0]
    go(page, "/daily/galactic")
    expect(page.locator(".parts dd")).to_have_text([str(score)])
    go(page, f"/replay/{table}")
    expect(page.get_by_role("slider")).to_be_visible()
    go(page, f"/review/{table}")
    expect(page.get_by_role("heading", name="Turning points")).to_be_visible()
    go(page, "/progress?game=galactic")
    expect(page.locator(f"main a[href$='/{table}']").first).to_be_visible()


@pytest.mark.slow
def test_a_set_is_printed_through_the_browser(page):
    go(page, "/print/hens")
    page.evaluate("() => { window.print = () => document.body.classList.add('printed') }")
    button(page, "Print").click()
    page.wait_for_selector("body.printed")
    assert page.locator(".box-sheets img").count() > 1


@pytest.mark.slow
def test_a_puzzle_is_set(page):
    go(page, "/puzzles/galactic?number=1")
    expect(page.locator(".puzzle-bar")).to_be_visible()


@pytest.mark.slow
def test_a_hint_is_shown(page):
    go(page, f"/t/{new_table(page, 'galactic', 'here', seed='1')}")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hints-words").first).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_an_edition_is_read_in_any_encoding(page, encoding):
    standard = gemtable.load("gemlok").spec.standard_edition.read_text("utf-8")
    text = re.sub(r"(?m)^name = .*", 'name = "우리 가족의 보석 놀이판"', standard)
    assert page.evaluate(READ_EDITION, [*text.encode(encoding)]) == "우리 가족의 보석 놀이판"

"""Every screen is open to everybody: axe-core, themes, languages, zoom and a light first page."""

import pytest
from playwright.sync_api import expect

import gemtable
from gemtable.games import BUILT_IN
from tests.browser.magpie import open_magpie
from tests.browser.pages import PHONE, assert_accessible, assert_fits, button
from tests.effort import slow_but

ZOOMED = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
"""A 1280 x 800 window at 200%."""


def test_the_first_page_is_under_150_kb_and_loads_no_game(desktop):
    responses = []
    desktop.on("response", lambda response: responses.append(response))
    desktop.goto("/")
    desktop.wait_for_selector(".game")
    desktop.wait_for_load_state("networkidle")
    sizes = [response.request.sizes() for response in responses]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 150_000
    code = "".join(response.text() for response in responses if response.url.endswith(".js"))
    assert [game for game in BUILT_IN if f"{game}.log." in code] == []


@pytest.mark.parametrize("theme", slow_but("dark", ["light", "dark"]))
def test_the_pages_around_the_table_are_accessible_on_a_phone(device, theme):
    page = device(PHONE, color_scheme=theme)
    game = BUILT_IN[0]
    for path in ("/", f"/new/{game}", f"/rules/{game}", "/join", "/replay", "/nowhere"):
        page.goto(path)
        page.wait_for_selector("h1")
        for summary in page.locator("summary").all():
            summary.click()
        assert_accessible(page)
        assert_fits(page, scrolls=True)


def test_every_game_has_its_rules_in_the_readers_language(device):
    page = device(PHONE, locale="ja-JP")
    for game in BUILT_IN:
        page.goto(f"/rules/{game}")
        expect(page.locator("article[lang=ja] h2", has_text="オプション")).to_be_visible()
        expect(page.locator(".notice")).to_contain_text("モデルが翻訳")
        assert_fits(page, scrolls=True)
    button(page, "設定").click()
    page.get_by_label("言語").select_option("en")
    expect(page.locator("article h1")).to_have_text(gemtable.load(game).spec.title.render())


def test_the_tables_sheets_are_accessible_and_give_the_focus_back(device):
    page = device(ZOOMED, color_scheme="dark")
    open_magpie(page, ("Ann", "Bo", "easy", "easy"))
    assert_fits(page)
    assert_accessible(page)
    for sheet in ("How to play", "Players and invitation", "Log", "Options and fair play"):
        button(page, "Menu").press("Enter")
        page.get_by_role("dialog").get_by_role("button", name=sheet).press("Enter")
        expect(page.get_by_role("dialog", name=sheet)).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(button(page, "Menu")).to_be_focused()


def test_settings_follow_the_device_until_they_are_chosen_and_then_last(device):
    page = device(locale="ko-KR", color_scheme="dark")
    root = page.locator("html")
    open_magpie(page)
    expect(root).to_have_attribute("lang", "ko")
    expect(root).to_have_attribute("data-motion", "reduced")
    expect(root).to_have_css("background-color", "rgb(22, 18, 38)")

    button(page, "소리 끄기").click()
    button(page, "메뉴").click()
    page.get_by_label("테마").select_option("light")
    page.get_by_label("언어").select_option("ja")
    expect(page.get_by_role("dialog")).to_contain_text("モデルによる翻訳")
    page.reload()
    expect(page.locator(".seat-name").last).to_have_text("青ボット")
    expect(button(page, "音を出す")).to_be_visible()
    expect(root).to_have_css("background-color", "rgb(247, 241, 231)")

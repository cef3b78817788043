"""What differs between people's devices: keyboard layouts and file choosers."""

from playwright.sync_api import expect

from tests.browser.pages import open_table


def test_a_letter_shortcut_works_under_a_hangul_layout(desktop):
    open_table(desktop, "gemlok")
    keyboard = desktop.context.new_cdp_session(desktop)
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ㅣ", "code": "KeyL"})
    expect(desktop.get_by_role("dialog", name="Log")).to_be_visible()


def test_only_a_desktops_file_chooser_filters_by_extension(phone, desktop):
    for page, filters in ((phone, False), (desktop, True)):
        page.goto("/replay")
        assert bool(page.locator("input[type=file]").get_attribute("accept")) == filters

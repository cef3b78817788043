"""What earlier releases' clients stored, and the links that they shared, open whole.

`browser.json` has a client's storage after a visit to each page, and the totals that it showed.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.box_steps import expect_totals, name_box, on_server, press
from tests.browser.pages import button

FROZEN = Path(__file__).parents[1] / "frozen"
RELEASED = json.loads((FROZEN / "1/browser.json").read_bytes())


def released(key):
    return json.loads(RELEASED["storage"][f"gemtable.{key}"])["value"]


def test_pads_drafts_editions_and_settings_open_whole(phone):
    phone.goto("/healthz")
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", RELEASED["storage"])
    for game, totals in RELEASED["totals"].items():
        phone.goto(f"/pad/{game}")
        expect_totals(phone, *totals)
    expect(phone.get_by_role("heading", name="Turn 4: Ann")).to_be_visible()
    press(phone, "Undo")
    expect_totals(phone, 7, 4, 2)
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    phone.goto("/pad/galactic")
    press(phone, "Dice")
    expect(phone.get_by_role("heading", name="Round 2 of 9")).to_be_visible()
    phone.goto("/print/hens")
    expect(phone.get_by_label("Paper")).to_have_value("letter")

    phone.goto("/edit/gemlok")
    expect(name_box(phone)).to_have_value(RELEASED["drafts"]["gemlok"])
    drafts = {one["game"]: one["value"]["edition"] for one in on_server(phone, "draft")}
    assert drafts == {game: released(f"edit.{game}")[-1] for game in RELEASED["drafts"]}
    editions = {one["game"]: one["value"]["edition"] for one in on_server(phone, "edition")}
    assert editions == {game: saved["data"] for game, [saved] in released("editions").items()}
    press(phone, "Undo")
    expect(button(phone, "Saved")).to_be_visible()


def test_links_open_whole(phone):
    for game, link in RELEASED["links"].items():
        phone.goto(link)
        expect(name_box(phone)).to_have_value(RELEASED["editions"][game][0])
        held = phone.evaluate("Object.values(localStorage).map(JSON.parse)")
        opened = [one["value"]["edition"] for one in held if one.get("game") == game]
        assert opened == [released("editions")[game][0]["data"]]


@pytest.mark.parametrize("kept_in", ["storage", "backup"])
def test_a_shelf_opens_whole(phone, kept_in):
    second = json.loads((FROZEN / "2/browser.json").read_bytes())
    if kept_in == "storage":
        phone.goto("/healthz")
        phone.evaluate("(stored) => Object.assign(localStorage, stored)", second["storage"])
        phone.goto("/new/pyramid")
        expect(phone.get_by_text("House rules: 1 changed")).to_be_visible()
    else:
        phone.goto("/keep")
        phone.locator("input[type=file]").set_input_files(FROZEN / "2/backup.json")
        expect(phone.locator(".parts")).to_contain_text("Games added1")
    for game, totals in second["totals"].items():
        phone.goto(f"/pad/{game}")
        expect_totals(phone, *totals)
    phone.goto("/edit/hens")
    expect(name_box(phone)).to_have_value("Kitchen table")

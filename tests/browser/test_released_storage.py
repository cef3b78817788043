"""What the first release's client stored, and the links that it shared, open whole.

`browser.json` has that client's storage after a visit to each page, and the totals that it showed.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.box_steps import expect_totals, name_box, on_server, press
from tests.browser.pages import button

RELEASED = json.loads((Path(__file__).parents[1] / "frozen/1/browser.json").read_bytes())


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

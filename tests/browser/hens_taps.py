"""Takes any offer of Gem Hens as a player would: by tapping dice, squares, lines and buttons."""

import json

import gemtable
from tests.browser.pages import live, settle
from tests.hens.positions import play

AIMED = ("nimble", "wanderer", "flight", "hungry", "farmers_favorite", "clever")


def press(target):
    """A touch on a touch screen, where nothing hovers, and a click elsewhere."""
    if target.page.viewport_size["width"] < 800:
        target.first.tap()
    else:
        target.first.click()


def die(page, face):
    return page.locator(f".hens-dice [data-face='{face}']:not([aria-disabled=true])")


def square(page, name):
    return page.locator(f"[data-cell='{name}']")


def line(page, name):
    return page.locator(f"[data-line='{name}']")


def choice(page, text):
    return page.locator(f"[data-offer='{text}']")


def take(page, offer):
    """Tap whatever takes the offer, or one that does the same, and wait for the table's answer."""
    version = live(page)["version"]
    _tap(page, offer)
    moved = f".bar:not([data-version='{version}'])"
    page.wait_for_selector(f"{moved}, .hens-choices:has-text('Which one?')")
    if not page.locator(moved).count():
        exact = choice(page, offer["text"])
        press(exact if exact.count() else page.locator(".hens-choices button"))
        page.wait_for_selector(moved)
    settle(page)


def _tap(page, offer):
    kind, card = offer["kind"], offer.get("card")
    aimed = kind != "draft" and card in AIMED
    if aimed:
        press(page.locator(".hens-power"))
    if kind in ("lock", "walk", "scratch", "fight", "discard") or (aimed and card == "clever"):
        press(die(page, offer["die"]))
    if kind in ("place", "replace", "aside") or (kind == "power" and card == "picky"):
        press(page.locator(f"[data-gem='{offer['gem']}']"))
    if "old_line" in offer:
        press(line(page, offer["old_line"]))

    if kind in ("reroll", "stop"):
        press(page.locator(".hens-roll" if kind == "reroll" else ".hens-stop"))
    elif kind == "walk":
        press(square(page, offer["bumps"] or offer["path"][-1]))
    elif "line" in offer:
        press(line(page, offer["line"]))
        if page.viewport_size["width"] < 800:
            press(choice(page, offer["text"]))
    elif "decoration" in offer:
        press(page.locator(f"[data-decoration='{offer['decoration'] + 1}']"))
    elif aimed and card == "hungry":
        press(square(page, offer["square"]))
    elif kind == "push" and not choice(page, offer["text"]).count():
        press(square(page, offer["slides_to"]))
    elif kind != "lock" and not aimed:
        press(choice(page, offer["text"]))


def record(script, players=2, **options):
    """A record of the comma-separated texts, each taken by the first who is to act."""
    game = gemtable.load("hens", players, **options)
    state, made = game.start(), gemtable.Record(game)
    for text in (text.strip() for text in script.split(",")):
        made.events.append((state.actors()[0], text))
        play(state, text)
    return json.loads(made.dumps())

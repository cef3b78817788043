"""GemBlo Pyramid in Chromium."""

import pytest
from playwright.sync_api import expect

import gemtable
from tests.browser import pages
from tests.browser.pages import PHONE, button, live, open_table, settle, wait_turn
from tests.pyramid.positions import PRINTED, edition


def record(script, players=2, **tables):
    """A game that has come as far as the actions that commas separate."""
    game = gemtable.load("pyramid", players, edition(cards={"deck": [PRINTED] * 9}, **tables))
    state, made = game.start(), gemtable.Record(game)
    for text in f"{f'card {PRINTED},' * 3}{script}".split(","):
        (actor,) = state.actors()
        made.events.append((actor, text.strip()))
        state.apply(actor, state.parse(actor, text))
    return made.dumps()


def drawing(*kinds):
    return ", ".join([f"take {PRINTED}, card {PRINTED}", *[f"draw, cube {kind}" for kind in kinds]])


#: Red holds three red cubes and a yellow one, beside a red cube at the tip of the base.
BUILDING = f"cube red, build red 1.1.1, {drawing('red', 'red', 'red', 'yellow')}, stop"


def press(page, target):
    if page.viewport_size == PHONE["viewport"]:
        target.tap()
    else:
        target.click()
    settle(page)


def offer(page, text):
    return page.locator(f'.pyramid [data-offered="{text}"]').first


def place(page, name):
    return page.locator(f'.pyramid-place[data-place="{name}"]')


def reckless_choice(now, taken):
    """Never stops drawing, resets at its first mistake, and builds for the most points."""
    texts = [each["text"] for each in now["offers"]]
    if "reset" in texts:
        return texts[1] if "reset" in taken else "reset"
    return max(now["offers"], key=lambda each: each.get("points", 0))["text"]


@pytest.mark.slow
def test_a_whole_game_by_clicking_with_a_mistake_and_a_reset(desktop):
    open_table(desktop, "pyramid", seats=("Ann", "easy", "easy", "normal"))
    taken = []
    while (now := wait_turn(desktop))["view"]["phase"] != "ended" or now["confirm"]:
        if now["confirm"]:
            pages.confirm(desktop)
            continue
        text = reckless_choice(now, taken)
        verb, *rest = text.split()
        if verb == "build" and not offer(desktop, text).count():
            press(desktop, desktop.locator(f'.pyramid-hand [data-kind="{rest[0]}"]').first)
        if verb == "reset":
            expect(desktop.locator(".pyramid-wrong")).to_be_visible()
            pages.assert_fits(desktop)
            pages.assert_accessible(desktop)
        press(desktop, offer(desktop, text))
        taken.append(verb)
    assert {"take", "draw", "reset", "return", "build"} <= set(taken)
    expect(desktop.locator(".result")).to_contain_text("Unused reset cards")
    expect(desktop.locator(".pyramid-cube")).to_have_count(80)
    pawns = [
        int(pawn.get_attribute("data-score")) for pawn in desktop.locator(".pyramid-pawn").all()
    ]
    assert pawns == [seat["score"] for seat in live(desktop)["view"]["seats"]]


def test_a_held_cube_shows_its_scores_and_the_turn_is_itemised(phone):
    open_table(phone, "pyramid", record=record(BUILDING))
    pawn = phone.locator(".pyramid-pawn").first
    start = pawn.bounding_box()["x"]
    press(phone, place(phone, "1.2.1"))
    press(phone, place(phone, "1.2.2"))
    expect(place(phone, "2.1.1")).to_have_text("7")
    expect(place(phone, "2.1.1")).to_have_accessible_name("2.1.1: open, on red, red, red; scores 7")
    press(phone, button(phone, "Hold yellow"))
    expect(place(phone, "2.1.1")).to_have_text("4")
    pages.assert_accessible(phone)
    press(phone, place(phone, "2.1.1"))
    press(phone, place(phone, "1.7.7"))
    expect(phone.locator(".pyramid-tally dd")).to_have_text(["+6", "4", "0", "Ann 2"])
    assert pawn.bounding_box()["x"] > start


def test_cubes_fill_the_cards_sockets_and_the_odds_can_be_hidden(phone):
    script = f"cube red, build red 1.1.1, {drawing('yellow', 'blue', 'yellow', 'yellow')}"
    open_table(phone, "pyramid", record=record(script))
    yellow, others = phone.locator(".pyramid-taken .pyramid-group").all()
    expect(yellow.locator(".pyramid-drawn")).to_have_count(3)
    expect(others.locator(".pyramid-drawn")).to_have_count(1)
    odds = phone.locator(".pyramid-odds")
    expect(odds).to_have_text("20% mistake15 of 75 cubes")
    odds.tap()
    expect(odds).to_have_text("Show the odds")


def test_a_cube_can_be_dragged_and_a_full_place_refuses_it(desktop):
    open_table(desktop, "pyramid", record=record(BUILDING))
    cube = button(desktop, "Hold yellow")
    cube.drag_to(desktop.locator('.pyramid-cube[data-place="1.1.1"]'))
    pages.expect_refusal(desktop, "1.1.1 already holds a cube")
    cube.drag_to(place(desktop, "1.4.2"))
    expect(button(desktop, "1.4.2: yellow cube")).to_be_visible()


def test_a_turn_by_keyboard_alone(desktop):
    open_table(desktop, "pyramid", record=record("cube red, build red 1.1.1"))
    offer(desktop, f"take {PRINTED}").focus()
    desktop.keyboard.press("Enter")
    expect(button(desktop, "Draw")).to_be_focused()
    desktop.keyboard.press("d")
    expect(offer(desktop, "stop")).to_be_visible()
    desktop.keyboard.press("s")
    expect(place(desktop, "1.7.7")).to_be_focused()
    desktop.keyboard.press("ArrowLeft")
    desktop.keyboard.press("Enter")
    expect(desktop.locator('.pyramid-cube[data-place="1.7.6"]')).to_be_visible()


@pytest.mark.parametrize(("shape", "side"), [("triangle", 7), ("square", 6)])
@pytest.mark.slow
def test_every_open_place_of_a_tall_pyramid_can_be_tapped_from_every_side(phone, shape, side):
    game = gemtable.load("pyramid", edition=edition(board={"shape": shape, "side": side}))
    state, made = game.start(), gemtable.Record(game)
    # The last legal action stops drawing and builds as high as it can, which makes steep walls.
    while sum(state.view(None)["bag"].values()) > 55 or state.actors() != (0,):
        (actor,) = state.actors()
        action = state.legal(actor)[0 if state.view(None)["phase"] == "may_draw" else -1]
        made.events.append((actor, state.text(actor, action)))
        state.apply(actor, action)
    open_table(phone, "pyramid", record=made.dumps())
    for _ in range(3):
        expect(phone.locator(".pyramid-place")).to_have_count(len(state.view(0)["open_places"]))
        assert phone.locator(".pyramid-reach").evaluate_all(COVERED_OR_SMALL) == []
        button(phone, "Turn the board").tap()


COVERED_OR_SMALL = """(places) => places.filter((place) => {
  const { x, y, width, height } = place.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return Math.min(width, height) < 36 || !place.parentNode.contains(hit);
}).map((place) => place.parentNode.dataset.place)"""


def test_the_guided_game_teaches_each_step_as_it_comes(phone):
    phone.goto("/learn/pyramid")
    for lesson in ("opening", "take", "draw"):
        expect(phone.locator(f'.tip[data-tip="pyramid.tip.{lesson}"]')).to_be_visible()
        press(phone, phone.locator(".pyramid [data-offered]:visible").last)
    expect(phone.locator(".pyramid-drawn")).to_have_count(1)

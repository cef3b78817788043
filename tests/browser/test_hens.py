"""Gem Hens in a browser: whole games by tapping, the timed roll, and decisions of other seats."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.hens_taps import die, line, press, record, square, take
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    assert_apart,
    assert_fits,
    button,
    confirm,
    expect_refusal,
    live,
    open_table,
    settle,
    wait_turn,
)

EXPERT = {"power_chickens": True, "fights": True}
LIKING = {"fight": 3, "push": 3, "place": 2, "eat": 1, "stop": 0.4}


def dice(faces):
    return ", ".join(f"die {face}" for face in faces.replace(" ", ""))


def opening(turns="", cards=(), **options):
    """Ann goes first with 1122344w, and Bo has 11223455. Gems lie on b1, c1, b3 and c3."""
    steps = [
        dice("113 223"),
        "gem gold, gem ruby, gem ruby, gem diamond",
        *[f"card {card}" for card in cards],
        dice("11223446 11223455"),
        "stop, stop, die 6",
        *[f"draft {card}" for card in reversed(cards)],
        turns,
    ]
    return record(", ".join(filter(None, steps)), power_chickens=bool(cards), **options)


def sit(page, played, **fields):
    open_table(page, "hens", ("Ann", "Bo"), record=played, timed=False, **fields)
    return wait_turn(page)


def offer(page, text):
    return next(each for each in wait_turn(page)["offers"] if each["text"] == text)


def lit(page, attribute="cell"):
    found = page.locator(f"[data-{attribute}][data-active]")
    return {each.get_attribute(f"data-{attribute}") for each in found.all()}


def play_to_the_end(page):
    """Play with a taste for meals, pushes, powers and fights; gives the kinds of action taken."""
    rng, taken = random.Random(1), set()

    def liking(offer):
        likes = [offer.get("eats"), offer.get("bumps"), offer.get("card")]
        return LIKING.get(offer["kind"], 0) + 0.4 * sum(map(bool, likes)) + rng.random()

    while (now := wait_turn(page))["status"] != "over":
        chosen = max(now["offers"], key=liking)
        taken.add(chosen["text"].split()[0])
        take(page, chosen)
    expect(page.locator(".result")).to_be_visible()
    assert now["view"]["round"] == 3
    return taken


@pytest.mark.slow
def test_a_whole_expert_game_with_fights_on_a_desktop(desktop):
    open_table(desktop, "hens", options=EXPERT, timed=False, settings={"undo": False})
    taken = play_to_the_end(desktop)
    assert {"stop", "enter", "move", "scratch", "place", "draft", "power", "push", "fight"} <= taken


def test_the_timed_roll_fits_a_phone_and_takes_fast_taps(phone):
    open_table(phone, "hens", timed=True, race_seconds=300)
    press(phone.locator(".ready-check button"))
    expect(phone.locator(".hens-die[aria-disabled=false]")).to_have_count(8)
    for part in phone.locator(".hens-die, .timer, .hens-roll, .hens-stop").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    faces = live(phone)["view"]["hens"][0]["dice"]
    boxes = [each.bounding_box() for each in phone.locator(".hens-die").all()]
    for place in (7, 7, 2, 2, 5):
        phone.touchscreen.tap(boxes[place]["x"] + 30, boxes[place]["y"] + 20)
    settle(phone)
    kept = [faces[2], faces[5], faces[7]]
    assert live(phone)["view"]["hens"][0]["locked"] == kept
    assert phone.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    assert_fits(phone)

    press(phone.locator(".hens-roll"))
    expect(phone.locator(".hens-die[aria-pressed=true]").first).to_have_attribute(
        "data-face", str(kept[0])
    )
    settle(phone)
    assert live(phone)["view"]["hens"][0]["rerolls"] == 1
    press(phone.locator(".hens-stop"))
    expect(phone.locator(".hens")).to_have_attribute("data-phase", "turn")


def test_choosing_a_die_shows_where_it_goes_and_what_it_eats_or_scatters(phone):
    sit(phone, opening())
    press(die(phone, 1))
    assert lit(phone) == {"b1", "c1", "d1", "e1"}
    expect(square(phone, "c1")).to_have_accessible_name("c1, ramp, ruby. Move here and eat ruby")
    press(square(phone, "a6"))
    expect_refusal(phone, "enters on a ramp")

    press(die(phone, 4))
    assert (lit(phone), len(lit(phone, "line"))) == (set(), 8)
    press(line(phone, "row 5"))
    expect(phone.locator(".hens-unearthed")).to_have_count(2)
    expect(line(phone, "row 5")).to_have_accessible_name("Scratch row 5, for gems on b5, c5")
    assert live(phone)["view"]["turn"] == 0
    assert_accessible(phone)


def test_the_egg_takes_gems_by_keyboard_refuses_with_a_reason_and_explains_its_score(desktop):
    turns = "enter 1 c1, place ruby 1, enter 1 e1, move 2 down, place diamond 3, move 1 down"
    sit(desktop, opening(turns))
    desktop.keyboard.press("1")
    square(desktop, "c3").focus()
    for key in ("ArrowLeft", "Enter"):
        desktop.keyboard.press(key)
    desktop.locator("[data-decoration='3']").press("Enter")
    expect_refusal(desktop, "decoration 3 holds another type")
    assert_accessible(desktop)
    desktop.locator("[data-decoration='1']").press("Enter")
    expect(button(desktop, "Confirm")).to_be_visible()
    desktop.keyboard.press("e")
    sheet = desktop.get_by_role("dialog")
    expect(sheet).to_contain_text("complete+4")
    expect(sheet).to_contain_text("2 more for 11")
    assert_accessible(desktop)


def test_a_push_is_put_to_the_other_seat(device):
    page = device(PHONE, reduced_motion="no-preference", color_scheme="dark")
    turns = "enter 1 d1, enter 1 c1, place ruby 1"
    sit(page, opening(turns, cards=("picky", "heavy_weight")))
    take(page, offer(page, "move 1 left"))
    take(page, offer(page, "push 2"))
    confirm(page)
    expect(page.get_by_role("heading", name="You are being pushed!")).to_be_visible()
    expect(page.locator(".prompt-name")).to_contain_text("Bo")
    expect(page.locator(".prompt")).to_contain_text("Ann is pushing you")
    assert_accessible(page)
    take(page, offer(page, "pass"))
    assert [hen["square"] for hen in live(page)["view"]["hens"]] == ["c1", "a1"]


@pytest.mark.parametrize(
    ("face", "headline"), [(2, "you lose the fight"), (1, "you win the fight")]
)
def test_the_defender_chooses_the_gem_on_the_right_egg(phone, face, headline):
    turns = f"enter 1 b1, place gold 3, enter 1 c1, place ruby 1, pass, scratch 4 row 6, gem opal, gem opal, fight 4 1, die {face}"
    sit(phone, opening(turns, fights=True))
    expect(phone.get_by_role("heading", name=headline)).to_be_visible()
    assert lit(phone, "decoration") == {"1" if face == 2 else "3"}
    if face == 1:
        loser, winner = phone.locator(".hens-dock .hens-nest").all()
        expect(winner).to_contain_text("Bo's egg")
        expect(winner.locator(".hens-set")).to_be_in_viewport(ratio=1)
        assert_apart(winner, loser)
    press(phone.locator("[data-decoration][data-active]"))
    settle(phone)
    assert live(phone)["view"]["eating"]["seat"] == (0 if face == 2 else 1)


def test_powers_are_switched_on_by_their_card_and_aimed_on_the_board(phone):
    before = "enter 2 d1 down 2, scratch 4 row 6, gem opal, gem opal"
    for card, turns, text in [
        ("nimble", before, "power nimble 2 left 1 down"),
        ("hungry", "enter 1 d1, pass, enter 1 e1", "power hungry c1"),
        ("farmers_favorite", before, "power farmers_favorite row 6 row 2"),
        ("clever", "", "power clever 4"),
    ]:
        sit(phone, opening(turns, cards=(card, "waste_not")))
        take(phone, offer(phone, text))
        assert live(phone)["view"]["hens"][0]["used"], card


@pytest.mark.slow
def test_the_guided_game_explains_the_clock_and_then_runs_it(phone):
    phone.goto("/learn/hens")
    for lesson in ("goal", "roll", "clock"):
        phone.locator(f"[data-tip='hens.tip.{lesson}'] button").tap()
    press(phone.locator(".ready-check button"))
    expect(phone.locator("[data-tip='hens.tip.race']")).to_be_visible()
    expect(phone.locator(".hens-tray").get_by_role("timer")).to_be_visible()
    assert live(phone)["race"]["seconds"] == 40

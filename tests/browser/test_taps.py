"""A tap does only what the person saw."""

import random

from playwright.sync_api import expect

import gemtable
from tests.browser import galactic_sheet, hens_taps
from tests.browser.fingers import double_tap, middle, slow_line, taps
from tests.browser.pages import PHONE, button, live, open_table, settle, wait_turn
from tests.browser.test_galactic import at_the_mine
from tests.browser.test_gemlok import open_at
from tests.browser.test_hens import opening, sit
from tests.browser.test_pyramid import drawing, offer, record
from tests.pyramid.positions import PRINTED

OPENED = "cube red, build red 1.1.1"
NOTE_SLIDE = """() => {
  window.slide = new Promise((rested) => {
    const layout = document.querySelector(".hens");
    let began;
    layout.ontransitionstart = ({ target }) => target === layout && (began = performance.now());
    layout.ontransitionend = ({ target }) => target === layout && rested(began);
  });
}"""


def drawn(page):
    view = live(page)["view"]
    return sum(view["hand"].values()) + (view["wrong"] is not None)


def test_standard_placement_sets_up_one_person_and_a_later_tap_the_next(phone):
    open_table(phone, "gemlok", ("Ann", "Bo", "Cy"))
    standard = button(phone, "Standard placement")
    double_tap(standard)
    assert [len(pawns) for pawns in live(phone)["view"]["pawns"]] == [8, 0, 0]
    taps(phone, middle(standard))
    assert [len(pawns) for pawns in live(phone)["view"]["pawns"]] == [8, 8, 0]


def test_a_pawn_that_has_just_landed_is_not_locked_by_the_same_double_tap(phone):
    open_at(phone, "die1 1", "die2 G")
    start, end = (middle(phone.locator(f"[data-cell={name}]")) for name in ("g1", "g3"))
    taps(phone, start, end, end)
    view = live(phone)["view"]
    assert ("g3" in view["pawns"][0], view["locked"][0]) == (True, [])


def test_taking_a_gem_card_draws_no_cube_and_drawing_can_be_repeated_at_once(phone):
    open_table(phone, "pyramid", ("Ann", "Bo"), record=record(OPENED))
    double_tap(offer(phone, f"take {PRINTED}"))
    assert (live(phone)["view"]["card"], drawn(phone)) == (PRINTED, 0)
    spot = middle(button(phone, "Draw"))
    taps(phone, spot, spot, gap=100)
    assert drawn(phone) == 2


def test_a_double_tap_builds_nothing_on_the_like_place_that_its_cube_opens(phone):
    reds = f"{drawing('red', 'red', 'red')}, stop"
    turns = ["1.2.1 1.2.2 1.3.1", "1.3.2 1.3.3 2.2.1", "2.2.2"]
    built = [", ".join([reds, *(f"build red {name}" for name in turn.split())]) for turn in turns]
    open_table(phone, "pyramid", ("Ann", "Bo"), record=record(", ".join([OPENED, *built])))
    # Both 2.1.1 and 3.1.1 rest on three red cubes, and the one comes to lie over the other.
    double_tap(offer(phone, "build red 2.1.1").locator(".pyramid-reach"))
    assert live(phone)["view"]["hand"]["red"] == 1


def test_a_draw_that_is_a_mistake_leaves_the_choice_of_a_reset(phone):
    full = drawing(*["yellow"] * 3, "blue")
    open_table(phone, "pyramid", ("Ann", "Bo"), "2", record(f"{OPENED}, {full}"))
    spot = middle(button(phone, "Draw"))
    while live(phone)["view"]["phase"] == "may_draw":
        taps(phone, spot, spot)
    assert "reset" in [each["text"] for each in live(phone)["offers"]]


def test_a_late_tap_on_roll_is_not_the_next_players_ready(phone):
    open_table(phone, "hens", ("Ann", "Bo"), timed=True, race_seconds=300)
    double_tap(phone.locator(".ready-check button"))
    expect(phone.locator(".hens-die[aria-disabled=false]")).to_have_count(8)
    roll, stop = middle(phone.locator(".hens-roll")), middle(phone.locator(".hens-stop"))
    taps(phone, roll, roll, gap=100)
    assert live(phone)["view"]["hens"][0]["rerolls"] == 2

    taps(phone, stop, roll)
    ready = phone.locator(".ready-check button")
    assert ready.evaluate(
        "(ready, spot) => ready.contains(document.elementFromPoint(...spot))", roll
    )
    assert live(phone)["race"]["phase"] == "ready"


def two_gems_in_a_beak():
    game, rng = gemtable.load("hens", 2), random.Random(1)
    while True:
        state, made = game.start(), gemtable.Record(game)
        while actors := state.actors():
            if len((state.view(0)["eating"] or {"gems": []})["gems"]) == 2:
                return made.dumps()
            made.play(state, actors[0], rng.choice(state.legal(actors[0])))


def test_set_aside_takes_one_gem_of_two(device):
    page = device(PHONE, reduced_motion="no-preference")
    sit(page, two_gems_in_a_beak())
    double_tap(page.locator("[data-offer^=aside]"))
    assert len(live(page)["view"]["eating"]["gems"]) == 1


def test_set_aside_ignores_a_tap_when_it_has_slid_under_the_finger(device):
    page = device(PHONE, reduced_motion="no-preference")
    sit(page, opening())
    hens_taps.press(hens_taps.die(page, 1))
    page.evaluate(NOTE_SLIDE)
    taps(page, middle(hens_taps.square(page, "c1")))
    aside = page.locator("[data-offer^=aside]")
    page.evaluate("slide.then((began) => { pace.tapAt = began + 300 })")
    aside.tap()
    settle(page)
    assert live(page)["view"]["eating"]["gems"] == ["ruby"]
    taps(page, middle(aside))
    assert live(page)["view"]["hens"][0]["unused"] == ["ruby"]


def test_no_tap_digs_a_piece_in_a_way_that_was_not_shown(phone):
    at_the_mine(phone, roll=(5, 2))
    galactic_sheet.take(phone, "choose blue 5")
    square, digs = galactic_sheet.cell(phone, "f3"), phone.locator("[data-dig]")
    double_tap(square)
    expect(digs).to_have_count(0)
    shown = galactic_sheet.held(phone)
    taps(phone, middle(square))
    expect(digs).to_have_attribute("data-dig", f"1 {' '.join(shown)}")

    button(phone, "Take back").tap()
    expect(digs).to_have_count(0)
    assert galactic_sheet.held(phone) == shown
    taps(phone, middle(square))
    assert live(phone)["view"]["mines"][0]["digs"] == ""


def test_a_double_tap_on_dig_digs_one_piece_of_two(phone):
    at_the_mine(phone, roll=(4, 6))
    galactic_sheet.take(phone, "choose white 6")
    galactic_sheet.hover(phone, "dig d3 e3 f3")
    double_tap(button(phone, "Dig"))
    assert live(phone)["view"]["mines"][0]["digs"] == "1 d3 e3 f3"


def test_a_double_tap_neither_closes_a_new_dialog_nor_falls_through_a_closed_one(phone):
    open_table(phone, "gemlok", ("Ann", "Bo"))
    double_tap(button(phone, "Menu"))
    expect(phone.get_by_role("dialog")).to_be_visible()
    beside = middle(phone.locator("[data-cell=a14]"))
    taps(phone, beside, middle(phone.locator("[data-action=standard]")))
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert live(phone)["view"]["pawns"][0] == []


def test_a_form_that_waits_for_the_server_is_sent_once(device):
    page = device(PHONE)
    slow_line(page)
    page.goto("/new/gemlok")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    spot = middle(button(page, "Start"))
    taps(page, spot, spot, spot, answered=False)
    wait_turn(page)
    assert len([url for url in sent if url.endswith("/api/tables")]) == 1


def test_a_held_enter_presses_one_control(desktop):
    open_table(desktop, "gemlok", ("Ann", "Bo"))
    button(desktop, "Standard placement").focus()
    for _ in range(2):
        desktop.keyboard.down("Enter")
        settle(desktop)
    assert [len(pawns) for pawns in live(desktop)["view"]["pawns"]] == [8, 0]

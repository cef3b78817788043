"""Several devices at one table, and lines that fail."""

import pytest
from playwright.sync_api import expect

from tests.browser.magpie import gather, open_magpie, step
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    confirm,
    live,
    wait_turn,
)
from tests.server.running import running

MARKUP = "<img src=x onerror=alert(1)>{seat}"


def full_width(letter):
    return chr(ord(letter) + 0xFEE0)


def sit(guest, host, name="Bo"):
    guest.goto(f"/join/{live(host)['table']['code']}")
    guest.get_by_label("Your name").fill(name)
    button(guest, "Take a seat").click()
    guest.wait_for_selector(".bar")


def end_turn(page):
    turn = wait_turn(page)["view"]["turn"]
    while (live(page)["view"]["turn"] == turn or live(page)["confirm"]) and step(page):
        page.wait_for_selector(".bar:not([data-busy])")


def seat_actions(page, name):
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Players and invitation").click()
    button(page, f"Change the seat of {name}").click()


def test_a_guest_joins_by_code_plays_and_comes_along_to_the_rematch(desktop, phone, device):
    table = open_magpie(desktop, ("Ann", "open", "open"))
    code = desktop.locator(".code").inner_text()
    expect(desktop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert_accessible(desktop)
    screen = device()
    screen.goto(f"/t/{table}?watch=1")

    phone.goto("/join")
    phone.get_by_label("Type the code").fill(" " + "".join(map(full_width, code.lower())))
    button(phone, "Join").click()
    phone.get_by_label("Your name").fill(MARKUP)
    button(phone, "Take a seat").click()
    expect(desktop.get_by_text("Waiting for one more player")).to_be_visible()
    assert_fits(phone, scrolls=True)
    button(desktop, "Start now").click()

    expect(phone.locator(".prompt")).to_have_text("Waiting for Ann.")
    end_turn(desktop)
    expect(phone).to_have_title("● Your turn · Magpie · gemtable")
    expect(screen.locator(".prompt")).to_have_text(f"Waiting for {MARKUP}.")
    expect(screen.locator(".board button")).to_have_count(0)
    assert_fits(phone)
    end_turn(phone)

    button(desktop, "Rematch").click()
    phone.get_by_role("link", name="Join the rematch").click()
    for page in (desktop, phone, screen):
        expect(page.locator(".seat-score")).to_have_text(["0", "0", "0"])
        assert table not in page.url
    assert live(phone)["mine"] == [1]


@pytest.mark.slow
def test_the_host_lends_an_absent_seat_to_a_bot_and_removes_its_guest(desktop, device):
    guest = device(PHONE)
    table = open_magpie(desktop, ("Ann", "open"), turns=3)
    sit(guest, desktop)
    guest.goto("/")
    expect(desktop.locator(".seat").last).to_contain_text("away")
    end_turn(desktop)
    seat_actions(desktop, "Bo")
    desktop.get_by_label("Who plays seat 2").select_option("easy")
    button(desktop, "Apply").click()
    assert wait_turn(desktop)["view"]["turn"] == 2
    desktop.get_by_label("Who plays seat 2").select_option(label="Played by its person")
    button(desktop, "Apply").click()

    guest.go_back()
    expect(guest.locator(".seat").last).to_contain_text("you")
    assert guest.url.endswith(table)
    button(desktop, "Remove from the table").click()
    button(desktop, "Cancel").click()
    assert live(desktop)["seats"][1]["kind"] == "person"
    button(desktop, "Remove from the table").click()
    button(desktop, "Remove").click()
    expect(guest.get_by_role("alert")).to_contain_text("removed")
    button(desktop, "Let back in").click()
    expect(button(desktop, "Let back in")).to_have_count(0)
    button(guest, "Try again").click()
    expect(guest.locator(".seat").last).to_contain_text("you")


@pytest.mark.slow
def test_a_seat_moves_to_another_device_over_plain_http(device, tmp_path):
    with running(tmp_path, "--url", "http://table.test", GEMTABLE_GAMES="magpie") as server:
        address = f"http://table.test:{server.port}"
        old, new = device(base_url=address), device(PHONE, base_url=address)
        old.goto("/new/magpie")
        assert not old.evaluate("isSecureContext")
        old.get_by_label("Name for seat 1").fill("Ann")
        old.get_by_role("spinbutton", name="Turns").fill("1")
        button(old, "Start").click()
        seat_actions(old, "Ann")
        button(old, "Move to another device").click()
        old.locator(".player-actions").get_by_role("button", name="Copy").click()
        expect(button(old, "Copied")).to_be_visible()
        link = old.locator(".player-actions").get_by_label("Link", exact=True).input_value()

        new.goto(link[link.index("/t/") :])
        end_turn(new)
        assert "key" not in new.url
        expect(new.locator(".result")).to_contain_text("Fair play checked")
        assert live(old)["mine"] == []
        old.close()
        new.close()


def test_a_device_that_is_cut_off_says_so_and_returns_to_the_true_view(device, tmp_path):
    with running(tmp_path, GEMTABLE_GAMES="magpie") as server:
        page = device(PHONE, base_url=server.url, tolerate=["WebSocket connection"])
        open_magpie(page, ("Ann", "Bo"))
        gather(page)
        button(page, "home").click()
        button(page, "Confirm").wait_for()
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")
        expect(button(page, "Confirm")).to_have_count(0)
        server.start()
        confirm(page)
        expect(page.locator(".offline")).to_have_count(0)
        expect(page.locator(".prompt")).to_contain_text("Bo")
        page.close()


def test_a_move_whose_answer_is_lost_acts_once(desktop):
    lost = []

    def lose_first_answer(route):
        upstream = route.connect_to_server()

        def pass_on(message):
            if lost or '"text":"roll"' not in message or '"type":"update"' not in message:
                route.send(message)
            else:
                lost.append(message)
                route.close()

        upstream.on_message(pass_on)

    desktop.route_web_socket("**/socket*", lose_first_answer)
    open_magpie(desktop, ("Ann", "Bo"))
    gather(desktop)
    desktop.wait_for_selector(".bar:not([data-busy])")
    assert lost
    expect(desktop.locator(".log li")).to_have_count(2)

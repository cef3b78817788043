"""Nothing that was shown is lost, and nothing is done twice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, button
from tests.offline.device import (
    APP,
    Device,
    ask,
    events,
    go,
    hurry,
    new_table,
    play,
    table_worker,
    wait_for_engine,
)
from tests.offline.hosting import Host
from tests.server.running import running

SAME_MOVE = """(table) => new Promise((ready) => {
  let live;
  const line = transport.connect(`/api/tables/${table}/socket`, {
    cut() {},
    heard(text) {
      const message = JSON.parse(text);
      if (message.id) window.answered(message.type);
      live ??= message.live;
      ready();
    },
  });
  window.answer = new Promise((answered) => Object.assign(window, { answered }));
  window.starter = new BroadcastChannel("go");
  starter.onmessage = () => {
    const { seat, version, offers } = live;
    const texts = [offers[0].text];
    line.send(JSON.stringify({ type: "act", texts, seat, version, id: `${Math.random()}` }));
  };
})"""
DIE_AT_THE_THIRD_MOVE = """(delay) => {
  let moves = 0;
  const isMove = ({ text }) => text?.includes('"act"');
  addEventListener("message", ({ data }) => isMove(data) && ++moves === 3 && setTimeout(close, delay));
}"""


def test_two_tabs_share_a_game_and_it_outlives_a_closed_tab_and_a_killed_worker(device, page):
    table = new_table(page, "pyramid", "here", "here", seed="1", settings={"undo": False})
    other = device.tab()
    for tab in (page, other):
        tab.evaluate(SAME_MOVE, table)
    page.evaluate("new BroadcastChannel('go').postMessage(0)")
    assert sorted(tab.evaluate("answer") for tab in (page, other)) == ["refused", "update"]
    assert sum(actor >= 0 for actor, _ in events(page, table)) == 1

    go(page, f"/t/{table}")
    page.wait_for_selector(".bar-due")
    shown = play(other, table, 5)
    other.close()
    with page.expect_worker():
        table_worker(page).evaluate("setTimeout(close)")
    found = play(page, table, 0)
    assert (found["version"], found["view"]) == (shown["version"], shown["view"])
    expect(page.locator(".offline")).to_have_count(0)
    expect(page.locator(".bar-due")).to_be_visible()


@pytest.mark.slow
def test_a_worker_killed_among_moves_keeps_every_one_that_it_answered(page):
    table, answered = new_table(page, "gemlok", "here", "here", settings={"undo": False}), 0
    for kills, delay in enumerate((0, 2, 8), 1):
        table_worker(page).evaluate(DIE_AT_THE_THIRD_MOVE, delay)
        cut = play(page, table)
        assert cut["cut"]
        answered += cut["moves"]
        stored = sum(actor >= 0 for actor, _ in events(page, table))
        assert answered <= stored <= answered + kills


@pytest.mark.slow
def test_a_killed_helper_is_replaced(page):
    hurry(page)
    table = new_table(page, "pyramid", "here", "easy", seed="1")
    play(page, table, 8)
    for helper in page.workers[1:]:
        with helper.expect_event("close"):
            helper.evaluate("setTimeout(close)")
    assert play(page, table, 8)["moves"] == 8
    assert ask(page, f"/api/tables/{table}")["help"]["stand_ins"] == []


@pytest.mark.slow
def test_a_database_of_an_earlier_version_is_migrated(page):
    table = new_table(page, "pyramid", "here", "here")
    downgrade = """
def downgrade(connection):
    from gemtable.table.storage.schema import metadata
    for name in metadata.tables.keys() - {"journal", "tables", "members", "bests"}:
        connection.exec_driver_sql(f"DROP TABLE {name}")
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = '1'")
    connection.exec_driver_sql("PRAGMA user_version = 1")
await offline.store.ask(downgrade)
"""
    table_worker(page).evaluate("(code) => python.runPythonAsync(code)", downgrade)
    page.reload()
    wait_for_engine(page)
    assert ask(page, "/api/shelf")["items"] == []
    assert play(page, table, 1)["moves"] == 1


@pytest.mark.slow
def test_full_storage_is_said_and_the_move_does_not_count(playwright, visited, tmp_path):
    device = Device(playwright, tmp_path / "profile", visited(tmp_path / "profile"))
    page, origin = device.tab(), device.url.rsplit("/", 3)[0]
    table = new_table(page, "pyramid", "here", "here", seed="1")
    before, tools = play(page, table, 2), device.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium goes by the room that it last saw for up to 30 seconds.
    page.wait_for_timeout(31_000)
    after = play(page, table)
    assert after["error"]["key"] == "table.not_saved"
    expect(page.get_by_role("alert").filter(has_text="storage is full")).to_be_visible()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert play(page, table, 0)["version"] == after["version"] >= before["version"]
    assert play(page, table, 1)["moves"] == 1
    expect(page.get_by_text("storage is full")).to_have_count(0)
    device.close()


@pytest.mark.slow
def test_where_storage_is_refused_the_app_says_so_and_plays(playwright, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    host = Host(APP).start()
    device = Device(playwright, tmp_path, host.url)
    page = device.tab()
    expect(page.get_by_role("alert")).to_contain_text("lets the app store nothing")
    expect(page.get_by_text("needs a connection to start")).to_be_visible()
    hurry(page)
    assert play(page, new_table(page, "pyramid", "here", "easy"), 8)["moves"] == 8
    device.close()
    host.stop()


@pytest.mark.slow
def test_one_file_takes_games_and_editions_to_a_server_and_back(device, page, tmp_path):
    def carry(source, target):
        with source.expect_download() as download:
            button(source, "Save to a file").click()
        target.locator("input[type=file]").set_input_files(download.value.path())
        expect(target.locator(".parts")).to_contain_text("Games added")
        rows = target.locator(".parts div").all()
        return {row.locator("dt").inner_text(): int(row.locator("dd").inner_text()) for row in rows}

    for old in ask(page, "/api/tables")["tables"]:
        page.evaluate("(id) => transport.fetch(`/api/tables/${id}`, {method: 'DELETE'})", old["id"])
    table = new_table(page, "gemlok", "here", "here", settings={"undo": False})
    play(page, table, 3)
    edition = {"format": 1, "name": "Ours", "data": ask(page, "/api/box/gemlok")["edition"]}
    item = {"id": "ours", "kind": "edition", "game": "gemlok", "at": 1, "value": edition}
    ask(page, "/api/shelf", {"items": [item]})
    go(page, "/keep")
    device.context.set_offline(False)
    with running(tmp_path) as server:
        club = device.context.new_page()
        club.goto(f"{server.url}/keep")
        assert carry(page, club) == {"Games added": 1, "Editions and pads added": 1}
        assert_fits(club, scrolls=True)
        assert_accessible(club)
        assert club.request.get(f"{server.url}/api/shelf").json()["items"] == [item]
        record = club.request.get(f"{server.url}/api/tables/{table}/record").json()
        assert record["events"] == events(page, table)
        form = {"game": "galactic", "seats": [{"kind": "here", "name": "Ann"}]}
        made = club.request.post(f"{server.url}/api/tables", data=form).json()["id"]
        assert carry(club, page) == {"Games added": 1, "Games that were here already": 1}
        club.close()
    device.context.set_offline(True)
    assert ask(page, f"/api/tables/{made}")["seats"][0]["name"] == "Ann"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a file that this page saved"),
        ('{"kind":"gemtable backup","format":1,"tab', "cut short"),
        ('{"format":1,"game":"hens","events":[]}', "one game's record"),
        ('\ufeff{"kind":"gemtable backup",\r\n"format":2}', "newer gemtable"),
        ('{"kind":"gemtable backup","format":1,"tables":[7],"shelf":[]}', "Game 1 was left out"),
    ],
)
def test_another_file_is_refused_with_its_cause(page, text, cause):
    go(page, "/keep")
    file = {"name": "x.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".problem")).to_contain_text(cause)

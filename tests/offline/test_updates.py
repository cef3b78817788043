"""Installing, and new versions."""

import base64
import hashlib
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.offline.device import APP, Device, go, new_table, play, wait_for_engine
from tests.offline.hosting import Host

CHECK = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((on) => (worker.onstatechange = on));
  return worker?.state ?? "redundant";
}"""


def checksum(page):
    return base64.b64encode(hashlib.sha256(page).digest()).decode()


@pytest.mark.slow
def test_the_browser_finds_the_app_installable(device, page):
    tools = device.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], device.url)
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.mark.slow
def test_a_new_version_waits_until_it_is_whole_and_nobody_is_playing(playwright, visited, tmp_path):
    folder = shutil.copytree(APP, tmp_path / "new")
    old = (folder / "index.html").read_bytes()
    new = old.replace(b"<body>", b'<body data-version="2">')
    script = (folder / "sw.js").read_text("utf-8")
    (folder / "sw.js").write_text(script.replace(checksum(old), checksum(new)), "utf-8")
    url, host = visited(tmp_path / "profile"), Host(folder)
    host.port = urlsplit(url).port
    device = Device(playwright, tmp_path / "profile", url)
    page, other = device.tab(), device.tab()
    table = new_table(page, "pyramid", "here", "here")
    go(other, f"/t/{table}")
    host.start()

    # The upload is half done: the page is still the old one.
    assert page.evaluate(CHECK) == "redundant"
    (folder / "index.html").write_bytes(new)
    assert page.evaluate(CHECK) == "installed"
    button(page, "Update").click()
    expect(page.get_by_text("other tabs")).to_be_visible()
    expect(button(other, "Update")).to_have_count(0)
    other.reload()
    wait_for_engine(other)
    assert other.locator("body").get_attribute("data-version") is None
    shown = play(other, table, 3)
    other.close()

    host.stop()
    button(page, "Update").click()
    page.wait_for_selector("body[data-version='2']")
    assert play(page, table, 0)["view"] == shown["view"]
    device.close()

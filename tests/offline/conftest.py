"""The built app in Chromium. `make test` builds it, and GEMTABLE_APP may name another build."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.offline.device import APP, PATIENCE, Device, wait_until_kept
from tests.offline.hosting import Host


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


def _first_visit(profile):
    assert (APP / "index.html").exists(), "build the app: python building/app.py --help"
    host = Host(APP).start()
    try:
        with sync_playwright() as playwright:
            device = Device(playwright, profile, host.url)
            wait_until_kept(device.tab())
            device.close()
    finally:
        host.stop()
    assert device.errors == []
    return host.url


@pytest.fixture(scope="session")
def visited(tmp_path_factory):
    """Copies the profile of a browser that has seen the home page once, and gives the app's address.

    The host is gone. The visit is dear, so the processes of a test run share it.
    """
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "visited"
    address = folder.with_suffix(".txt")
    with FileLock(folder.with_suffix(".lock")), ThreadPoolExecutor() as thread:
        if not address.exists():
            address.write_text(thread.submit(_first_visit, folder).result())

    def copy(profile):
        shutil.copytree(folder, profile, ignore=shutil.ignore_patterns("Singleton*"))
        return address.read_text()

    return copy


# Playwright keeps an event loop running, so it must be gone before tests that run their own.
@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def restarted(playwright, visited, tmp_path_factory):
    profile = tmp_path_factory.mktemp("device") / "profile"
    device = Device(playwright, profile, visited(profile), offline=True)
    device.first = device.tab()
    yield device
    device.close()


@pytest.fixture
def device(restarted):
    """The browser of the first visit, started again with the network off."""
    restarted.errors.clear()
    yield restarted
    assert restarted.errors == []


@pytest.fixture
def page(device):
    """A tab of it that stays open from test to test."""
    return device.first

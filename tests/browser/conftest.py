"""Chromium against a real server. The client must have been built (`make client`).

`phone` and `desktop` are pages of two different visitors, and `page` is each in turn. Any error in
a page's console fails its test. `tests.browser.pages` has the steps that tests share, and
`tests.browser.fingers` the careless ones.
"""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.fingers import PACE
from tests.browser.pages import DESKTOP, PHONE, follow
from tests.server.running import running

PATIENCE = 30_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--mute-audio"]


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    variables = {"GEMTABLE_GAMES": "magpie", "GEMTABLE_LIMITS": "messages=100000"}
    with running(tmp_path_factory.mktemp("tables"), **variables) as server:
        yield server


# Playwright keeps an event loop running, so it must be gone before tests that run their own.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        # A made-up name for this machine gives pages that are plain HTTP and not "localhost".
        arguments = [*QUIET, "--host-resolver-rules=MAP table.test 127.0.0.1"]
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture
def device(browser, server):
    """Makes a page for a new visitor: `device(PHONE, color_scheme="dark")`.

    Motion is reduced unless asked for, so that nothing waits for an animation. Console errors that
    contain one of the texts in `tolerate` are let through.
    """
    contexts, errors = [], []

    def make(kind=DESKTOP, tolerate=(), **options):
        defaults = {"base_url": server.url, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(**{**defaults, **kind, **options})
        context.set_default_timeout(PATIENCE)
        context.add_init_script(PACE)
        contexts.append(context)

        def note(message):
            if message.type == "error" and not any(text in message.text for text in tolerate):
                errors.append(f"{message.text} ({message.location['url']})")

        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(str(failure.error.stack)))
        return follow(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(device):
    return device(PHONE)


@pytest.fixture
def desktop(device):
    return device(DESKTOP)


@pytest.fixture(params=["phone", "desktop"])
def page(request):
    return request.getfixturevalue(request.param)

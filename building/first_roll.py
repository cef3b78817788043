"""Opens a game of an installed gemtable in Chromium, with nothing else on the server's PATH."""

import re
import shutil
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

_LOOK = 1000
"""In milliseconds. A page ignores a tap on a control that has only just appeared."""


def first_roll(address: str) -> None:
    """The three clicks from the home page. The bot then sets up, in a worker process."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        for control in (
            'a[href^="/new/"]',
            'button[type="submit"]',
            "button:has-text('Standard placement')",
        ):
            page.locator(control).first.wait_for()
            page.wait_for_timeout(_LOOK)
            page.locator(control).first.click()
        page.locator(".log").get_by_text("rolls").first.wait_for()


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as data:
        env = {"GEMTABLE_DATA": data, "PATH": data, "PYTHONUNBUFFERED": "1"}
        serve = [command, "serve", "--port", "0"]
        with subprocess.Popen(
            serve, cwd=data, env=env, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout is not None
                found = (re.search(r"http://\S+\d", line) for line in server.stdout)
                first_roll(next(filter(None, found))[0])
            finally:
                server.terminate()
    print(f"{command} plays in the browser")


if __name__ == "__main__":
    main(sys.argv[1])

"""Firefox and WebKit at a phone's size, behind the few calls that a game needs.

Playwright drives only its own builds of them. Debian has no geckodriver, so Firefox is spoken to in
WebDriver BiDi, which it serves itself; WebKitGTK is driven by Selenium, on a screen of its own.
"""

import base64
import json
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.browser.pages import PHONE
from tests.systems import program

PATIENCE = 120
SIZE = PHONE["viewport"]

FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    "media.volume_scale": "0",
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
}


@contextmanager
def _process(*command, **how):
    with subprocess.Popen(command, text=True, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport=SIZE)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"Promise.resolve(({function})({json.dumps(argument)}))"
        outcome = self._ask(
            "script.evaluate",
            expression=f"{call}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def tap(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        pointer = {"type": "pointer", "id": "hand", "actions": steps}
        self._ask("input.performActions", context=self._tab, actions=[pointer])

    def screenshot(self, path):
        shot = self._ask("browsingContext.captureScreenshot", context=self._tab)
        path.write_bytes(base64.b64decode(shot["data"]))


@contextmanager
def firefox(folder):
    lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("\n".join(lines), "utf-8")
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _process(program("firefox-esr"), *flags, stderr=subprocess.PIPE) as process:
        said = []
        for line in process.stderr:
            said.append(line)
            if address := re.search(r"ws://\S+", line):
                break
        assert address, said
        with connect(
            f"{address[0]}/session", proxy=None, max_size=None, open_timeout=PATIENCE
        ) as socket:
            yield Firefox(socket)


class WebKit:
    ZOOM = 1.5
    """The window cannot be narrower than its toolbar, so the page is drawn larger instead."""

    def __init__(self, driver, display):
        self._driver, self._display = driver, display
        driver.set_script_timeout(PATIENCE)
        toolbar = self.evaluate("(zoom) => outerHeight - innerHeight * zoom", self.ZOOM)
        driver.set_window_size(SIZE["width"] * self.ZOOM, SIZE["height"] * self.ZOOM + toolbar)

    def goto(self, url):
        self._driver.get(url)

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x * self.ZOOM, y * self.ZOOM).click()
        actions.perform()

    def screenshot(self, path):
        # The driver's own sometimes never answers.
        ImageGrab.grab(xdisplay=self._display).save(path)


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # This is how WebKitGTK is asked to reduce motion, each frame of which it paints without a GPU.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n", "utf-8")
    flags = ["-displayfd", "1", "-screen", "0", "600x1100x24", "-nolisten", "tcp"]
    with _process(program("Xvfb"), *flags, stdout=subprocess.PIPE) as screen:
        variables = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "GDK_DPI_SCALE": str(WebKit.ZOOM),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
        }
        service = webdriver.WebKitGTKService(driver, env={**os.environ, **variables})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield WebKit(browser, variables["DISPLAY"])

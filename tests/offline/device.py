"""A Chromium with a profile of its own, on which the built app is used."""

import os
import shutil
import time
from pathlib import Path

from tests.browser.fingers import PACE
from tests.browser.pages import PHONE

APP = Path(os.environ.get("GEMTABLE_APP", Path(__file__).parents[2] / "build/app/uncompiled"))
PATIENCE = 180_000
_ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--mute-audio"]

_ASK = """async ([path, data]) => {
  const headers = { "content-type": "application/json" };
  const init = data === null ? {} : { method: "POST", headers, body: JSON.stringify(data) };
  const response = await transport.fetch(path, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}"""

_PLAY = """([table, most]) => new Promise((resolve, reject) => {
  let [live, asking, moves] = [{}, false, 0];
  const line = transport.connect(`/api/tables/${table}/socket`, {
    cut: () => resolve({ ...live, moves, cut: true }),
    heard(text) {
      const message = JSON.parse(text);
      if (message.error) return resolve({ ...live, moves, error: message.error });
      live = { ...live, ...message.live, ...message.changes };
      live.view = { ...live.view, ...message.view_changes };
      if (message.id) [asking, moves] = [false, moves + 1];
      if (asking) return;
      if (live.status === "over" || moves === most) return line.close(), resolve({ ...live, moves });
      if (!live.prompt) return;
      const { seat, version, offers } = live;
      const act = () => ({ type: "act", texts: [offers.at(-1).text], confirm: true });
      const move = live.confirm ? { type: "confirm" } : act();
      line.send(JSON.stringify({ ...move, seat, version, id: `${Math.random()}` }));
      asking = true;
    },
  });
})"""


class Device:
    """`errors` gathers what its pages' consoles call errors."""

    def __init__(self, playwright, profile, url, **options):
        self.url, self.errors = url, []
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=_ARGUMENTS,
            **{"reduced_motion": "reduce", "locale": "en-GB", **PHONE, **options},
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(PACE)
        self.context.on(
            "console", lambda said: said.type == "error" and self.errors.append(said.text)
        )
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))

    def tab(self, path="/"):
        """A new tab at one of the app's pages, once its engine has started."""
        page = self.context.new_page()
        page.goto(f"{self.url}#{path}")
        wait_for_engine(page)
        return page

    def close(self):
        self.context.close()


def wait_for_engine(page):
    notes = page.wait_for_selector("[data-stage=ready], [data-stage=failed]", state="attached")
    assert notes.get_attribute("data-stage") == "ready"


def wait_until_kept(page):
    page.wait_for_selector("[data-offline=true]", state="attached")


def go(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def ask(page, path, data=None):
    """A route's answer; with `data`, to a POST."""
    return page.evaluate(_ASK, [path, data])


def new_table(page, game, *seats, **form):
    """A seat is "here" or a bot's level."""
    listed = [{"kind": "here"} if one == "here" else {"kind": "bot", "bot": one} for one in seats]
    return ask(page, "/api/tables", {"game": game, "seats": listed, **form})["id"]


def play(page, table, moves=None):
    """Take the last offer so many times, or to the end. Gives `Live`, with the `moves` answered."""
    return page.evaluate(_PLAY, [table, moves])


def wait_for_event(page, table, wanted):
    """Until the table's record has an event of which `wanted(actor, text)` holds."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not any(wanted(*event) for event in events(page, table)):
        assert time.monotonic() < deadline
        page.wait_for_timeout(250)


def events(page, table):
    return ask(page, f"/api/tables/{table}/record")["events"]


def table_worker(page):
    return next(one for one in page.workers if python(one, "'offline' in globals()"))


def python(worker, code):
    return worker.evaluate("(code) => globalThis.python?.runPython(code)", code)


def hurry(page):
    """No pauses between the bots' moves."""
    python(table_worker(page), "offline.hall.scheduler._pace = 0")

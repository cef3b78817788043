"""Steps and checks that the browser tests share."""

import json
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_heard = WeakKeyDictionary()


def follow(page):
    """Listen in on the page's socket, for `live`."""
    known = _heard[page] = {}

    def hear(frame):
        message = json.loads(frame)
        if message["type"] == "snapshot":
            known.update(message["live"], components=message["components"], table=message["table"])
        elif message["type"] == "update":
            known.update(message["changes"])
            known["view"] = {**known["view"], **(message.get("view_changes") or {})}

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    return page


def live(page):
    """What the server last told the page: the protocol's `Live`, with `components` and `table`."""
    return _heard[page]


def _seat(word):
    if word == "open":
        return {"kind": "open"}
    if word in ("random", "easy", "normal", "strong", "expert"):
        return {"kind": "bot", "bot": word}
    return {"kind": "here", "name": word}


def open_table(page, game, seats=("Ann", "easy"), seed="1", record=None, **fields):
    """Open a new table without the form; gives its id.

    A seat is a bot's level, "open", or the name of a person at this device. With a `record` the
    game plays on from its end. `fields` are more of `NewTable`, such as `options` or `timed`.
    """
    if record is not None:
        text = record if isinstance(record, str) else json.dumps(record)
        fields["origin"] = {"record": text, "events": len(json.loads(text)["events"])}
    table = {"game": game, "seats": [_seat(word) for word in seats], "seed": seed, **fields}
    response = page.request.post("/api/tables", data=table)
    assert response.ok, response.text()
    page.goto(f"/t/{response.json()['id']}")
    page.wait_for_selector(".bar, .lobby")
    return response.json()["id"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settle(page):
    """Wait until the server has answered the page's moves."""
    page.wait_for_selector(".bar:not([data-busy])")


def wait_turn(page):
    """Wait until the page has something to do; gives `live(page)`.

    That is a prompt, a ready check, a device to pass on, or the end of the game.
    """
    waits = (".bar-due:not([data-busy])", ".ready-check button", ".handover", ".result")
    page.wait_for_selector(", ".join(waits))
    return live(page)


def confirm(page):
    page.locator(".bar").get_by_role("button", name="Confirm").click()
    settle(page)


def expect_refusal(page, words):
    expect(page.locator(".refusal").last).to_contain_text(words, ignore_case=True)


def announced(page):
    """The latest things that a screen reader was told, oldest first."""
    return page.locator("#announcer p").all_text_contents()


def assert_fits(page, scrolls=False):
    """The page does not scroll sideways, nor down unless it `scrolls`."""
    width, height = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert width <= page.viewport_size["width"]
    assert scrolls or height <= page.viewport_size["height"]


def assert_apart(one, others):
    """Nothing of one element lies over any of the others, of which there are some."""
    box, boxes = one.bounding_box(), [other.bounding_box() for other in others.all()]
    assert boxes
    for other in boxes:
        sides = (("x", "width"), ("y", "height"))
        gaps = [
            max(box[at] - other[at] - other[n], other[at] - box[at] - box[n]) for at, n in sides
        ]
        assert max(gaps) >= 0, (box, other)


@cache
def _axe():
    return (Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def assert_accessible(page):
    """axe-core finds no serious or critical fault."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    faults = [
        f"{fault['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n".join(faults)


_AUTOPLAY = """(until) => new Promise((resolve, reject) => {
  const path = location.pathname.replace("/t/", "/api/tables/");
  const socket = new WebSocket(`ws://${location.host}${path}/socket`);
  let live = {};
  let asking = false;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.error) return reject(new Error(data));
    live = { ...live, ...message.live, ...message.changes };
    asking &&= !message.id;
    if (asking) return;
    if (live.status === "over" || (until === "draft" && live.confirm)) return resolve(socket.close());
    if (!live.prompt) return;
    const { seat, version, offers } = live;
    const move = live.confirm ? { type: "confirm" } : { type: "act", texts: [offers.at(-1).text] };
    socket.send(JSON.stringify({ ...move, seat, version, id: `${seat} ${version}` }));
    asking = true;
  };
})"""


def autoplay(page, until="over"):
    """Take the last offer again and again, over a second socket of the page's visitor.

    It stops when the game is "over", or at the first "draft" that waits to be confirmed.
    """
    page.evaluate(_AUTOPLAY, until)

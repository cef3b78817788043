"""Taps with a person's timing, and a slow line.

The page ignores a tap that comes just after a change under it, and a test is far quicker than a
person. So a test's taps are dated: an ordinary one a good while ahead, as if the person had looked
first, and those here at exact intervals. No test waits for that, and load changes no outcome.
"""

PACE = """(() => {
  const now = performance.now.bind(performance);
  window.pace = { skipped: 0, tapAt: null };
  performance.now = () => now() + pace.skipped;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get: () => pace.tapAt ?? performance.now() + 60_000,
  });
})()"""

_LOOK = """async (pause) => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  pace.skipped += pause;
  pace.tapAt = pause ? performance.now() : pace.nextAt;
}"""
_ANSWERED = "body:not(:has([data-busy], [aria-busy], .loading))"

_SLOW_LINE = """(delay) => {
  const patched = "lag" in window;
  window.lag = delay;
  if (patched) return;
  const [send, fetchNow] = [WebSocket.prototype.send, fetch];
  WebSocket.prototype.send = function (text) {
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, text), lag);
  };
  window.fetch = async (...request) => {
    await new Promise((later) => setTimeout(later, lag));
    return fetchNow(...request);
  };
}"""


def slow_line(page, delay=200):
    """From the next page load on, every request and message takes that many milliseconds more."""
    page.add_init_script(f"({_SLOW_LINE})({delay})")


def middle(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, spot):
    """A finger on a narrow screen, and a mouse on a wide one."""
    if page.viewport_size["width"] < 1000:
        page.touchscreen.tap(*spot)
    else:
        page.mouse.click(*spot)


def taps(page, *spots, gap=220, answered=True, look=500):
    """Look at the page for `look` milliseconds, and then tap the spots `gap` milliseconds apart.

    Each tap finds the last one `answered`, as on a fast line, or else follows it at once. With
    `look=0` they go on from the taps before.
    """
    page.evaluate(_LOOK, look)
    for spot in spots:
        touch(page, spot)
        if answered:
            page.wait_for_selector(_ANSWERED)
        page.evaluate("(gap) => { pace.tapAt += gap }", gap)
    page.wait_for_selector(_ANSWERED)
    page.evaluate("[pace.nextAt, pace.tapAt] = [pace.tapAt, null]")


def double_tap(target, **how):
    """Tap a control, and then whatever is at that spot. `how` is as for `taps`."""
    spot = middle(target)
    taps(target.page, spot, spot, **how)

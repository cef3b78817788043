"""The main thread's processor time from a tap on a board to its answer, and to its result.

python -m benchmarks.taps [GAME ...] [--taps N]
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from operator import sub
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

import gemtable
from gemtable.games import BUILT_IN

FRAME_MS = 16

_AIM = """(share) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const points = [...document.querySelectorAll("[data-next]")].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...point)) ? [point] : [];
  });
  if (points.length === 0 || document.querySelector("dialog")) return null;

  const bar = document.querySelector(".bar");
  window.answered = new Promise((done) => {
    // An urgent task that is posted as a frame begins is the first to run once it is painted.
    const mark = (name) => scheduler.postTask(() => performance.mark(name), { priority: "user-blocking" });
    const markResult = () => {
      if (!bar.hasAttribute("data-busy")) return mark("result").then(() => done());
      new MutationObserver((_, watcher) => {
        watcher.disconnect();
        requestAnimationFrame(markResult);
      }).observe(bar, { attributeFilter: ["data-busy"] });
    };
    const onClick = () => requestAnimationFrame(() => [mark("answer"), markResult()]);
    addEventListener("pointerdown", () => performance.mark("tap"), { capture: true, once: true });
    addEventListener("click", onClick, { once: true });
  });
  const point = points[Math.floor(share * points.length)];
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, point)));
}"""
"""Picks a control that carries the game on, and has the page mark the tap and its answer."""


class Times(NamedTuple):
    """Milliseconds for each tap."""

    answers: list[float]
    """Until the first frame after it, which shows a choice or a ring under the finger."""
    results: list[float]
    """Until the frame that shows what the table made of it."""


@contextmanager
def _serving() -> Iterator[str]:
    command = [sys.executable, "-u", "-m", "gemtable", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as data:
        variables = {**os.environ, "GEMTABLE_DATA": data, "GEMTABLE_PACE": "0"}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = (re.search(r"is at http://\S+:(\d+)", line) for line in server.stdout or ())
                yield f"http://127.0.0.1:{next(filter(None, found))[1]}"
            finally:
                server.terminate()


def _sit(page: Page, game: str, seed: int) -> None:
    """At a new table of people only, so that nothing but the taps changes the board."""
    seats = [{"kind": "here"}] * gemtable.load(game).spec.players[0]
    table = {"game": game, "seats": seats, "seed": str(seed), "timed": False}
    page.goto(f"/t/{page.request.post('/api/tables', data=table).json()['id']}")
    page.wait_for_selector("[data-next]")


def measure(browser: Browser, address: str, game: str, taps: int) -> Times:
    """Over as many games as it takes."""
    page = browser.new_page(
        base_url=address, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
    )
    rng, made = random.Random(1), 0
    _sit(page, game, made)
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    while made < taps:
        if point := page.evaluate(_AIM, rng.random()):
            page.touchscreen.tap(*point)
            page.evaluate("answered")
            made += 1
        elif page.locator(".result").count():
            _sit(page, game, made)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()

    def clock(mark: str) -> list[float]:
        return [event["tts"] / 1000 for event in events if event["name"] == mark]

    answers, results = (list(map(sub, clock(mark), clock("tap"))) for mark in ("answer", "result"))
    return Times(answers, results)


def _spread(times: list[float]) -> str:
    within = sum(time <= FRAME_MS for time in times) / len(times)
    figures = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
    return " / ".join(f"{figure:.1f}" for figure in figures) + f" | {within:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=BUILT_IN)
    parser.add_argument("--taps", type=int, default=150, help="for each game")
    arguments = parser.parse_args()
    within = f"Within {FRAME_MS} ms"
    print(f"| Game | Answer: median / 95% / slowest | {within} | Result | {within} |")
    print("|---|--:|--:|--:|--:|")
    with _serving() as address, sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path)
        for game in arguments.games:
            times = measure(browser, address, game, arguments.taps)
            print(f"| {game.capitalize()} | {' | '.join(map(_spread, times))} |", flush=True)


if __name__ == "__main__":
    main()

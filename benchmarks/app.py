"""The offline app in Chromium: `python -m benchmarks.app [MEASURE ...]`, after `make app`.

Chromium's own CPU throttle does not reach workers, as `throttle` shows. So the whole browser is
slowed instead: all its processes are stopped for 15 ms of every 20. That needs POSIX signals.
"""

import argparse
import contextlib
import gzip
import multiprocessing
import os
import shutil
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, Worker, sync_playwright

import gemtable
from gemtable.games import BUILT_IN

RUNNING, STOPPED = 0.005, 0.015
SPIN = "() => { const t = performance.now(); let x = 1; for (let i = 0; i < 5e7; i++) x = (x * 31 + i) | 0; return performance.now() - t + 0 * x }"
FIRST_SHOWN = """(selector) => new Promise((shown) => {
  const look = () => (document.querySelector(selector) ? shown(performance.now()) : setTimeout(look, 10));
  look();
})"""
NEW_TABLE = """async (form) => {
  const headers = { "content-type": "application/json" };
  const reply = await transport.fetch("/api/tables", { method: "POST", headers, body: JSON.stringify(form) });
  return (await reply.json()).id;
}"""
MOVES = """([table, most]) => new Promise((done, failed) => {
  let [live, sent] = [{}, null];
  const times = [];
  const line = transport.connect(`/api/tables/${table}/socket`, {
    cut: failed,
    heard(text) {
      const message = JSON.parse(text);
      if (message.error) return failed(text);
      live = { ...live, ...message.live, ...message.changes };
      if (message.id) times.push(performance.now() - sent), (sent = null);
      if (live.status === "over" || times.length === most) return line.close(), done(times);
      if (sent !== null || !live.prompt) return;
      sent = 0;
      setTimeout(() => {
        const { seat, version, offers } = live;
        const move = live.confirm ? { type: "confirm" } : { type: "act", texts: [offers.at(-1).text] };
        sent = performance.now();
        line.send(JSON.stringify({ ...move, seat, version, id: `${Math.random()}` }));
      }, most < 0 ? 0 : 150);
    },
  });
})"""
LONGEST_GAP = """(seconds) => new Promise((done) => {
  const end = performance.now() + seconds * 1000;
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    now < end ? setTimeout(tick, 10) : done(longest);
  };
  tick();
})"""
THINKING = """
import hashlib, time, gemtable
from gemtable.core.rng import Rng

def think(name):
    state, luck, bot, moves = gemtable.load(name, 2).start(), Rng(1), gemtable.bot("expert", 1), []
    began = time.perf_counter()
    while len(moves) < DECISIONS[name]:
        actor = min(state.actors())
        action = luck.pick(sorted(state.odds())) if actor < 0 else bot.choose(state, actor)
        moves += [action] * (actor >= 0)
        state.apply(actor, action)
    return f"{time.perf_counter() - began} {hashlib.sha256(repr(moves).encode()).hexdigest()}"

DECISIONS = {"gemlok": 30, "pyramid": 12, "galactic": 6, "hens": 40}
"""


class Bench:
    """A browser profile that has visited the app once."""

    def __init__(self, playwright: Playwright, folder: Path, profile: str) -> None:
        self.folder, self.url = folder, _serve(folder)
        self._launch = partial(
            playwright.chromium.launch_persistent_context,
            profile,
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            viewport={"width": 390, "height": 780},
        )
        self._mark = f"--user-data-dir={profile}"
        with self.browser() as browser:
            page = self.open(browser, "/")
            seconds = page.evaluate(FIRST_SHOWN, "[data-stage=ready]") / 1000
            page.evaluate(FIRST_SHOWN, "[data-offline=true]")
        print(f"this profile's first visit: the engine was ready after {seconds:.1f} s")

    @contextlib.contextmanager
    def browser(self) -> Iterator[BrowserContext]:
        with self._launch() as browser:
            browser.set_default_timeout(300_000)
            yield browser

    def open(self, browser: BrowserContext, path: str) -> Page:
        page = browser.pages[0]
        page.goto(f"{self.url}#{path}", wait_until="commit")
        return page

    def processes(self) -> list[psutil.Process]:
        """The browser's own, with the first that it started first."""
        ours = psutil.Process().children(recursive=True)
        first = next(one for one in ours if self._mark in " ".join(one.cmdline()))
        return [first, *first.children(recursive=True)]

    @contextlib.contextmanager
    def slowed(self) -> Iterator[None]:
        group, done = os.getpgid(self.processes()[0].pid), multiprocessing.Event()
        assert group != os.getpgid(0)
        brake = multiprocessing.Process(target=_brake, args=(group, done))
        brake.start()
        try:
            yield
        finally:
            done.set()
            brake.join()


def _brake(group: int, done: Event) -> None:
    owed = 0.0
    while not done.is_set():
        os.killpg(group, signal.SIGSTOP)
        began = time.perf_counter()
        time.sleep(max(owed, 0))
        owed -= time.perf_counter() - began
        began = time.perf_counter()
        os.killpg(group, signal.SIGCONT)
        time.sleep(RUNNING)
        owed += (time.perf_counter() - began) * STOPPED / RUNNING


def _serve(folder: Path) -> str:
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, format: str, *args: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def _table(page: Page, game: str, *seats: str) -> str:
    listed = [{"kind": "here"} if one == "here" else {"kind": "bot", "bot": one} for one in seats]
    page.wait_for_selector("[data-stage=ready]", state="attached")
    return str(
        page.evaluate(NEW_TABLE, {"game": game, "seats": listed, "timed": False, "seed": "1"})
    )


def _show(page: Page, path: str, selector: str) -> None:
    page.evaluate("(path) => { location.hash = path }", path)
    page.wait_for_selector(selector)


def _worker(page: Page) -> Worker:
    page.wait_for_selector("[data-stage=ready]", state="attached")
    return page.workers[0]


def size(bench: Bench) -> None:
    files = [path.read_bytes() for path in bench.folder.rglob("*") if path.is_file()]
    packed = sum(min(len(gzip.compress(data)), len(data)) for data in files)
    print(f"size: {packed / 1e6:.2f} MB with gzip, {sum(map(len, files)) / 1e6:.2f} MB without")


def throttle(bench: Bench) -> None:
    with bench.browser() as browser:
        page = bench.open(browser, "/")
        worker = _worker(page)

        def spin() -> list[float]:
            return [min(one.evaluate(SPIN) for _ in range(3)) for one in (page, worker)]

        plain = spin()
        with bench.slowed():
            stopped = spin()
        browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for name, (in_page, in_worker) in (("signals", stopped), ("Chromium's throttle", spin())):
            print(
                f"slowed by {name}: page {in_page / plain[0]:.1f}x, worker {in_worker / plain[1]:.1f}x"
            )


def start(bench: Bench) -> None:
    """From the address to the answer to a first move, in a browser that has just started."""
    times = []
    for _ in range(3):
        with bench.browser() as browser, bench.slowed():
            page = bench.open(browser, "/")
            home = page.evaluate(FIRST_SHOWN, ".games")
            table = _table(page, "gemlok", "here", "normal")
            _show(page, f"/t/{table}", ".bar-due")
            page.evaluate(MOVES, [table, 1])
            times.append((page.evaluate("performance.now()") / 1000, home / 1000))
    moves, homes = (", ".join(f"{one:.1f}" for one in each) for each in zip(*times, strict=True))
    print(f"slowed, returning: home page after {homes} s; first move answered after {moves} s")


def home(bench: Bench) -> None:
    """A first visit's home page, beside a server's at GEMTABLE_SERVER if that is set."""
    places = {"app": bench.url, "server": os.environ.get("GEMTABLE_SERVER")}
    with bench.browser() as outer:
        assert outer.browser
        for name, url in places.items():
            times = []
            for _ in range(5 if url else 0):
                with outer.browser.new_context() as fresh:
                    page = fresh.new_page()
                    page.goto(str(url), wait_until="commit")
                    times.append(page.evaluate(FIRST_SHOWN, ".games"))
            if times:
                print(f"home page on a first visit, {name}: {statistics.median(times):.0f} ms")


def moves(bench: Bench) -> None:
    """From sending a move to its answer, with the table on the screen."""
    with bench.browser() as browser:
        page = bench.open(browser, "/")
        for game in BUILT_IN:
            table = _table(page, game, "here", *["here"] * (game != "galactic"))
            _show(page, f"/t/{table}", ".bar-due")
            with bench.slowed():
                times = sorted(page.evaluate(MOVES, [table, 20]))
            middle, high = statistics.median(times), times[len(times) * 9 // 10 - 1]
            print(
                f"slowed, a move of {game}: median {middle:.0f} ms, 90% {high:.0f}, most {times[-1]:.0f}"
            )


def freezes(bench: Bench) -> None:
    with bench.browser() as browser:
        page = bench.open(browser, "/")
        table = _table(page, "pyramid", "expert", "expert")
        _show(page, f"/t/{table}", ".bar")
        with bench.slowed():
            gap = page.evaluate(LONGEST_GAP, 12)
        page.evaluate("(id) => transport.fetch(`/api/tables/${id}`, { method: 'DELETE' })", table)
    print(f"slowed, while two experts play: the page's longest pause was {gap:.0f} ms")


def expert(bench: Bench) -> None:
    native: dict[str, Any] = {}
    exec(THINKING, native)
    with bench.browser() as browser:
        worker = _worker(bench.open(browser, "/"))
        run = partial(worker.evaluate, "(code) => python.runPython(code)")
        run(THINKING)
        assert gemtable.COMPILED, "compile the native engine first"
        assert run("gemtable.COMPILED"), "the app is not compiled"
        for game in BUILT_IN:
            (here, ours), (there, theirs) = (
                native["think"](game).split(),
                run(f"think({game!r})").split(),
            )
            assert ours == theirs, "the two played differently"
            ratio = float(there) / float(here)
            print(f"expert, {game}: {float(there):.2f} s against {float(here):.2f} s, {ratio:.2f}x")


def memory(bench: Bench) -> None:
    """The page's process holds its workers too."""
    with bench.browser() as browser:
        page = bench.open(browser, "/")
        played = _table(page, "galactic", "here")
        page.evaluate(MOVES, [played, -1])
        table = _table(page, "hens", "expert", "expert")
        _show(page, f"/review/{played}", "main")
        resident = own = 0
        for _ in range(75):
            pages = [
                one for one in bench.processes() if "--type=renderer" in " ".join(one.cmdline())
            ]
            used = max((one.memory_info() for one in pages), key=lambda info: info.rss)
            resident = max(resident, used.rss)
            own = max(own, used.rss - getattr(used, "shared", 0))
            page.wait_for_timeout(200)
        workers = len(page.workers)
        page.evaluate("(id) => transport.fetch(`/api/tables/${id}`, { method: 'DELETE' })", table)
    print(
        f"memory with a bot and a review running: {resident / 1e6:.0f} MB resident,"
        f" {own / 1e6:.0f} MB without what the browser's processes share; {workers} workers"
    )


MEASURES: dict[str, Callable[[Bench], None]] = {
    one.__name__: one for one in (size, throttle, home, start, moves, freezes, expert, memory)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the offline app.")
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; all unless given")
    parser.add_argument("--app", type=Path, default=Path("dist", "app"))
    given = parser.parse_args()
    chosen = [MEASURES[name] for name in given.measures or MEASURES]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        bench = Bench(playwright, given.app, profile)
        for measure in chosen:
            measure(bench)


if __name__ == "__main__":
    main()

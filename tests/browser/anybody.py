"""A player for any game in any browser, who knows only what the page marks as a way to go on."""

_NEXT_SPOT = """async (luck) => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  const middle = (control) => {
    const { x, y, width, height } = (control.querySelector(".pyramid-reach") ?? control)
      .getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  let trouble = "nothing can be done";
  for (const giveUp = Date.now() + 60_000; Date.now() < giveUp; ) {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (shown(".result").length > 0) return null;
    const ways = shown("main:has(.bar:not([data-busy], [data-status=over])) [data-next]");
    if (ways.length === 0) continue;
    const way = ways[Math.floor(luck * ways.length)];
    way.scrollIntoView({ block: "nearest", inline: "nearest" });
    const hit = document.elementFromPoint(...middle(way));
    if (way.contains(hit)) return middle(way);
    trouble = `${way.outerHTML.slice(0, 200)} lies under ${hit?.outerHTML.slice(0, 200)}`;
  }
  throw new Error(trouble);
}"""

#: What must not overlap. A scene that is sized wrongly spills over its neighbour.
NEIGHBOURS = {
    "gemlok": [(".gemlok-field", ".gemlok-tray")],
    "pyramid": [(".pyramid-scene", ".pyramid-tray"), (".pyramid-scene", ".pyramid-track")],
    "galactic": [
        (".galactic-asteroid", ".galactic-strip"),
        (".galactic-space", ".galactic-controls"),
    ],
    "hens": [(".hens-yard", ".hens-dock"), (".hens-dock .hens-egg", ".hens-dock .hens-tally")],
}

_FAULTS = """(pairs) => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const astray = [...document.querySelectorAll("[data-piece], .hens-gem, .hens-walker")].filter((piece) =>
    piece.getAnimations({ subtree: true }).length === 0 &&
    overlap(piece.getBoundingClientRect(), piece.ownerSVGElement.getBoundingClientRect()) < 0);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...pairs.filter(([a, b]) => overlap(box(a), box(b)) > 1).map((pair) => pair.join(" overlaps ")),
    ...astray.map((piece) => `off the board: ${piece.outerHTML.slice(0, 99)}`),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight + 1 ? [`it scrolls: ${scrollHeight}`] : []),
  ];
}"""


def next_spot(page, rng):
    """Wait for the page's turn; gives where to tap to go on, or None once the final score shows."""
    return page.evaluate(_NEXT_SPOT, rng.random())


def assert_laid_out(page, game):
    faults = page.evaluate(_FAULTS, NEIGHBOURS[game])
    assert not faults, faults

/** The controls that carry the game on. The keyboard's focus goes to them by itself. */

type Stop = HTMLElement | SVGElement;

/** Spread on a control while it is one of them. One that is `first` goes before the others. */
export function stopIf(holds: unknown, first = false) {
  return { "data-next": holds ? (first ? "first" : "") : undefined };
}

export function stops(): Stop[] {
  const all = [...document.querySelectorAll<Stop>("[data-next]")];
  const shown = all.filter((stop) => stop.getClientRects().length > 0);
  const rank = (stop: Stop) => Number(stop.dataset.next !== "first");
  return shown.sort((a, b) => rank(a) - rank(b));
}

/** Move the focus to the next of them, or with -1 to the one before. */
export function cycleStops(step: 1 | -1): void {
  const all = stops();
  const at = all.indexOf(document.activeElement as Stop);
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
}

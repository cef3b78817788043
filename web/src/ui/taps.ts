/**
 * A tap does only what the person saw. This holds for every control of every page, unasked:
 *
 * - Where a control has just appeared, gone, moved or changed its meaning, taps are ignored for a
 *   moment. One that stays as it is can be repeated at any speed.
 * - A control whose request is under way cannot be used again: see `waitOn`.
 *
 * A control means its words, less their numbers, or else its own `data-means`. It also means the
 * `data-means` of everything around it, such as whose turn it is.
 *
 * The squares and pieces of a scene change with every move, and good players know where before they
 * see it. So they are watched only as a whole, and at the spot of the last tap.
 */

import { effect } from "@preact/signals";
import { loading } from "../router";

/** In milliseconds: longer than a double tap, and shorter than it takes to see, aim and tap. */
const MOMENT = 400;
/** In pixels: how far apart two taps on one spot may land. */
const SLIP = 12;
const MOST_CHANGES = 40;
const LAYOUT = /^(grid|flex|width|height)/;

const CONTROL = "button, a[href], summary, label, input, select, [role=button], [role=gridcell]";
const WATCHED = "button, a[href], summary, label, input, select, svg[role=group]";

interface Box {
  means: string;
  edges: [left: number, top: number, right: number, bottom: number];
  /** What is in a scene moves whenever any of its edges does. */
  scene?: boolean;
}

interface Spot {
  x: number;
  y: number;
}

function meaningOf(control: Element): string {
  const parts = [];
  for (let at: Element | null = control; at; at = at.parentElement) {
    parts.push(at.getAttribute("data-means") ?? "");
  }
  const words = control.getAttribute("aria-label") ?? control.textContent ?? "";
  return (parts[0] ? "" : words.replace(/\d+/g, "")) + parts.join("");
}

function boxOf(control: Element): Box {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const scene = control instanceof SVGElement;
  return { means: meaningOf(control), edges: [left, top, right, bottom], scene };
}

/** All that a tap could hit now. */
function survey(finger: Spot | null): Box[] {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const boxes = [...(dialog ?? document).querySelectorAll(WATCHED)].map(boxOf);
  // A tap beside a dialog closes it.
  if (dialog) {
    const means = `dialog ${dialog.querySelector("h2")?.textContent}`;
    boxes.push({ means, edges: [0, 0, innerWidth, innerHeight] });
  }
  const piece = finger && document.elementFromPoint(finger.x, finger.y)?.closest(CONTROL);
  if (finger && piece instanceof SVGElement) {
    const { x, y } = finger;
    const means = `${meaningOf(piece)} ${piece.getAttribute("aria-selected")}`;
    boxes.push({ means, edges: [x - SLIP, y - SLIP, x + SLIP, y + SLIP] });
  }
  return boxes;
}

function alike(one: Box, other: Box | undefined): boolean {
  if (one.means !== other?.means) return false;
  return !one.scene || one.edges.every((edge, i) => Math.abs(edge - (other.edges[i] ?? 0)) < SLIP);
}

function differsAt({ x, y }: Spot, before: Box[], after: Box[]): boolean {
  const covers = ({ edges: [left, top, right, bottom] }: Box) =>
    left <= x && x < right && top <= y && y < bottom;
  const [was, is] = [before.filter(covers), after.filter(covers)];
  return was.length !== is.length || !was.every((box, i) => alike(box, is[i]));
}

/** Follows the page from frame to frame. Gives whether a click came too soon after a change there. */
function watchChanges(): (click: MouseEvent) => boolean {
  let changes: { at: number; before: Box[]; after: Box[] }[] = [];
  let boxes: Box[] = [];
  let finger: Spot | null = null;
  let pressedAt = 0;
  let slideBegan: number | null = null;
  let [redrawn, frame] = [false, 0];

  function look() {
    cancelAnimationFrame(frame);
    const [before, after] = [boxes, survey(finger)];
    const at = redrawn ? performance.now() : slideBegan;
    if (at !== null && JSON.stringify(before) !== JSON.stringify(after)) {
      changes = [...changes, { at, before, after }].slice(-MOST_CHANGES);
    }
    [boxes, redrawn, frame] = [after, false, 0];
  }

  function lookSoon() {
    frame ||= requestAnimationFrame(look);
  }

  new MutationObserver(() => {
    redrawn = true;
    lookSoon();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "open", "aria-label", "aria-selected", "data-means"],
  });
  // These move controls in plain sight, so they only renew what the next change is compared with.
  for (const type of ["scroll", "resize", "animationend"]) {
    addEventListener(type, lookSoon, { capture: true, passive: true });
  }
  // A layout that slides changes as from its start, until it rests.
  addEventListener("transitionstart", ({ propertyName }) => {
    if (LAYOUT.test(propertyName)) slideBegan = performance.now();
  });
  for (const type of ["transitionend", "transitioncancel"] as const) {
    addEventListener(type, ({ propertyName }) => {
      if (!LAYOUT.test(propertyName)) return;
      look();
      slideBegan = null;
    });
  }

  function onPress({ x, y, timeStamp }: PointerEvent) {
    if (redrawn || slideBegan !== null) look();
    [finger, pressedAt] = [{ x, y }, timeStamp];
    boxes = survey(finger);
  }
  addEventListener("pointerdown", onPress, { capture: true });

  return (click) => {
    if (redrawn) look();
    const recent = changes.filter(({ at }) => at > pressedAt - MOMENT);
    return recent.some(({ before, after }) => differsAt(click, before, after));
  };
}

/** The control whose click or submission is being handled. */
let inUse: Element | null = null;

/**
 * Keeps the control that is being used from being used again, until the work is done and any page
 * that it leads to has come. `Button`, `useTask` and a table's requests call it.
 */
export function waitOn<Result>(work: Promise<Result>): Promise<Result> {
  const control = inUse;
  if (!control || control.hasAttribute("aria-busy")) return work;
  control.setAttribute("aria-busy", "true");
  const release = () =>
    effect(function (this: { dispose(): void }) {
      if (loading.value) return;
      control.removeAttribute("aria-busy");
      this.dispose();
    });
  // A page is asked for a little after the answer that leads to it.
  const releaseSoon = () => setTimeout(release);
  work.then(releaseSoon, releaseSoon);
  return work;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function use(event: Event, control: Element | null): void {
  if (control?.hasAttribute("aria-busy")) {
    ignore(event);
    return;
  }
  inUse = control;
  setTimeout(() => {
    if (inUse === control) inUse = null;
  });
}

/** Call once, before anything else listens for clicks. */
export function guardTaps(): void {
  const tooSoon = watchChanges();

  function onClick(click: MouseEvent) {
    // A click by key or screen reader has no count, and no spot.
    if (click.detail > 0 && tooSoon(click)) ignore(click);
    else use(click, (click.target as Element).closest("button, [role=button]"));
  }

  /** A key that is held down would run through the controls as they come. */
  function onKey(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) {
      ignore(event);
    }
  }

  const early = { capture: true };
  addEventListener("click", onClick, early);
  addEventListener("submit", (event) => use(event, event.submitter), early);
  addEventListener("keydown", onKey, early);
}

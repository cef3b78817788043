import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../settings";
import { type Cue, play, shift, useFreshEntries } from "../../ui";
import { HAND, journeys, type Leg, slides } from "./journeys";
import { type Props, readSquare, type Square } from "./model";

const BEAT_MS = 380;
/** More new entries than this are a jump, not play to be followed. */
const MOST_ENTRIES = 24;

const FLIP = [{ transform: "scale(0, 1.5)" }, { transform: "scale(1.5)" }, { transform: "none" }];
const DROP = [{ transform: "translateY(-70px)", opacity: 0 }, { opacity: 1 }];
const KNOCK = [{ transform: "translate(-30px, 50px)", opacity: 0 }, { opacity: 1 }];

/** Each step of a leg is a little hop. */
function hops(pawn: SVGElement, legs: Leg[], beats: number): Keyframe[] {
  const frame = (x: number, y: number, scale: number, beat: number) => ({
    transform: `${shift(pawn, { x, y })} scale(${scale})`,
    offset: beat / beats,
  });
  const frames = legs.flatMap(({ beat, points }) =>
    points.flatMap(({ x, y }, i) => {
      const [next, step] = [points[i + 1], 1 / (points.length - 1)];
      const here = frame(x, y, 1, beat + i / (points.length - 1));
      if (!next) return [here];
      return [here, frame((x + next.x) / 2, (y + next.y) / 2 - 30, 1.25, beat + (i + 0.5) * step)];
    }),
  );
  return [{ ...frames[0], offset: 0 }, ...frames];
}

function cueOf(text: string, bumping: boolean): Cue | null {
  if (text.startsWith("die")) return "roll";
  if (text.startsWith("lock")) return "gem";
  if (text === "declare") return "score";
  if (text.startsWith("move") && bumping) return "bump";
  return /^(move|place|bump)/.test(text) ? "place" : null;
}

/** Animates and sounds what changes. The pawn on `dropped` was carried there, so it stays put. */
export function useMotion(
  { components, view, log }: Props,
  svg: RefObject<SVGSVGElement | null>,
  dropped: RefObject<Square | null>,
): void {
  const shown = useRef(view);
  const piece = (name: string) => svg.current?.querySelector<SVGElement>(`[data-piece="${name}"]`);

  function travel(moved: Map<Square, Leg[]>): number {
    let longest = 0;
    for (const [square, legs] of moved) {
      if (square === dropped.current) continue;
      const beats = (legs.at(-1)?.beat ?? 0) + 1;
      const pawn = piece(square);
      pawn?.animate(hops(pawn, legs, beats), beats * BEAT_MS);
      longest = Math.max(longest, beats * BEAT_MS);
    }
    return longest;
  }

  function appear(name: string | null, frames: Keyframe[], delay: number) {
    const art = name === null ? null : piece(name)?.firstElementChild;
    art?.animate(frames, { duration: BEAT_MS, delay, easing: "ease-out", fill: "backwards" });
  }

  useFreshEntries(log, (entries) => {
    const texts = entries.map((entry) => entry.text);
    const before = shown.current;
    shown.current = view;
    if (texts.length > MOST_ENTRIES) return;
    for (const cue of new Set(texts.map((text) => cueOf(text, view.held !== null)))) {
      if (cue) play(cue);
    }
    if (reducedMotion.peek()) return;
    const arrival = travel(journeys(components, before, texts));
    if (view.held) appear(HAND, KNOCK, arrival * 0.7);
    texts.forEach((text, i) => {
      appear(readSquare(text, "place"), DROP, i * 45);
      appear(readSquare(text, "lock"), FLIP, arrival);
    });
  });

  useLayoutEffect(() => {
    if (shown.current !== view && !reducedMotion.peek()) {
      travel(slides(components, shown.current, view));
    }
    shown.current = view;
  });
}

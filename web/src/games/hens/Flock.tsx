/** The hens, which walk, slide, peck and fight as the log says. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../settings";
import { type Cue, Die, memo, type Point, play, shift, useFreshEntries } from "../../ui";
import type { LogEntry, SeatColour } from "../contract";
import { CELL } from "../squares";
import { centre, roost, waypoints } from "./geometry";
import { HenArt } from "./HenArt";
import type { Props } from "./model";

const STEP_MS = 190;
const LONGEST_MS = 640;

/** The log lines that make a hen act, the value that names her, and what she does. */
const GESTURES: [key: string, who: string, gesture: string, cue: Cue][] = [
  ["hens.log.scratch", "seat", "scratch", "roll"],
  ["hens.log.blocked", "seat", "butt", "bump"],
  ["hens.log.push", "rival_seat", "reel", "bump"],
  ["hens.log.heavy_weight", "seat", "butt", "bump"],
  ["hens.log.eat", "seat", "peck", "gem"],
];

interface Gesture {
  name: string;
  index: number;
}

interface Brawl {
  index: number;
  roll: number;
  at: Point;
}

const linesOf = (entries: LogEntry[]) =>
  entries.flatMap(({ index, lines }) =>
    lines.map(({ key, values = {} }) => ({ index, key, values })),
  );

export const Flock = memo(({ view, seats, components, log }: Props) => {
  const [gestures, setGestures] = useState<Record<number, Gesture>>({});
  const [brawl, setBrawl] = useState<Brawl | null>(null);
  const spots = view.hens.map(({ square }, seat) =>
    square ? centre(square) : roost(seat, seats.length, components),
  );

  useFreshEntries(log, (entries) => {
    const fresh: Record<number, Gesture> = {};
    let sound: Cue | undefined;
    for (const { index, key, values } of linesOf(entries)) {
      const [, who = "", name, cue] = GESTURES.find(([each]) => each === key) ?? [];
      if (name) fresh[Number(values[who])] = { name, index };
      sound = cue ?? SOUNDS[key] ?? sound;
      if (key !== "hens.log.brawl") continue;
      const fight = linesOf(log).findLast((line) => line.key === "hens.log.fight")?.values;
      const [a, b] = [spots[Number(values.seat)], spots[Number(fight?.rival_seat)]];
      const at = a && b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      if (at && at.y > 0) setBrawl({ index, roll: Number(values.die), at });
    }
    if (sound) play(sound);
    if (Object.keys(fresh).length > 0) setGestures({ ...gestures, ...fresh });
  });

  return (
    <g>
      {spots.map((spot, seat) => (
        <Walker
          key={seat}
          spot={spot}
          colour={seats[seat]?.colour ?? "red"}
          text={log.findLast(({ actor, text }) => actor === seat && WALKS.test(text))?.text ?? ""}
          gesture={gestures[seat]}
          due={view.due === seat}
        />
      ))}
      {brawl && <Dust key={brawl.index} {...brawl} />}
    </g>
  );
});

const WALKS = /^(enter|move|power (nimble|flight|wanderer)) /;
const SOUNDS: Record<string, Cue> = {
  "hens.log.move": "tap",
  "hens.log.enter": "tap",
  "hens.log.place": "place",
  "hens.log.replace": "place",
  "hens.log.complete": "score",
  "hens.log.brawl": "boom",
};

interface WalkerProps {
  spot: Point;
  colour: SeatColour;
  /** Her latest walk, which tells the way that she went. */
  text: string;
  gesture?: Gesture;
  due: boolean;
}

function Walker({ spot, colour, text, gesture, due }: WalkerProps) {
  const element = useRef<SVGGElement>(null);
  const was = useRef(spot);
  const [facing, setFacing] = useState(1);
  useLayoutEffect(() => {
    const [from, hen] = [was.current, element.current];
    was.current = spot;
    if (from.x !== spot.x) setFacing(Math.sign(spot.x - from.x));
    if (!hen || from === spot || reducedMotion.peek()) return;
    const walk = stride(hen, waypoints(from, spot, text));
    hen.classList.add("hens-walking");
    walk.onfinish = () => hen.classList.remove("hens-walking");
    return () => walk.finish();
  }, [spot.x, spot.y]);
  return (
    <g ref={element} class="hens-walker" transform={`translate(${spot.x} ${spot.y})`}>
      {due && <ellipse class="hens-due" cy="38" rx="40" ry="11" />}
      <g transform={spot.y < 0 ? `scale(${facing * 0.8} 0.8)` : `scale(${facing * 0.94} 0.94)`}>
        <g key={gesture?.index} class={gesture && `hens-${gesture.name}`}>
          <HenArt colour={colour} />
        </g>
      </g>
    </g>
  );
}

/** Moves an element through the points at an even pace. */
function stride(element: SVGElement, points: Point[]): Animation {
  let length = 0;
  const reached = points.map((point, index) => {
    const last = points[index - 1] ?? point;
    length += Math.hypot(point.x - last.x, point.y - last.y);
    return { transform: shift(element, point), length };
  });
  const frames = reached.map((frame) => ({
    transform: frame.transform,
    offset: frame.length / (length || 1),
  }));
  return element.animate(frames, Math.min(LONGEST_MS, 120 + (length / CELL) * STEP_MS));
}

/** A fight's cloud of dust, with its die on top. */
function Dust({ at, roll }: Brawl) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g class="hens-dust">
        <path d="M-52 8q-18-26 10-34 4-30 34-22 24-16 38 8 32 2 24 30 18 26-12 36-8 28-36 18-26 14-36-10-26 0-22-26z" />
        <Die value={roll} size={56} roll={roll} />
      </g>
    </g>
  );
}

/** Gems, pawns, padlocks and die faces. Each is drawn from -50 to 50. */

import { type Cut, Gem, memo, type Placed, paint, place, SeatMark } from "../../ui";
import type { SeatColour } from "../contract";
import { arrow } from "./geometry";
import type { Offset } from "./model";

/** By gem number, from 1. Every kind has a cut of its own. */
export const GEMS: { name: string; colour: string; cut: Cut }[] = [
  { name: "amethyst", colour: "#a468f2", cut: "marquise" },
  { name: "citrine", colour: "#f6d33c", cut: "triangle" },
  { name: "topaz", colour: "#f58a33", cut: "pear" },
  { name: "opal", colour: "#f7b9dd", cut: "oval" },
  { name: "jade", colour: "#7fd6b4", cut: "hexagon" },
  { name: "sapphire", colour: "#3473f5", cut: "square" },
  { name: "ruby", colour: "#ee2f56", cut: "heart" },
  { name: "emerald", colour: "#12b865", cut: "emerald" },
  { name: "diamond", colour: "#d5f0ff", cut: "round" },
];

const INK = "#1a1033";

export function Jewel({ gem, ...placed }: Placed & { gem: number }) {
  const look = GEMS[gem - 1];
  return look ? <Gem colour={look.colour} cut={look.cut} {...placed} /> : null;
}

interface PieceLook {
  colour: SeatColour;
  /** What it stands on, shown on its front. */
  points?: number;
}

function Points({ colour, points, y }: PieceLook & { y: number }) {
  if (points === undefined) return null;
  const dark = colour === "yellow";
  return (
    <text
      y={y}
      text-anchor="middle"
      font-size={points > 9 ? 38 : 48}
      font-weight="900"
      fill={dark ? INK : "#fff"}
      stroke={dark ? "none" : "#10002a70"}
      stroke-width="6"
      paint-order="stroke"
    >
      {points}
    </text>
  );
}

const BODY = "M-7-16H7V-6C26-2 37 14 38 34Q38 46 0 46T-38 34C-37 14-26-2-7-6Z";
const HEADS: Record<SeatColour, number> = { blue: 43, red: 50, yellow: 41, green: 46 };

/** A pawn's head has its seat's shape. */
export const Pawn = memo(({ colour, points, ...placed }: Placed & PieceLook) => {
  const shape = (
    <>
      <path d={BODY} fill={paint(colour)} />
      <SeatMark colour={colour} y={-29} size={HEADS[colour]} />
    </>
  );
  return (
    <g transform={place(placed)} stroke-linejoin="round">
      <ellipse cy="42" rx="45" ry="12" fill="#0a041c99" />
      <g stroke="#fffaf0" stroke-width="11">
        {shape}
      </g>
      {shape}
      <path d="M7-6C26-2 37 14 38 34Q38 45 8 46C30 38 26 8 7-6Z" fill="#10002a30" />
      <ellipse cx="-4" cy="-31" rx="5" ry="4" fill="#fff9" />
      <Points colour={colour} points={points} y={38} />
    </g>
  );
});

const SHACKLE = "M-21-4v-14a21 21 0 0142 0v14";

/** A locked pawn: its seat's shape hangs in the shackle. */
export const Padlock = memo(({ colour, points, ...placed }: Placed & PieceLook) => {
  return (
    <g transform={place(placed)}>
      <rect x="-48" y="-48" width="96" height="96" rx="14" fill={INK} />
      <rect
        x="-48"
        y="-48"
        width="96"
        height="96"
        rx="14"
        fill={paint(colour)}
        fill-opacity="0.4"
      />
      <path d={SHACKLE} fill="none" stroke="#f3d488" stroke-width="10" />
      <SeatMark colour={colour} y={-19} size={22} fill="#fffaf0" />
      <rect
        x="-36"
        y="-6"
        width="72"
        height="49"
        rx="10"
        fill={paint(colour)}
        stroke="#f3d488"
        stroke-width="6"
      />
      <Points colour={colour} points={points} y={35} />
    </g>
  );
});

/** A die's face: the squares of a pattern with its arrow, or with no path the GEMLOK. */
export const DieFace = memo(({ path }: { path: readonly Offset[] }) => {
  if (path.length === 0) {
    return (
      <g transform="translate(0 -3) scale(.8)">
        <path d={SHACKLE} fill="none" stroke="#4b2aa8" stroke-width="10" />
        <rect x="-35" y="-8" width="70" height="52" rx="11" fill="#4b2aa8" />
        <Jewel gem={9} y={18} size={40} />
      </g>
    );
  }
  const squares = [[0, 0] as const, ...path];
  const [xs, ys] = [squares.map(([x]) => x), squares.map(([, y]) => y)];
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const middle = (values: number[]) => (Math.max(...values) + Math.min(...values)) / 2;
  const step = Math.min(24, 76 / Math.max(span(xs), span(ys)));
  const points = squares.map(([x, y]) => ({
    x: (x - middle(xs)) * step,
    y: (middle(ys) - y) * step - 2,
  }));
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {points.map(({ x, y }, i) => (
        <rect
          key={i}
          x={x - step * 0.46}
          y={y - step * 0.46}
          width={step * 0.92}
          height={step * 0.92}
          rx="3"
          fill="#4b2aa847"
        />
      ))}
      <path d={arrow(points, -step / 6, step * 0.5)} fill="none" stroke={INK} stroke-width="4" />
      <circle cx={points[0]?.x} cy={points[0]?.y} r="5.5" fill={INK} />
    </g>
  );
});

/** The dice differ in colour, and their arrows on the board match. */
export const DIE_COLOURS = ["#fffaf0", "#ffd98a"];

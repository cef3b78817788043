/** The JSON of `games/galactic/view.py`. An element is its place in `ELEMENTS`. */

import type { BoardProps, Offer } from "../contract";

export const ELEMENTS = [
  "rhodium",
  "titanium",
  "platinum",
  "gold",
  "diamond",
  "stellarite",
  "getterite",
  "space_pearls",
  "nebulite",
  "crescentite",
  "linearite",
  "boulderite",
  "lithium",
  "explodium",
  "uranium",
] as const;
export type ElementName = (typeof ELEMENTS)[number];

export function nameOf(element: number): ElementName {
  return ELEMENTS[element] ?? "rhodium";
}

export function numberOf(name: ElementName): number {
  return ELEMENTS.indexOf(name);
}

export type Square = readonly [row: number, column: number];
export type Shape = readonly Square[];
export type Side = "top" | "right" | "bottom" | "left";

export interface Goal {
  kind: "row" | "column" | "boulder";
  name: string;
  squares: string[];
  bonus: number[];
}

export interface Sheet {
  name: string;
  rows: number;
  columns: number;
  ground: Record<string, number | null>;
  boulders: string[];
  openings: Record<string, Side>;
  goals: Goal[];
}

export interface Pattern {
  /** As in the notation: `white 3b`. */
  name: string;
  die: "blue" | "white";
  face: number;
  pieces: Shape[];
}

export interface Reward {
  element: number;
  circle: number;
  shape: Shape;
}

export interface Components {
  rounds: number;
  lengths: number[];
  points: number[][];
  rewards: Reward[];
  purchase_at: number;
  purchases: number[];
  multipliers: number[];
  gems: number[];
  gems_needed: number;
  unused_uranium: number;
  roll_sheet: string;
  patterns: Pattern[];
  sheets: Sheet[];
  /** Each seat's place in `sheets`. */
  seats: number[];
}

export interface Mine {
  digs: string;
  counts: number[];
  numbers: number[];
  multiplier: number | null;
  bought: number | null;
  spent: number;
  /** Places in the sheet's `goals`. */
  complete: number[];
  /** The eleven lines of the sum, and the multipliers of the last six. */
  points: number[];
  times: number[];
}

export interface Turn {
  phase: "choosing" | "digging" | "deciding" | "bonus";
  /** No rolled pattern fits, so the seat may dig one square. */
  single: boolean;
  flying: boolean;
  pattern: number | null;
  /** Places in the pattern's `pieces`, and in `rewards`. */
  left: number[];
  pending: number[];
  haul: number[];
  may_buy: boolean;
}

export interface View {
  round: number;
  over: boolean;
  roll: number[];
  dice: number[];
  mines: Mine[];
  turn: Turn | null;
}

export interface Preview {
  uranium?: number;
  collects?: number[];
  wastes?: number[];
  destroys?: number[];
  completes?: number[];
  earns?: number[];
  points?: number;
}

export type Move = Offer<Preview>;
export type Props = BoardProps<Components, View, Preview>;

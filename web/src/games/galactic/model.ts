/** The JSON of `games/galactic/view.py`. It gives an element as its place in `elements`. */

import type { BoardProps, Offer } from "../contract";
import type { ElementName } from "./art";

export type Square = readonly [row: number, column: number];
export type Shape = readonly Square[];
export type Side = "top" | "right" | "bottom" | "left";

export interface Goal<Element = ElementName> {
  kind: "row" | "column" | "boulder";
  name: string;
  squares: string[];
  bonus: Element[];
}

/** With names for its elements, as `sheetOf` gives it. */
export interface Sheet<Element = ElementName> {
  name: string;
  rows: number;
  columns: number;
  ground: Record<string, Element | null>;
  boulders: string[];
  openings: Record<string, Side>;
  goals: Goal<Element>[];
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

export interface Track {
  kind: "metal" | "plain" | "multiplied" | "fuel";
  /** Its places in a mine's `points` and `times`. The metals share one. */
  part: number | null;
  times: number | null;
}

export interface Components {
  rounds: number;
  elements: ElementName[];
  tracks: Track[];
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
  sheets: Sheet<number>[];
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
  /** The lines of the sum, and the multipliers of those that have one. */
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

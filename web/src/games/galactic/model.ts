/** What the engine sends. It gives an element as its place in `elements`. */

import type { Galactic } from "../../api/schema";
import type { BoardProps, Offer } from "../contract";

export type Components = Galactic.Components;
export type View = Galactic.View;
export type Preview = Galactic.Preview;
export type Pattern = Galactic.Pattern;
export type Mine = Galactic.Mine;
export type Turn = Galactic.Turn;
export type Move = Offer<Preview>;
export type Props = BoardProps<Components, View, Preview>;

export type Square = readonly [row: number, column: number];
export type Shape = readonly Square[];
export type Side = Galactic.Sheet["openings"][string];

type ElementName = Components["elements"][number];

export interface Goal extends Omit<Galactic.Goal, "bonus"> {
  bonus: ElementName[];
}

/** With names for its elements, as `sheetOf` gives it. */
export interface Sheet extends Omit<Galactic.Sheet, "ground" | "goals"> {
  ground: Record<string, ElementName | null>;
  goals: Goal[];
}

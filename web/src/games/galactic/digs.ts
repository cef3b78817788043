/** Reading the texts that name pieces: a mine's digs, and the placements on offer. */

import { family, readSquare, squareName, tidy } from "./geometry";
import type { Move, Square } from "./model";

export interface Dig {
  /** The whole entry, which no other dig of the mine shares. */
  key: string;
  round: number;
  /** What is written in it: the round's number, or a bonus's letter. */
  mark: string;
  exploded: boolean;
  flown: boolean;
  squares: Square[];
}

/** Entries look like `3 c4 d4`, `3L c6` or, for an explosion that was flown, `3X* e1 e2`. */
export function readDig(key: string): Dig {
  const [head = "", ...names] = key.split(" ");
  const round = Number.parseInt(head, 10);
  const letter = head.match(/[A-Z]/)?.[0];
  return {
    key,
    round,
    mark: letter ?? String(round),
    exploded: letter === "X",
    flown: head.endsWith("*"),
    squares: names.map(readSquare),
  };
}

export function readDigs(digs: string): Dig[] {
  return digs ? digs.split(",").map(readDig) : [];
}

export type Verb = "dig" | "bonus" | "explode";

export interface Placement {
  verb: Verb;
  squares: Square[];
  /** Equal for all placements of one piece. */
  kind: string;
}

/** Hundreds of placements are on offer at a time, in a handful of shapes. */
const families = new Map<string, string>();

export function kindOf(verb: Verb, squares: readonly Square[]): string {
  const shape = String(tidy(squares));
  if (!families.has(shape)) families.set(shape, family(squares));
  return `${verb} ${families.get(shape)}`;
}

export function readPlacement(text: string | undefined): Placement | undefined {
  const [verb, ...names] = text?.split(" ") ?? [];
  if (verb !== "dig" && verb !== "bonus" && verb !== "explode") return undefined;
  const squares = names.map(readSquare);
  return { verb, squares, kind: kindOf(verb, squares) };
}

export function placementText(verb: Verb, squares: readonly Square[]): string {
  return [verb, ...squares.map(squareName)].join(" ");
}

export type Fit = Placement & { move: Move };

export function fitsAmong(offers: Move[]): Fit[] {
  return offers.flatMap((move) => {
    const placement = readPlacement(move.text);
    return placement ? [{ ...placement, move }] : [];
  });
}
